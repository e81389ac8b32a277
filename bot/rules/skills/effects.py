"""The effects that a Skill's line in the data can name."""

from collections.abc import Callable

from bot.content.components import Skill
from bot.engine.hooks import Rule

Effect = Callable[[Rule, Skill], None]

EFFECTS: dict[str, Effect] = {}


def effect(add_hooks: Effect) -> Effect:
    """Let a Skill name this function, which adds that Skill's hooks to a rule."""
    if add_hooks.__name__ in EFFECTS:
        raise TypeError(f"Two effects are called {add_hooks.__name__}.")
    EFFECTS[add_hooks.__name__] = add_hooks
    return add_hooks
