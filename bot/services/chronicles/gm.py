"""What a GM does that is about the table, and not the rules."""

import re
from dataclasses import replace

from bot.campaign.team import Person
from bot.chronicles.state import TEAM, Chronicle, Line
from bot.chronicles.trouble import TROUBLE
from bot.chronicles.world import Settings
from bot.pacing.paces import Pace
from bot.services.caller import RefusedError
from bot.services.chronicles import waiting
from bot.services.chronicles.sitting import Sitting


def whisper(sitting: Sitting, text: str, to: Person | None = None) -> None:
    """Tell one player something or, from a player, the GMs."""
    sitting.require_seat()
    if to and not sitting.table.party.player(to.id):
        raise RefusedError(f"{to.name} is not in this campaign. Name one of its players.")
    lead = f"{sitting.caller.name} to {sitting.known(to).name if to else 'the GM'}:"
    readers = (to.id if to else sitting.caller.user,)
    sitting.game.lines.append(Line("whisper", text, lead, secret=True, to=readers))


def scene(game: Chronicle, title: str, text: str | None) -> None:
    """Trouble that has come to nothing by now is let go."""
    game.drop(TROUBLE)
    game.tell("scene", title)
    if text:
        game.tell("prose", text)


def cover(game: Chronicle, survivor: str | None) -> None:
    owners = [game.survivor(survivor).id] if survivor else [*game.characters, TEAM]
    if not waiting.cover(game, owners, "The GM takes the defaults"):
        raise RefusedError("Nothing is owed that has a default. /gm status shows who owes what.")


def configure(sitting: Sitting, pace: Pace | None, settings: Settings) -> None:
    affairs, game = sitting.table.affairs, sitting.game
    is_new = sitting.undoable = settings != game.settings  # undo leaves the pace alone
    if is_new:
        game.settings = settings
        game.tell("gm", f"The GM changes the settings. {_in_words(settings)}")
    if pace and pace != affairs.pace:
        affairs.pace = pace
        game.tell("gm", f"The GM sets the pace to {pace.title()}.")


def with_thresholds(settings: Settings, typed: str | None) -> Settings:
    if typed is None:
        return settings
    numbers = [int(each) for each in re.findall(r"[0-9]+", typed)]
    if len(numbers) != len(settings.thresholds) or not 0 < numbers[0] < numbers[1] < numbers[2] < 1000:
        raise RefusedError("Give three rising numbers, for Yellow, Orange and Red, as in 7 19 43.")
    return replace(settings, thresholds=(numbers[0], numbers[1], numbers[2]))


def summary(pace: Pace, settings: Settings) -> str:
    return f"Pace: {pace.title()}. {_in_words(settings)}"


def _in_words(settings: Settings) -> str:
    split = {"always": "always", "danger": "when someone could fall", "never": "never"}[settings.ask_split]
    return (
        f"Stress: (Brains + Grit) x{settings.stress_factor}. "
        "Yellow, Orange and Red: {}, {} and {} Adrenaline. ".format(*settings.thresholds)
        + f"The team is asked to split Attacks {split}."
    )
