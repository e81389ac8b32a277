"""What a button or select means. All of it is in the `custom_id`, so a click works after any restart."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple


class Kind(StrEnum):
    """What a control does. Messages outlive releases, so a name here is never changed."""

    JOIN = auto()
    PUT_BACK = auto()
    LEAVE = auto()
    START = auto()
    THREAD = auto()
    TEAM = auto()
    PANEL = auto()
    BOARD = auto()
    ACT = auto()
    ANSWER = auto()
    TRADE = auto()
    END = auto()
    CARRY_ON = auto()
    LOG = auto()
    HELP = auto()
    LIBRARY = auto()
    COMPUTER = auto()
    OPTION = auto()
    SURE = auto()
    END_ALL = auto()
    SUGGEST = auto()
    FOLLOW = auto()
    FORECAST = auto()
    WHY = auto()
    STORY = auto()
    REMATCH = auto()
    ROLL = auto()
    ODDS = auto()
    SAVED = auto()
    PICK = auto()
    FIRST_LEADER = auto()
    KEEP = auto()
    SUCCEED = auto()
    GIVE_UP = auto()
    LEAD = auto()
    REWARD = auto()
    CAMPAIGN_OPTION = auto()
    FINISH = auto()
    GO_ON = auto()
    TAKE_SHEET = auto()
    REPORT = auto()
    VICTORY = auto()
    DEFEAT = auto()
    SHEET = auto()
    HISTORY = auto()
    END_CAMPAIGN = auto()
    POSSES = auto()
    POSSE_PLAY = auto()
    POSSE_MEMBER = auto()
    POSSE_OFFER = auto()
    POSSE_ACCEPT = auto()
    POSSE_DECLINE = auto()
    PACE = auto()
    RESUME = auto()
    SNOOZE = auto()
    ORDER = auto()
    ACCEPT = auto()
    CANCEL = auto()
    SKILLS = auto()
    PICK_SKILL = auto()
    RECAP = auto()
    UNDO = auto()
    REWIND_TO = auto()
    REWIND = auto()
    AGREE = auto()
    REFUSE = auto()
    OWED = auto()
    MY_MOVES = auto()
    MY_SHEET = auto()
    SHEET_TEXT = auto()
    TALE = auto()
    TAKE_BACK = auto()
    DRAFT = auto()
    DRAFTED = auto()
    END_CHRONICLE = auto()
    SERVER_GAMES = auto()
    SHUT_DOWN = auto()
    CLEAR = auto()
    FORGET_ME = auto()
    ERASE = auto()


_ID = re.compile(rf"({'|'.join(Kind)}):([0-9]+):([0-9]+):(.*)")


class Control(NamedTuple):
    """`number` is the revision that an action was offered at, a question's number or a page.

    A select's chosen option stands in for `value`.
    """

    kind: Kind
    game: int = 0
    number: int = 0
    value: str = ""

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.game}:{self.number}:{self.value}"

    @classmethod
    def parse(cls, custom_id: str) -> "Control | None":
        found = _ID.fullmatch(custom_id)
        return cls(Kind(found[1]), int(found[2]), int(found[3]), found[4]) if found else None


def clicked(data: Mapping[str, Any] | None) -> Control | None:
    """Return the control that an interaction's data is from, if it is from one."""
    data = data or {}
    control, chosen = Control.parse(data.get("custom_id", "")), data.get("values")
    return control._replace(value=chosen[0]) if control and chosen else control
