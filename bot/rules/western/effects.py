"""What the western words of a story's effects do."""

from collections.abc import Callable
from typing import Any

from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.companions import followers, leaderless, lent_skills, rally, send_off
from bot.rules.noise import AddNoise
from bot.rules.posse.strangers import recruit
from bot.rules.steam.gauge import TurnGauge
from bot.rules.steam.machines import set_broken
from bot.rules.steam.refills import depleted, refill
from bot.rules.western.holy_water import Bless
from bot.rules.western.spawn_tokens import MOBILE, add_token
from bot.rules.western.train import set_speed

Doing = Callable[[Game, Any, Figure], None]


def _refill(game: Game, _: str, figure: Figure) -> None:
    for key in depleted(figure):
        refill(game, figure, key)


def _dismiss(game: Game, count: int, figure: Figure) -> None:
    """Those who lend nothing go first."""
    for companion in sorted(followers(game, figure), key=lambda each: len(lent_skills(game, each.id)))[:count]:
        send_off(game, companion)


def _rally(game: Game, zone: str, figure: Figure) -> None:
    for companion in leaderless(game):
        if companion.zone == zone:
            companion.zone = figure.zone
            rally(game, figure, companion.id)


def _plumbing(*, broken: bool) -> Doing:
    def change(game: Game, zones: tuple[str, ...], _: Figure) -> None:
        for zone in zones:
            set_broken(game, zone, broken=broken)

    return change


ON_SURVIVORS: dict[str, Doing] = {"refill": _refill, "recruit": recruit, "dismiss": _dismiss}
ON_THE_TABLE: dict[str, Doing] = {
    "boom": lambda game, zone, _: game.then(AddNoise(zone, boom=True)),
    "stoke": lambda game, by, _: game.then(TurnGauge(by)),
    "vent": lambda game, by, _: game.then(TurnGauge(-by)),
    "rupture": _plumbing(broken=True),
    "mend": _plumbing(broken=False),
    "bless": lambda game, zones, figure: game.then(*(Bless(figure.id, zone) for zone in zones)),
    "spawn_token": lambda game, zone, _: add_token(game, MOBILE, zone),
    "train": lambda game, speed, _: set_speed(game, speed),
    "rally": _rally,
}
