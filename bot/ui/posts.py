"""What the channel sees of a game: the set-up, each turn and each Zombie Phase."""

from itertools import dropwhile

from bot.content.names import listed
from bot.engine.events import Event, PhaseBegan, RoundBegan, TurnBegan
from bot.engine.game import Game
from bot.engine.scenario import Scenario
from bot.pacing.waits import Wait
from bot.render.figures import rescues
from bot.render.markdown import latest, plain
from bot.render.narration import narrate
from bot.render.western import alarms
from bot.rules.reading import CardRead
from bot.rules.votes import open_ballots
from bot.services.calls import mentions
from bot.store.party import Party
from bot.store.table import Scene
from bot.ui import pictures
from bot.ui.buttons import resume_button, turn_button
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, Part, button, message, rows
from bot.ui.lobby import draw_lobby
from bot.ui.questions import answers, question_text
from bot.ui.story import PARCHMENT
from bot.ui.waiting import WAITING, default_due, waiting_line

# Each takes up to seven of a message's forty components. Any more are shown as these are answered.
_QUESTIONS_AT_ONCE = 4


async def draw_post(game_id: int, scenario: Scenario, scene: Scene, *, unsent: bool = False) -> Message:
    """A post that was closed while still `unsent` carries its ping after all, since no later one repeats it."""
    if scene.state is None:
        return await draw_lobby(game_id, scenario, scene)
    game, events = Game(scenario, scene.state), scene.post.events
    controls = _controls(game_id, game, scene.party, scene.wait) if scene.open else []
    if unsent and not scene.open and (owed := [user for user in scene.post.ping if user in scene.party.needed(game)]):
        controls = [f"-# 🔔 {mentions(owed)}: the game is waiting for you, below."]
    heading = _heading(game, scene)
    room = TEXT_LIMIT - len(heading) - 1 - sum(len(part) for part in controls if isinstance(part, str))
    story = "\n".join(filter(None, [heading, latest(narrate(game, events), room)]))
    return message(
        story or (None if controls else "-# The game goes on below."),
        await pictures.board(game, events) if scene.board else None,
        *controls,
        *rows([why_button(game_id, game)] * any(map(_is_a_zombies_doing, events))),
        accent=WAITING if scene.open else PARCHMENT if any(isinstance(each, CardRead) for each in events) else None,
    )


def why_button(game_id: int, game: Game) -> Part:
    """Return the button for the Zombie Phase in progress, or else the last one."""
    return button("Why?", Control(Kind.WHY, game_id, value=str(game.state.round - (game.state.phase == "players"))))


def _is_a_zombies_doing(event: Event) -> bool:
    return isinstance(event, PhaseBegan) and event.phase in ("activation", "spawn")


def _heading(game: Game, scene: Scene) -> str:
    """Head a turn's post. The others begin with a heading of their own."""
    if scene.pacing.compact and not scene.party.solo:
        return ""
    began = next((event for event in scene.post.events if isinstance(event, TurnBegan)), None)
    if began and PhaseBegan("setup") not in scene.post.events:
        player = plain(scene.party.minder(began.survivor).name)
        since = dropwhile(lambda event: event is not began, scene.post.events)
        round_ = game.state.round - sum(isinstance(event, RoundBegan) for event in since)
        return f"### Round {round_} · {game.name(began.survivor)} ({player})"
    opens_with_a_card = any(isinstance(event, CardRead) for event in scene.post.events[:1])
    untitled = scene.open and not opens_with_a_card and game.state.phase == "players" and not scene.party.solo
    return f"### Round {game.state.round}" * untitled


def _controls(game_id: int, game: Game, party: Party, wait: Wait) -> list[Part | str | None]:
    board = button("Board", Control(Kind.BOARD, game_id))
    if wait.paused:
        return [waiting_line(game, party, wait), *rows([resume_button(game_id), board])]
    if not game.state.pause:
        story = [button("Story", Control(Kind.STORY, game_id))] * bool(game.mission.cards)
        return [
            "\n".join([*alarms(game), *rescues(game), waiting_line(game, party, wait)]),
            *rows([turn_button(game_id), board, *story]),
        ]
    parts: list[Part | str | None] = [waiting_line(game, party, wait)]
    voting = bool(open_ballots(game.state))
    several = len(party.needed(game)) > 1 and not voting
    for number, question in list(game.state.pause.open.items())[: 1 if voting else _QUESTIONS_AT_ONCE]:
        whose = f"\n-# For {listed((plain(each.name) for each in party.answerers(game, question)), 'or')}" * several
        parts += [question_text(question, default_due(wait)) + whose, answers(game_id, number, question)]
    return [*parts, *rows([button("My panel", Control(Kind.PANEL, game_id)), board])]
