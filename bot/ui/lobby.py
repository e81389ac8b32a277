"""The lobby: the briefing, the map and who plays whom."""

from collections.abc import Collection
from itertools import chain

from discord import ButtonStyle

from bot.content.mission import TEAM, Box
from bot.content.names import counted, listed
from bot.engine.scenario import Scenario
from bot.pacing.paces import Pace, Pacing
from bot.render.markdown import latest, plain, quoted
from bot.render.narration import narrate
from bot.render.preview import preview
from bot.render.sheets import calling
from bot.render.western import gauge
from bot.render.wording import goal_list
from bot.rules.clock import hour_name
from bot.rules.editions import EDITIONS
from bot.rules.large_teams import extra_cards
from bot.rules.split_start import possible_leaders
from bot.rules.table_options import TABLE_OPTIONS, options_for
from bot.services import lineup
from bot.services.tempo import in_words, summary
from bot.store.party import COMPUTER, Party, Player
from bot.store.table import Chapter, Scene
from bot.ui import pictures
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, Part, button, message, option, rows, select

# Beyond this many Survivors, buttons for all would take a message past its forty components.
_MOST_BUTTONS = 12
_STAND_INS = "-# Many figures of this edition are stand-ins, not checked against the box: see `/rules stand-ins`."
_COMPANY = {
    "escorts": "🫂 Survivors bring Companions from their Posse. You will be asked whom, once the mission starts.",
    "convoy": "🐎 The rest of the Posses travel as the Convoy, which walks by itself and must be guarded.",
    "competitive": "⚔️ The teams are rivals, and the one with the most XP wins. See `/rules competitive`.",
}


