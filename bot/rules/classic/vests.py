"""The Bulletproof Vests of Competitive Mode, which each stop two Wounds from other Survivors."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.records import record
from bot.engine.state import Figure, Item
from bot.rules.classic.teams import teams
from bot.rules.equipment import deal
from bot.rules.inventory import put_down, set_mark
from bot.rules.resolution import PADDING
from bot.rules.wounds import Wound

VESTS = 6
VEST, DENTED = "bulletproof-vest", "dented"
_BY_SURVIVORS = ("friendly fire", "a car", "a rival")

rule = Rule()


@record
class VestHit(Event):
    """A Bulletproof Vest stopped a Wound, and is `lost` if that was its second."""

    survivor: str
    lost: bool


def _vests(game: Game, figure: Figure) -> list[Item]:
    """Return a Survivor's Vests, a dented one first."""
    return sorted(
        (item for item in figure.inventory if game.components.card[item.card].vest), key=lambda item: not item.mark
    )


rule.changes(PADDING, Stage.ADD)(
    lambda game, figure, wounds: wounds + sum(2 - bool(item.mark) for item in _vests(game, figure))
)


@rule.intercepts(Wound)
def _take_the_bullet(game: Game, step: Wound) -> Wound:
    figure = game.state.figures[step.survivor]
    while step.cause in _BY_SURVIVORS and step.wounds and (vests := _vests(game, figure)):
        if vests[0].mark:
            put_down(figure, vests[0])
        else:
            set_mark(figure, vests[0].key, DENTED)
        game.emit(VestHit(figure.id, bool(vests[0].mark)))
        step = step.with_one_stopped()
    return step


@rule.during("setup")
def _hand_out_vests(game: Game) -> None:
    for team in teams(game):
        for name in team[: VESTS // len(teams(game))]:
            deal(game, game.state.figures[name], VEST)
