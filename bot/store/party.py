"""Who sits at a table, who is away, and so who answers for each Survivor."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.content.mission import TEAM
from bot.engine.game import Game
from bot.engine.questions import Question
from bot.engine.seating import up
from bot.rules.classic.competitive import is_competitive
from bot.rules.classic.teams import team_of
from bot.rules.stakes import FOR_ANYONE, FOR_THE_TEAM

# The computer sits at a table like a user, under an id that Discord never gives out.
COMPUTER = 0

# Whoever misses this many deadlines in a row is no longer waited for.
MOST_MISSED = 3


class Away(NamedTuple):
    """An absence until a Unix time, and who plays meanwhile."""

    until: float
    stand_in: int = COMPUTER


class Player(NamedTuple):
    """A Discord user, under the name that they joined with. They have `missed` so many deadlines since they played.

    `team` is their choice in the lobby. In play, their Survivors say which team they are on.
    """

    id: int
    name: str
    survivors: tuple[str, ...] = ()
    missed: int = 0
    away: Away | None = None
    team: int = 0

    @property
    def present(self) -> bool:
        """Whether this is a person whom the table waits for."""
        return self.id != COMPUTER and not self.away and self.missed < MOST_MISSED


@dataclass(frozen=True, slots=True)
class Party:
    """The players in clockwise order, and which of them is the host."""

    host: int
    players: tuple[Player, ...]

    def player(self, user: int) -> Player | None:
        return next((player for player in self.players if player.id == user), None)

    def owner(self, survivor: str) -> Player:
        return next(player for player in self.players if survivor in player.survivors)

    def minder(self, survivor: str) -> Player:
        """Return who plays a Survivor for now: a teammate who stands in, or else the owner, present or not."""
        owner = self.owner(survivor)
        stand_in = self.player(owner.away.stand_in) if owner.away else None
        return stand_in if stand_in and stand_in.present else owner

    def hand(self, user: int) -> list[str]:
        """Return the Survivors that a user may play: their own, then those that they mind."""
        own = list(player.survivors) if (player := self.player(user)) else []
        lent = (survivor for player in self.players if player.away for survivor in player.survivors)
        return own + [survivor for survivor in lent if survivor not in own and self.minder(survivor).id == user]

    def sides(self, game: Game, user: int) -> set[int | None]:
        """Return the teams that a user plays for, if the game is competitive."""
        player = self.player(user) if is_competitive(game) else None
        return {team_of(game, game.state.figures[name]) for name in player.survivors} if player else set()

    def opposes(self, game: Game, user: int, survivor: str) -> bool:
        """Whether a user plays against a Survivor's team."""
        sides = self.sides(game, user)
        return bool(sides) and team_of(game, game.state.figures[survivor]) not in sides

    def rivals(self, game: Game, user: int) -> list[Player]:
        """Return the people who play against a user."""
        sides = self.sides(game, user)
        return [each for each in self.people if sides and sides.isdisjoint(self.sides(game, each.id))]

    def deputies(self, game: Game, question: Question) -> list[Player]:
        """Return the people who could make a team's choice: no rival, and nobody whose Survivors are all dead."""
        living = (
            each for each in self.people if any(game.state.figures[name].fate != "dead" for name in each.survivors)
        )
        return [each for each in living if not self.opposes(game, each.id, question.survivor)]

    def answerers(self, game: Game, question: Question) -> list[Player]:
        """Return who is asked. A choice that is the team's goes to everyone, if its Survivor's player may not come."""
        minder = self.minder(question.survivor)
        reliable = minder.present and not minder.missed and question.topic not in FOR_ANYONE
        if question.topic not in FOR_THE_TEAM or reliable:
            return [minder]
        deputies = self.deputies(game, question)
        return [player for player in deputies if player.present] or deputies or [minder]

    def questions_for(self, game: Game, user: int) -> dict[int, Question]:
        asked = game.state.pause.open.items() if game.state.pause else ()
        return {
            number: each for number, each in asked if any(player.id == user for player in self.answerers(game, each))
        }

    def with_player(self, changed: Player) -> Self:
        return replace(self, players=tuple(changed if each.id == changed.id else each for each in self.players))

    @property
    def host_name(self) -> str:
        return next(player.name for player in self.players if player.id == self.host)

    @property
    def taken(self) -> list[str]:
        return [survivor for player in self.players for survivor in player.survivors]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.id != COMPUTER]

    @property
    def solo(self) -> bool:
        """Whether one person has a whole team to themselves, or shares it only with the computer."""
        return len(self.people) == 1 and len(self.taken) >= TEAM

    @property
    def spoken_for(self) -> int:
        """The Survivors picked, and one for each player who has yet to pick."""
        return sum(max(1, len(player.survivors)) for player in self.players)

    def needed(self, game: Game) -> list[int]:
        """Return the users whom the game is waiting for. Someone who is away counts only if nobody else does."""
        if pause := game.state.pause:
            players = [player for question in pause.open.values() for player in self.answerers(game, question)]
        else:
            players = [self.minder(figure.id) for figure in up(game)]
        return list(dict.fromkeys(player.id for player in [each for each in players if each.present] or players))
