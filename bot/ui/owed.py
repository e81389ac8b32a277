"""Draws whatever the outbox holds."""

from bot.engine.game import Game
from bot.services.calls import mentions
from bot.store.chronicles.table import Bulletin
from bot.store.log import Log
from bot.store.outbox import GamePost, Notice, Nudge, Owed
from bot.ui.campaign.notices import draw_notice
from bot.ui.chronicles.bulletin import draw_bulletin
from bot.ui.finale import draw_finale
from bot.ui.layout import Message
from bot.ui.nudges import draw_nudge
from bot.ui.posts import draw_post


async def draw_owed(owed: Owed, log: Log) -> Message:
    post = owed.post
    if isinstance(post, Nudge):
        return draw_nudge(post)
    if isinstance(post, Notice):
        return draw_notice(post)
    if isinstance(post, Bulletin):
        return await draw_bulletin(post, unsent=owed.message is None)
    game, scenario, scene = post
    if scene.finale and scene.state:
        again = "" if scene.chapter else "Rematch"  # a campaign's own message says what comes next
        return await draw_finale(game, Game(scenario, scene.state), scene.party, await log.history(game), again=again)
    return await draw_post(game, scenario, scene, unsent=owed.message is None)


def draw_apology(owed: Owed, error_id: str) -> Message:
    """Return what stands in for a post that a bug has spoilt. It keeps the ping, and a way into the game."""
    post = owed.post
    game = post.game if isinstance(post, GamePost) and post.open else 0
    chronicle = post.chronicle if isinstance(post, Bulletin) and post.open else 0
    command = "chronicle log" if isinstance(post, Bulletin) else "campaign status" if isinstance(post, Notice) else None
    words = (
        f"⚠️ The bot could not show this message (error id {error_id}). Nothing was lost: "
        f"`/{command or 'game log'}` tells what happened."
    )
    ping = f"\n⏳ {mentions(post.ping)}" if post.ping else ""
    return draw_nudge(Nudge("turn", words + ping, 0, game=game, chronicle=chronicle))
