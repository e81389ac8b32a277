"""The answers of `/setup`."""

from collections.abc import Sequence

from bot.content.names import listed
from bot.render.markdown import pages, plain
from bot.services.hosting.admission import most_games
from bot.services.hosting.directory import Playing, host_name, key, title
from bot.services.hosting.settings import Hosting
from bot.store.servers import HouseRules, Usage
from bot.ui.buttons import confirmation
from bot.ui.controls import Control, Kind
from bot.ui.games import heading, standing
from bot.ui.layout import TEXT_LIMIT, Message, message, paged
from bot.ui.privacy import contact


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
    first, *turners = paged(every, Control(Kind.SERVER_GAMES, number=page))
    return message(
        f"### This server's games\n{first}",
        *turners,
        "-# `/setup end` ends one, and `/game move` brings one to the channel where you use it." if found else None,
    )


def confirm_end(playing: Playing) -> Message:
    question = f"End **{plain(title(playing))}** in <#{playing.channel}> for everyone? It cannot be resumed."
    return confirmation(question, "End it", Control(Kind.SHUT_DOWN, value=key(playing)), "Leave it")


def confirm_clear() -> Message:
    question = (
        "Delete every finished game, campaign and chronicle of this server, with their logs and sheets? It cannot "
        "be undone, so let players export theirs first. Whatever is on, or can be replayed, stays."
    )
    return confirmation(question, "Delete them", Control(Kind.CLEAR), "Keep them")
