"""Finds triggers that would set each other off for ever."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from bot.content.document import Fault
from bot.content.mission import Mission
from bot.content.names import listed
from bot.content.story import Cue, Effect, every_effect


def loops(mission: Mission) -> Iterator[Fault]:
    """Only a fire, a kill and the Steam Gauge can be brought about again and again by effects alone."""
    repeating = {
        number: trigger
        for number, trigger in enumerate(mission.triggers)
        if trigger.repeat and (trigger.when.burned or trigger.when.killed or trigger.when.gauge)
    }
    effects = {number: list(every_effect(trigger.do)) for number, trigger in repeating.items()}
    every = [effect for each in effects.values() for effect in each]
    restocked = {zone for effect in every for zone in (*(effect.spawn or ()), *(effect.zombie_card or ()))}
    vented = any(effect.vent for effect in every)

    def cues(effect: Effect, cue: Cue) -> bool:
        fires = set(effect.blaze or ())
        return bool(
            cue.burned in fires or (cue.killed and fires & restocked) or (cue.gauge and effect.stoke and vented)
        )

    causes = {
        number: [other for other in repeating if any(cues(effect, trigger.when) for effect in effects[other])]
        for number, trigger in repeating.items()
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as error:
        first, *others = sorted(set(error.args[1]))
        names = listed(str(number + 1) for number in (first, *others))
        cause = f"Triggers {names} set each other off" if others else "This trigger sets itself off"
        yield ("triggers", first), f"{cause}, for ever. Remove a 'repeat'."
