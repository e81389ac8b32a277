"""Recording a mission that is played with the real box."""

from dataclasses import replace

from bot.campaign import entries, state
from bot.campaign.earnings import Earning
from bot.campaign.reports import Report, fallen_companions, recorded, report_of
from bot.campaign.state import Campaign
from bot.render.campaign import history
from bot.services.caller import Caller, RefusedError
from bot.services.campaigns.keeper import Keeper, Shown, page_named, require_host, require_keeper, require_player
from bot.services.campaigns.notices import moved_on, updated


class RealBox:
    """Each method is given the message of the mission in play, which only a sheet-only campaign has."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    async def record(self, caller: Caller, shown: Shown, survivor: str, report: Report) -> Campaign:
        async with self._keeper.hold(caller, shown) as campaign:
            page = page_named(campaign, survivor)
            require_keeper(campaign, caller, page)
            return await self._keeper.commit(updated(caller, recorded(campaign, page, report), []))

    async def win(self, caller: Caller, shown: Shown, achievements: str, died: str = "") -> Campaign:
        async with self._keeper.hold(caller, shown) as campaign:
            require_player(campaign, caller)
            if not campaign.now.living:
                raise RefusedError("Everyone is recorded as dead. Correct that, or record a loss.")
            for page in campaign.team.living:  # whoever has no report still holds what they started with
                campaign = recorded(campaign, page, report_of(campaign, page))
            had = campaign.team.achievements
            names = entries.team_achievements([*had, *entries.split(achievements)])[len(had) :]
            shared = [*(Earning("", "achievement", name) for name in names), *fallen_companions(campaign, died)]
            full = replace(campaign, earned=(*campaign.earned, *shared))
            return await self._keeper.commit(moved_on(caller, full, state.won(full), history.outcome(full, "won")))

    async def lose(self, caller: Caller, shown: Shown, loss: str) -> Campaign:
        """`loss` is "vital" or "everyone" for who fell, and otherwise only the mission is lost."""
        async with self._keeper.hold(caller, shown) as campaign:
            require_player(campaign, caller)
            if campaign.ironman:
                require_host(campaign, caller, "record a loss in Ironman, which ends the campaign")
            vital = campaign.story.outline.vital
            deaths = [Earning(vital, "death")] if vital and loss == "vital" else []
            full = replace(campaign, earned=(*campaign.earned, *deaths))
            lost = state.lost(full, nobody_left=loss == "everyone" or not full.now.living)
            return await self._keeper.commit(moved_on(caller, full, lost, history.outcome(full, "lost")))
