"""Answers prompts, and plays on until a person is needed."""

from bot.chronicles import adrenaline, levels, tasks
from bot.chronicles.combat import rounds
from bot.chronicles.naming import RuleError
from bot.chronicles.shelter import downtime
from bot.chronicles.state import Chronicle
from bot.chronicles.upkeep import refit

_MOST_STEPS = 5000


def answer(game: Chronicle, number: int, value: str | None = None) -> None:
    """Give this answer, or else the default."""
    prompt = game.prompts.get(number)
    if prompt is None or (value is not None and all(option.value != value for option in prompt.options(game))):
        raise RuleError("That has been settled or is no longer possible, so nothing was done.")
    value = prompt.default(game) if value is None else value
    del game.prompts[number]
    prompt.answer(game, value)


def advance(game: Chronicle) -> None:
    """Call this after anything has changed."""
    for _ in range(_MOST_STEPS):
        _keep_up(game)
        if not (_do_routine(game) or _follow_up(game) or rounds.proceed(game)):
            return
    raise RuntimeError(f"The campaign does not come to rest; it has reached {game.lines[-1:]}.")


def _keep_up(game: Chronicle) -> None:
    for prompt in [each for each in game.shelved if game[each.owner].standing == "playing"]:
        game.shelved.remove(prompt)
        game.ask(prompt)
    for who in game.party:
        adrenaline.activate(game, who)
        levels.offer(game, who)
    refit(game)
    for number, prompt in list(game.prompts.items()):
        is_absent = prompt.owner in game.characters and game[prompt.owner].standing != "playing"
        if is_absent and prompt.keeps:
            game.shelved.append(prompt)
        if is_absent or not prompt.options(game):
            del game.prompts[number]
    tasks.offer(game)
    downtime.offer(game)


def _do_routine(game: Chronicle) -> bool:
    # The newest goes first, so that what follows from one roll is told before the next.
    number = next((number for number, each in reversed(game.prompts.items()) if each.is_routine(game)), None)
    if number is not None:
        answer(game, number)
    return number is not None


def _follow_up(game: Chronicle) -> bool:
    sequel = next((each for each in game.sequels if each.is_due(game)), None)
    if sequel:
        game.sequels.remove(sequel)
        sequel.run(game)
    return sequel is not None
