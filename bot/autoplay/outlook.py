"""How good it is for a turn to end in a given scene."""

from collections.abc import Hashable, Iterator

from bot.autoplay import weights
from bot.autoplay.arms import Arms, arms
from bot.autoplay.bearer import bearer, costs_a_card
from bot.autoplay.cards import cards_of
from bot.autoplay.danger import IMMUNE, Danger, Fighter, Zones, harm, heft
from bot.autoplay.errands import errand
from bot.autoplay.flying import seat_worth
from bot.autoplay.gear import hands_worth, least_loss
from bot.autoplay.goals import is_homeward, unmet_goals
from bot.autoplay.hazards import hot_jets, railway
from bot.autoplay.levels import adrenaline_worth
from bot.autoplay.muster import muster, reach
from bot.autoplay.riding import in_its_way, roadworthy, steps_saved, stranded
from bot.autoplay.scenes import Scene, Toll, present, stage, zombies_in
from bot.autoplay.sides import friends_first
from bot.autoplay.wards import breach
from bot.content.classic import HELICOPTER
from bot.engine.budget import ACTIONS, ACTIONS_A_TURN
from bot.engine.game import Game
from bot.engine.state import Figure, Horde, Item
from bot.engine.terrain import SURVIVOR
from bot.rules.beams import lit_zones
from bot.rules.burning_zone import Burning
from bot.rules.cars.seats import PASSENGERS
from bot.rules.classic import zombivors
from bot.rules.classic.airways import aloft
from bot.rules.classic.breeds.toxic import PROOF
from bot.rules.classic.competitive import are_rivals
from bot.rules.companions import followers
from bot.rules.ko import Rescue
from bot.rules.shooters import SHOOTER
from bot.rules.steam.armor import armor_of
from bot.rules.steam.machines import scalding
from bot.rules.western.vade_retro import Halted
from bot.rules.western.wagon import Freight
from bot.rules.wounds import VITAL, can_bear

_NOTHING: frozenset[str] = frozenset()


