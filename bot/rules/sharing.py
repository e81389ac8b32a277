"""Asks how to share something out: Wounds among Survivors, hits among zombies, odd zombies among routes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from bot.engine.game import Game
from bot.engine.questions import Choice, Question

Share = dict[str, int]

MAX_CHOICES = 10


@dataclass(frozen=True, slots=True)
class Sharing:
    """How to put the question. The share with the lowest `preference` is the default."""

    topic: str
    survivor: str
    prompt: str
    label: Callable[[Share], str]
    preference: Callable[[Share], list[int]]

    def decide(self, game: Game, total: int, limits: Mapping[str, int]) -> Share:
        """Return how much of `total` each name gets."""
        return self.choose(game, ways_to_share(total, list(limits.items())))

    def choose(self, game: Game, ways: Iterable[Share]) -> Share:
        """Too many ways to list are narrowed down one unit at a time."""
        shares = sorted(ways, key=self.preference)
        settled: Share = {}
        while len(shares) > 1:
            whole = {_value(share): share for share in (shares if len(shares) <= MAX_CHOICES else shares[:1])}
            partial = {} if len(whole) > 1 else _one_more(settled, shares)
            choices = [Choice(value, self.label(share)) for value, share in whole.items()]
            choices += [Choice(value, f"{self.label(share)}, then choose on") for value, share in partial.items()]
            prompt = f"{self.prompt} So far: {self.label(settled)}." if settled else self.prompt
            chosen = game.ask(Question(self.topic, self.survivor, prompt, tuple(choices)))
            if chosen in whole:
                return whole[chosen]
            settled = partial[chosen]
            shares = [share for share in shares if all(share.get(name, 0) >= n for name, n in settled.items())]
        return shares[0]


def ways_to_share(total: int, limits: list[tuple[str, int]]) -> Iterator[Share]:
    if not total:
        yield {}
    elif limits:
        (name, limit), *others = limits
        for count in range(min(total, limit), -1, -1):
            for rest in ways_to_share(total - count, others):
                yield {name: count, **rest} if count else rest


def _one_more(settled: Share, shares: list[Share]) -> dict[str, Share]:
    names = dict.fromkeys(name for share in shares for name, count in share.items() if count > settled.get(name, 0))
    return {f"+{name}": {**settled, name: settled.get(name, 0) + 1} for name in names}


def _value(share: Share) -> str:
    return ",".join(f"{name}={count}" for name, count in share.items())
