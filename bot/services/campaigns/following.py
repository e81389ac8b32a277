"""Keeps a campaign in step with its game, in the game's own transaction."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace

from bot.campaign import state
from bot.campaign.earnings import cards_held, earned_in, last_leader
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Person
from bot.engine.events import Event
from bot.render.campaign import history
from bot.rules.table_options import TABLE_OPTIONS
from bot.services.caller import Caller
from bot.services.campaigns.notices import moved_on
from bot.store.campaigns import Campaigns, Change
from bot.store.games import Rider
from bot.store.table import COMPUTER, Party, Table


async def follow(
    store: Campaigns, caller: Caller, before: Table, after: Table, events: Sequence[Event]
) -> Rider | None:
    """Return what else a change to a campaign's game must write. For most moves that is nothing."""
    earned = list(earned_in(events))
    if after.game and after.status == "won":
        earned += cards_held(after.game)
    moved = (before.status, before.channel, before.party) != (after.status, after.channel, after.party)
    if not (earned or moved):
        return None
    campaign = await store.latest(before.channel)
    assert campaign is not None

    def write(transaction: sqlite3.Connection, table: Table) -> None:
        store.earn(transaction, campaign.id, table.id, table.revision, earned)
        if moved:
            now, told = _caught_up(campaign, before, table)
            now = replace(now, earned=(*now.earned, *earned))
            change = moved_on(caller, campaign, now, told) if table.live else _over(caller, campaign, now, table, told)
            store.write(transaction, change)

    return write


def _caught_up(campaign: Campaign, before: Table, table: Table) -> tuple[Campaign, list[str]]:
    party, box, told = table.party, table.scenario.box, []
    if table.game and not before.game:
        pages = campaign.team.pages or tuple(Page(number, name) for number, name in enumerate(party.taken, 1))
        leader = table.chapter.leader if table.chapter else ""
        team = replace(campaign.team, pages=pages, leader=leader or campaign.team.leader)
        options = tuple(
            key for key, option in TABLE_OPTIONS.items() if option.rule in box.table_rules and option.is_on(box)
        )
        campaign = state.began(replace(campaign, team=team, options=options), box.id)
        told.append(f"{history.mission_name(campaign, box.id)}, began.")
    elif table.game:
        told += [f"{each.name} left the campaign." for each in before.party.people if not party.player(each.id)]
    team = replace(campaign.team, pages=tuple(_reseated(page, party) for page in campaign.team.pages))
    host = campaign.host if party.host == before.party.host else Person(party.host, party.host_name)
    return replace(campaign, channel=table.channel, host=host, team=team, game=table.id), told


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
