"""The controls of a campaign's messages."""

from bot.campaign.state import Campaign
from bot.ui.controls import Control, Kind


def control(campaign: Campaign, kind: Kind, value: str = "") -> Control:
    return Control(kind, campaign.id, campaign.post, value)
