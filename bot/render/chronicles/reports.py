"""Where a Chronicles campaign stands, in words."""

from collections.abc import Iterator

from bot.chronicles import city
from bot.chronicles.clock import is_night, time_at
from bot.chronicles.combat.glance import Glance
from bot.chronicles.shelter.building import assets, require_shelter
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.city import Group, Stranger
from bot.content.names import listed
from bot.render.chronicles.sheet import item_line
from bot.render.markdown import plain

_PILE_SHOWN = 12
_PHASES = {"session-z": "Session Z", "mission": "Mission Phase", "shelter": "Shelter Phase"}


def moment(game: Chronicle) -> str:
    return f"{_PHASES[game.phase]} · {time_at(game.minute)}{' 🌙' * is_night(game)}"


def situation(game: Chronicle, *, for_gm: bool) -> Iterator[str]:
    yield f"### {plain(game.title)}\n{moment(game)}"
    if game.district:
        yield f"🗺️ {plain(city.name_of(game.district, game.location))} · Threat Level {city.threat(game)}"
    if mission := game.mission:
        yield f"**{plain(mission.title)}**, at {plain(city.name_of(mission.district, mission.location))}"
        yield from (f"{'✅' if each.done else '🎯'} {plain(each.name)}" for each in mission.objectives)
        yield from [f"🔒 Twist: {plain(mission.twist)}"] * for_gm
    if game.pile:
        more = f", and {len(game.pile) - _PILE_SHOWN} more under `/character gear`" * (len(game.pile) > _PILE_SHOWN)
        yield f"🎒 In the pile: {plain(', '.join(item.label for item in game.pile[:_PILE_SHOWN]))}{more}"
    if for_gm and game.chance.script:
        yield f"🔒 The next dice are set: {' '.join(map(str, game.chance.script))}"


def next_step(game: Chronicle) -> str:
    """Say what a GM usually does next."""
    if game.fight:
        return "`/gm cover` takes the defaults for whoever is slow, and `/encounter end` stops the fight."
    if game.phase == "session-z":
        return "Once everyone has a Survivor, `/shelter create` ends Session Z."
    if game.phase == "shelter":
        return "`/world mission` draws up the next mission, and `/world wait` passes time."
    return "Next: `/world travel`, `search`, `camp` or `objective`, `/encounter horde`, `/gm check`, `/shelter return`."


def fight_in_words(seen: Glance) -> str:
    enemies = listed(f"{len(pack.health)} {pack.name}{f' at {pack.at}' * bool(pack.at)}" for pack in seen.packs)
    party = "; ".join(f"{who.name} {who.hp}/{who.max_hp} HP{', yet to act' * who.to_act}" for who in seen.survivors)
    return f"{seen.stage}. Enemies: {enemies or 'none'}. Survivors: {party}."


def shelter(game: Chronicle, *, for_gm: bool) -> Iterator[str]:
    home = require_shelter(game)
    yield f"### {plain(home.name)}\n{plain(home.site)} in {city.name_of(home.district)}, Size {home.size}"
    yield "🚪 " + ", ".join(f"{each.name} {each.hp}/{each.max_hp}" for each in home.openings)
    yield from (f"🏠 **{assets()[each].name}:** {plain(assets()[each].text)}" for each in home.assets)
    for first in range(0, len(home.store) or 1, _PILE_SHOWN):  # several lines, so that a page can end between them
        yield f"🎒 In store: {', '.join(map(item_line, home.store[first : first + _PILE_SHOWN])) or 'nothing'}"
    for rumor in reversed(game.rumors):
        yield f"🗣️ {plain(rumor.text)}{(' 🔒 true' if rumor.true else ' 🔒 false') * for_gm}"


def city_map(game: Chronicle) -> Iterator[str]:
    yield "### The city\n-# TL is the Threat Level. Name a district or a location for more."
    for district in book().districts.values():
        borders = ", ".join(map(city.name_of, city.neighbours(district.id)))
        here = " 📍" * (district.id == game.district) + " 🏠" * bool(
            game.shelter and game.shelter.district == district.id
        )
        yield f"**{district.name}** · TL {city.threat_at(game, district.id)}{here}\n-# Borders {borders}"


def place(game: Chronicle, district: str, location: str, *, for_gm: bool) -> Iterator[str]:
    found, whole = city.location(district, location), book().districts[district]
    yield f"### {plain(city.name_of(district, location))} · TL {city.threat_at(game, district, location)}"
    yield plain((found or whole).text)
    if found is None:
        for each in whole.locations:
            yield f"**{plain(each.name)}** · TL {city.threat_at(game, district, each.id)}\n-# {plain(each.text)}"
        yield from [f"🔒 It suits {listed(book().missions[each].name for each in whole.missions)}."] * for_gm
    elif for_gm:
        yield from (f"🔒 {plain(note)}" for note in found.notes)
        searches = ", ".join(f"{kind.title()} {many}" for kind, many in found.searches.items())
        yield from [f"🔒 Searches: {searches}{' (done)' * (found.id in game.searched)}"] * bool(searches)
        everyone: list[Stranger | Group] = [*book().strangers.values(), *book().groups.values()]
        locals_ = [each.name for each in everyone if each.home == found.name]
        yield from [f"🔒 Who lives here: {plain(listed(locals_))}"] * bool(locals_)
