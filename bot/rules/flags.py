"""What a mission's story has noted."""

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.records import record
from bot.engine.state import RuleState


@record
class Flags(RuleState):
    """What the story has noted so far."""

    raised: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()


@record
class FlagRaised(Event):
    """The story noted something. Players are shown it if it is a `keyword`."""

    flag: str
    keyword: str = ""


def is_between(game: Game, after: str | None, until: str | None) -> bool:
    """Whether the first flag is raised and the second is not. One that is not named does not count."""
    raised = game.get(Flags).raised
    return (not after or after in raised) and until not in raised
