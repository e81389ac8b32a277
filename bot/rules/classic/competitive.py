"""Competitive Mode: teams may attack each other, and the one with the most XP wins."""

from collections.abc import Collection, Iterator, Sequence

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.seating import arbiter, first_in_order
from bot.engine.state import Figure
from bot.engine.verbs import Args, Option
from bot.rules.aiming import RangedVerb
from bot.rules.attacks import Attack, Profile
from bot.rules.classic import vests
from bot.rules.classic.airways import aloft
from bot.rules.classic.teams import team_name, team_of, teams
from bot.rules.combat import Melee, Shoot
from bot.rules.hits import quarry
from bot.rules.molotov import Throw
from bot.rules.resolution import hit_survivors, hits_to_fell, in_the_way
from bot.rules.sharing import Share, Sharing
from bot.rules.trade import WARY
from bot.rules.victory import conclude
from bot.rules.wounds import Cause, dealing

NAME = "competitive"
_ZOMBIES = "zombies"

rule = Rule(vests.rule)


def is_competitive(game: Game) -> bool:
    return NAME in game.scenario.box.rules


def are_rivals(game: Game, one: Figure, other: Figure) -> bool:
    sides = {team_of(game, one), team_of(game, other)} if is_competitive(game) else {None}
    return len(sides) == 2 and None not in sides


def rivals_in(game: Game, figure: Figure, zone: str) -> list[Figure]:
    others = (other for other in game.survivors_in(zone) if other is not figure)
    return [other for other in others if are_rivals(game, figure, other) and other not in aloft(game)]


def has_foes(game: Game, figure: Figure, zone: str) -> bool:
    return zone in game.state.zombies or bool(rivals_in(game, figure, zone))


def scores(game: Game) -> list[int]:
    """Return each team's XP, that of its dead included."""
    return [sum(game.state.figures[name].adrenaline for name in team) for team in teams(game)]


@rule.offers
class Brawl(Melee):
    """Strike at zombies or rivals."""

    def has_target(self, game: Game, figure: Figure) -> bool:
        return has_foes(game, figure, figure.zone)


class _AtAnyone(RangedVerb):
    aims_at = "zombies or rivals"

    def targets(self, game: Game) -> Collection[str]:
        return {*super().targets(game), *(figure.zone for figure in game.survivors)}

    def options(self, game: Game, figure: Figure) -> Iterator[Option]:
        plain = super().targets(game)
        return (
            each for each in super().options(game, figure) if each[0][0] in plain or rivals_in(game, figure, each[0][0])
        )

    def explain(self, game: Game, figure: Figure, args: Args) -> str:
        if args and game.survivors_in(args[0]) and not has_foes(game, figure, args[0]):
            return f"There are no {self.aims_at} in {args[0]}."
        return super().explain(game, figure, args)


@rule.offers
class Snipe(_AtAnyone, Shoot):
    """Fire at zombies or rivals."""


@rule.offers
class Firebomb(_AtAnyone, Throw):
    """Throw at zombies or rivals."""


@rule.replaces(hit_survivors)
def _as_the_attacker_likes(game: Game, attack: Attack, figures: Profile, hits: int) -> int:
    """By default the hits go to zombies where they may, then to rivals, and to teammates last."""
    attacker = game.state.figures[attack.survivor]
    rivals = rivals_in(game, attacker, attack.zone)
    struck = rivals if attack.style == "melee" else in_the_way(game, attack)
    limits = {
        each.id: hits_to_fell(game, each, figures.damage) for each in struck if each in rivals or not figures.free_aim
    }
    if not limits:
        return 0
    limits[_ZOMBIES] = quarry(game, attack.zone, figures).most * figures.free_aim
    order = [_ZOMBIES, *(each.id for each in sorted(struck, key=lambda each: (each not in rivals, each.health)))]

    def label(share: Share) -> str:
        return listed(f"{count} on {name if name == _ZOMBIES else game.name(name)}" for name, count in share.items())

    prompt = f"{game.name(attacker.id)} has {hits} hit{'s' * (hits > 1)} in {attack.zone}. Who takes them?"
    asking = Sharing("rivals", attacker.id, prompt, label, lambda share: [-share.get(name, 0) for name in order])
    share = asking.decide(game, min(hits, sum(limits.values())), limits)
    share = {name: count for name, count in share.items() if name != _ZOMBIES}
    for name, count in share.items():
        cause: Cause = "a rival" if game.state.figures[name] in rivals else "friendly fire"
        game.then(*dealing(game, {name: count}, figures.damage, cause))
    return sum(share.values())


rule.changes(WARY, Stage.SET)(lambda game, pair, wary: are_rivals(game, *pair))


@rule.during("setup")
def _draw_lots(game: Game) -> None:
    game.state.first_seat = game.team[game.state.chance.below(len(game.team))].seat


@rule.replaces(arbiter)
def _the_first_player(game: Game, concerned: Sequence[Figure], *, for_all: bool = False) -> Figure:
    disputed = for_all or len({team_of(game, figure) for figure in concerned}) > 1
    return first_in_order(game, game.team if disputed and game.team else concerned)


@rule.replaces(conclude)
def _count_the_xp(game: Game, won: bool, reason: str) -> None:
    points = scores(game)
    best = [team_name(game, index) for index, each in enumerate(points) if each == max(points)]
    score = "–".join(map(str, sorted(points, reverse=True)))
    game.end(won=True, reason=f"{listed(best)} {'share the win' if best[1:] else 'wins'}, {score} XP. {reason}")