class Outlook:
    """One Survivor's view of a position. It is asked about many scenes, so it remembers the parts that they share.

    `step` is what a step towards the errand is worth, and `gear` what a unit of Equipment is. `scorching` is the
    price of a roll for the Zone on `fire`. The `others` are those on the same errand, and `jets` scald now.
    The Survivor `is_frail` if each Wound costs them a card.
    """

    def __init__(self, game: Game, figure: Figure) -> None:
        self.game, self.figure, self.start = game, figure, present(game, figure)
        self.bearer, self.carried = bearer(game, figure), cards_of(figure.inventory)
        self.errand = errand(game, figure)
        squad = [each for each in game.team if each.id in self.errand.squad]
        self.others = [other for other in squad if other.id != figure.id]
        self.step, self.gear = 1 + weights.IMPATIENCE * game.state.round, weights.GEAR
        self.step += weights.STALEMATE * max(0, game.state.round - weights.LONG_GAME)
        if is_homeward(game):
            self.step *= weights.HURRY
            self.gear *= min(1, self.steps_left(figure.zone) / weights.LONG_WAY)
        self.step *= 1 + weights.RUSH * min(1, max(0, self.errand.haste - weights.EASY_PACE))
        self.is_frail = costs_a_card(game, figure)
        if self.is_frail:
            self.step, self.gear = self.step * weights.URGENCY, self.gear * weights.NEED
        self.jets, self._hot, self._railway = scalding(game), hot_jets(game), railway(game, figure)
        self._rear = max(self.steps_left(each.zone) for each in squad)
        wanted = [goal.killed for goal in unmet_goals(game) if goal.killed]
        self._quarry = {kind for name in wanted for kind in game.components.kinds(name)}
        ours = (each for each in game.survivors if not (each.leader or are_rivals(game, figure, each)))
        self._fighters = {each.id: _fighter(game, each) for each in ours}
        self._aloft = {each.id for each in aloft(game)}
        self._reaches = {
            other.id: reach(game, other, self._fighters[other.id].to_spend, self.start.fleet) for other in self.others
        }
        self._parties: dict[Hashable, tuple[tuple[Fighter, ...], float]] = {}
        self.fire, me = game.get(Burning).zone, self._fighters[figure.id]
        self.scorching = harm(me.spare, 1, me.stake) / 2
        self._lights: dict[tuple[str, str], Zones] = {}
        self.tolls: dict[Hashable, Toll] = {}
        self._worths: dict[Scene, float] = {}
        self._dangers: dict[Hashable, Danger] = {}
        self._boards: dict[object, tuple[dict[str, Horde], float]] = {}
        self._places: dict[str, float] = {}
        self._grips: dict[tuple[Item, ...], tuple[Arms, float]] = {}

    def worth(self, scene: Scene) -> float:
        scene = scene._replace(used=_NOTHING) if scene.used else scene
        worth = self._worths.get(scene)
        if worth is None:
            worth = self._board(scene)[1] + self.place(scene.zone) + self._grip(scene)[1] - self.peril(scene)
            worth += self._party(scene)[1] + weights.ERRAND * self.step * scene.deeds
            worth = self._worths[scene] = worth + (self._cars(scene) if scene.fleet else 0)
        return worth

    def peril(self, scene: Scene) -> float:
        if (key := (scene.opened, scene.halted)) not in self._dangers:
            untouched = scene._replace(zombies=self.start.zombies)
            self._dangers[key] = Danger(stage(self.game, self.figure, untouched).game)
        team, zombies = self._party(scene)[0], self._board(scene)[0]
        peril = self._dangers[key].of_team(team, zombies, scene.zombies, self._lit(scene))
        peril += self._hazards(scene, team, zombies)
        return peril + weights.BEAM * bool(scene.beam) + 2 * self.scorching * (scene.zone == self.fire)

    def steps_left(self, zone: str) -> float:
        return self.errand.route.steps.get(zone, 0)

    def stray(self, zone: str) -> float:
        """Return by how many Zones the others are too far off. Those who have yet to act can still follow."""
        walk = self.game.terrain.distances(SURVIVOR, zone)
        car = self.start.car_of(self.figure.id)
        apart = [other for other in self.others if not (car and other.id in car.riders)]
        gaps = [max(0, walk.get(other.zone, 0) - (1 if other.acted else 3)) for other in apart]
        return sum(gaps) / len(gaps) + weights.LAGGARD * max(gaps) if gaps else 0

    def _hazards(self, scene: Scene, team: tuple[Fighter, ...], zombies: dict[str, Horde]) -> float:
        """A turn that ends in a Steam Jet costs a Wound as the next begins, and another to get out."""
        wounds, me = scene.wounds + 2 * (scene.zone in self._hot and not scene.escaped), self._fighters[self.figure.id]
        held = {*(fighter.zone for fighter in team if fighter.settled), *self.game.get(Halted).group, scene.halted}
        risk = breach(self.game, zombies, held) + self._railway.get(scene.zone, 0) * (not scene.escaped)
        return risk + (harm(self.figure.health - 1, wounds, me.stake) + wounds * me.forfeit if wounds else 0)

    def _lit(self, scene: Scene) -> Zones:
        key = (scene.zone, scene.beam) if scene.beam else ("", "")
        if key not in self._lights:
            self._lights[key] = frozenset(lit_zones(stage(self.game, self.figure, scene).game))
        return self._lights[key]

    def _party(self, scene: Scene) -> tuple[tuple[Fighter, ...], float]:
        """Return where everyone should end the round, and what the steps of those who have yet to act are worth."""
        key = scene.zone, scene.hands, scene.fleet, scene.done, scene.escaped, scene.wounds, scene.wagon
        if key not in self._parties:
            team = dict(self._team(scene))
            reaches = {name: within for name, within in self._reaches.items() if name in team and not scene.wagon}
            mustered = muster(team, reaches, self.figure.id)
            steps = sum(self.steps_left(team[name].zone) - self.steps_left(mustered[name].zone) for name in team)
            self._parties[key] = tuple(mustered.values()), weights.FOLLOWING * self.step * steps
        return self._parties[key]

    def _team(self, scene: Scene) -> Iterator[tuple[str, Fighter]]:
        car = scene.car_of(self.figure.id)
        for name, fighter in self._fighters.items():
            if name in self._aloft:
                continue
            if name == self.figure.id:
                if not scene.escaped:
                    hurt = fighter._replace(spare=max(0, fighter.spare - scene.wounds))
                    yield name, hurt._replace(zone=scene.zone, arms=self._grip(scene)[0], settled=True, to_spend=0)
            elif car and name in car.riders:
                yield name, fighter._replace(zone=car.zone)
            elif scene.wagon and fighter.actions and fighter.zone == self.game.get(Freight).wagon:
                yield name, fighter._replace(zone=scene.wagon)
            elif fighter.actions or ("rally", fighter.zone) not in scene.done:
                yield name, fighter

    def _board(self, scene: Scene) -> tuple[dict[str, Horde], float]:
        """Return the zombies that are left, and what killing the others is worth."""
        key = scene.zombies, scene.adrenaline
        if key not in self._boards:
            menace = sum(change * self._menace(*zombie) for zombie, change in sorted(scene.zombies))
            adrenaline = adrenaline_worth(self.game, self.figure, scene.adrenaline) if scene.adrenaline else 0
            self._boards[key] = zombies_in(self.game, scene), adrenaline - menace
        return self._boards[key]

    def _menace(self, zone: str, kind: str) -> float:
        """Return what it is worth to be rid of one zombie, apart from the Wounds that it is about to deal."""
        zombie = self.game.components.zombie[kind]
        worth = weights.KILL + weights.RUNNER * (zombie.actions - 1) + weights.TOUGH * (heft(zombie) - 1)
        worth += weights.ABOMINATION * (zombie.toughness >= IMMUNE) + weights.SHOOTER * (kind == SHOOTER)
        worth += weights.HAUL * self.step * bool(self.errand.haul.steps and zone == self.errand.place)
        worth *= weights.FEROCITY if self.is_frail else 1
        behind = self.errand.pressing and self.steps_left(zone) > self._rear
        return worth * (weights.BEHIND if behind else 1) + weights.QUARRY * (kind in self._quarry)

    def place(self, zone: str) -> float:
        """Weigh a Zone by how far it is from the errand, and from the others."""
        if zone not in self._places:
            stray = weights.STRAY + weights.ESCORT * self._fighters[self.figure.id].ward
            stray *= weights.HUDDLE if self.is_frail else 1
            self._places[zone] = -self.step * self.steps_left(zone) - stray * self.stray(zone)
            if zone in self.game.mission.security:  # nobody may stay, and being pushed back wastes the step
                self._places[zone] -= weights.DEATH
        return self._places[zone]

    def _grip(self, scene: Scene) -> tuple[Arms, float]:
        if scene.hands not in self._grips:
            held = self.bearer, cards_of(scene.hands), self.carried
            self._grips[scene.hands] = arms(*held), weights.IN_HAND * hands_worth(*held)
        return self._grips[scene.hands]

    def _cars(self, scene: Scene) -> float:
        """Weigh the Survivor's seat, where the Passengers have got to, and how near a car is to where it is wanted."""
        steps, driving, car = 0.0, False, scene.car_of(self.figure.id)
        # A car that runs over friends is no way to travel for a team that it cannot hold.
        travels = len(self.others) <= PASSENGERS or not friends_first(self.game) or bool(self.errand.drive.steps)
        if car and car.kind == HELICOPTER:
            steps += seat_worth(self.game, self.figure, car, self.errand)
        elif car and not scene.escaped:
            steps += steps_saved(self.game, self.figure, car, self.errand.route, self.others) if travels else -1
            driving = car.driver == self.figure.id
        elif scene.zone in in_its_way(self.game, scene.fleet, self.errand.drive):  # no step along it is a gain
            steps -= weights.ROADKILL + self.errand.drive.steps.get(self.figure.zone, 0) - self.steps_left(scene.zone)
        for each in scene.fleet:
            riders = [self._fighters[name] for name in each.riders if name != self.figure.id and name in self._fighters]
            steps += sum(self.steps_left(rider.zone) - self.steps_left(each.zone) for rider in riders)
        walkers = [other.zone for other in self.others if not scene.car_of(other.id)]
        steps -= weights.STRANDED * travels * stranded(self.game, scene.fleet, walkers, self.errand.route)
        if to_go := self.errand.drive.steps:
            nearest = min(to_go.get(each.zone, len(to_go)) for each in roadworthy(scene.fleet))
            steps += weights.ERRAND * (driving or not nearest) - weights.DELIVERY * nearest
        return self.step * steps


