"""What every cog works with."""

from dataclasses import dataclass
from datetime import datetime

import discord

from bot.cogs.door import Door
from bot.services.caller import BOT, Caller
from bot.services.campaigns.desk import CampaignDesk
from bot.services.catalogue import Catalogue
from bot.services.chronicles.history import History
from bot.services.chronicles.keeper import Chronicles
from bot.services.consent import Consent
from bot.services.fixing import Fixing
from bot.services.handover import Handover
from bot.services.hosting.moderation import Moderation
from bot.services.hosting.moving import Mover
from bot.services.hosting.privacy import Privacy
from bot.services.hosting.settings import Hosting
from bot.services.hosting.usher import Usher
from bot.services.leaving import Leaving
from bot.services.library import Library
from bot.services.lobby import Lobby
from bot.services.planning import Planning
from bot.services.preferences import Preferences
from bot.services.rewinding import Rewinding
from bot.services.rolls.roller import Roller
from bot.services.tables import Tables
from bot.services.tempo import Tempo
from bot.services.timekeeper import Timekeeper
from bot.services.turns import Turns
from bot.services.tutorial import Tutorial
from bot.store.lessons import Lessons
from bot.store.party import COMPUTER
from bot.ui.courier import Courier
from bot.ui.members import gone_from
from bot.ui.operator import Operator


@dataclass(frozen=True)
class Desk:
    """The services, and the courier that posts what they commit."""

    client: discord.Client
    tables: Tables
    lobby: Lobby
    leaving: Leaving
    catalogue: Catalogue
    library: Library
    campaigns: CampaignDesk
    chronicles: Chronicles
    history: History
    turns: Turns
    planning: Planning
    rewinding: Rewinding
    fixing: Fixing
    consent: Consent
    tempo: Tempo
    handover: Handover
    preferences: Preferences
    timekeeper: Timekeeper
    tutorial: Tutorial
    roller: Roller
    courier: Courier
    lessons: Lessons
    usher: Usher
    mover: Mover
    moderation: Moderation
    privacy: Privacy
    hosting: Hosting
    operator: Operator
    door: Door

    async def call_the_roll(self, channel: int, at: datetime, here: int = COMPUTER) -> set[int]:
        """Have a channel go on without whoever has left the server, and return them. The user `here` has not."""
        guild, users = await self.usher.relied_on(channel, with_chronicle=True)
        gone = await gone_from(self.client, guild, [user for user in users if user != here])
        await self.usher.note_gone(Caller(COMPUTER, BOT, guild, channel, at), gone)
        return {*gone}
