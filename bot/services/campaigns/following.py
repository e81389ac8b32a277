"""Keeps a campaign in step with its game, in the game's own transaction."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from bot.campaign import state
from bot.campaign.earnings import at_the_end, earned_in, last_leader
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Person
from bot.render.campaign import history
from bot.rules.table_options import chosen_options
from bot.services.caller import Caller
from bot.services.campaigns.notices import moved_on
from bot.store.campaigns import Campaigns, Change, read_earnings
from bot.store.games import Rider
from bot.store.log import Entry
from bot.store.party import COMPUTER, Party
from bot.store.table import Table


async def follow(
    store: Campaigns, caller: Caller, before: Table, after: Table, entries: Sequence[Entry]
) -> Rider | None:
    """Return what else a change to a campaign's game must write. For most moves that is nothing."""
    by_entry = [list(earned_in(entry.events)) for entry in entries]
    earned, back_to = [earning for each in by_entry for earning in each], entries[0].back_to
    moved = _standing(before) != _standing(after)
    if not (earned or moved or back_to is not None):
        return None
    campaign = await store.latest(before.channel)
    assert campaign is not None
    if after.game and after.status == "won":
        by_entry[-1] += at_the_end(after.game, [*campaign.earned, *earned])

    def write(transaction: sqlite3.Connection, table: Table) -> None:
        if back_to is not None:
            store.void(transaction, campaign.id, table.id, back_to)
        for revision, earnings in enumerate(by_entry, before.revision + 1):
            store.earn(transaction, campaign.id, table.id, revision, earnings)
        if moved:
            now, told = _caught_up(campaign, before, table)
            now = replace(now, earned=read_earnings(transaction, campaign.id, table.id))
            change = moved_on(caller, campaign, now, told) if table.live else _over(caller, campaign, now, table, told)
            store.write(transaction, change)

    return write


def _standing(table: Table) -> object:
    """What a campaign keeps of its game."""
    seats = [(player.id, player.name, player.survivors) for player in table.party.players]
    return table.status, table.channel, table.pacing, table.party.host, seats


def _caught_up(campaign: Campaign, before: Table, table: Table) -> tuple[Campaign, list[str]]:
    party, box, told = table.party, table.scenario.box, []
    if table.game and not before.game:
        pages = campaign.team.pages or tuple(Page(number, name) for number, name in enumerate(party.taken, 1))
        leader = table.chapter.leader if table.chapter else ""
        team = replace(campaign.team, pages=pages, leader=leader or campaign.team.leader)
        campaign = state.began(replace(campaign, team=team, options=chosen_options(box)), box.id)
        told.append(f"{history.mission_name(campaign, box.id)}, began.")
    elif table.live and not before.live:
        campaign = replace(campaign, status="playing")
        told.append(f"{history.mission_name(campaign, box.id)}, was rewound to before its loss.")
    elif table.game:
        told += [f"{each.name} left the campaign." for each in before.party.people if not party.player(each.id)]
    team = replace(campaign.team, pages=tuple(_reseated(page, party) for page in campaign.team.pages))
    host = campaign.host if party.host == before.party.host else Person(party.host, party.host_name)
    return replace(campaign, channel=table.channel, host=host, team=team, game=table.id, pacing=table.pacing), told


def _reseated(page: Page, party: Party) -> Page:
    if page.survivor not in party.taken:
        return page
    owner = party.owner(page.survivor)
    return replace(page, holder=None if owner.id == COMPUTER else Person(owner.id, owner.name))


def _over(caller: Caller, before: Campaign, campaign: Campaign, table: Table, told: list[str]) -> Change:
    if table.game is None:  # the lobby says that it has closed
        closed = moved_on(caller, before, replace(campaign, status="ended"), ["The lobby was closed."])
        return closed._replace(notices=())
    told = [*told, *history.outcome(campaign, "abandoned" if table.status == "ended" else table.status)]
    if table.status == "won":
        settled = state.won(replace(campaign, team=replace(campaign.team, leader=last_leader(table.game))))
        after = state.with_the_computer_done(settled)
        return moved_on(caller, before, after, [*told, *history.chores(after, settled.team)])
    fates = {figure.fate for figure in table.game.state.figures.values() if not figure.companion}
    return moved_on(caller, before, state.lost(campaign, nobody_left=fates <= {"ko", "rescued", "dead"}), told)
