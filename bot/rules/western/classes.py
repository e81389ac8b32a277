"""A Survivor's class gives them its abilities and its weapon."""

from bot.content.components import Role
from bot.content.references import ANY
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.state import Figure, Grant
from bot.rules.decks import STARTING_COPY
from bot.rules.equipment import deal, deal_first_weapons

SOURCE = "class"

rule = Rule()


def role_of(game: Game, survivor: str) -> Role | None:
    return game.components.role.get(game.components.survivor[survivor].role or "")


def is_a(game: Game, figure: Figure, role: str) -> bool:
    """Whether a Survivor is of a class, or has all its abilities from a Skill or a Companion."""
    if role in (ANY, game.components.survivor[figure.id].role):
        return True
    return {grant.skill for grant in figure.learned}.issuperset(game.components.role[role].skills)


@rule.during("setup")
def _abilities(game: Game) -> None:
    for figure in game.team:
        if role := role_of(game, figure.id):
            figure.learned = (*figure.learned, *(Grant(skill, SOURCE) for skill in role.skills))


@rule.replaces(deal_first_weapons)
def _weapons(game: Game) -> None:
    for figure in game.team:
        if role := role_of(game, figure.id):
            deal(game, figure, role.weapon, STARTING_COPY)
