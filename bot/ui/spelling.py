"""An action as the value of a control, which has room for few letters."""

from zlib import crc32

from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.verbs import Action

_CHECKSUM = "#"


def spell(action: Action) -> str:
    return "/".join((action.survivor, action.verb, *action.args))


def spell_within(action: Action, room: int) -> str:
    """Spell a listed action. Where a long crew or many cards do not fit, a checksum stands for its values."""
    return spell(action if len(spell(action)) <= room else _abridged(action))


def is_abridged(action: Action) -> bool:
    return any(value.startswith(_CHECKSUM) for value in action.args)


def in_full(game: Game, action: Action) -> Action:
    """Return the legal action that an abridged one stands for. A stale one is left for the table to refuse."""
    return next(
        (each for each in legal_actions(game, action.survivor, action.verb) if _abridged(each) == action), action
    )


def _abridged(action: Action) -> Action:
    return action._replace(args=(f"{_CHECKSUM}{crc32(spell(action).encode()):x}",))


def unspell(value: str) -> Action:
    survivor, _, rest = value.partition("/")
    verb, *args = rest.split("/")
    return Action(survivor, verb, tuple(args))
