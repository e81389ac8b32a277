"""The lobby: the briefing, the map and who plays whom."""

from discord import ButtonStyle

from bot.content.components import Components
from bot.content.names import listed
from bot.engine.scenario import Scenario
from bot.render.narration import narrate
from bot.render.preview import preview
from bot.render.wording import counted, goal_list, plain, quoted
from bot.rules.editions import EDITIONS
from bot.store.table import Party, Scene
from bot.ui import pictures
from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, Part, button, message, rows


async def draw_lobby(game: int, scenario: Scenario, scene: Scene) -> Message:
    start, mission, party = preview(scenario), scenario.box.mission, scene.party
    components = scenario.box.components
    about = f"{EDITIONS[mission.edition].name} · {counted(mission.grid.tiles, 'tile')} · an unofficial mission"
    title = f"## {plain(mission.title)}\n-# {about}"
    if scene.post.events:
        return message(title, "\n".join(narrate(start, scene.post.events)))
    briefing = "\n".join(filter(None, [title, mission.briefing and quoted(mission.briefing), goal_list(start)]))
    if not scene.open:
        return message(briefing, _players(components, party))
    return message(
        briefing,
        await pictures.briefing_map(scenario),
        _players(components, party),
        _advice(party),
        *rows(_survivor_buttons(game, components, party), width=3),
        *rows(
            [
                button("Join", Control(Kind.JOIN, game), ButtonStyle.primary),
                button("Leave", Control(Kind.LEAVE, game)),
                button(
                    "Start" if party.complete else "Quick start",
                    Control(Kind.START, game),
                    ButtonStyle.success,
                ),
                button("Move to a thread", Control(Kind.THREAD, game)),
            ]
        ),
    )


def _players(components: Components, party: Party) -> str:
    return "\n".join(
        f"👤 **{plain(player.name)}**{' (host)' * (player.id == party.host)}: "
        + (listed(components.survivor[survivor].name for survivor in player.survivors) or "no Survivor yet")
        for player in party.players
    )


def _advice(party: Party) -> str:
    host = f"<@{party.host}>"
    if party.complete:
        return f"⏳ Waiting for {host} to press **Start**."
    return f"⏳ Join, or tap Survivors to play them. Then {host} presses **Quick start**, which deals out the rest."


def _survivor_buttons(game: int, components: Components, party: Party) -> list[Part]:
    return [
        button(f"✓ {survivor.name}", Control(Kind.PUT_BACK, game, value=survivor.id), ButtonStyle.success)
        if survivor.id in party.taken
        else button(
            f"{survivor.name}: {components.skill[survivor.skills['blue'][0]].name}",
            Control(Kind.JOIN, game, value=survivor.id),
        )
        for survivor in components.survivors
    ]
