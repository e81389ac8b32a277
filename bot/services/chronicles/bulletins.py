"""Decides where one message ends and the next begins.

The newest message of a place has its controls. A tap on it adds to it, unless someone must be pinged, since an edit
notifies nobody. A command starts a new one, because people will have talked since.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.combat.glance import glance
from bot.chronicles.state import Line
from bot.render.chronicles.lines import markdown
from bot.services.chronicles.waiting import owing, place_of
from bot.store.chronicles.table import Bulletin, GmTable, Owing
from bot.store.chronicles.tables import Delivery

# Of a message's 4,000 characters, what lines may take: alone, and above the prompts.
_ALONE, WITH_ASKS = 3800, 2200


def after_step(
    table: GmTable, place: int, lines: Sequence[Line], ping: Sequence[int], *, grows: bool
) -> Iterator[Delivery]:
    affairs, asks = table.affairs, owing(table)
    _place_prompts(table, place)
    pinged_at = {user: place_of(table, user) for user in ping}
    for each in dict.fromkeys([place, *affairs.bulletins, *affairs.places.values()]):
        there = tuple(ask for ask in asks if affairs.places[ask.number] == each)
        called = tuple(user for user in ping if pinged_at[user] == each)
        told = [line for line in lines if not line.secret and each == place]
        old = affairs.bulletins.pop(each, None)
        for bulletin in _updated(table, old, told, there, called, grows=grows):
            if bulletin.open:
                affairs.bulletins[each] = bulletin
            if bulletin != old:  # a secret step must not so much as touch the channel
                yield each, bulletin


def _place_prompts(table: GmTable, place: int) -> None:
    """A prompt is asked where it arose, and all of a fight where that began, which is kept under the number 0."""
    known, game = table.affairs.places, table.game
    arena = known.get(0, place)
    table.affairs.places = {0: arena} if game.fight else {}
    for number, prompt in game.prompts.items():
        table.affairs.places[number] = known.get(number, arena if prompt.matter == FIGHT else place)


def _updated(
    table: GmTable,
    old: Bulletin | None,
    lines: list[Line],
    asks: tuple[Owing, ...],
    ping: tuple[int, ...],
    *,
    grows: bool,
) -> Iterator[Bulletin]:
    in_fight = any(table.game.prompts[ask.number].matter == FIGHT for ask in asks)
    seen = glance(table.game) if in_fight else None
    lapsing = [
        call.deadline for call in table.wait.active if call.lapses and any(call.user in ask.users for ask in asks)
    ]
    deadline = min(filter(None, lapsing), default=None)
    parts = _parts(
        [*(old.lines if old and (grows or not lines) and not ping else ()), *lines], room_for_asks=bool(asks)
    )
    if old and (grows or not lines) and not ping:
        first, *parts = parts or [[]]
        old = replace(old, lines=tuple(first))
        if not parts:
            yield replace(old, asks=asks, glance=seen, deadline=deadline)
            return
    elif asks and not parts:
        parts = [[]]
    if old:
        # One picture a round is enough, so it moves down with the controls.
        moves_down = seen and old.glance and seen.stage == old.glance.stage
        yield replace(old, asks=(), glance=None if moves_down else old.glance, deadline=None)
    for at, part in enumerate(parts, 1):
        table.affairs.posted += 1
        bulletin = Bulletin(table.id, table.affairs.posted, tuple(part))
        yield replace(bulletin, asks=asks, glance=seen, ping=ping, deadline=deadline) if at == len(parts) else bulletin


def _parts(lines: Sequence[Line], *, room_for_asks: bool) -> list[list[Line]]:
    """Split lines into messages. Each round of a fight starts one."""
    parts: list[list[Line]] = []
    size = 0
    for line in lines:
        length = len(markdown(line)) + 1
        if not parts or size + length > _ALONE or (line.topic == "round" and line.text.startswith("Round")):
            parts.append([])
            size = 0
        parts[-1].append(line)
        size += length
    return [*parts, []] if room_for_asks and size > WITH_ASKS else parts
