"""The checklist between missions: what it says, and its controls."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.campaign import checklist
from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.content.names import listed
from bot.render.campaign.history import companions
from bot.render.campaign.posse import offer_told, traits
from bot.render.campaign.sheets import card_names, holder_name, keep_rule
from bot.render.markdown import clipped, plain, timestamp
from bot.services.calls import mentions
from bot.services.campaigns.notices import starters
from bot.ui.buttons import resume_button
from bot.ui.campaign.controls import control
from bot.ui.campaign.posse import member_menu
from bot.ui.controls import Kind
from bot.ui.layout import Part, button, option, rows, select
from bot.ui.lobby import table_options
from bot.ui.waiting import paused_line

# Each takes two of a message's forty components. Any more are shown as these are answered.
CHOICES_AT_ONCE = 8
_DEFAULTS, _SHORTAGES, _OFFERS = 300, 500, 500

Parts = Sequence[Part | None]


def checklist_notes(campaign: Campaign, *, open_: bool) -> Iterator[str]:
    team, box = campaign.team, campaign.box
    if campaign.mission:
        yield "↩️ The sheets are as they stood before it."
    if short := checklist.shortages(team, box):
        without = (
            f"{campaign.name(page.survivor)} goes without {box.components.card[card].name}" for page, card in short
        )
        yield clipped(f"⚖️ More cards are kept than the box holds, so {listed(without)}.", _SHORTAGES)
    if (leaders := checklist.leaders(team, box)) and not campaign.sheets_only:
        yield f"🧒 {companions(campaign)} follows **{campaign.name(leaders[0])}**."
    if not open_:
        return
    yield clipped("\n".join(f"🤝 {plain(offer_told(campaign, offer))}" for offer in campaign.open_offers), _OFFERS)
    tasks: dict[int, list[str]] = {}
    for page in campaign.waited_for:
        tasks.setdefault(campaign.keeper(page).id, []).extend(_tasks(campaign, page))
    for user, own in tasks.items():
        yield f"⏳ <@{user}>: {listed(dict.fromkeys(own))}."
    if any(page.to_roll for page in team.living):
        yield f"-# {keep_rule(campaign)}"
    if not tasks:
        yield f"✅ All set. {mentions(starters(campaign))}, or any player, starts the mission when the team is ready."
    yield _default(campaign)


def _default(campaign: Campaign) -> str:
    wait, team, box = campaign.wait, campaign.team, campaign.box
    if wait.paused:
        return paused_line(wait)
    after = checklist.with_heirs(team, checklist.vacant(team, box), box)
    heirs = ((page, new.survivor) for page, new in zip(team.pages, after.pages, strict=True) if page != new)
    defaults = [
        *["the cards are rolled for"] * any(page.to_roll for page in team.living),
        *(f"{campaign.name(heir)} succeeds {campaign.name(page.survivor)}" for page, heir in heirs),
        *["a reward is a Bonus Action"] * bool(campaign.rewards_owed),
    ]
    if not defaults and wait.lapses_at and wait.acted >= 0:
        defaults = [f"{plain(campaign.story.title(campaign.open_missions[0]))} starts"]
    when = f", {timestamp(wait.lapses_at)}" if wait.lapses_at else ""
    return f"-# Default{when}: {clipped(listed(defaults), _DEFAULTS)}." * bool(defaults)


def _tasks(campaign: Campaign, page: Page) -> Iterator[str]:
    if page.to_roll and page in campaign.team.living:
        yield "roll to keep your cards"
    if page not in campaign.team.living:
        yield f"choose who succeeds {campaign.name(page.survivor)}"
    if page in campaign.rewards_owed:
        yield f"choose {campaign.name(page.survivor)}'s reward"


def checklist_controls(campaign: Campaign) -> Parts:
    team, box = campaign.team, campaign.box
    choices = [*(_successors(campaign, page) for page in checklist.vacant(team, box)), *rewards(campaign)]
    roll = button("Roll to keep", control(campaign, Kind.KEEP), ButtonStyle.primary)
    finish = button("Finish for everyone (host)", control(campaign, Kind.FINISH))
    waiting = [*[roll] * any(page.to_roll for page in team.living), finish]
    posses = [button("Trade Posse members", control(campaign, Kind.POSSES))]
    run_by_the_bot = [
        _leaders(campaign),
        table_options(campaign.story.box, control(campaign, Kind.CAMPAIGN_OPTION), campaign.options, campaign=True),
    ]
    return [
        *rows(
            [
                *(waiting if campaign.waited_for else go_on_buttons(campaign)),
                *posses * any(page.sheet.posse for page in team.pages),
                *[resume_button(0)] * bool(campaign.wait.paused),
            ]
        ),
        *choices[:CHOICES_AT_ONCE],
        member_menu(campaign, team.living),
        _shortages(campaign),
        *(() if campaign.sheets_only else run_by_the_bot),
        free_sheets(campaign),
    ]


def go_on_buttons(campaign: Campaign) -> list[Part]:
    return [
        button(
            f"{'Replay' if mission == campaign.mission else 'Start'} {campaign.story.title(mission)}",
            control(campaign, Kind.GO_ON, mission),
            ButtonStyle.success,
        )
        for mission in campaign.open_missions
    ]


def _successors(campaign: Campaign, page: Page) -> Part | None:
    def outcome(heir: str) -> str:
        return "Inherits the sheet · " if heir in page.sheet.posse else "Blank sheet, no Posse · " * campaign.has_posses

    options = (
        option(
            f"{'🧒 ' * campaign.box.components.survivor[heir].kid}{campaign.name(heir)}",
            f"{page.survivor}/{heir}",
            outcome(heir) + traits(campaign, heir),
        )
        for heir in checklist.heirs(campaign.team, page, campaign.box)
    )
    return select(
        f"Who succeeds {campaign.name(page.survivor)}?", control(campaign, Kind.SUCCEED, page.survivor), options
    )


def rewards(campaign: Campaign) -> Iterator[Part | None]:
    for page in campaign.rewards_owed:
        whose = f"{page.survivor}/{page.rewards}"
        skills = map(campaign.box.components.skill.__getitem__, checklist.open_skills(page, campaign.box))
        options = [
            option("A Bonus Action", f"{whose}/", "One more free Action in every mission"),
            *(option(skill.name, f"{whose}/{skill.id}", skill.text) for skill in skills),
        ]
        yield select(f"{campaign.name(page.survivor)}'s reward…", control(campaign, Kind.REWARD, whose), options)


def _shortages(campaign: Campaign) -> Part | None:
    short = dict.fromkeys(card for _, card in checklist.shortages(campaign.team, campaign.box))
    options = (
        option(f"{campaign.name(page.survivor)} gives up {card_names(campaign, [card])[0]}", f"{page.survivor}/{card}")
        for card in short
        for page in campaign.team.living
        if card in page.sheet.kept
    )
    return select("Go without a card instead…", control(campaign, Kind.GIVE_UP), options)


def _leaders(campaign: Campaign) -> Part | None:
    others = checklist.leaders(campaign.team, campaign.box)[1:]
    pages = (page for page in campaign.team.living if page.survivor in others)
    options = (option(campaign.name(page.survivor), page.survivor, holder_name(campaign, page)) for page in pages)
    return select(f"Give {companions(campaign)} another Leader…", control(campaign, Kind.LEAD), options)


def free_sheets(campaign: Campaign) -> Part | None:
    free = (page for page in campaign.team.living if page.holder is None)
    options = (option(campaign.name(page.survivor), page.survivor, f"{page.sheet.cxp} CXP") for page in free)
    prompt = "Take a sheet as your own…" if campaign.sheets_only else "Take over from the computer…"
    return select(prompt, control(campaign, Kind.TAKE_SHEET), options)
