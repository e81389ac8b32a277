"""The checklist between missions, which everyone works through at once."""

from dataclasses import replace

from bot.campaign import checklist
from bot.campaign.earnings import credited, reward
from bot.campaign.state import Campaign
from bot.campaign.team import Page, Team
from bot.render.campaign import history
from bot.rules.table_options import TABLE_OPTIONS
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.keeper import Keeper, Shown, page_named, require_host, require_keeper, require_player
from bot.services.campaigns.notices import updated, with_chores
from bot.services.setting_up import require_option

_SETTLED = "That has been settled already. The campaign's message shows how."


class Checklist:
    """A sheet's holder sees to it, and the host may for them. Sheets are named by their Survivor."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def roll(self, caller: Caller, shown: Shown) -> Campaign:
        """Make the Keep rolls of all of the caller's sheets."""
        async with self._keeper.hold(caller, shown) as campaign:
            require_player(campaign, caller)
            team = campaign.team
            for page in team.living:
                if campaign.keeper(page).id == caller.user:
                    team = checklist.rolled(team, page, campaign.box, campaign.seed)
            if team == campaign.team:
                raise RefusedError("You have no Keep roll left to make. The checklist shows every die.")
            return await self._commit(caller, campaign, team)

    async def succeed(self, caller: Caller, shown: Shown, dead: str, survivor: str) -> Campaign:
        async with self._keeper.hold(caller, shown) as campaign:
            team, page = campaign.team, campaign.team.page_of(dead)
            if page is None or page not in checklist.vacant(team, campaign.box):
                raise RefusedError(_SETTLED)
            require_keeper(campaign, caller, page)
            if survivor not in checklist.heirs(team, page, campaign.box):
                raise RefusedError("Someone has just taken that Survivor. Choose another.")
            return await self._commit(caller, campaign, checklist.succeeded(team, page, survivor))

    async def give_up(self, caller: Caller, shown: Shown, survivor: str, card: str) -> Campaign:
        """Go without a card that is short, so that someone else need not."""
        async with self._keeper.hold(caller, shown) as campaign:
            team, page = campaign.team, page_named(campaign, survivor)
            require_keeper(campaign, caller, page)
            if card not in page.sheet.kept or all(card != each for _, each in checklist.shortages(team, campaign.box)):
                raise RefusedError(_SETTLED)
            return await self._commit(caller, campaign, checklist.given_up(team, page, card))

    async def lead(self, caller: Caller, shown: Shown, survivor: str) -> Campaign:
        async with self._keeper.hold(caller, shown) as campaign:
            require_player(campaign, caller)
            if survivor not in checklist.leaders(campaign.team, campaign.box):
                raise RefusedError(f"That Survivor cannot lead {history.companions(campaign)} now. Choose another.")
            return await self._commit(caller, campaign, replace(campaign.team, leader=survivor))

    async def reward(self, caller: Caller, shown: Shown, survivor: str, taken: int, skill: str | None) -> Campaign:
        """Choose a Skill or else a Bonus Action, for a sheet that has `taken` so many rewards before."""
        async with self._keeper.hold(caller, shown) as campaign:
            page, components = campaign.now.page_of(survivor), campaign.box.components
            if page is None or page not in campaign.rewards_owed or page.rewards != taken:
                raise RefusedError(_SETTLED)
            require_keeper(campaign, caller, page)
            if skill and skill not in checklist.open_skills(page, campaign.box):
                raise RefusedError(f"{campaign.name(survivor)} has that Skill already. Choose another.")
            told = f"{campaign.name(survivor)} took {components.skill[skill].name if skill else 'a Bonus Action'}."
            return await self._keeper.commit(updated(caller, _rewarded(campaign, page, skill), [told]))

    async def toggle(self, caller: Caller, shown: Shown, key: str) -> Campaign:
        """Switch a table option on or off for the missions to come."""
        async with self._keeper.hold(caller, shown) as campaign:
            require_host(campaign, caller, "change the options")
            require_option(campaign.story.box, key, campaign=True)
            option, wanted = TABLE_OPTIONS[key], key not in campaign.options
            others = (each for each in campaign.options if TABLE_OPTIONS[each].rule != option.rule)
            told = f"{caller.name} switched {option.title} {'on' if wanted else 'off'}."
            changed = replace(campaign, options=(*others, *[key] * wanted))
            return await self._keeper.commit(updated(caller, changed, [told]))

    async def finish(self, caller: Caller, shown: Shown) -> Campaign:
        """Take the defaults for whoever has not been by. What needs nobody stays open until the mission starts."""
        async with self._keeper.hold(caller, shown) as campaign:
            require_host(campaign, caller, "finish the checklist for others")
            if not campaign.waited_for:
                raise RefusedError(_SETTLED)
            rewarded = _with_default_rewards(campaign)
            team = checklist.caught_up(rewarded.team, campaign.box, campaign.seed)
            return await self._commit(caller, rewarded, team, f"{caller.name} finished the checklist for everyone.")

    async def _commit(self, caller: Caller, campaign: Campaign, team: Team, *preface: str) -> Campaign:
        return await self._keeper.commit(
            with_chores(caller, replace(campaign, team=team), preface, since=campaign.team)
        )


def finished(campaign: Campaign, mission: str) -> Campaign:
    """Return the campaign with every default taken, ready for this mission."""
    if campaign.status == "lost":
        return campaign
    campaign = _with_default_rewards(campaign)
    team = checklist.finished(campaign.team, campaign.story.missions[mission].box, campaign.seed)
    return replace(campaign, team=replace(team, leader="") if campaign.sheets_only else team)


def _with_default_rewards(campaign: Campaign) -> Campaign:
    while campaign.rewards_owed:
        campaign = _rewarded(campaign, campaign.rewards_owed[0], None)
    return campaign


def _rewarded(campaign: Campaign, page: Page, skill: str | None) -> Campaign:
    """During a mission a reward is earned like anything else, and goes if that is lost."""
    earning = reward(page.survivor, skill)
    if campaign.status == "playing":
        return replace(campaign, earned=(*campaign.earned, earning))
    return replace(campaign, team=credited(campaign.team, [earning], campaign.box.components.sheet.boxes))
