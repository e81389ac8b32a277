"""Play goes on after a death, so Wounds that nobody can bear kill as many as they reach."""

from collections.abc import Sequence

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.seating import arbiter
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.rules.companions import abandon_followers
from bot.rules.inventory import lose_everything
from bot.rules.sharing import Sharing
from bot.rules.wounds import VITAL, Cause, Eliminated, can_bear, dealing, share_blows

rule = Rule()
rule.sets(VITAL, False)


@rule.replaces(share_blows)
def _none_is_wasted(game: Game, victims: Sequence[Figure], blows: int, damage: int, cause: Cause) -> list[Step]:
    bearable = {figure.id: can_bear(game, figure) // damage for figure in victims}
    deaths = min(blows - sum(bearable.values()), len(victims))
    if deaths <= 0:
        return share_blows.default(game, victims, blows, damage, cause)

    def worth(figure: Figure) -> tuple[int, ...]:
        return not figure.companion, game.value(VITAL, figure, True), figure.level, len(figure.inventory)

    cheapest = [figure.id for figure in sorted(victims, key=worth)]
    prompt = f"Not everyone in {victims[0].zone} can stand {blows * damage} Wounds from {cause}. Who falls?"
    asking = Sharing(
        "ko",
        arbiter(game, victims).id,
        prompt,
        lambda share: listed(map(game.name, share)),
        lambda share: sorted(map(cheapest.index, share)),
    )
    fallen = asking.decide(game, deaths, dict.fromkeys(bearable, 1))
    return dealing(game, {name: count + fallen.get(name, 0) for name, count in bearable.items()}, damage, cause)


@rule.reacts(Eliminated)
def _leave_everything(game: Game, event: Eliminated) -> None:
    figure = game.state.figures[event.survivor]
    lose_everything(game, figure)
    abandon_followers(game, figure)
