"""Lists of what is being played."""

from collections.abc import Iterator, Sequence

import discord

from bot.campaign.state import Campaign
from bot.pacing.waits import Wait
from bot.render.chronicles import reports as chronicles
from bot.render.markdown import clipped, plain, timestamp
from bot.render.wording import moment
from bot.services.calls import mentions
from bot.services.hosting.directory import Playing, host_name, key, title
from bot.store.chronicles.table import GmTable
from bot.store.party import Away
from bot.ui.layout import TEXT_LIMIT, Message, message


def own_games(user: int, found: Sequence[Playing], away: Away | None) -> Message:
    def is_needed(each: Playing) -> bool:
        return any(call.user == user for call in each.wait.active)

    lines = [
        f"{'🔔' if is_needed(each) else '▫️'} <#{each.channel}> {heading(each)}\n-# {standing(each.wait, user)}"
        for each in sorted(found, key=lambda each: not is_needed(each))
    ]
    absence = [f"🌴 You are away until {timestamp(away.until, 'f')}. `/back` ends that."] if away else []
    listing = lines or ["You are in no game on this server. `/game new` starts one."]
    return message(clipped("\n".join(["### Your games", *absence, *listing]), TEXT_LIMIT))


def heading(each: Playing) -> str:
    if isinstance(each, GmTable):
        return f"**{plain(each.game.title)}** · Chronicles · {chronicles.moment(each.game)}"
    if isinstance(each, Campaign):
        stage = "between missions" if each.status == "between" else "with the real box" if each.live else "lost"
        return f"**{plain(each.story.outline.title)}** · {stage}"
    return f"**{plain(each.scenario.box.mission.title)}** · {moment(each.game) if each.game else 'in the lobby'}"


def standing(wait: Wait, user: int | None = None) -> str:
    if wait.paused:
        return "Paused"
    for call in (call for call in wait.active if call.user == user):
        return "**You are needed**" + (f", by {timestamp(call.deadline, 'f')}" if call.lapses and call.deadline else "")
    if not wait.active:
        return "Nobody is waited for"
    later = ". Your turn is still to come" * any(call.user == user for call in wait.calls)
    return f"Waiting for {mentions([call.user for call in wait.active])}{later}"


def labelled(found: Sequence[Playing], client: discord.Client) -> Iterator[tuple[str, str]]:
    """Suggestions cannot mention a channel. One that is not in the cache is deleted, or an archived thread."""
    for each in found:
        place = getattr(client.get_channel(each.channel), "name", None)
        yield key(each), f"{title(each)} · {f'#{place}' if place else 'archived or deleted'} · {host_name(each)}"