def _fighter(game: Game, figure: Figure) -> Fighter:
    if figure.companion:
        stake = weights.DEATH if game.value(VITAL, figure, True) else weights.COMPANION
        return Fighter(figure.zone, 0, 0, Arms(), settled=True, stake=stake)
    held = arms(bearer(game, figure), cards_of(figure.hands), cards_of(figure.inventory))
    actions = game.value_for(figure, ACTIONS, ACTIONS_A_TURN)
    fighter = Fighter(figure.zone, can_bear(game, figure), actions, held, figure.acted, actions * (not figure.acted))
    if needed := armor_of(game, figure):
        fighter = fighter._replace(saves=(7 - needed) / 6)
    if costs_a_card(game, figure):
        forfeit = weights.FORFEIT + weights.GEAR * weights.NEED * least_loss(game, figure, 1)
        fighter = fighter._replace(forfeit=forfeit, proof=game.value_for(figure, PROOF, False))
    if game.value(VITAL, figure, True):
        return fighter
    if Rescue.name not in game.scenario.hooks.verbs:
        rises = zombivors.NAME in game.scenario.box.rules and not zombivors.is_zombivor(game, figure)
        return fighter._replace(stake=weights.LAID_LOW) if rises else fighter
    return fighter._replace(
        stake=weights.KO, ward=any(game.value(VITAL, each, True) for each in followers(game, figure))
    )
