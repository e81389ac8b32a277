"""A campaign as it stands, and how a mission's start and end move it on."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from pydantic import InstanceOf

from bot.campaign import checklist
from bot.campaign.earnings import Earning, credited, settled
from bot.campaign.posse import Offer, Trade
from bot.campaign.story import Story, stories
from bot.campaign.team import Page, Person, Team
from bot.content.mission import Box
from bot.pacing.paces import USUAL, Pacing
from bot.pacing.waits import Wait
from bot.rules.sheets import Sheet

Status = Literal["lobby", "playing", "between", "won", "lost", "ended"]


@dataclass(frozen=True, slots=True)
class Campaign:
    """`team` is as it stood before `mission`, which is the one in play or just lost, and has `earned` so much.

    With `sheets_only` it is played with the real box, and has no `game`. `post` numbers its latest message.
    Its `wait` and its `offers` of trades are for the time between missions. A story that is not just as shipped is kept
    as its `own`, whatever happens to the files.
    """

    id: int
    guild: int
    channel: int
    story_id: str
    host: Person
    seed: str
    ironman: bool = False
    sheets_only: bool = False
    options: tuple[str, ...] = ()
    status: Status = "lobby"
    team: Team = Team()  # noqa: RUF009 (frozen)
    mission: str = ""
    game: int | None = None
    earned: tuple[Earning, ...] = ()
    revision: int = 0
    post: int = 0
    pacing: Pacing = USUAL
    wait: Wait = Wait()  # noqa: RUF009 (frozen)
    offers: tuple[Offer, ...] = ()
    own: InstanceOf[Story] | None = None

    @property
    def story(self) -> Story:
        return self.own or stories()[self.story_id]

    @property
    def live(self) -> bool:
        return self.status in ("lobby", "playing", "between")

    @property
    def may_replay(self) -> bool:
        """Whether it is lost, but the host may take that back."""
        return self.status == "lost" and not self.ironman

    @property
    def is_on(self) -> bool:
        """Whether it still holds its channel."""
        return self.live or self.may_replay

    @property
    def open_missions(self) -> list[str]:
        """The missions that may come next. One that was just lost is the first."""
        return sorted(self.story.outline.open_after(self.team.won), key=lambda mission: mission != self.mission)

    @property
    def box(self) -> Box:
        """That of the mission in play, else of the next, else of the last."""
        return self.story.missions[[*self.open_missions, *self.team.won[-1:]][0]].box

    @property
    def has_posses(self) -> bool:
        return self.box.components.sheet.posse

    @property
    def now(self) -> Team:
        """The sheets with all that has been earned."""
        team = self._credited
        return team.with_dead((*team.dead, *self.doomed)) if self.status == "lost" and self.ironman else team

    @property
    def _credited(self) -> Team:
        return credited(self.team, self.earned, self.box.components.sheet.boxes)

    @property
    def doomed(self) -> list[str]:
        """Who dies when the campaign ends, whatever the outcome."""
        pages = self.team.pages if self.status == "won" else self._credited.living  # a win has buried them already
        return [page.survivor for page in pages if page.sheet.times(self.story.outline.fatal)]

    @property
    def stranded(self) -> list[Page]:
        """The sheets that a lost campaign had nobody left for."""
        return checklist.stranded(self.now, self.box) if self.status == "lost" else []

    @property
    def rewards_owed(self) -> list[Page]:
        """The sheets with a reward to choose. A mission that the bot runs asks for those itself."""
        return checklist.owed_a_reward(self.now, self.box) if self.sheets_only else []

    @property
    def waited_for(self) -> list[Page]:
        """The sheets that have something to do before the next mission."""
        pending = [*checklist.vacant(self.team, self.box), *self.rewards_owed]
        return [page for page in self.team.pages if page in pending or (page.to_roll and page in self.team.living)]

    @property
    def open_offers(self) -> list[Offer]:
        """An offer lapses when a mission starts, a member in it moves, or its maker no longer has just one side."""
        sides = ((offer, [each.id for each in self.parties(offer.trade)]) for offer in self.offers)
        return [offer for offer, users in sides if users.count(offer.by) == 1] if self.status == "between" else []

    def parties(self, trade: Trade) -> list[Person]:
        """Return who answers for each side of a trade, if it can still be made."""
        return list(map(self.keeper, trade.pages(self.team) or ()))

    def asked(self, offer: Offer) -> Person:
        """Return whose consent an open offer waits for."""
        return next(each for each in self.parties(offer.trade) if each.id != offer.by)

    def keeper(self, page: Page) -> Person:
        """Return who answers for a sheet."""
        return page.holder or self.host

    def name(self, survivor: str) -> str:
        return self.box.components.survivor[survivor].name

    def public(self) -> Self:
        return replace(self, seed="")


def began(campaign: Campaign, mission: str) -> Campaign:
    team = replace(campaign.team, pages=tuple(replace(page, rolls=()) for page in campaign.team.pages))
    return replace(campaign, status="playing", team=team, mission=mission, earned=())


def won(campaign: Campaign) -> Campaign:
    """Write what was earned on the sheets for good, unless it leaves one of them with nobody to go on with."""
    team = settled(campaign.now, campaign.mission)
    if campaign.story.outline.open_after(team.won) and checklist.stranded(team, campaign.box):
        return replace(campaign, status="lost")
    campaign = replace(campaign, status="between", team=team, mission="", game=None, earned=())
    if campaign.open_missions:
        return campaign
    # Nobody succeeds those who fell in the last mission, so their achievements no longer count.
    pages = tuple(
        replace(page, rolls=()) if page in team.living else replace(page, sheet=Sheet(posse=page.sheet.posse))
        for page in team.pages
    )
    campaign = replace(campaign, status="won", team=replace(team, pages=pages))
    return replace(campaign, team=campaign.team.with_dead((*team.dead, *campaign.doomed)))


def lost(campaign: Campaign, *, nobody_left: bool) -> Campaign:
    """End the campaign if this loss does. Otherwise drop what was earned, ready for a replay."""
    if campaign.ironman or nobody_left or campaign.story.outline.vital in campaign.now.dead:
        return replace(campaign, status="lost")
    return replace(campaign, status="between", game=None, earned=())


def with_the_computer_done(campaign: Campaign) -> Campaign:
    """Do the computer's part of the checklist. It lets people choose their successors first."""
    if campaign.sheets_only or campaign.status != "between":
        return campaign
    team, box = campaign.team, campaign.box
    for page in team.living:
        team = team if page.holder else checklist.rolled(team, page, box, campaign.seed)
    if not any(page.holder for page in checklist.vacant(team, box)):
        team = checklist.with_heirs(team, checklist.vacant(team, box), box)
    return replace(campaign, team=team)
