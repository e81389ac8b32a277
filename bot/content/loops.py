"""Finds triggers that are sure to set each other off without end."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from bot.content.causes import Fault
from bot.content.components import Components
from bot.content.mission import Mission
from bot.content.names import listed
from bot.content.story import Guarded, Trigger


def loops(mission: Mission, components: Components) -> Iterator[Fault]:
    """A condition may break a loop, so whatever has one is left to the limit that holds in play."""
    repeating = {number: each for number, each in enumerate(mission.triggers) if each.repeat and _is_certain(each)}
    causes = {
        number: [other for other, cause in repeating.items() if _sets_off(cause, trigger, components)]
        for number, trigger in repeating.items()
        if trigger.when.burned or trigger.when.killed or trigger.when.gauge  # effects alone can renew no other cue
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as error:
        first, *others = sorted(set(error.args[1]))
        names = listed(str(number + 1) for number in (first, *others))
        cause = f"Triggers {names} set each other off" if others else "This trigger sets itself off"
        yield ("triggers", first), f"{cause}, for ever. Remove a 'repeat'."


def _is_certain(part: Guarded) -> bool:
    return not (part.conditions or part.unless)


def _sets_off(cause: Trigger, trigger: Trigger, components: Components) -> bool:
    cue, effects = trigger.when, list(filter(_is_certain, cause.do))
    if cue.gauge:
        vented, stoked = (sum(getattr(effect, word) or 0 for effect in effects) for word in ("vent", "stoke"))
        return cause is trigger and 0 < vented == stoked
    burnt = {zone for effect in effects for zone in effect.blaze or ()}
    if not cue.killed:
        return cue.burned in burnt
    blessed, wanted = {zone for effect in effects for zone in effect.bless or ()}, components.kinds(cue.killed)
    return any(
        kind in wanted and (zone in burnt or (zone in blessed and components.zombie[kind].family))
        for effect in effects
        for zone, horde in (effect.spawn or {}).items()
        for name in horde
        for kind in components.kinds(name)
    )
