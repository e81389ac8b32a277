"""The Train step: it runs down what is on the rails, and carries off what is aboard."""

from dataclasses import replace

from bot.content.western import Speed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.step import Step
from bot.rules.conditions import in_force, party
from bot.rules.escape import Escaped
from bot.rules.spawning import DrawZombieCard, ZombiesRemoved
from bot.rules.western import track, wagon
from bot.rules.western.spawn_tokens import SpawnTokens
from bot.rules.western.track import Journey, engine_slot, has_left, speed, train_of
from bot.rules.wounds import Eliminate

SLOTS_A_STEP: dict[Speed, int] = {"stopped": 0, "normal": 1, "full": 2}

rule = Rule(track.rule)


@record
class TrainStarted(Event):
    """The Train will run at this speed from the next Train step on."""

    speed: Speed


@record
class TrainMoved(Event):
    """The Train advanced one slot. It ran `over` these Zones, and these of its own `arrived` or have `gone`."""

    over: tuple[str, ...]
    arrived: tuple[str, ...]
    gone: tuple[str, ...]


@record
class AdvanceTrain(Step):
    """Moves the Train one slot."""

    def run(self, game: Game) -> None:
        if has_left(game):
            return
        train, journey, over = train_of(game), game.get(Journey), _slot_zones(game, engine_slot(game) + 1)
        before, after = (train.parts(engine_slot(game) + step) for step in (0, 1))
        arrived = tuple(zone for zone in train.zones if after[zone] and not before[zone])
        gone = tuple(zone for zone in train.zones if before[zone] and not after[zone])
        game.put(replace(journey, advanced=journey.advanced + 1))
        game.reshape()
        if _is_the_way_out(game) and gone:
            game.then(SeeOff())
        game.emit(TrainMoved(over, arrived, gone))
        _carry_off(game, gone)
        for zone in (*over, *gone):
            if lost := game.state.zombies.pop(zone, None):
                game.emit(ZombiesRemoved(zone, lost))
            game.then(*(Eliminate(figure.id, "the Train") for figure in game.survivors_in(zone)))
            wagon.wreck(game, zone)
        spawning = {token.zone for token in game.get(SpawnTokens).tokens}
        game.then(*(DrawZombieCard(car) for car in arrived if car in train.zones[2:] and car not in spawning))


@record
class SeeOff(Step):
    """Comes ahead of any check of the goals, when part of a Train that the team is to leave on has gone."""

    def run(self, game: Game) -> None:
        behind = [figure for figure in party(game) if not figure.fate]
        if has_left(game) and behind:
            game.end(won=False, reason=f"The Train left without {game.name(behind[0].id)}.")
        elif not game.team:  # nobody is left to take a turn, so the rest of it need not wait for one
            game.then(AdvanceTrain())


def _slot_zones(game: Game, slot: int) -> tuple[str, ...]:
    return tuple(game.scenario.board.zone_at[cell] for cell in train_of(game).slot(slot))


def in_its_path(game: Game) -> tuple[str, ...]:
    """Return the Zones that the next Train step will run over."""
    if not game.mission.train:
        return ()
    ahead = range(engine_slot(game) + 1, engine_slot(game) + 1 + SLOTS_A_STEP[speed(game)])
    return tuple(zone for slot in ahead for zone in _slot_zones(game, slot))


def set_speed(game: Game, wanted: Speed) -> None:
    if SLOTS_A_STEP[wanted] > SLOTS_A_STEP[speed(game)]:
        game.put(replace(game.get(Journey), speed=wanted))
        game.emit(TrainStarted(wanted))


def _is_the_way_out(game: Game) -> bool:
    return any(goal.departed for goal in in_force(game))


def _carry_off(game: Game, gone: tuple[str, ...]) -> None:
    passengers = [figure for zone in gone for figure in game.survivors_in(zone)]
    if not _is_the_way_out(game):
        if lost := next((figure for figure in passengers if not figure.companion), None):
            game.end(won=False, reason=f"The Train carried {game.name(lost.id)} off, with the job undone.")
    elif any(zone in game.state.zombies for zone in gone):
        game.end(won=False, reason="The Train left with a zombie aboard.")
    for figure in passengers:
        figure.fate = "escaped"
        game.emit(Escaped(figure.id, figure.zone))


@rule.during("interlude")
def _run(game: Game) -> None:
    game.then(*[AdvanceTrain()] * SLOTS_A_STEP[speed(game)])
