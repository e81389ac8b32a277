"""`/setup`: a server's house rules, and its moderators' say over its games."""

import discord
from discord import app_commands

from bot.cogs.autocomplete import Suggestions, best_matches
from bot.cogs.base import DeskCog
from bot.cogs.options import Text
from bot.cogs.routes import on
from bot.cogs.visit import Visit, caller_of
from bot.render.markdown import plain
from bot.services.hosting.directory import named, title
from bot.services.hosting.moderation import require_moderator
from bot.services.motions import ASKED
from bot.ui import moderation
from bot.ui.controls import Control, Kind
from bot.ui.games import labelled

Place = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


class SetupCog(DeskCog):
    """Games that are on play to their end, whatever is set here."""

    setup = app_commands.Group(name="setup", description="This server's house rules for games", guild_only=True)

    @setup.command(description="Show where games may start, who may start them, and this server's limits")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await _show_rules(visit)

    @setup.command(description="Keep new games to some channels and their threads (moderator)")
    @app_commands.describe(channel="One to add to the list", allowed="False takes it off. An empty list allows all")
    async def channel(self, interaction: discord.Interaction, channel: Place, allowed: bool = True) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.moderation.allow_channel(visit.caller, channel.id, allowed=allowed)
            await _show_rules(visit)

    @setup.command(description="Let only some roles start games. Anyone may still join one (moderator)")
    @app_commands.describe(
        role="One to add to the list", allowed="False takes it off. With @everyone, False leaves only moderators"
    )
    async def starters(self, interaction: discord.Interaction, role: discord.Role, allowed: bool = True) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.moderation.allow_role(visit.caller, role.id, allowed=allowed)
            await _show_rules(visit)

    @setup.command(description="Set how many games may be on at once (moderator)")
    @app_commands.describe(games="A campaign counts as one")
    async def cap(self, interaction: discord.Interaction, games: app_commands.Range[int, 1, 10_000]) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.moderation.cap(visit.caller, games)
            await _show_rules(visit)

    @setup.command(description="Let anyone start games anywhere again, with no cap of this server's (moderator)")
    async def reset(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await self.desk.moderation.reset(visit.caller)
            await _show_rules(visit)

    @setup.command(description="List every game, campaign and chronicle that is on (moderator)")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await _list_games(visit, Control(Kind.SERVER_GAMES))

    @setup.command(description="End one of them, wherever it is (moderator)")
    @app_commands.describe(game="Pick it from the list")
    async def end(self, interaction: discord.Interaction, game: Text) -> None:
        async with self.visit(interaction) as visit:
            await visit.show(moderation.confirm_end(named(game, await self.desk.moderation.games(visit.caller))))

    @end.autocomplete("game")
    async def _games(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        caller = caller_of(interaction)
        found = await self.desk.moderation.games(caller) if caller.server_moderator else []
        return best_matches(typed, labelled(found, self.desk.client))

    @setup.command(description="Delete this server's finished games, to make room (moderator)")
    async def clear(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            require_moderator(visit.caller)
            await visit.show(moderation.confirm_clear())


async def _show_rules(visit: Visit) -> None:
    guild, servers = visit.caller.guild, visit.desk.tables.games.servers
    await visit.show(
        moderation.house_rules(guild, await servers.rules(guild), await servers.usage(guild), visit.desk.hosting)
    )


@on(Kind.SERVER_GAMES)
async def _list_games(visit: Visit, control: Control) -> None:
    await visit.show(moderation.games(await visit.desk.moderation.games(visit.caller), control.number))


@on(Kind.SHUT_DOWN)
async def _shut_down(visit: Visit, control: Control) -> None:
    playing, is_over = await visit.desk.moderation.end(visit.caller, control.value)
    visit.desk.courier.wake(playing.channel)
    await visit.say(f"**{plain(title(playing))}** in <#{playing.channel}> is over." if is_over else f"🗳️ {ASKED}")


@on(Kind.CLEAR)
async def _clear(visit: Visit, control: Control) -> None:
    await visit.say(f"Finished games and campaigns deleted: {await visit.desk.moderation.clear(visit.caller)}.")
