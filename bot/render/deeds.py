"""What each Survivor did in a mission."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.content.model import LEVELS
from bot.content.names import counted
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.figures import about_to_rise
from bot.render.wording import LEVEL_DOTS
from bot.rules import horde
from bot.rules.all_out import Broke
from bot.rules.classic.allies.team_actions import TeamActed
from bot.rules.classic.combining import Combined
from bot.rules.classic.places.barricades import BarricadeRaised
from bot.rules.classic.zombivors import is_zombivor
from bot.rules.companions import Rallied
from bot.rules.doors import DoorOpened
from bot.rules.equipment import Found
from bot.rules.hits import Killed
from bot.rules.ko import KO, RESCUED, Rescued
from bot.rules.objectives import ObjectiveTaken
from bot.rules.reading import CardRead
from bot.rules.skills.surviving import Healed
from bot.rules.wounds import Wounded

# Each with its plural.
_NOUNS: dict[type[Event], tuple[str, str]] = {
    ObjectiveTaken: ("Objective", "Objectives"),
    CardRead: ("card read", "cards read"),
    Rallied: ("Companion", "Companions"),
    Rescued: ("rescue", "rescues"),
    BarricadeRaised: ("stint at a barricade", "stints at barricades"),
    Combined: ("weapon made", "weapons made"),
    TeamActed: ("Team Action", "Team Actions"),
    Broke: ("weapon broken", "weapons broken"),
    DoorOpened: ("door", "doors"),
    Found: ("find", "finds"),
    Healed: ("healing", "healings"),
}
_FATES = {"dead": "☠️ dead", "escaped": "🏁 escaped", KO: "😵 knocked out", RESCUED: "⛑️ rescued"}


@dataclass
class _Record:
    kills: Counter[str] = field(default_factory=Counter)
    best_blow: int = 0
    wounds: int = 0
    done: Counter[type[Event]] = field(default_factory=Counter)


def deeds(game: Game, events: Iterable[Event]) -> dict[str, str]:
    """Return, for each Survivor who took turns, a line that goes after their name."""
    records = {figure.id: _Record() for figure in game.state.figures.values() if not figure.companion}
    for event in events:
        record = records.get(getattr(event, "survivor", ""))
        if record and isinstance(event, Killed):
            record.kills.update(event.horde)
            record.best_blow = max(record.best_blow, sum(event.horde.values()))
        elif record and isinstance(event, Wounded):
            record.wounds += event.wounds
        elif record and not (isinstance(event, Found) and (not event.card or game.components.card[event.card].ambush)):
            record.done[type(event)] += 1
    most = max(record.kills.total() for record in records.values())
    return {name: _told(game, name, record, most) for name, record in records.items()}


def _told(game: Game, name: str, record: _Record, most: int) -> str:
    figure, kills = game.state.figures[name], record.kills.total()
    headline = [f"{LEVEL_DOTS[LEVELS[figure.level]]} ⚡{figure.adrenaline}", f"**{counted(kills, 'kill')}**"]
    fate = "🧟 about to rise" if figure in about_to_rise(game) else _FATES.get(figure.fate, "")
    headline += ["🏅 the most"] * (0 < kills == most) + ["🧟 Zombivor" * is_zombivor(game, figure), fate]
    details = [
        horde.describe(game.components, record.kills),
        f"{record.best_blow} at one blow" * (record.best_blow > 1),
        *(counted(record.done[kind], *nouns) for kind, nouns in _NOUNS.items() if record.done[kind]),
        f"{counted(record.wounds, 'Wound')} taken" if record.wounds else "not a scratch",
    ]
    return f"{' · '.join(filter(None, headline))}\n-# {' · '.join(filter(None, details))}"
