"""What the mission still asks for, as far as a player can tell."""

from collections.abc import Iterator

from bot.content.references import ALL, ANYWHERE
from bot.content.story import Condition, Goal
from bot.engine.game import Game
from bot.rules.conditions import holds, in_force, progress
from bot.rules.objectives import Objectives, matching
from bot.rules.reading import unread
from bot.rules.steam import blowing_steam
from bot.rules.steam.gauge import RISE, pressure, rounds_left
from bot.rules.steam.machines import Pipework
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.departure import LAST_CALL
from bot.rules.western.spawn_tokens import MOBILE, starting_zone, strays

# What a card may be waiting for that its hint can name as a job to do. A flag is the story's secret.
_JOBS = frozenset(("shut", "blessed", "herded", "loaded", "hauled", "saved", "leads", "is_a"))


def unmet_goals(game: Game) -> list[Goal]:
    return [goal for goal in in_force(game) if not progress(game, goal).met]


def aims(game: Game) -> list[Condition]:
    """Return the unmet goals, then the jobs that cards say they are waiting for."""
    hinted = (each for card in unread(game).values() if card.wait for each in card.conditions)
    return [*unmet_goals(game), *(job for job in hinted if job.word in _JOBS and not holds(game, job))]


def is_last(goal: Condition) -> bool:
    """Whether this asks for everyone to be somewhere, which is no use before the rest is done."""
    return bool(goal.escaped or goal.gathered or goal.aboard or goal.departed)


def is_homeward(game: Game) -> bool:
    """Whether all that is left is to get everyone to one place."""
    return all(is_last(goal) and goal.gathered != ANYWHERE for goal in unmet_goals(game))


def must_depart(game: Game) -> bool:
    """Whether the team is to leave on the Train."""
    return any(goal.departed for goal in in_force(game))


def deadline(game: Game) -> int | None:
    """Return the Player Phases that the Steam Gauge leaves for the mission, this one included."""
    rise, call = game.value(RISE, None, 0), game.value(LAST_CALL, None, None)
    if call and (rise or pressure(game) >= call):
        return 1 + max(0, -((pressure(game) - call) // (rise or 1)))
    return rounds_left(game)


def wanted_fires(game: Game) -> list[str]:
    return [goal.burned for goal in in_force(game) if goal.burned and not progress(game, goal).met]


def wanted_cards(game: Game) -> list[str]:
    asked = [goal.read for goal in unmet_goals(game) if goal.read]
    return list(unread(game)) if ALL in asked or any(goal.destroyed for goal in unmet_goals(game)) else asked


def wanted_objectives(game: Game) -> set[str]:
    """Return the Zones of the Objectives that a goal asks for."""
    left = game.get(Objectives).left
    return {zone for goal in in_force(game) if goal.taken for zone in matching(left, goal.taken)}


def wanted_switches(game: Game) -> list[str]:
    return [zone for aim in aims(game) for zone in aim.shut or () if zone not in game.get(Pipework).off]


def wanted_blessings(game: Game) -> list[str]:
    """Return the Zones that need Holy Water. Where Steam Bottles can drive the Spawn tokens, that is left to them."""
    return list(dict.fromkeys(_to_bless(game)))


def _to_bless(game: Game) -> Iterator[str]:
    for aim in aims(game):
        yield from (zone for zone in aim.blessed or () if zone not in game.get(Piles).safe)
        if aim.herded and blowing_steam.NAME not in game.scenario.box.rules:
            yield from (token.zone for token in strays(game, [MOBILE]))


def wanted_herding(game: Game) -> list[str]:
    """Return the Zones of the tokens that must go to the Starting Spawn Zone."""
    wanted = strays(game) and any(aim.herded or aim.destroyed for aim in aims(game))
    return list(dict.fromkeys(token.zone for token in strays(game))) if wanted else []


def wanted_bursts(game: Game) -> list[str]:
    """Return every Zone that a Steam Bottle has yet to burst in, the Starting Spawn Zone last."""
    if blowing_steam.NAME not in game.scenario.box.rules:
        return []
    home = starting_zone(game) if any(aim.destroyed for aim in aims(game)) else None
    return [*wanted_herding(game), *filter(None, [home])]


def due_bursts(game: Game) -> list[str]:
    """Return those where one would have its effect now."""
    return [zone for zone in wanted_bursts(game) if zone != starting_zone(game) or blowing_steam.is_ripe(game)]
