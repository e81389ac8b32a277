"""An optional rule: the rest of the Posses walk to a Zone by themselves, and read the cards that they see."""

from pydantic import Field

from bot.content.model import Model
from bot.content.references import ZoneName
from bot.engine.events import Event, PhaseBegan, RoundBegan
from bot.engine.game import Game, Viewer
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import Figure, RuleState
from bot.engine.step import Step
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.companions import Rally, place
from bot.rules.effects import ReadCard
from bot.rules.objective_cards import waits_for
from bot.rules.posse.strangers import draw_stranger
from bot.rules.reading import unread
from bot.rules.routes import first_steps
from bot.rules.sheets import Sheets
from bot.rules.steam.machines import NozzleChanged, Switched
from bot.rules.western.corpse_piles import wake


class Route(Model):
    """Where the Convoy is going. Strangers make it up to the `fewest` members."""

    to: ZoneName
    fewest: int = Field(0, ge=0, le=12)


@record
class Convoy(RuleState):
    """Its members, who are Companions that nobody can lead, and where they are going."""

    members: tuple[str, ...] = ()
    to: str = ""


@record
class ConvoyMoved(Event):
    """These members went one Zone."""

    members: tuple[str, ...]
    origin: str
    zone: str


@record
class MoveConvoy(Step):
    """Takes a step along the shortest way, whatever zombies are about."""

    def run(self, game: Game) -> None:
        groups: dict[str, list[Figure]] = {}
        for figure in members(game):
            groups.setdefault(figure.zone, []).append(figure)
        for origin, group in groups.items():
            if zone := next_stop(game, origin):
                for figure in group:
                    figure.zone = zone
                game.emit(ConvoyMoved(tuple(figure.id for figure in group), origin, zone))
                wake(game, [zone])


def members(game: Game) -> list[Figure]:
    return [figure for figure in game.survivors if figure.id in game.get(Convoy).members]


def next_stop(game: Game, zone: str) -> str | None:
    """Of ways that are as short, the Convoy keeps to the street."""
    ways = first_steps(game.terrain, Viewer(SURVIVOR, zone), [game.get(Convoy).to])
    return min(ways, key=lambda way: game.board.zones[way].indoors, default=None)


def _look_around(game: Game, _: Event) -> None:
    seen = {zone for figure in members(game) for zone in game.sight(Viewer(SURVIVOR, figure.zone))}
    cards = (name for name, card in unread(game).items() if card.zone in seen and not waits_for(game, card))
    game.then(*(ReadCard(name, None) for name in cards))


def rule_for(route: Route) -> Rule:
    rule = Rule()

    @rule.reacts(RoundBegan)
    def _form_up(game: Game, event: RoundBegan) -> None:
        if event.round > 1:
            return
        posses = (name for figure in game.team for name in game.get(Sheets).of(figure.id).posse)
        names = [name for name in posses if name not in game.state.figures]
        for name in names:
            place(game, name, game.mission.start[0])
        while len(names) < route.fewest and (stranger := draw_stranger(game)):
            place(game, stranger, game.mission.start[0])
            names.append(stranger)
        game.put(Convoy(tuple(names), route.to))

    @rule.forbids(Rally.name)
    def _on_their_own(game: Game, action: Action) -> str | None:
        one_of_them = action.args and action.args[0] in game.get(Convoy).members
        return f"The Convoy makes its own way to {route.to}. Keep the zombies off it." if one_of_them else None

    rule.reacts(PhaseBegan)(lambda game, event: game.then(*[MoveConvoy()] * (event.phase == "end")))
    for event in (RoundBegan, ConvoyMoved, Switched, NozzleChanged):
        rule.reacts(event)(_look_around)
    return rule