async def draw_lobby(game: int, scenario: Scenario, scene: Scene) -> Message:
    past = (scene.chapter.achievements, scene.chapter.won) if scene.chapter else ()
    start, box, party = preview(scenario, *past), scenario.box, scene.party
    title = _title(box, scene.chapter)
    if scene.post.events:
        return message(title, "\n".join(narrate(start, scene.post.events)))
    ready, seated = lineup.is_ready(party, box), party.player(COMPUTER)
    told = box.mission.briefing and quoted(box.mission.briefing)
    task = "\n".join(filter(None, [told, goal_list(start), gauge(start), *_company(box)]))
    table = [_players(box, party), _settings(box, party, scene.chapter), f"⏱️ {in_words(scene.pacing, box)}"]
    table += [_rematch(scene), _advice(box, party, scene.chapter, ready=ready)] * scene.open
    story = _story(scene.chapter, TEXT_LIMIT - len("\n\n".join([title, task, *table])))
    briefing = "\n".join(filter(None, [title, story, task]))
    if not scene.open:
        return message(briefing, *table)
    switched_on = [key for key, each in TABLE_OPTIONS.items() if each.is_on(box)]
    return message(
        briefing,
        await pictures.briefing_map(scenario),
        *table,
        *_survivors(game, box, party),
        _leaders(game, box, party, scene.chapter),
        _teams(game, box, party),
        table_options(box, Control(Kind.OPTION, game), switched_on, campaign=bool(scene.chapter)),
        _paces(game, box, scene.pacing),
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


def table_options(box: Box, control: Control, chosen: Collection[str], *, campaign: bool) -> Part | None:
    options = (
        option(f"{'✓ ' * (key in chosen)}{each.title}", key, each.summary)
        for key, each in options_for(box.mission.edition, campaign=campaign).items()
    )
    return select("Table options…", control, options)


def _paces(game: int, box: Box, pacing: Pacing) -> Part | None:
    paces = (
        option(f"{'✓ ' * (pace is pacing.pace)}{pace.title()}", pace, summary(pace, box).capitalize()) for pace in Pace
    )
    compact = option(
        f"{'✓ ' * pacing.compact}Compact messages",
        "roomy" if pacing.compact else "compact",
        "One growing message a round, instead of one a turn",
    )
    return select("Pace…", Control(Kind.PACE, game), [*paces, compact])


def _title(box: Box, chapter: Chapter | None) -> str:
    mission = box.mission
    place = f"{plain(chapter.campaign)} · mission {chapter.number} of {chapter.of}" if chapter else ""
    about = f"{place or EDITIONS[mission.edition].name} · {counted(mission.grid.tiles, 'tile')}"
    ours = "unofficial: the map and story cards are this project's own, not the publisher's"
    source = "from this server's library" if box.own else ours if chapter or mission.cards else "an unofficial mission"
    lines = [f"## {plain(mission.title)}", f"-# {about} · {source}", *packs_in_use(box)]
    guessed = 2 * sum(card.stand_in for card in box.components.cards) > len(box.components.cards)
    return "\n".join(lines + [_STAND_INS] * guessed)


def packs_in_use(box: Box) -> list[str]:
    titles = [plain(pack.title) for pack in box.packs if pack.title]
    return [f"-# 📦 With {listed(titles)}"] * bool(titles)


def _company(box: Box) -> list[str]:
    return [line for rule, line in _COMPANY.items() if rule in box.rules]


def _story(chapter: Chapter | None, room: int) -> str:
    """Tell as much of the story so far as fits, leaving out the oldest first."""
    if not (chapter and chapter.story):
        return ""
    before, after = f"**{'The story so far' if chapter.number > 1 else 'Prologue'}**\n", "\n\n**The mission**"
    more = "-# …how it began is in `/campaign history`"
    return before + latest(map(plain, chapter.story), room - len(before + after), more) + after


def _players(box: Box, party: Party) -> str:
    def line(player: Player) -> str:
        picked = listed(box.components.survivor[survivor].name for survivor in player.survivors) or "no Survivor yet"
        host = " (host)" * (player.id == party.host)
        return f"{'🤖' if player.id == COMPUTER else '👤'} **{plain(player.name)}**{host}: {picked}"

    squads = lineup.squads(party, box)
    if len(squads) == 1:
        return "\n".join(map(line, party.players))
    fallback = "the computer takes it" if party.players[1:] else "the host plays it too, with the later picks"
    nobody = "-# Nobody yet." if lineup.fault(party, box) else f"-# Nobody yet, so {fallback}."
    blocks = (
        [f"**__Team {team}__**", *(map(line, squad) if squad else [nobody])] for team, squad in enumerate(squads, 1)
    )
    return "\n".join(chain.from_iterable(blocks))


def _teams(game: int, box: Box, party: Party) -> Part | None:
    squads = lineup.squads(party, box)
    teams = (
        option(f"Team {team + 1}", str(team), listed(each.name for each in squad)) for team, squad in enumerate(squads)
    )
    return select("Choose your team…", Control(Kind.TEAM, game), teams) if squads[1:] else None


def _settings(box: Box, party: Party, chapter: Chapter | None) -> str:
    team = 0 if lineup.fault(party, box) else len(lineup.lined_up(party, box).taken)
    large = [f"{team} Survivors, so {counted(extra_cards(team), 'more zombie card')} a round"] * (team > TEAM)
    ironman = ["Ironman: no replays"] * bool(chapter and chapter.ironman)
    clock = [f"Starts at {hour_name(given['hour'])}" for name, given in box.rules.items() if name == "clock"]
    options = [each for each in TABLE_OPTIONS.values() if each.is_on(box)]
    titles = (each.title for each in options if not each.one_off or each.rule in box.table_rules)
    others = (rule for rule in box.table_rules if rule not in ("clock", *(each.rule for each in options)))
    chosen = [*ironman, *clock, *large, *titles, *(rule.replace("-", " ").capitalize() for rule in others)]
    return f"⚙️ {' · '.join(chosen)}" * bool(chosen)


def _rematch(scene: Scene) -> str:
    called = listed(f"<@{user}>" for user in scene.post.ping if user != scene.party.host and scene.party.player(user))
    return f"🔁 {called}: your seat is kept for a rematch. **Leave** gives it up." * bool(called)


def _advice(box: Box, party: Party, chapter: Chapter | None, *, ready: bool) -> str:
    if fault := lineup.fault(party, box):
        return f"⚠️ {fault}"
    host, lasting = f"<@{party.host}>", "\n-# Your Survivors are yours for the whole campaign." * bool(chapter)
    if ready:
        return f"⏳ Waiting for {host} to press **Start**.{lasting}"
    return (
        f"⏳ Join, or tap Survivors to play them. Then {host} presses **Quick start**, which deals out the rest."
        + lasting
    )


def _survivors(game: int, box: Box, party: Party) -> list[Part | None]:
    """Return a button for each Survivor or, where there are too many, for the first team and a select for the rest."""
    components, picks = box.components, []
    for each in map(components.survivor.__getitem__, box.playable):
        gist, _, more = calling(components, each).partition(", ")
        offer = f"{'🧒 ' * each.kid}{each.name}: {gist}"
        kind, label = (Kind.PUT_BACK, f"✓ {each.name}") if each.id in party.taken else (Kind.JOIN, offer)
        picks.append((label, more, Control(kind, game, value=each.id)))
    shown = _MOST_BUTTONS if len(picks) <= _MOST_BUTTONS else TEAM
    styles = {Kind.JOIN: ButtonStyle.secondary, Kind.PUT_BACK: ButtonStyle.success}
    buttons: list[Part] = [button(label, pick, styles[pick.kind]) for label, _, pick in picks[:shown]]
    others = (option(label, f"{pick.kind}/{pick.value}", more) for label, more, pick in picks[shown:])
    return [*rows(buttons, width=3), select("More Survivors…", Control(Kind.PICK, game), others, rest="/game join")]


def _leaders(game: int, box: Box, party: Party, chapter: Chapter | None) -> Part | None:
    if not (chapter and box.mission.companions):
        return None
    cards, possible = box.components.survivor, possible_leaders(box, lineup.lined_up(party, box).taken)
    chosen = f": {cards[chapter.leader].name}" if chapter.leader in possible else "…"
    prompt = f"{listed(cards[name].name for name in box.mission.companions)}'s Leader{chosen}"
    return select(prompt, Control(Kind.FIRST_LEADER, game), (option(cards[name].name, name) for name in possible))
