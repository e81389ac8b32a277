"""Skills that work on the whole team. Most only mark their holder, and a rule module does the rest."""

from collections.abc import Iterator

from bot.content.components import Skill
from bot.engine.budget import ANY
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.rounds import LendTurn
from bot.engine.scenario import SKILLS
from bot.engine.seating import first_in_order, may_begin, next_player, yet_to_act
from bot.engine.state import Figure, Grant
from bot.engine.step import Step
from bot.engine.verbs import FREE, Args, Option
from bot.rules.adrenaline import danger
from bot.rules.skills.effects import effect
from bot.rules.skills.feats import Feat, SkillUsed
from bot.rules.spawning import DrawZombieCard, draw_zombie_card, spawn_in

_ANY_ORDER: Value[Figure, bool] = Value("whether a Survivor may go before or after anyone")
_DEALS_ZOMBIES: Value[Figure, bool] = Value("whether a Survivor shares out the cards of a Spawn Step")

_brothers, _tacticians, _distributors = Rule(), Rule(), Rule()


class Lead(Feat):
    """Give another Survivor an Action."""

    name, title = "lead", "Born leader"
    slots = ("partner",)
    needs = "for another Survivor on the board"

    def ways(self, game: Game, figure: Figure) -> Iterator[Option]:
        return (((other.id,), FREE) for other in game.team if other is not figure)

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Give {game.name(args[0])} an Action"

    def use(self, game: Game, figure: Figure, args: Args) -> None:
        game.then(LendTurn(args[0], (ANY,)))


@effect
def born_leader(rule: Rule, skill: Skill) -> None:
    rule.offers(Lead)


@effect
def brother_in_arms(rule: Rule, skill: Skill) -> None:
    """Having the Skill is all there is to it."""


@_brothers.changes(SKILLS, Stage.ADD)
def _stand_together(game: Game, figure: Figure, skills: tuple[Grant, ...]) -> tuple[Grant, ...]:
    together = game.survivors_in(figure.zone)
    if figure.companion or len(together) < 2:
        return skills
    known = (game.components.skill.get(grant.skill) for each in together for grant in each.learned)
    shared = {skill.id: skill.scope for skill in known if skill and skill.effect == brother_in_arms.__name__}
    return (*skills, *(Grant(skill, source) for source, skill in shared.items()))


@effect
def tactician(rule: Rule, skill: Skill) -> None:
    rule.sets(_ANY_ORDER, True)


@_tacticians.replaces(may_begin)
def _out_of_order(game: Game) -> list[Figure]:
    waiting = yet_to_act(game)
    free = {figure.id: figure for figure in waiting if game.value_for(figure, _ANY_ORDER, False)}
    return [*next_player(game, [figure for figure in waiting if figure.id not in free]), *free.values()]


@effect
def distributor(rule: Rule, skill: Skill) -> None:
    rule.sets(_DEALS_ZOMBIES, True)


@record
class Distribute(Step):
    """Draws a Spawn Step's cards together, and has a Survivor say which Zone gets which."""

    survivor: str
    zones: tuple[str, ...]

    def run(self, game: Game) -> None:
        game.emit(SkillUsed(self.survivor, "Distributor"))
        cards = [draw_zombie_card(game) for _ in self.zones]
        for number, zone in enumerate(self.zones, 1):
            # Cards that read alike at this Danger Level are one choice.
            alike = {_reading(game, card): card for card in reversed(cards)}
            choices = sorted(
                (Choice(card, label) for label, card in alike.items()), key=lambda each: cards.index(each.value)
            )
            prompt = f"Card {number} of {len(self.zones)}: which goes to {zone}?"
            chosen = game.ask(Question("distribute", self.survivor, prompt, tuple(choices)))
            cards.remove(chosen)
            game.then(DrawZombieCard(zone, chosen))


def _reading(game: Game, number: str) -> str:
    card = game.components.zombie_card[number]
    amount, zombie = card.amounts[danger(game)], game.components.zombie.get(card.zombie_at(danger(game)))
    if not amount:
        return "Nothing"
    if zombie is None:
        return card.zombie.title()
    if card.effect == "activation":
        return f"Extra Activation for {zombie.plural}"
    return zombie.counted(amount) + ", in a Rush" * (card.effect == "rush")


@_distributors.replaces(spawn_in)
def _deal_them_out(game: Game, zones: list[str]) -> None:
    dealers = [figure for figure in game.team if game.value_for(figure, _DEALS_ZOMBIES, False)]
    if dealers and len(set(zones)) > 1:
        game.then(Distribute(first_in_order(game, dealers).id, tuple(zones)))
    else:
        spawn_in.default(game, zones)


MODULES = {brother_in_arms: _brothers, tactician: _tacticians, distributor: _distributors}
