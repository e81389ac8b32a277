"""A Chronicles pool as it fell."""

from collections.abc import Iterator

from bot.content.names import counted
from bot.dice.action_dice import HEAD, MOLOTOV, MOST_DICE, ActionRoll, Die, Fall, quality, tally
from bot.render.markdown import plain

MOLOTOV_MARK, HEAD_MARK, FORCED_MARK = "🔥", "💀", "💪"

_FACES = {MOLOTOV: MOLOTOV_MARK, HEAD: HEAD_MARK}
_CONDITIONS = ("", ", hindered", ", impaired")


def fall_row(fall: Fall, forced: int = 0) -> str:
    """A die that can be forced is bold and a useless one struck. The `forced` highest of the former are marked."""
    faces = fall.faces
    forcible = (at for at, face in enumerate(faces) if fall.accuracy <= face < MOLOTOV)
    chosen = sorted(forcible, key=lambda at: -faces[at])[:forced]
    shown = [_die(die, fall.accuracy, forced=at in chosen) for at, die in enumerate(fall.ordinary + fall.mastery)]
    if fall.mastery:
        shown.insert(len(fall.ordinary), "· Mastery")
    return " ".join(shown)


def tell(roll: ActionRoll, fall: Fall) -> str:
    successes, trouble = tally(fall.molotovs), fall.is_trouble()
    headline = [f"{MOLOTOV_MARK} {successes}" if fall.molotovs else "No successes", f"{HEAD_MARK} Trouble" * trouble]
    against = f", with Trouble: {counted(fall.heads, 'Head')} against {successes}" * trouble
    lines = [
        f"## {' · '.join(filter(None, [*headline, plain(roll.label)]))}",
        f"**{quality(fall.molotovs).capitalize()}**{against}",
        f"🎲 {fall_row(fall)}",
        *_forcing(fall),
        *(f"-# {note}" for note in [pool_figures(roll), *pool_limits(roll), *_changes(fall)]),
    ]
    return "\n".join(lines)


def pool_figures(roll: ActionRoll) -> str:
    pool = roll.pool
    difficulty = f" at DL{roll.difficulty}" * bool(roll.difficulty)
    dice = f": {counted(pool.dice, 'die', 'dice')}" * (pool.dice != roll.dice)
    return f"Pool {roll.dice}{difficulty}{dice}{_CONDITIONS[pool.turned]}, forcing on {pool.accuracy}+"


def pool_limits(roll: ActionRoll) -> Iterator[str]:
    left = roll.dice - roll.difficulty
    if left > roll.pool.dice:
        yield f"The pool of {left} is capped at {MOST_DICE} dice."
    elif left < roll.pool.dice:
        yield "No dice were left, so the pool is raised to 1."


def _forcing(fall: Fall) -> Iterator[str]:
    """Offer each number of dice that changes the outcome, and then all of them."""
    needed = fall.heads - fall.molotovs
    for forced in range(1, fall.forcible + 1):
        total = fall.molotovs + forced
        gains = [quality(total)] * (quality(total) != quality(total - 1)) + ["**no Trouble**"] * (forced == needed)
        if gains or forced == fall.forcible:
            yield f"{FORCED_MARK} Force {forced} for {forced} Stress: {', '.join(gains) or tally(total)}"
    if not fall.forcible:
        yield "No die can be forced."
    elif needed > fall.forcible:
        yield f"Trouble stays: it would take {needed} forced dice to avoid."


def _changes(fall: Fall) -> Iterator[str]:
    if turned := sum(bool(die.was) for die in fall.ordinary):
        yield f"The Condition turned {counted(turned, 'die into a Head', 'dice into Heads')}."
    if again := sum(bool(die.was) for die in fall.mastery):
        yield f"Mastery re-rolled {counted(again, 'Head')}."


def _die(die: Die, accuracy: int, *, forced: bool) -> str:
    # A re-rolled Head is a struck 1, so that every skull in the row counts.
    before = f"~~{die.was}~~→" * bool(die.was)
    number = f"{FORCED_MARK * forced}**{die.face}**" if die.face >= accuracy else f"~~{die.face}~~"
    return before + _FACES.get(die.face, number)
