"""The private panel of the Posses, where a trade is two choices: a member, then where they go."""

from collections.abc import Iterable, Iterator

from discord import ButtonStyle, SelectOption

from bot.campaign.posse import Offer, Trade, trades_of
from bot.campaign.state import Campaign
from bot.campaign.team import Page
from bot.render.campaign.posse import class_name, offer_told, traits, with_classes
from bot.render.campaign.sheets import byline, holder_name
from bot.render.markdown import clipped, plain
from bot.ui.campaign.controls import control
from bot.ui.controls import Control, Kind
from bot.ui.layout import TEXT_LIMIT, Message, Part, button, message, option, rows, select

# Each takes four of a message's forty components. Any more are shown as these are answered.
_OFFERS_AT_ONCE = 5
_NEWS = 300
_LISTS = TEXT_LIMIT - _NEWS * (_OFFERS_AT_ONCE + 2)


def panel(campaign: Campaign, user: int, news: str = "") -> Message:
    """Show every Posse and, between missions, what this user can do with them."""
    lists = clipped("\n".join(["### 🤠 Posses", *_lists(campaign)]), _LISTS)
    told = f"✏️ {clipped(plain(news), _NEWS)}" * bool(news)
    if not any(page.sheet.posse for page in campaign.now.pages):
        return message(lists, told, "-# Companions join the Posse of whoever leads them when a mission is won.")
    if campaign.status != "between":
        return message(lists, "-# Between missions you can play another member, or trade them." * campaign.live)
    own = [page for page in campaign.team.pages if campaign.keeper(page).id == user]
    offers = [offer for offer in campaign.open_offers if user in (offer.by, campaign.asked(offer).id)]
    offers.sort(key=lambda offer: offer.by == user)
    pages = [*own, *(page for page in campaign.team.pages if page not in own)] if own else []
    members = (
        option(campaign.name(member), member, f"{_whose(campaign, page)} · {traits(campaign, member)}")
        for page in pages
        for member in page.sheet.posse
        if len(pages) > 1
    )
    return message(
        lists,
        told,
        *(part for offer in offers[:_OFFERS_AT_ONCE] for part in _offer(campaign, offer, user)),
        member_menu(campaign, own, "panel"),
        select("Give, ask for or swap a member…", control(campaign, Kind.POSSE_MEMBER), members),
    )


def draft(campaign: Campaign, user: int, member: str) -> Message:
    """Offer every trade of this member that the user is a party to."""
    trades = (
        trade
        for trade in trades_of(campaign.team, member)
        if any(party.id == user for party in campaign.parties(trade))
    )
    home = campaign.team.home_of(member)
    assert home is not None
    return message(
        f"### 🤝 Trade {campaign.name(member)}\n{traits(campaign, member)}, in {plain(_whose(campaign, home))}.",
        "-# Between your own sheets it is done at once. Anyone else is asked first.",
        select(
            f"Where does {campaign.name(member)} go?",
            control(campaign, Kind.POSSE_OFFER),
            (_choice(campaign, trade) for trade in trades),
        ),
        *rows([button("Back", control(campaign, Kind.POSSES))]),
    )


def member_menu(campaign: Campaign, pages: Iterable[Page], place: str = "") -> Part | None:
    """Return the menu of who else could play these sheets."""
    options = (
        option(
            f"{campaign.name(member)} in place of {campaign.name(page.survivor)}",
            f"{member}/{place}",
            " · ".join(filter(None, [traits(campaign, member), holder_name(campaign, page)])),
        )
        for page in pages
        for member in page.sheet.posse
    )
    return select("Play another member of your Posse…", control(campaign, Kind.POSSE_PLAY), options)


def answers(campaign: int, offer: int) -> list[Part]:
    return [
        button("Accept", Control(Kind.POSSE_ACCEPT, campaign, offer), ButtonStyle.success),
        button("Decline", Control(Kind.POSSE_DECLINE, campaign, offer)),
    ]


def trade_in(value: str) -> Trade:
    """Read the choice that was made in a draft."""
    member, giver, taker, swap = value.split("/")
    return Trade(member, int(giver), int(taker), swap)


def _lists(campaign: Campaign) -> Iterator[str]:
    team = campaign.now
    for page in team.pages:
        about = "🪦 dead" if page.survivor in team.dead else class_name(campaign, page.survivor)
        yield " · ".join(filter(None, [byline(campaign, page), about]))
        yield from [f"- {', '.join(with_classes(campaign, page.sheet.posse))}"] * bool(page.sheet.posse)
    if free := [campaign.name(name) for name in campaign.box.playable if team.is_free(name)]:
        yield f"-# In no Posse: {', '.join(free)}"
    if team.dead:
        yield f"-# 🪦 Dead: {', '.join(map(campaign.name, team.dead))}"


def _whose(campaign: Campaign, page: Page) -> str:
    holder = holder_name(campaign, page)
    return f"{campaign.name(page.survivor)}'s Posse{f' ({holder})' * bool(holder)}"


def _offer(campaign: Campaign, offer: Offer, user: int) -> list[Part | str]:
    withdraw: list[Part] = [button("Withdraw", Control(Kind.POSSE_DECLINE, campaign.id, offer.number))]
    buttons = withdraw if offer.by == user else answers(campaign.id, offer.number)
    return [f"🤝 {clipped(plain(offer_told(campaign, offer)), _NEWS - 5)}", *rows(buttons)]


def _choice(campaign: Campaign, trade: Trade) -> SelectOption:
    taker, value = campaign.team.numbered(trade.taker), "/".join(map(str, trade))
    assert taker is not None
    if trade.swap:
        about = f"{_whose(campaign, taker)} · {traits(campaign, trade.swap)}"
        return option(f"Swap for {campaign.name(trade.swap)}", value, about)
    return option(f"To {_whose(campaign, taker)}", value, "With nobody in return")
