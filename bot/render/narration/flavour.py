"""A line of colour for the big moments."""

from zlib import crc32

from bot.engine.events import Event

MULTI_KILL = (
    "They go down like washing off a line.",
    "{name} will be telling this one for years.",
    "For a second, the street is almost quiet.",
    "{name} stops counting and starts grinning.",
    "Somebody will have to mop that up.",
    "That is what elbow room looks like.",
    "{name} wipes one cheek and makes it worse.",
)
GIANT_ARRIVES = (
    "Every dog in town stops barking at once.",
    "The other zombies make way for it.",
    "It has to duck under the shop signs.",
    "You feel it in your teeth before you see it.",
)
GIANT_SLAIN = (
    "It takes a long time to finish falling.",
    "Windows rattle for a block. {name} does not blink.",
    "{name} waits for it to get up. It does not.",
)
BREAK = (
    "{name} is left holding the smaller half.",
    "Something goes ping, a long way off.",
    "It was not built for that, and now it is not built at all.",
    "{name} says a word that stops a zombie in mid-groan.",
    "It had been making that noise for a while.",
)
DEPLETED = (
    "It sighs like a kettle taken off the stove.",
    "{name} taps the little dial. The little dial does not care.",
    "A last puff, a sad whistle, and then nothing.",
    "{name} is now holding a warm, expensive stick.",
)
KNOCKED_OUT = (
    "{name} is still breathing. Somebody saw the chest move.",
    "{name} goes down without a sound, which is not like {name}.",
    "There is time, if somebody runs.",
)
DEATH = (
    "Nobody can reach {name} in time.",
    "{name} is halfway through saying something.",
    "The others will argue about it for as long as they live.",
)


def aside(lines: tuple[str, ...], event: Event, **blanks: str) -> str:
    """Return a small line to go under an event. The event picks it, so it stays the same when a message grows."""
    return f"\n-# {lines[crc32(repr(event).encode()) % len(lines)].format(**blanks)}"
