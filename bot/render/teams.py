"""Teams in words: the score, and the Team Actions at hand."""

from collections.abc import Mapping

from bot.content.names import listed
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.rules.classic.allies.team_actions import Drills
from bot.rules.classic.competitive import is_competitive, scores
from bot.rules.classic.teams import team_name, team_of, teams


def score(game: Game) -> str:
    """Return each team's XP in a competitive game, the leaders first."""
    if not is_competitive(game):
        return ""
    ranked = sorted(enumerate(scores(game)), key=lambda each: -each[1])
    return "📊 " + " · ".join(f"{team_name(game, team)} {points} XP" for team, points in ranked)


def drills(game: Game, figure: Figure) -> str:
    """Say which Team Actions a Survivor's team has, and whether it may still play one."""
    state, team = game.get(Drills), team_of(game, figure) or 0
    cards = [f"{order.title()}!" for each in state.cards[team : team + 1] for order in each]
    return f"🤝 {listed(cards, 'or')}{': used this round' if team in state.used else ', once a round'}" * bool(cards)


def by_team(game: Game, lines: Mapping[str, str]) -> list[str]:
    """Put a line for each figure under the name of their team, where there are several."""
    if len(teams(game)) == 1:
        return list(lines.values())
    grouped = []
    for index, points in enumerate(scores(game)):
        grouped.append(f"**__{team_name(game, index)}__**" + f" · {points} XP" * is_competitive(game))
        grouped += (line for name, line in lines.items() if team_of(game, game.state.figures[name]) == index)
    return grouped + [line for name, line in lines.items() if team_of(game, game.state.figures[name]) is None]
