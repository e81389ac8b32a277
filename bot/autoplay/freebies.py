"""Free actions that are plainly good, and are taken before any plan is made."""

from collections.abc import Callable, Iterator

from bot.autoplay.kit import meal
from bot.autoplay.levels import adrenaline_worth
from bot.autoplay.sides import allies
from bot.content.model import LEVELS
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules.classic import ultrared_gear
from bot.rules.classic.combining import Combine
from bot.rules.reorganizing import Discard
from bot.rules.skills.classic import FirstAid
from bot.rules.skills.lasting import Inspire


def freebies(game: Game, figure: Figure) -> Iterator[Action]:
    if food := meal(game, figure):
        yield food
    verbs = game.hooks(figure).verbs
    if Combine.name in verbs:
        yield from legal_actions(game, figure.id, Combine.name)
        yield from _cashing_in(game, figure)
    if isinstance(verbs.get(FirstAid.name), FirstAid):
        yield from _for_an_ally(game, figure, FirstAid.name, lambda each: each.health)
    if isinstance(verbs.get(Inspire.name), Inspire):
        yield from _for_an_ally(game, figure, Inspire.name, lambda each: each.acted)


def _for_an_ally(game: Game, figure: Figure, verb: str, least: Callable[[Figure], int]) -> Iterator[Action]:
    legal = legal_actions(game, figure.id, verb)
    for each in sorted(allies(game, figure), key=least):
        if (action := Action(figure.id, verb, (each.id,))) in legal:
            yield action


def _cashing_in(game: Game, figure: Figure) -> Iterator[Action]:
    """An Ultrared weapon goes for its XP, unless someone is near enough to Red to use it."""
    spare = [item.key for item in figure.inventory if game.components.card[item.card].ultrared]
    if not spare or any(each.level >= LEVELS.index("orange") for each in allies(game, figure)):
        return
    if adrenaline_worth(game, figure, ultrared_gear.REWARD) > 0:
        legal = legal_actions(game, figure.id, Discard.name)
        yield from (action for action in legal if action.args[0] in spare)
