"""Wires the parts into a bot."""

import secrets
from collections.abc import Callable

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.campaign import CampaignCog
from bot.cogs.chronicles.amend import AmendCog
from bot.cogs.chronicles.character import CharacterCog
from bot.cogs.chronicles.chronicle import ChronicleCog
from bot.cogs.chronicles.encounter import EncounterCog
from bot.cogs.chronicles.gm import GmCog
from bot.cogs.chronicles.shelter import ShelterCog
from bot.cogs.chronicles.world import WorldCog
from bot.cogs.clicks import ClicksCog
from bot.cogs.desk import Desk
from bot.cogs.dice import DiceCog
from bot.cogs.fix import FixCog
from bot.cogs.game import GameCog
from bot.cogs.library import LibraryCog
from bot.cogs.planning import PlanningCog
from bot.cogs.posse import PosseCog
from bot.cogs.presence import PresenceCog
from bot.cogs.reference import ReferenceCog
from bot.cogs.saved import SavedCog
from bot.cogs.turn import TurnCog
from bot.cogs.upkeep import UpkeepCog
from bot.services.campaigns.desk import CampaignDesk
from bot.services.catalogue import Catalogue
from bot.services.chronicles.deadlines import ChronicleDeadlines
from bot.services.chronicles.history import History
from bot.services.chronicles.keeper import Chronicles
from bot.services.consent import Consent
from bot.services.fixing import Fixing
from bot.services.handover import Handover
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
from bot.store.database import Database
from bot.store.games import Games
from bot.store.lessons import Lessons
from bot.store.library import Uploads
from bot.store.saved_rolls import SavedRolls
from bot.ui import permissions
from bot.ui.courier import Courier

COGS = (
    GameCog,
    CampaignCog,
    PosseCog,
    LibraryCog,
    TurnCog,
    PlanningCog,
    PresenceCog,
    FixCog,
    ReferenceCog,
    DiceCog,
    SavedCog,
    ChronicleCog,
    CharacterCog,
    EncounterCog,
    WorldCog,
    ShelterCog,
    GmCog,
    AmendCog,
    ClicksCog,
    UpkeepCog,
)

# Docker waits ten seconds before it kills.
_SECONDS_TO_FINISH = 5


class ZombicideBot(commands.AutoShardedBot):
    """The bot on an open database, which the caller closes. `new_seed` is for games that must come out the same."""

    def __init__(
        self, database: Database, new_seed: Callable[[], str] = secrets.token_hex, shard_count: int | None = None
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
        )
        games = Games(database)
        tables = Tables(games)
        catalogue = Catalogue(Uploads(database))
        lobby, campaigns = Lobby(tables, new_seed), CampaignDesk(tables, catalogue, new_seed)
        chronicles = Chronicles(tables, new_seed)
        self.desk = Desk(
            client=self,
            tables=tables,
            lobby=lobby,
            catalogue=catalogue,
            library=Library(catalogue),
            campaigns=campaigns,
            chronicles=chronicles,
            history=History(games.chronicles.log),
            turns=Turns(tables),
            planning=Planning(tables),
            rewinding=(rewinding := Rewinding(tables, new_seed)),
            fixing=Fixing(tables),
            consent=Consent(tables, rewinding),
            tempo=Tempo(tables, campaigns.keeper),
            handover=Handover(tables, lobby, campaigns.keeper),
            preferences=Preferences(tables),
            timekeeper=Timekeeper(tables, campaigns.deadlines, ChronicleDeadlines(chronicles)),
            tutorial=Tutorial(tables, new_seed),
            roller=Roller(SavedRolls(database)),
            courier=Courier(self, games),
            lessons=Lessons(database),
        )

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=permissions.ALL)

    @property
    def user_install_link(self) -> str:
        assert self.application_id is not None
        return f"{discord.utils.oauth_url(self.application_id, scopes=['applications.commands'])}&integration_type=1"

    async def setup_hook(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.desk))
        await self.tree.sync()  # one bulk overwrite, in which unchanged commands count against no daily limit

    async def close(self) -> None:
        await self.desk.courier.finish(_SECONDS_TO_FINISH)
        await super().close()
