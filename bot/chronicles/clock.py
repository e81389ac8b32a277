"""Time in the story, and what it ends."""

from bot.chronicles.state import Chronicle

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
DAWN, MORNING, DUSK = 6 * HOUR, 8 * HOUR, 20 * HOUR


def day(game: Chronicle) -> int:
    return game.minute // DAY + 1


def is_night(game: Chronicle) -> bool:
    return not DAWN <= game.minute % DAY < DUSK


def time_at(minute: int) -> str:
    return f"day {minute // DAY + 1}, {minute % DAY // HOUR:02}:{minute % HOUR:02}"


def until(game: Chronicle, time_of_day: int) -> int:
    """Count the minutes to the next time that the clock shows this."""
    return (time_of_day - game.minute) % DAY or DAY


def pass_time(game: Chronicle, minutes: int) -> None:
    game.minute = max(0, game.minute + minutes)
    for who in game.characters.values():
        for condition in [each for each in who.conditions if isinstance(each.until, int) and each.until <= game.minute]:
            who.conditions.remove(condition)
            game.tell("heal", f"is rid of a Condition: {condition.name}.", who)
        for injury in [each for each in who.injuries if each.until <= game.minute]:
            who.injuries.remove(injury)
            game.tell("heal", f"has recovered from a serious injury, and regains 1 {injury.attribute.title()}.", who)


def tell_time(game: Chronicle) -> None:
    game.tell("time", f"It is {time_at(game.minute)}{', and dark' * is_night(game)}.")
