"""Plays a shipped mission's story through the engine, without the fighting."""

from copy import copy

from bot.content.references import ANYWHERE
from bot.engine import play
from bot.engine.terrain import SURVIVOR
from bot.rules.cars.fleet import Cars
from bot.rules.conditions import in_force, progress
from bot.rules.doors import closed_doors
from bot.rules.editions import shipped
from bot.rules.reading import Reading, unread
from bot.rules.sheets import Sheet, Sheets
from bot.rules.spawning import ActiveSpawns, active_spawns
from tests.positions import Position

HERO = "karl"
# An extra Activation for Fatties: the one zombie card that cannot hurt anyone on a swept board.
HARMLESS = 79


class Walk(Position):
    """A mission in which one Survivor has endless Actions, and jumps to any Zone that they could have walked to.

    Everything else is done by legal actions. `log` holds every event so far, and a decision is left open.
    """

    hero, harmless, tool = HERO, HARMLESS, "crowbar"

    def __init__(self, mission, achievements=(), played=(), marks=(), posse=(), dead=()):
        scenario = shipped()[mission]
        team = scenario.box.team
        pages = {name: Sheet(marks=tuple(marks), posse=tuple(posse) * (name == self.hero)) for name in team}
        sheets = Sheets(pages, tuple(achievements), tuple(played), dead=tuple(dead))
        self.game, self.events, _ = play.start(scenario, [team], "walk", sheets)
        self.log = list(self.events)
        self._settle()

    @property
    def mission(self):
        return self.game.mission

    @property
    def read(self):
        return [self.mission.titles[name] for name in self.game.get(Reading).read]

    @property
    def spawning(self):
        return {self.mission.spawns[zone] for zone in active_spawns(self.game)}

    @property
    def sheets(self):
        return self.game.get(Sheets)

    @property
    def deciding(self):
        return bool(self.questions) and self.questions[0].topic == "decision"

    def twin(self):
        twin = super().twin()
        twin.log = copy(self.log)
        return twin

    def play(self, move):
        super().play(move)
        self.log += self.events
        self._settle()
        return self

    def _settle(self):
        if self.questions and not self.deciding:
            self.answer(self.questions[0].default)

    def sweep(self):
        self.state.zombies.clear()
        return self.stack("zombies", self.harmless)

    def at(self, zone, holding=None):
        """Put the hero there, fresh, on a swept board."""
        self[self.hero].health = 3
        self.state.turns[:] = [turn._replace(spent=0) for turn in self.state.turns]
        return self.sweep().place(**{self.hero: zone}).give(self.hero, holding or self.tool)

    def beside(self, zone):
        return next(other for other in self.game.terrain.neighbours(SURVIVOR)[zone] if other not in self.state.zombies)

    def sides(self, card):
        return self.game.board.edges[card.door].sides if card.door else (card.zone,)

    def take(self, name):
        """Take a card from its Zone, whatever doors are in the way, and make the first choice."""
        self.at(self.mission.card[name].zone).do(self.hero, "read", name)
        while self.deciding:
            self.answer(self.choices[0])
        return self

    def takeable(self):
        """Return the cards that nothing but walls keeps from being taken."""
        cards = unread(self.game).items()
        return {name for name, card in cards if any(self._is_takeable(name, zone) for zone in self.sides(card))}

    def _is_takeable(self, name, zone):
        there = self.twin().at(zone)
        behind = set(self.sides(self.mission.card[name])) - {zone}
        return name in there.options(self.hero, "read") or any(there.can_open(zone, other) for other in behind)

    def can_open(self, zone, other):
        return f"{other} crowbar" in self.at(zone).options(self.hero, "open")

    def gather(self, zone):
        self.sweep().place(**dict.fromkeys(self.state.figures, zone))
        start = self.beside(zone)
        followers = [figure.id for figure in self.state.figures.values() if figure.leader == self.hero]
        return self.place(**dict.fromkeys(followers, start)).at(start).do(self.hero, "move", zone)

    def burn(self, zone):
        return self.at(self.sweep().beside(zone), "molotov").do(self.hero, "throw", zone, "molotov")

    def idle(self, until):
        """Let rounds pass with nothing spawning."""
        self.game.put(ActiveSpawns(()))
        while self.state.round < until:
            self.sweep().end_round()
        return self

    def endings(self):
        """Yield the end of every branch of the story, having taken each card that could be reached on the way."""
        while not (self.state.ending or self.deciding) and self._advance():
            pass
        if not self.deciding:
            yield self
        for choice in self.choices if self.deciding else ():
            yield from self.twin().answer(choice).endings()

    def _advance(self):
        """Do one thing, if anything can be done. What a goal asks for comes last, since it may end the mission."""
        reach = list(self.game.terrain.distances(SURVIVOR, self[self.hero].zone))
        goals = [goal for goal in in_force(self.game) if not progress(self.game, goal).met]
        for zone in reach:
            for other in closed_doors(self.game, zone):
                if self.can_open(zone, other):
                    return self.do(self.hero, "open", other, "crowbar")
        cards = unread(self.game)
        for name in sorted(cards, key=lambda name: any(goal.read == name for goal in goals)):
            for zone in self.sides(cards[name]):
                if zone in reach and name in self.at(zone).options(self.hero, "read"):
                    return self.do(self.hero, "read", name)
        return any(self._pursue(goal, reach) for goal in goals)

    def _pursue(self, goal, reach):
        if goal.gathered in (ANYWHERE, *reach):
            return self.gather(self.mission.start[0] if goal.gathered == ANYWHERE else goal.gathered)
        if goal.burned in reach:
            return self.burn(goal.burned)
        if goal.parked in reach:
            return self._drive(goal.parked)
        if goal.escaped and self.mission.exit in reach:
            return self._escape()
        return None

    def _drive(self, zone):
        [car] = self.game.get(Cars).fleet
        self.at(car.zone).do(self.hero, "get-in", car.id, "driver")
        away = self.game.terrain.distances(SURVIVOR, zone)
        for _ in self.game.board.zones:
            drives = self.at(self[self.hero].zone).options(self.hero, "drive")
            ways = [way.split()[0] for way in drives if way.endswith(" ")]
            self.do(self.hero, "drive", min(ways, key=away.get), "")
            if self[self.hero].zone == zone:
                return self
        return None

    def _escape(self):
        self.sweep().place(**dict.fromkeys(self.state.figures, self.mission.exit)).do(self.hero, "escape")
        while not self.state.ending:
            self.do(self.up[0], "escape")
        return self
