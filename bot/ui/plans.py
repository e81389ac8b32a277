"""What a team has arranged ahead: on a panel, and in the lists of `/queue` and `/skills`."""

from collections.abc import Iterator
from itertools import islice

from discord import ButtonStyle, ui

from bot.content.names import listed
from bot.engine.game import Game
from bot.render.markdown import clipped, plain
from bot.services.motions import undecided
from bot.services.planning import skills_ahead
from bot.services.tables import started
from bot.store.plans import BONUS, REWARD, Line
from bot.store.table import Table
from bot.ui.controls import Control, Kind
from bot.ui.layout import Message, Part, button, message, option, select

_INTENTS, _LINE = 600, 150
# Each takes three of a message's forty components. Any more are shown as these go.
_LINES_AT_ONCE = 10


def intents(table: Table, user: int) -> str:
    """Return what a user's team means to do, with anything that waits for the user's attention."""
    rivals = table.party.rivals(started(table), user)
    said = ((table.party.player(intent.user), intent.text) for intent in table.plans.intents)
    lines = [f"🗺️ **{plain(player.name)}:** {plain(text)}" for player, text in said if player and player not in rivals]
    lines += (f"✋ {plain(stop.text)}" for stop in table.plans.stops if stop.user == user)
    if motion := table.motion:
        waited_for = listed((plain(rival.name) for rival in undecided(table, motion)), "or")
        lines.append(f"🗳️ Waiting for {waited_for} to answer the request {plain(motion.request)}.")
    return "\n".join(clipped(line, _INTENTS // len(lines)) for line in lines)


def own_lines(table: Table, user: int) -> Iterator[Part]:
    """Yield each line that is proposed to a user, then each that they have queued, with its button."""
    game, hand = started(table), table.party.hand(user)
    for line in (line for line in table.plans.proposed if line.survivor in hand):
        author = table.party.player(line.author)
        text = f"💡 **{plain(author.name if author else 'Someone')} proposes** for {_told(game, line)}"
        yield ui.Section(
            text, accessory=button("Accept", Control(Kind.ACCEPT, table.id, line.number), ButtonStyle.success)
        )
    for line in (line for line in table.plans.queued if line.survivor in hand):
        text = f"📝 **Queued** for {_told(game, line)}"
        yield ui.Section(text, accessory=button("Cancel", Control(Kind.CANCEL, table.id, line.number)))


def queue(table: Table, user: int) -> Message:
    game, hand = started(table), table.party.hand(user)
    ours = (line for line in table.plans.queued if not table.party.opposes(game, user, line.survivor))
    others = "\n".join(f"- {_told(game, line)}" for line in ours if line.survivor not in hand)
    own: list[Part | str] = [*islice(own_lines(table, user), _LINES_AT_ONCE)]
    return message(
        "### Queued lines",
        *(
            own
            or ["You have none. Give `/queue` a line such as `move C4, search, end`, and it runs when your turn comes."]
        ),
        clipped(f"**Your teammates'**\n{others}", 1000) * bool(others),
    )


def skills(table: Table, user: int, survivor: str) -> Message:
    game, picks = started(table), table.plans.picks.get(survivor, {})
    menus = [
        _menu(table, survivor, slot, among, picks.get(slot)) for slot, among in skills_ahead(game, survivor).items()
    ]
    others = (option(game.name(name), name) for name in table.party.hand(user) if name != survivor)
    return message(
        f"### {game.name(survivor)}'s Skills to come\n"
        + ("What you pick here is taken when the time comes, with no question." if menus else "No choice is left."),
        *menus,
        select("Another Survivor…", Control(Kind.SKILLS, table.id), others),
    )


def _menu(table: Table, survivor: str, slot: str, among: list[str], picked: str | None) -> Part | None:
    skills = started(table).components.skill
    named = {
        each: ("A Bonus Action", "") if each == BONUS else (skills[each].name, skills[each].text) for each in among
    }
    options = [option(name, f"{survivor}/{slot}/{each}", text) for each, (name, text) in named.items()]
    title = "Campaign reward" if slot == REWARD else slot.title()
    return select(
        f"{title}: {named[picked][0] if picked in named else 'ask me'}",
        Control(Kind.PICK_SKILL, table.id, value=slot),
        [option("Ask me", f"{survivor}/{slot}/"), *options],
    )


def _told(game: Game, line: Line) -> str:
    when = f", round {line.round}" * (line.round != game.state.round)
    return f"{game.name(line.survivor)}{when}: {clipped(plain(line.text), _LINE)}"
