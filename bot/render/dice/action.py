"""A Chronicles pool as it fell."""

from bot.dice.action_dice import HEAD, MOLOTOV, Die, Fall

MOLOTOV_MARK, HEAD_MARK, FORCED_MARK = "🔥", "💀", "💪"

_FACES = {MOLOTOV: MOLOTOV_MARK, HEAD: HEAD_MARK}


def fall_row(fall: Fall, forced: int = 0) -> str:
    """A die that can be forced is bold and a useless one struck. The `forced` highest of the former are marked."""
    faces = fall.faces
    forcible = (at for at, face in enumerate(faces) if fall.accuracy <= face < MOLOTOV)
    chosen = sorted(forcible, key=lambda at: -faces[at])[:forced]
    shown = [_die(die, fall.accuracy, forced=at in chosen) for at, die in enumerate(fall.ordinary + fall.mastery)]
    if fall.mastery:
        shown.insert(len(fall.ordinary), "· Mastery")
    return " ".join(shown)


def _die(die: Die, accuracy: int, *, forced: bool) -> str:
    # A re-rolled Head is a struck 1, so that every skull in the row counts.
    before = f"~~{die.was}~~→" * bool(die.was)
    number = f"{FORCED_MARK * forced}**{die.face}**" if die.face >= accuracy else f"~~{die.face}~~"
    return before + _FACES.get(die.face, number)
