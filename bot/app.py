"""Wires the parts into a bot."""

import secrets
import sys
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
from bot.cogs.door import Door
from bot.cogs.fix import FixCog
from bot.cogs.game import GameCog
from bot.cogs.housekeeping import HousekeepingCog
from bot.cogs.library import LibraryCog
from bot.cogs.planning import PlanningCog
from bot.cogs.posse import PosseCog
from bot.cogs.presence import PresenceCog
from bot.cogs.privacy import PrivacyCog
from bot.cogs.reference import ReferenceCog
from bot.cogs.saved import SavedCog
from bot.cogs.setup import SetupCog
from bot.cogs.tree import Tree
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
from bot.store.database import Database
from bot.store.games import Games
from bot.store.lessons import Lessons
from bot.store.library import Uploads
from bot.store.saved_rolls import SavedRolls
from bot.ui import mishaps, permissions
from bot.ui.courier import Courier
from bot.ui.logins import Logins
from bot.ui.operator import Operator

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
    SetupCog,
    PrivacyCog,
    ClicksCog,
    UpkeepCog,
    HousekeepingCog,
)

# Docker waits ten seconds before it kills.
_SECONDS_TO_ANSWER, _SECONDS_TO_POST = 5, 3


class ZombicideBot(commands.AutoShardedBot):
    """The bot on an open database, which the caller closes. `new_seed` is for games that must come out the same."""

    tree: Tree

    def __init__(
        self,
        database: Database,
        new_seed: Callable[[], str] = secrets.token_hex,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        hosting: Hosting | None = None,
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
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its default
            tree_cls=Tree,
        )
        hosting = hosting or Hosting()
        self._logins = Logins(self)
        self.tree.door = Door(hosting.limits)
        games = Games(database)
        tables = Tables(games, hosting.limits)
        catalogue = Catalogue(Uploads(database))
        campaigns, chronicles = CampaignDesk(tables, catalogue, new_seed), Chronicles(tables, new_seed)
        usher = Usher(leaving := Leaving(tables), campaigns, chronicles)
        self.desk = Desk(
            client=self,
            tables=tables,
            lobby=Lobby(tables, new_seed),
            leaving=leaving,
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
            handover=Handover(tables, campaigns.keeper),
            preferences=Preferences(tables),
            timekeeper=Timekeeper(tables, campaigns.deadlines, ChronicleDeadlines(chronicles)),
            tutorial=Tutorial(tables, new_seed),
            roller=Roller(SavedRolls(database)),
            courier=Courier(self, games),
            lessons=Lessons(database),
            usher=usher,
            mover=Mover(chronicles),
            moderation=Moderation(usher),
            privacy=Privacy(usher),
            hosting=hosting,
            operator=Operator(self, hosting.operator_channel),
            door=self.tree.door,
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
        await self.tree.sync_if_changed()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        await self._logins.wait_for_one()

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if error := sys.exception():
            mishaps.log_unhandled(error, event_method)

    async def close(self) -> None:
        """Answer whoever is waiting, and post what that brings. The gateway stays up meanwhile, to refuse others."""
        await self.desk.door.close(_SECONDS_TO_ANSWER)
        for cog in tuple(self.cogs.values()):
            await cog.cog_unload()
        await self.desk.courier.finish(_SECONDS_TO_POST)
        await super().close()
