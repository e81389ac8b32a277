"""An optional rule: each Survivor starts with a Companion from their own Posse."""

from functools import partial

from bot.content.model import Model
from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.rules.companions import bring
from bot.rules.posse.strangers import strangers
from bot.rules.sheets import Sheets
from bot.rules.steam.refills import is_engineer
from bot.rules.western.classes import role_of

TOPIC = "escort"
_NOBODY = Choice("nobody", "Nobody")


class Escorts(Model):
    """With `crew`, only Engineers must bring someone, the team needs an Engineer, and strangers fill in.

    With `extras`, the rest of a Posse may come too, but lend no abilities.
    """

    crew: bool = False
    extras: bool = False


@record
class ChooseEscorts(Step):
    """Asks everyone at once, which works because no two have the same people to choose from."""

    crew: bool
    extras: bool

    def run(self, game: Game) -> None:
        pools = {figure.id: list(game.get(Sheets).of(figure.id).posse) for figure in game.team}
        required = {figure.id for figure in game.team if not self.crew or is_engineer(game, figure)}
        if self.crew:
            _fill_in(game, pools)
            if not required and not _find_an_engineer(game, pools, required):
                game.end(won=False, reason="No Engineer is left to drive the Train.")
                return
        picks = (partial(self._pick, game, each, pools[each.id], each.id in required) for each in game.team)
        for figure, names in zip(game.team, game.together(picks), strict=True):
            for name in names:
                bring(game, figure, name, idle=name != names[0])

    def _pick(self, game: Game, figure: Figure, pool: list[str], is_required: bool) -> list[str]:
        """Return who comes along, the one who lends their abilities first."""
        if not pool:
            return []
        own = role_of(game, figure.id)
        choices = [_choice(game, name) for name in sorted(pool, key=lambda name: role_of(game, name) == own)]
        prompt = f"Who comes along with {game.name(figure.id)}, and lends their abilities?"
        first = game.ask(Question(TOPIC, figure.id, prompt, (*choices, *[_NOBODY] * (not is_required))))
        rest = [name for name in pool if name != first]
        if first == _NOBODY.value or not (self.extras and rest):
            return [first] * (first != _NOBODY.value)
        more = (
            Choice(str(count), listed(map(game.name, rest[:count])) if count < 5 else f"{count} of them")
            for count in range(len(rest), 0, -1)
        )
        prompt = f"Who else of {game.name(figure.id)}'s Posse comes? They lend no abilities, and can die."
        count = game.ask(Question(TOPIC, figure.id, prompt, (*more, _NOBODY._replace(value="0"))))
        return [first, *rest[: int(count)]]


def _choice(game: Game, name: str) -> Choice:
    role, skills = role_of(game, name), (game.components.skill[skill].name for skill in game.components.lent_by(name))
    return Choice(name, f"{game.name(name)}{f', {role.name}' if role else ''}", listed(skills))


def _fill_in(game: Game, pools: dict[str, list[str]]) -> None:
    """Deal the strangers out among those who have no Posse."""
    alone, free = [name for name, pool in pools.items() if not pool], game.state.chance.shuffled(strangers(game))
    for place, name in enumerate(alone):
        pools[name] = list(free[place :: len(alone)])


def _find_an_engineer(game: Game, pools: dict[str, list[str]], required: set[str]) -> bool:
    """Have the first Survivor who can bring an Engineer do so."""
    for name, pool in (*pools.items(), (next(iter(pools)), strangers(game))):
        if engineers := [each for each in pool if "engineer" in game.components.lent_by(each)]:
            pools[name] = engineers
            required.add(name)
            return True
    return False


def rule_for(escorts: Escorts) -> Rule:
    rule = Rule()
    rule.during("setup")(lambda game: game.then(ChooseEscorts(escorts.crew, escorts.extras)))
    return rule
