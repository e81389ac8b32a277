"""Wounds, who takes them, and death."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Procedure, Rule, Value
from bot.engine.records import record
from bot.engine.seating import arbiter
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.rules.sharing import Share, Sharing

Cause = Literal[
    "zombies",
    "gunfire",
    "friendly fire",
    "fire",
    "injuries",
    "a blast",
    "steam",
    "a fall",
    "the Train",
    "toxic blood",
    "a car",
    "a rival",
]

FULL_HEALTH: Value[Figure, int] = Value("the most Health that a Survivor can have")
TOUGHNESS: Value[Figure, int] = Value("the Wounds that a Survivor ignores, of each lot")
VITAL: Value[Figure, bool] = Value("whether someone's death loses the mission")
RESERVES: Value[Figure, int] = Value("the Wounds that a Survivor could cancel at a price")

rule = Rule()


@record
class Wounded(Event):
    """A Survivor took Wounds, which left them with `health`, and `ignored` some more."""

    survivor: str
    wounds: int
    health: int
    cause: Cause
    ignored: int = 0


@record
class Eliminated(Event):
    """A Survivor died."""

    survivor: str
    zone: str
    cause: Cause


@record
class Wound(Step):
    """Takes Health from one Survivor."""

    survivor: str
    wounds: int
    cause: Cause
    ignored: int = 0

    @property
    def subject(self) -> str:
        return self.survivor

    def with_one_stopped(self) -> Self:
        return replace(self, wounds=self.wounds - 1, ignored=self.ignored + 1)

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        if figure.fate:
            return
        taken = min(self.wounds, figure.health)
        figure.health -= taken
        if not figure.health:
            game.then(Eliminate(figure.id, self.cause))
        game.emit(Wounded(figure.id, taken, figure.health, self.cause, self.ignored))


@record
class Eliminate(Step):
    """Takes a Survivor off the board for good."""

    survivor: str
    cause: Cause

    @property
    def subject(self) -> str:
        return self.survivor

    def run(self, game: Game) -> None:
        figure = game.state.figures[self.survivor]
        figure.health, figure.fate = 0, "dead"
        game.emit(Eliminated(figure.id, figure.zone, self.cause))


def full_health(game: Game, figure: Figure) -> int:
    return 1 if figure.companion else game.value_for(figure, FULL_HEALTH, game.components.survivor[figure.id].health)


def wounds_of(game: Game, figure: Figure) -> int:
    return full_health(game, figure) - figure.health


def can_bear(game: Game, figure: Figure) -> int:
    """Return the Wounds that a Survivor can be dealt at once, and live."""
    return figure.health - 1 + game.value_for(figure, TOUGHNESS, 0) + game.value_for(figure, RESERVES, 0)


def can_bear_together(game: Game, figures: Sequence[Figure], damage: int) -> int:
    """Return the Wounds that Survivors can share and all live, when each blow deals `damage`."""
    return damage * sum(can_bear(game, figure) // damage for figure in figures)


@Procedure
def share_blows(game: Game, victims: Sequence[Figure], blows: int, damage: int, cause: Cause) -> list[Step]:
    """Return the steps that deal some blows of `damage` Wounds each, shared out as the players choose.

    One death loses the mission, so a share that kills is not offered while another exists.
    """
    if len(victims) == 1:
        return dealing(game, {victims[0].id: blows}, damage, cause)
    bearable = {figure.id: can_bear(game, figure) // damage for figure in victims}
    excess = blows - sum(bearable.values())
    if excess > 0:
        doomed = min(victims, key=lambda figure: figure.health).id
        share = {**{name: n for name, n in bearable.items() if name != doomed}, doomed: bearable[doomed] + excess}
    else:
        share = _asking(game, victims, blows * damage, damage, cause).decide(game, blows, bearable)
    return dealing(game, share, damage, cause)


def dealing(game: Game, blows: Share, damage: int, cause: Cause) -> list[Step]:
    return [_wound(game, survivor, count * damage, cause) for survivor, count in blows.items() if count]


def _wound(game: Game, survivor: str, wounds: int, cause: Cause) -> Wound:
    ignored = min(wounds, game.value_for(game.state.figures[survivor], TOUGHNESS, 0))
    return Wound(survivor, wounds - ignored, cause, ignored)


def _standing(game: Game, figure: Figure) -> tuple[bool, int]:
    """Rank a Survivor by how much the team would miss them: a Companion's Leader most, then by Danger Level."""
    return any(other.leader == figure.id for other in game.survivors), figure.level


def _asking(game: Game, victims: Sequence[Figure], wounds: int, damage: int, cause: Cause) -> Sharing:
    health = {figure.id: figure.health for figure in victims}
    ignored = {figure.id: game.value_for(figure, TOUGHNESS, 0) for figure in victims}
    ranks = {figure.id: _standing(game, figure) for figure in victims}
    dearest_first = sorted(set(ranks.values()), reverse=True)

    def left(name: str, share: Share) -> int:
        return health[name] - max(0, share.get(name, 0) * damage - ignored[name])

    def label(share: Share) -> str:
        return ", ".join(f"{game.name(name)} {health[name]}→{max(0, left(name, share))}" for name in share)

    def weakest_best_off(share: Share) -> list[int]:
        """Among shares that are as good, spare those who would be missed most."""
        harm = {name: -left(name, share) for name in health}
        by_rank = [sum([harm[name] for name in health if ranks[name] == rank]) for rank in dearest_first]
        return sorted(harm.values(), reverse=True) + by_rank

    taken = "the Wound" if wounds == 1 else f"the {wounds} Wounds"
    prompt = f"Who takes {taken} from {cause} in {victims[0].zone}?"
    return Sharing("wounds", arbiter(game, victims).id, prompt, label, weakest_best_off)


@rule.reacts(Eliminated)
def _one_death_loses(game: Game, event: Eliminated) -> None:
    if game.value(VITAL, game.state.figures[event.survivor], True):
        game.end(won=False, reason=f"{game.name(event.survivor)} fell to {event.cause} in {event.zone}.")
