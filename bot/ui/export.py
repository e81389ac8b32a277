"""A game's log as a Markdown file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby

from bot.content.names import listed, slug
from bot.engine.game import Game
from bot.render.markdown import plain
from bot.render.narration import narrate
from bot.render.story import card_text
from bot.render.wording import moment
from bot.rules.inventory import item_name
from bot.rules.reading import Reading
from bot.rules.spawning import DECK
from bot.services.tables import started
from bot.store.log import Logged
from bot.store.table import Table
from bot.ui.layout import Download

_TIMESTAMP = re.compile(r"(?<!\\)<t:([0-9]+):.>")


def log_file(table: Table, entries: Sequence[Logged]) -> Download:
    game = started(table)
    team = (f"- {plain(each.name)}: {listed(map(game.name, each.survivors))}" for each in table.party.players)
    blocks = [moment(game), "\n".join(team), *_story(game.public(), entries)]
    blocks += [] if table.live else _secrets(table, game)
    return markdown_file(game.mission.title, (_TIMESTAMP.sub(_written_out, block) for block in blocks))


def markdown_file(title: str, blocks: Iterable[str]) -> Download:
    return Download(file_name(title, "md"), "\n\n".join([f"# {plain(title)}", *blocks]).encode() + b"\n")


def file_name(title: str, suffix: str) -> str:
    return f"{slug(title).encode('ascii', 'ignore').decode().strip('-') or 'game'}.{suffix}"


def _story(game: Game, entries: Sequence[Logged]) -> Iterator[str]:
    for (name, at, void), group in groupby(entries, lambda each: (each.name, _time(each.at), each.void)):
        if lines := narrate(game, [event for each in group for event in each.events]):
            yield f"*{at}, {plain(name)}{', taken back later' * void}*"
            yield from (re.sub(r"(?m)^-# ", "", line) for line in lines)


def _secrets(table: Table, game: Game) -> Iterator[str]:
    """A mission keeps its story while a rewind or a campaign may come back to it."""
    yield f"## What was hidden\n\nThe seed was `{game.state.chance.seed}`. The decks, top card first:"
    for deck, (pile, _) in game.state.decks.items():
        cards = (f"card {card}" if deck == DECK else item_name(game, card).strip("'") for card in pile)
        yield from [f"- {deck}: {', '.join(cards)}"] * bool(pile)
    if table.status == "won" or (table.status == "ended" and not table.chapter):
        yield from (card_text(game, card) for card in game.mission.story if card not in game.get(Reading).read)


def _written_out(timestamp: re.Match[str]) -> str:
    return _time(datetime.fromtimestamp(int(timestamp[1]), UTC))


def _time(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
