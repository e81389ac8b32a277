"""Chooses the next move: who goes, and the first action of the best plan for their turn."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from bot.autoplay import weights
from bot.autoplay.answers import answer
from bot.autoplay.flying import piloting
from bot.autoplay.freebies import freebies
from bot.autoplay.kit import best_trade, grips
from bot.autoplay.order import next_to_act
from bot.autoplay.outlook import Outlook
from bot.autoplay.planner import Dares, Plan, Planner
from bot.autoplay.reasons import explain
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.play import Answer, Move
from bot.engine.seating import up
from bot.engine.verbs import Action


class Suggestion(NamedTuple):
    """A move, and one plain sentence on why."""

    move: Move
    reason: str


def choose(game: Game, among: Collection[str] | None = None, dares: Dares | None = None) -> Move:
    """Return the move that `suggest` would, without working out a reason for an action, or the best that it `dares`."""
    if game.state.pause:
        return suggest(game, among).move
    return _best_plan(_next_outlook(game.public(), among), dares).actions[0]


def suggest(game: Game, among: Collection[str] | None = None) -> Suggestion:
    """Return the next move with its reason. `among` names the Survivors to play, of whom the game must need one."""
    game = game.public()
    if pause := game.state.pause:
        ours = game.state.figures if among is None else among
        number, question = next((number, asked) for number, asked in pause.open.items() if asked.survivor in ours)
        value, reason = answer(game, question)
        return Suggestion(Answer(number, value), reason)
    outlook = _next_outlook(game, among)
    plan = _best_plan(outlook)
    return Suggestion(plan.actions[0], explain(outlook, plan))


def _next_outlook(game: Game, among: Collection[str] | None) -> Outlook:
    return Outlook(game, next_to_act(game, [figure for figure in up(game) if among is None or figure.id in among]))


def _best_plan(outlook: Outlook, dares: Dares | None = None) -> Plan:
    def is_open(action: Action) -> bool:
        return dares is None or dares(outlook.game, action)

    game, figure = outlook.game, outlook.figure
    for action in (*freebies(game, figure), piloting(game, figure, outlook.errand)):
        if action and is_open(action):
            return Plan(0, (action,), outlook.start)
    plans = _plans(outlook, Planner(outlook, dares), is_open)
    plan = max((plan for plan in plans if all(map(is_open, plan.actions[:1]))), key=lambda plan: plan.worth)
    return plan if plan.actions else plan._replace(actions=(Action(outlook.figure.id, "end"),))


def _plans(outlook: Outlook, planner: Planner, is_open: Callable[[Action], bool]) -> Iterator[Plan]:
    """Yield the best plan as things are, and those that begin with a Bonus Action, by reorganizing or by trading."""
    start, left = outlook.start, budget(outlook.game, outlook.figure)
    yield (plain := planner.plan(start, left))
    for bonus in filter(is_open, legal_actions(outlook.game, outlook.figure.id, "bonus")):
        if left.ordinary <= 1 or outlook.peril(plain.end) > weights.BONUS:
            plan = planner.plan(start, left._replace(ordinary=left.ordinary + 1))
            yield Plan(plan.worth - weights.BONUS, _when_needed(outlook, bonus, plan.actions), plan.end)
    for action, price, hands in grips(outlook):
        plan = planner.plan(start._replace(hands=hands), left._replace(ordinary=left.ordinary - price))
        yield Plan(plan.worth - weights.EFFORT, (action, *plan.actions), plan.end)
    if left.ordinary and (deal := best_trade(outlook.game, outlook.figure)):
        plan = planner.plan(start, left._replace(ordinary=left.ordinary - 1))
        yield Plan(plan.worth + weights.TRADE * outlook.gear * deal.gain, (deal.action, *plan.actions), plan.end)


def _when_needed(outlook: Outlook, bonus: Action, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """Put a Bonus Action off while the turn can go on without it, since the dice may yet spare it."""
    game, figure = outlook.game, outlook.figure
    price = legal_actions(game, figure.id, actions[0].verb).get(actions[0]) if actions else None
    return actions if price is not None and price < budget(game, figure).ordinary else (bonus, *actions)
