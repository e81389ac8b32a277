"""Who is due a reminder, and what it says."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from bot.content.names import listed
from bot.engine.seating import needed
from bot.pacing.waits import Call, Outage, Wait
from bot.render.markdown import plain, timestamp
from bot.services.deadlines import goes_on
from bot.store.outbox import Nudge
from bot.store.profiles import Profile
from bot.store.table import Table

Profiles = Mapping[int, Profile]


def due(wait: Wait, profiles: Profiles, guild: int, now: float, outages: Sequence[Outage]) -> list[Call]:
    return [call for call in wait.active if _next(call, profiles, guild, now, outages) == now]


def times(wait: Wait, profiles: Profiles, guild: int, now: float, outages: Sequence[Outage]) -> list[float]:
    return wait.times(lambda call: _next(call, profiles, guild, now, outages), outages)


def _next(call: Call, profiles: Profiles, guild: int, now: float, outages: Sequence[Outage]) -> float | None:
    profile, at = profiles.get(call.user) or Profile(), call.next_reminder(outages)
    if 0 < call.reminded < profile.snoozed_until:  # a snooze puts off a reminder that has come, too
        at = profile.snoozed_until
    if at is None or call.is_overdue(now):
        return None
    away = profile.away_from(guild, now)
    return profile.reachable(max(at, now, away.until if away else now))


def of_game(table: Table, calls: Sequence[Call], profiles: Profiles, now: float) -> Iterator[Nudge]:
    def task(call: Call) -> str:
        if table.game is None:
            return "start the game, once everyone has joined"
        for question in table.party.questions_for(table.game, call.user).values():
            return plain(question.prompt)
        own = (name for name in needed(table.game) if table.party.minder(name).id == call.user)
        return f"play {listed(f'**{table.game.name(name)}**' for name in own)}"

    title, moves_on = table.scenario.box.mission.title, bool(table.game and goes_on(table))
    return nudges(title, task, calls, profiles, table.guild, now, moves_on=moves_on)


def nudges(
    title: str,
    task: Callable[[Call], str],
    calls: Sequence[Call],
    profiles: Profiles,
    guild: int,
    now: float,
    *,
    moves_on: bool,
) -> Iterator[Nudge]:
    """Yield one message for the channel, and one for each person who asked for theirs by DM."""
    groups: dict[int, list[Call]] = {}
    for call in calls:
        groups.setdefault(call.user if profiles[call.user].by_dm else 0, []).append(call)
    for private, group in groups.items():
        lines = [f"⏰ **{plain(title)}** is waiting.", *(f"<@{call.user}>: {task(call)}" for call in group)]
        if deadline := min((call.deadline for call in group if call.lapses and call.deadline), default=None):
            then = f"It goes on without you {timestamp(deadline)}{'' if moves_on else ', or pauses if nobody plays'}"
            lines.append(f"-# {then}. `/away` covers a longer absence.")
        yield Nudge("reminder", "\n".join(lines), now, tuple(call.user for call in group), guild=guild * bool(private))
