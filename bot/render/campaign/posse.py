"""Posses and their trades in words."""

from collections.abc import Iterable

from bot.campaign.posse import Offer, Trade
from bot.campaign.state import Campaign
from bot.render.sheets import calling


def class_name(campaign: Campaign, survivor: str) -> str:
    components = campaign.box.components
    role = components.survivor[survivor].role
    return components.role[role].name if role else ""


def traits(campaign: Campaign, survivor: str) -> str:
    """Return what one Survivor is chosen over another for: their class and their first Skill."""
    components = campaign.box.components
    return calling(components, components.survivor[survivor], " · ")


def with_classes(campaign: Campaign, members: Iterable[str]) -> list[str]:
    classes = ((campaign.name(member), class_name(campaign, member)) for member in members)
    return [f"{name} ({role})" if role else name for name, role in classes]


def trade_told(campaign: Campaign, trade: Trade) -> str:
    pages = trade.pages(campaign.team)
    assert pages is not None
    giver, taker = (campaign.name(page.survivor) for page in pages)
    swap = f", in exchange for {campaign.name(trade.swap)}" if trade.swap else ""
    return f"{campaign.name(trade.member)} goes from {giver}'s Posse to {taker}'s{swap}"


def offer_told(campaign: Campaign, offer: Offer) -> str:
    """Return an open offer as plain text."""
    maker = next(each for each in campaign.parties(offer.trade) if each.id == offer.by)
    return f"{maker.name} offers {campaign.asked(offer).name} a trade: {trade_told(campaign, offer.trade)}."
