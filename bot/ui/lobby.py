"""The lobby: the briefing, the map and who plays whom."""

from discord import ButtonStyle

from bot.content.components import Components
from bot.content.mission import TEAM, Box
from bot.content.names import listed
from bot.engine.scenario import Scenario
from bot.render.narration import narrate
from bot.render.preview import preview
from bot.render.wording import counted, goal_list, plain, quoted
from bot.rules.editions import EDITIONS
from bot.rules.large_teams import extra_cards
from bot.rules.table_options import TABLE_OPTIONS
from bot.store.table import COMPUTER, Party, Scene
from bot.ui import pictures
from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, Part, button, message, option, rows, select


async def draw_lobby(game: int, scenario: Scenario, scene: Scene) -> Message:
    start, mission, party = preview(scenario), scenario.box.mission, scene.party
    box, components = scenario.box, scenario.box.components
    about = f"{EDITIONS[mission.edition].name} · {counted(mission.grid.tiles, 'tile')} · an unofficial mission"
    title = f"## {plain(mission.title)}\n-# {about}"
    if scene.post.events:
        return message(title, "\n".join(narrate(start, scene.post.events)))
    briefing = "\n".join(filter(None, [title, mission.briefing and quoted(mission.briefing), goal_list(start)]))
    if not scene.open:
        return message(briefing, _players(components, party), _settings(box, party))
    ready, seated = party.is_complete(box), party.player(COMPUTER)
    options = (
        option(f"{'✓ ' * each.is_on(box)}{each.title}", key, each.summary) for key, each in TABLE_OPTIONS.items()
    )
    return message(
        briefing,
        await pictures.briefing_map(scenario),
        _players(components, party),
        _settings(box, party),
        _rematch(scene),
        _advice(party, ready=ready),
        *rows(_survivor_buttons(game, box, party), width=3),
        select("Table options…", Control(Kind.OPTION, game), options),
        *rows(
            [
                button("Join", Control(Kind.JOIN, game), ButtonStyle.primary),
                button("Leave", Control(Kind.LEAVE, game)),
                button(
                    "Start" if ready else "Quick start",
                    Control(Kind.START, game),
                    ButtonStyle.success,
                ),
                button("Remove computer" if seated else "Add computer", Control(Kind.COMPUTER, game, int(not seated))),
                button("Move to a thread", Control(Kind.THREAD, game)),
            ]
        ),
    )


def _players(components: Components, party: Party) -> str:
    return "\n".join(
        f"{'🤖' if player.id == COMPUTER else '👤'} **{plain(player.name)}**{' (host)' * (player.id == party.host)}: "
        + (listed(components.survivor[survivor].name for survivor in player.survivors) or "no Survivor yet")
        for player in party.players
    )


def _settings(box: Box, party: Party) -> str:
    team = max(len(box.team), party.spoken_for)
    large = [f"{team} Survivors, so {counted(extra_cards(team), 'more zombie card')} a round"] * (team > TEAM)
    chosen = [*large, *(each.title for each in TABLE_OPTIONS.values() if each.is_on(box))]
    return f"⚙️ {' · '.join(chosen)}" * bool(chosen)


def _rematch(scene: Scene) -> str:
    called = listed(f"<@{user}>" for user in scene.post.ping if user != scene.party.host and scene.party.player(user))
    return f"🔁 {called}: your seat is kept for a rematch. **Leave** gives it up." * bool(called)


def _advice(party: Party, *, ready: bool) -> str:
    host = f"<@{party.host}>"
    if ready:
        return f"⏳ Waiting for {host} to press **Start**."
    return f"⏳ Join, or tap Survivors to play them. Then {host} presses **Quick start**, which deals out the rest."


def _survivor_buttons(game: int, box: Box, party: Party) -> list[Part]:
    components = box.components
    return [
        button(f"✓ {survivor.name}", Control(Kind.PUT_BACK, game, value=survivor.id), ButtonStyle.success)
        if survivor.id in party.taken
        else button(
            f"{'🧒 ' * survivor.kid}{survivor.name}: {components.skill[survivor.skills['blue'][0]].name}",
            Control(Kind.JOIN, game, value=survivor.id),
        )
        for survivor in map(components.survivor.__getitem__, box.playable)
    ]
