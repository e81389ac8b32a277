"""Lines that wait for their turn, and whether the board is still the one that they were written for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.content.names import listed
from bot.engine.agenda import resolve
from bot.engine.budget import turn_of
from bot.engine.game import Game
from bot.engine.rounds import SetTurnAside, can_be_set_aside
from bot.engine.seating import up
from bot.engine.terrain import SURVIVOR
from bot.render.markdown import clipped, plain
from bot.rules import horde
from bot.rules.classic.competitive import is_competitive
from bot.rules.reading import Reading
from bot.services.caller import RefusedError
from bot.services.ledger import Ledger
from bot.services.lines.reading import ATTACK, Order, read_line
from bot.services.lines.running import run
from bot.store.outbox import Nudge
from bot.store.plans import Intent, Line, Sighting

# A Runner's reach in one Activation.
_NEAR = 2
_REASON = 900


def sighted(game: Game, orders: Sequence[Order], zones: tuple[str, ...]) -> Sighting:
    figures = (game.state.figures[order.survivor] for order in orders)
    standing = {figure.id: (figure.zone, figure.health) for figure in figures}
    shots = (order for order in orders if order.verb in ("shoot", "throw", "hurl", "drive", "volley", ATTACK))
    targets = (zone for order in shots for zone in ([order.zone] if order.zone else game.state.zombies))
    company = {zone: tuple(figure.id for figure in game.survivors_in(zone)) for zone in targets}
    return Sighting(zones, game.state.zombies, standing, company, len(game.get(Reading).read))


def changes(game: Game, seen: Sighting) -> Iterator[str]:
    """Yield each change that would make a line's author think again. Fewer zombies is none."""
    for name, (zone, health) in seen.figures.items():
        figure = game.state.figures[name]
        if figure.zone != zone:
            yield f"{game.name(name)} is in {figure.zone} now, and was in {zone}."
        if figure.health < health:
            yield f"{game.name(name)} has been wounded since."
    for zone, there in seen.company.items():
        newcomers = (each.id for each in game.survivors_in(zone) if each.id not in (*there, *seen.figures))
        yield from (f"{game.name(name)} is in the line of fire now, in {zone}." for name in newcomers)
    walks = [game.terrain.distances(SURVIVOR, zone) for zone in seen.zones]
    near = (zone for zone in game.state.zombies if any(steps.get(zone, _NEAR + 1) <= _NEAR for steps in walks))
    more = {zone: new for zone in near if (new := Counter(game.state.zombies[zone]) - Counter(seen.zombies.get(zone)))}
    if more:
        arrivals = listed(f"{horde.describe(game.components, new)} in {zone}" for zone, new in more.items())
        yield f"Zombies have come near since: {arrivals}."
    if len(game.get(Reading).read) > seen.story:
        yield "A story card has been read since."


def run_next(ledger: Ledger) -> bool:
    """Play the oldest line whose turn has come, and return whether there was one."""
    game = ledger.game
    for line in ledger.table.plans.queued:
        figure = game.state.figures[line.survivor]
        if line.round == game.state.round and figure in up(game) and turn_of(game, figure).lent is None:
            ledger.table = replace(ledger.table, plans=ledger.table.plans.without(line))
            _run(ledger, line)
            return True
    return False


def _run(ledger: Ledger, line: Line) -> None:
    game, name = ledger.game, ledger.game.name(line.survivor)
    try:
        orders = read_line(game, line.text, lambda: line.survivor)
        if why := " ".join(changes(game, line.sighting)):
            raise RefusedError(why)
        if any(order.survivor not in ledger.party.hand(line.author) for order in orders):
            raise RefusedError("Not all of its Survivors are yours now.")
        why = run(ledger, line.author, orders)
    except RefusedError as error:
        why = f"{error} Nothing was done."
    left_open = any(turn.survivor in line.sighting.figures for turn in ledger.game.state.turns)
    if not ledger.table.live or not (why or left_open):
        return
    if can_be_set_aside(ledger.game) and line.author != ledger.caller.user:  # its author is not here to go on
        ledger.add(resolve(ledger.game, SetTurnAside()), ("set aside",), line.author)
    what = f"stopped. {plain(clipped(why, _REASON))}" if why else "has run, and the turn is not over."
    if why and is_competitive(game):  # the reason would tell rivals the rest of the line
        plans, stop = ledger.table.plans, Intent(line.author, f"Your line for {name} stopped. {why}", line.round)
        others = (each for each in plans.stops if each.user != line.author)
        ledger.table = replace(ledger.table, plans=replace(plans, stops=(*others, stop)))
        what = "stopped. Your panel says why."
    ledger.log(("queue stopped", line.text), user=line.author)
    ledger.messages.append(
        Nudge("turn", f"📝 <@{line.author}>, your line for **{name}** {what}", ledger.now, (line.author,))
    )
