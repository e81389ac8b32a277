"""Wounded cards, which push Equipment out of the inventory, and what can stop one.

They are not kept as cards. A Survivor may put one in any slot, so each is simply one slot less.
"""

from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage, Value
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Item, RuleState
from bot.engine.step import Step
from bot.rules.inventory import CAPACITY, drop_choices, free_slots, in_hand, item_name, take_out, throw_away
from bot.rules.wounds import RESERVES, TOUGHNESS, Wound, Wounded, wounds_of

_TAKE_IT = "wound"

ENDURES: Value[Figure, bool] = Value("whether a Survivor ignores the first attack of a Zombie Phase")
CLINGS: Value[Figure, bool] = Value("whether a Wound goes into a free slot, and spares the cards")

rule = Rule()


@record
class Braced(RuleState):
    """Who has ignored an attack this round."""

    survivors: tuple[str, ...] = ()


@record
class LoseCards(Step):
    """Has a Survivor give up a card for each Wound."""

    survivor: str
    wounds: int

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        owed = -free_slots(game, figure) if game.value_for(figure, CLINGS, False) else self.wounds
        for left in range(min(owed, len(figure.inventory)) * (not figure.fate), 0, -1):
            choices = drop_choices(game, figure, figure.inventory)
            cost = (
                f"Wounds cost {game.name(figure.id)} {left} cards"
                if left > 1
                else f"A Wound costs {game.name(figure.id)} a card"
            )
            question = Question("lose", figure.id, f"{cost}. Which goes?", choices)
            key = question.default if left == len(figure.inventory) else game.ask(question)
            throw_away(game, figure, take_out(figure, key), for_a_wound=True)


def guards(game: Game, figure: Figure) -> list[Item]:
    """Return the cards that could each stop a Wound now."""
    cards, held = game.components.card, in_hand(game, figure)
    carried = (item for item in figure.inventory if not cards[item.card].is_for_a_hand)
    return [
        item
        for item in (*carried, *(item for item in held if cards[item.card].is_for_a_hand))
        if cards[item.card].guards
    ]


@rule.intercepts(Wound)
def _guard(game: Game, step: Wound) -> Wound:
    figure = game.state.figures[step.survivor]
    while step.wounds and (items := guards(game, figure)) and step.wounds - len(items) < figure.health:
        choices = [Choice(item.key, f"Discard {item_name(game, item.key)}") for item in dict.fromkeys(items)]
        choices = [*dict.fromkeys(choices), *[Choice(_TAKE_IT, "Take the Wound")] * (step.wounds < figure.health)]
        prompt = f"{game.name(figure.id)} is about to take {step.wounds} Wound{'s' * (step.wounds > 1)}. Stop one?"
        if (key := game.ask(Question("guard", figure.id, prompt, tuple(choices)))) == _TAKE_IT:
            break
        throw_away(game, figure, take_out(figure, key, from_hand=True), for_a_wound=True)
        step = step.with_one_stopped()
    return step


@rule.reacts(Wounded)
def _make_room(game: Game, event: Wounded) -> None:
    if event.wounds and event.health:
        game.then(LoseCards(event.survivor, event.wounds))
    if event.ignored and event.cause == "zombies":
        game.put(Braced((*game.get(Braced).survivors, event.survivor)))


@rule.changes(TOUGHNESS, Stage.SET)
def _first_attack(game: Game, figure: Figure, ignored: int) -> int:
    if game.state.turns or game.state.phase not in ("activation", "spawn") or figure.id in game.get(Braced).survivors:
        return ignored
    shielded = any(game.components.card[item.card].shield for item in in_hand(game, figure))
    return int(shielded or game.value_for(figure, ENDURES, False))


rule.during("end")(lambda game: game.put(Braced()))
rule.changes(RESERVES, Stage.SET)(lambda game, figure, wounds: len(guards(game, figure)))
rule.changes(CAPACITY, Stage.ADD)(lambda game, figure, slots: slots - wounds_of(game, figure))
rule.changes(CAPACITY, Stage.CLAMP)(lambda game, figure, slots: max(0, slots))
