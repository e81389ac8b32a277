"""Makes the choices that need nobody: by a Skill picked in advance, a standing order, or the computer."""

from collections.abc import Collection, Iterator

from bot.autoplay.answers import answer
from bot.autoplay.cover import cover
from bot.engine.game import Game
from bot.engine.play import Answer, Move
from bot.engine.questions import Question
from bot.engine.verbs import Action
from bot.rules.adrenaline import ReachLevel
from bot.rules.sheets import ClaimRewards
from bot.rules.stakes import CHORES, FOR_THE_TEAM, Chore, Stakes, stakes
from bot.services.calls import is_a_teammates_part
from bot.services.ledger import Ledger
from bot.store.party import COMPUTER
from bot.store.plans import BONUS, REWARD
from bot.store.profiles import Ask

# The highest stakes at which each order does without its player.
_UP_TO = {Ask.MATTERS: Stakes.ROUTINE, Ask.NEVER: Stakes.MATTERS}


def answer_all(ledger: Ledger, absent: Collection[int] = ()) -> None:
    """Answer and react until what is left is for a person. The `absent` are treated as if they were away."""
    while ledger.table.live and (arranged := next(_arranged_moves(ledger, absent), None)):
        move, survivor = arranged
        ledger.settle(move, ledger.party.minder(survivor).id)


def _arranged_moves(ledger: Ledger, absent: Collection[int]) -> Iterator[tuple[Move, str]]:
    game = ledger.game
    for number, question in game.state.pause.open.items() if game.state.pause else ():
        if value := _arranged(ledger, number, question, absent):
            yield Answer(number, value), question.survivor
    if is_a_reaction(game):
        minder = ledger.party.minder(game.state.turns[-1].survivor)
        if minder.present and (action := reaction(game, ledger.profile(minder.id).asks(Chore.REACTIONS))):
            yield action, action.survivor


def is_a_reaction(game: Game) -> bool:
    """Whether the game waits for an attack that a Skill has lent, or for a part in another player's Team Action."""
    lent = not game.state.pause and any(turn.lent == ("combat",) for turn in game.state.turns[-1:])
    return lent or is_a_teammates_part(game)


def reaction(game: Game, ask: Ask = Ask.MATTERS) -> Action | None:
    """Return what a standing order does with a lent Action. A Move matters, and so does having no safe attack."""
    turn = game.state.turns[-1]
    if ask is Ask.ALWAYS or (ask is Ask.MATTERS and "move" in (turn.lent or ())):
        return None
    action = cover(game, [turn.survivor])
    return action if action and (ask is Ask.NEVER or action.verb != "end") else None


def is_settled(game: Game, number: int, question: Question, ask: Ask = Ask.MATTERS) -> bool:
    """Whether a standing order takes a question's default."""
    return question.topic in CHORES and ask is not Ask.ALWAYS and stakes(game, number) <= _UP_TO[ask]


def _arranged(ledger: Ledger, number: int, question: Question, absent: Collection[int]) -> str | None:
    game, minder = ledger.game, ledger.party.minder(question.survivor)
    if picked := _picked(ledger, question):
        return picked
    if minder.present and minder.id not in absent:
        chore = CHORES.get(question.topic)
        settled = chore and is_settled(game, number, question, ledger.profile(minder.id).asks(chore))
        return question.default if settled else None
    if question.topic in FOR_THE_TEAM and stakes(game, number) is Stakes.GRAVE and _has_a_deputy(ledger, question):
        return None
    if question.topic in ("trade", "reward") and minder.id != COMPUTER:  # what a person keeps is not its to choose
        return question.default
    return answer(game.public(), question)[0]


def _has_a_deputy(ledger: Ledger, question: Question) -> bool:
    """One who is away is waited for only if that keeps nobody else waiting."""
    deputies = ledger.party.deputies(ledger.game, question)
    return any(each.present for each in deputies) or (
        bool(deputies) and not any(each.present for each in ledger.party.people)
    )


def _picked(ledger: Ledger, question: Question) -> str | None:
    picks, step = ledger.table.plans.picks.get(question.survivor, {}), ledger.game.state.agenda[-1]
    pick = picks.get(step.level if isinstance(step, ReachLevel) else REWARD if isinstance(step, ClaimRewards) else "")
    if question.topic == "reward" and pick and pick != BONUS:
        figure = ledger.game.state.figures[question.survivor]
        pick = None if any(grant.skill == pick for grant in figure.learned) else "skill"
    return pick if any(choice.value == pick for choice in question.choices) else None
