"""The answers of `/setup`."""

from collections.abc import Iterator, Sequence

import discord

from bot.content.names import listed
from bot.render.markdown import pages, plain
from bot.services.hosting.admission import most_games
from bot.services.hosting.directory import Playing, host_name, key, title
from bot.services.hosting.settings import Hosting
from bot.store.servers import HouseRules, Usage
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, message, page_turners
from bot.ui.preferences import heading, standing
from bot.ui.privacy import contact
from bot.ui.reports import confirmation


def house_rules(guild: int, rules: HouseRules, usage: Usage, hosting: Hosting) -> Message:
    limits = hosting.limits
    where = f"{listed(f'<#{each}>' for each in rules.channels)}, with threads" if rules.channels else "any channel"
    who = listed([*(f"<@&{each}>" for each in rules.roles if each != guild), "moderators"]) if rules.roles else "anyone"
    return message(
        f"### House rules\n📍 Games may start in: {where}\n👤 Who may start one: {who}\n"
        f"🎲 Games on now: **{len(usage.hosts)}** of {most_games(rules, limits)}\n"
        f"💾 Storage: **{usage.size / 2**20:.1f}** of {limits.megabytes_a_server} MB",
        "-# Moderators change these with `/setup channel`, `starters` and `cap`. Games that are on play to their "
        f"end. {contact(hosting)}",
    )


def games(found: Sequence[Playing], page: int) -> Message:
    lines = (
        f"<#{each.channel}> {heading(each)}\n-# Hosted by {plain(host_name(each))} · {standing(each.wait)}"
        for each in found
    )
    every = pages(lines, TEXT_LIMIT * 3 // 4) or ["Nothing is being played."]
    page = min(page, len(every) - 1)
    return message(
        f"### This server's games\n{every[page]}",
        *page_turners(Control(Kind.SERVER_GAMES, number=page), len(every)) * (len(every) > 1),
        "-# `/setup end` ends one, and `/game move` brings one to the channel where you use it." if found else None,
    )


def labelled(found: Sequence[Playing], client: discord.Client) -> Iterator[tuple[str, str]]:
    """Suggestions cannot mention a channel. One that is not in the cache is deleted, or an archived thread."""
    for each in found:
        place = getattr(client.get_channel(each.channel), "name", None)
        yield key(each), f"{title(each)} · {f'#{place}' if place else 'archived or deleted'} · {host_name(each)}"


def confirm_end(playing: Playing) -> Message:
    question = f"End **{plain(title(playing))}** in <#{playing.channel}> for everyone? It cannot be resumed."
    return confirmation(question, "End it", Control(Kind.SHUT_DOWN, value=key(playing)), "Leave it")


def confirm_clear() -> Message:
    question = (
        "Delete every finished game, campaign and chronicle of this server, with their logs and sheets? It cannot "
        "be undone, so let players export theirs first. Whatever is on, or can be replayed, stays."
    )
    return confirmation(question, "Delete them", Control(Kind.CLEAR), "Keep them")
