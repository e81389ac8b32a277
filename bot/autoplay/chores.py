"""What each action that is done on the spot is worth."""

from collections.abc import Callable, Mapping

from bot.autoplay.danger import DEATH, harm, team_peril
from bot.autoplay.gear import hands_worth
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.verbs import Action
from bot.rules import horde
from bot.rules.attacks import Attack, profile
from bot.rules.combat import attack_of, bystanders
from bot.rules.hits import killable
from bot.rules.inventory import split_keys
from bot.rules.odds import odds

KILL = 2.0
_ERRAND = 12.0


def worth(game: Game, action: Action, route: Mapping[str, int]) -> list[float]:
    """Return the worth of doing this once, of doing it again, and so on. Nothing, if it is not worth doing."""
    figure = game.state.figures[action.survivor]
    if attack := attack_of(game, action):
        return _attack(game, attack)
    values: dict[str, Callable[[], float]] = {
        "escape": lambda: 2 * _ERRAND,
        "take": lambda: _ERRAND,
        "loot": lambda: 7,
        "search": lambda: 4.5 / _armed(game, figure, route),
        "open": lambda: _ERRAND * (route.get(action.args[0], 99) < route.get(figure.zone, 0)),
        "reload": lambda: 1,
        "throw": lambda: _throw(game, action.args[0]),
        "shove": lambda: _shove(game, figure.zone, action.args[0]),
        "reorganize": lambda: 4 * (_armed(game, figure, route, action.args[0]) - _armed(game, figure, route)),
    }
    value = values[action.verb]() if action.verb in values else 0
    return [value] if value > 0 else []


def _armed(game: Game, figure: Figure, route: Mapping[str, int], hands: str | None = None) -> float:
    keys = split_keys(hands) if hands else [item.key for item in figure.hands]
    doors_ahead = any(
        len({route.get(side) for side in game.board.edges[door].sides}) > 1 or not route for door in game.state.barriers
    )
    return max(0.5, hands_worth(game, keys, doors_ahead=doors_ahead))


def _relief(game: Game, zone: str, dead: Mapping[str, int]) -> float:
    after = game.fork()
    horde.remove(after.state.zombies, zone, dead)
    return team_peril(game) - team_peril(after)


def _attack(game: Game, attack: Attack) -> list[float]:
    figures, chances = profile(game, attack), odds(game, attack)
    mortal = {kind: count for rank in killable(game, attack.zone, figures) for kind, count in rank.items()}
    if not mortal:
        return []
    left = float(sum(mortal.values()))
    per_kill = KILL + _relief(game, attack.zone, mortal) / left
    risk = 0.0
    if friends := bystanders(game, attack, figures):
        risk = harm(friends, figures.dice * figures.damage) * (figures.accuracy - 1) / 6
    values = []
    for _ in range(1 if attack.line(game).reload else 5):
        kills = chances.mean_kills * min(1, left / max(1, chances.mean_kills))
        values.append(kills * per_kill - risk)
        left -= kills
    return [value for value in values if value > 0]


def _throw(game: Game, zone: str) -> float:
    if game.survivors_in(zone):
        return -DEATH
    burning = game.state.zombies[zone]
    bulk = sum(game.components.zombie[kind].toughness ** 2 * count for kind, count in burning.items())
    return KILL * (bulk - 4) + _relief(game, zone, burning)


def _shove(game: Game, origin: str, zone: str) -> float:
    after = game.fork()
    horde.add(after.state.zombies, zone, after.state.zombies.pop(origin))
    return team_peril(game) - team_peril(after)
