"""Asks how to share something out: Wounds among Survivors, hits among zombies, odd zombies among routes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from bot.engine.game import Game
from bot.engine.questions import Choice, Question

Share = dict[str, int]

MAX_CHOICES = 10
# What fits on a button, or in its id.
_SHORT = 64


@dataclass(frozen=True, slots=True)
class Sharing:
    """How to put the question. The share with the lowest `preference` is the default."""

    topic: str
    survivor: str
    prompt: str
    label: Callable[[Share], str]
    preference: Callable[[Share], list[int]]

    def decide(self, game: Game, total: int, limits: Mapping[str, int]) -> Share:
        """Return how much of `total` each name gets. Too many ways to list are narrowed down one unit at a time."""
        settled: Share = {}
        while True:
            # Twelve Survivors can share their Wounds in more ways than are worth counting.
            spare = [(name, limit - settled.get(name, 0)) for name, limit in limits.items()]
            some = islice(_ways_to_share(total - sum(settled.values()), spare), MAX_CHOICES + 1)
            shares, partial = [_added(settled, more, limits) for more in some], {}
            if len(shares) == 1:
                return shares[0]
            if len(shares) > MAX_CHOICES:
                shares, partial = [self._best(settled, total, limits)], _one_more(settled, limits)
            whole = {_value(share, limits): share for share in sorted(shares, key=self.preference)}
            choices = [self._choice(value, share, number) for number, (value, share) in enumerate(whole.items(), 1)]
            for value, share in partial.items():
                choices.append(Choice(value, f"{self.label({value[1:]: share[value[1:]]})}, then choose on"))
            prompt = f"{self.prompt} So far: {self.label(settled)}." if settled else self.prompt
            chosen = game.ask(Question(self.topic, self.survivor, prompt, tuple(choices)))
            if chosen in whole:
                return whole[chosen]
            settled = partial[chosen]

    def _choice(self, value: str, share: Share, number: int) -> Choice:
        label = self.label(share)
        return Choice(value, label) if len(label) <= _SHORT else Choice(value, f"Share {number}", label)

    def _best(self, share: Share, total: int, limits: Mapping[str, int]) -> Share:
        while sum(share.values()) < total:
            share = min(_one_more(share, limits).values(), key=self.preference)
        return share


def _ways_to_share(total: int, limits: list[tuple[str, int]]) -> Iterator[Share]:
    if not total:
        yield {}
    elif total <= sum(limit for _, limit in limits):
        (name, limit), *others = limits
        for count in range(min(total, limit), -1, -1):
            for rest in _ways_to_share(total - count, others):
                yield {name: count, **rest} if count else rest


def _added(share: Share, more: Share, limits: Mapping[str, int]) -> Share:
    return {name: count for name in limits if (count := share.get(name, 0) + more.get(name, 0))}


def _one_more(settled: Share, limits: Mapping[str, int]) -> dict[str, Share]:
    return {f"+{name}": _added(settled, {name: 1}, limits) for name in limits if settled.get(name, 0) < limits[name]}


def _value(share: Share, limits: Mapping[str, int]) -> str:
    named = ",".join(f"{name}={count}" for name, count in share.items())
    return named if len(named) <= _SHORT else ",".join(str(share.get(name, 0)) for name in limits)
