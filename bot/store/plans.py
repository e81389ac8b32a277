"""What players have said or arranged ahead of their turns."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from bot.engine.records import Stored
from bot.engine.state import Horde, State
from bot.engine.step import Step

# Beside the Danger Levels, a pick can be for a Campaign Sheet's next milestone, and there be a Bonus Action.
REWARD, BONUS = "reward", "bonus"


class Intent(NamedTuple):
    """What a player means to do, which holds to the end of `round`."""

    user: int
    text: str
    round: int


class Sighting(NamedTuple):
    """What a line was written for: the `zones` that it passes or aims at, and how things stood.

    `figures` has its Survivors' Zones and Health, `company` who stood in each Zone that it may fire into, and `story`
    counts the cards that had been read.
    """

    zones: tuple[str, ...]
    zombies: Mapping[str, Horde]
    figures: Mapping[str, tuple[str, int]]
    company: Mapping[str, tuple[str, ...]]
    story: int


class Line(NamedTuple):
    """A typed turn that begins with `survivor`'s in `round`, and who wrote it at the revision `number`."""

    number: int
    author: int
    survivor: str
    text: str
    round: int
    sighting: Sighting


class Motion(NamedTuple):
    """What a player asks their rivals to agree to. It holds while the board is as it was at the revision `number`.

    A fix has its `step`, and a rewind the revision that it goes `back_to`. Otherwise it `ends` the game, or is an undo.
    """

    number: int
    author: int
    request: str
    step: Stored[Step] | None = None
    deed: str = ""
    back_to: int | None = None
    agreed: tuple[int, ...] = ()
    ends: bool = False


@dataclass(frozen=True, slots=True)
class Plans:
    """A Survivor has at most one `queued` line and one `proposed`. `picks` holds their Skill for each level to come.

    `stops` tell players why a line of theirs stopped, where the channel must not.
    """

    intents: tuple[Intent, ...] = ()
    queued: tuple[Line, ...] = ()
    proposed: tuple[Line, ...] = ()
    picks: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    stops: tuple[Intent, ...] = ()
    motion: Motion | None = None

    @property
    def timed(self) -> bool:
        return bool(self.intents or self.queued or self.proposed or self.stops)

    def without(self, line: Line) -> Self:
        queued, proposed = (tuple(each for each in lines if each != line) for lines in (self.queued, self.proposed))
        return replace(self, queued=queued, proposed=proposed)

    def standing(self, state: State) -> Self:
        """Return these without whatever has expired. A line goes with the turn that it was for."""

        def is_ahead(line: Line) -> bool:
            figure = state.figures[line.survivor]
            return not figure.fate and line.round >= state.round + figure.acted

        return replace(
            self,
            intents=tuple(intent for intent in self.intents if intent.round >= state.round),
            stops=tuple(stop for stop in self.stops if stop.round >= state.round),
            queued=tuple(filter(is_ahead, self.queued)),
            proposed=tuple(filter(is_ahead, self.proposed)),
        )
