"""Reads what a card says it is waiting for, by the Zones that it names."""

import re

from bot.autoplay.goals import aims, wanted_cards
from bot.engine.game import Game
from bot.rules.companions import leaderless
from bot.rules.flags import is_between
from bot.rules.objective_cards import waits_for
from bot.rules.posse.recruits import entry_of
from bot.rules.reading import Reading, unread


def chains(game: Game) -> dict[str, frozenset[str]]:
    """Return the Zone of each thing that the goals need, however indirectly, with the Zones that its hint names."""
    cards = {card.zone: card for card in unread(game).values() if card.zone}
    hints = {zone: waits_for(game, card) or "" for zone, card in cards.items()}
    needed = [card.zone for name, card in unread(game).items() if card.zone and name in wanted_cards(game)]
    if any(aim.rallied or aim.saved for aim in aims(game)):
        held_back = _held_back(game)
        hints, needed = hints | held_back, [*needed, *held_back]
    found: dict[str, frozenset[str]] = {}
    for zone in needed:
        if zone not in found:
            found[zone] = frozenset(re.findall(r"\w+", hints[zone])).intersection(game.board.zones) - {zone}
            needed += sorted(found[zone].intersection(cards))
    return {zone: named for zone, named in found.items() if named or not hints[zone]}


def _held_back(game: Game) -> dict[str, str]:
    """Return what was said by each Companion who has been heard out, and will not come yet."""
    entries = filter(None, (entry_of(game, figure.id) for figure in leaderless(game)))
    heard = (entry for entry in entries if entry.card in game.get(Reading).read and entry.until)
    return {
        each.zone: game.mission.story[each.card].keep or "?" for each in heard if is_between(game, None, each.until)
    }
