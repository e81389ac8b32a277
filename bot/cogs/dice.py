"""`/roll`, `/odds` and `/dice`, which need no game and work wherever the bot or the user has the app."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.cogs.autocomplete import Suggestions, best_matches
from bot.cogs.base import DeskCog
from bot.cogs.dice_suggestions import list_suggestions, roll_suggestions
from bot.cogs.options import ANY_INSTALL, ANYWHERE, Dice, Text, anywhere
from bot.cogs.routes import on
from bot.cogs.visit import Visit
from bot.content.names import counted
from bot.dice import limits
from bot.dice.action_dice import ActionRoll
from bot.dice.syntax import Request
from bot.render.dice.outlook import outlook
from bot.services.caller import RefusedError
from bot.services.rolls.phrases import BEST_ACCURACY, card_names
from bot.services.rolls.reading import read
from bot.services.rolls.roller import Wish
from bot.services.rolls.throwing import throw
from bot.ui import dice as layouts
from bot.ui.controls import Control, Kind
from bot.ui.replies import Reply

_Count = app_commands.Range[int, 1, limits.POOL]
_Target = app_commands.Range[int, BEST_ACCURACY, 6]
_ALWAYS = {"label": "What the roll is for", "private": "Show it only to you"}
_DICE = "2d6+3, 4d6k3, dual pistols all-out, pool 7, a saved roll, or a sentence with [[1d20]] in it"


class DiceCog(DeskCog):
    """A roll is made before it is acknowledged, so that its result can be public and its error private."""

    table = app_commands.Group(
        name="dice",
        description="Zombicide's own dice, for a game at a real table",
        allowed_contexts=ANYWHERE,
        allowed_installs=ANY_INSTALL,
    )

    @anywhere
    @app_commands.command(description="Roll dice")
    @app_commands.describe(dice=_DICE, **_ALWAYS)
    async def roll(self, interaction: discord.Interaction, dice: Dice, label: Text = "", private: bool = False) -> None:
        async with self.visit(interaction, Reply.at_once) as visit:
            await _show_roll(visit, await self.desk.roller.wish(visit.caller.user, dice, label), private=private)

    @anywhere
    @app_commands.command(description="Work out the exact chances of a roll")
    @app_commands.describe(dice="Whatever /roll takes: 2d6, 1d20+5>=15, shotgun, pool 7", private=_ALWAYS["private"])
    async def odds(self, interaction: discord.Interaction, dice: Dice, private: bool = False) -> None:
        async with self.visit(interaction, Reply.at_once) as visit:
            await _show_odds(visit, await self.desk.roller.wish(visit.caller.user, dice), private=private)

    @roll.autocomplete("dice")
    @odds.autocomplete("dice")
    async def _rolls(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return roll_suggestions(typed, (await self.desk.roller.saved.of(interaction.user.id)).values())

    @table.command(description="Attack with a weapon, or with dice and an Accuracy")
    @app_commands.describe(
        weapon="Start typing, then pick one. Or leave it out, and give dice and accuracy",
        dice="Standard dice for each weapon, in place of the card's",
        accuracy="The lowest die that hits, in place of the card's",
        dual="Attack with two of them",
        boost="Add All-Out or Steam dice, at the risk of the weapon",
        boost_dice="All-Out or Steam dice for each weapon, in place of the card's",
        **_ALWAYS,
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        weapon: Text = "",
        dice: _Count | None = None,
        accuracy: _Target | None = None,
        dual: bool = False,
        boost: Literal["All-Out", "Full Steam"] | None = None,
        boost_dice: _Count | None = None,
        label: Text = "",
        private: bool = False,
    ) -> None:
        risk = (boost or "All-Out" * bool(boost_dice)).lower()
        # The weapon goes first, so that a mistyped one is refused and does not pass for a label.
        terms = [weapon or "attack", dual and "dual", dice and f"{dice} dice", accuracy and f"{accuracy}+", risk]
        await self._phrase(interaction, " ".join(map(str, filter(None, [*terms, boost_dice]))), label, private=private)

    @attack.autocomplete("weapon")
    async def _weapons(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return best_matches(typed, ((name, name) for name in card_names(weapons=True)))

    @table.command(description="Roll to keep Equipment for the next mission")
    @app_commands.describe(cards="Cards or Keep values: chainsaw, 2 machetes, 4", **_ALWAYS)
    async def keep(
        self, interaction: discord.Interaction, cards: Text, label: Text = "", private: bool = False
    ) -> None:
        await self._phrase(interaction, f"keep {cards}", label, private=private)

    @keep.autocomplete("cards")
    async def _cards(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return list_suggestions(typed, card_names())

    @table.command(description="Roll Armor against zombie attacks. An Abomination's cannot be stopped")
    @app_commands.describe(attacks="How many attacks", armor="The number on the card. Leave it out for 4+", **_ALWAYS)
    async def armor(
        self,
        interaction: discord.Interaction,
        attacks: _Count,
        armor: _Target = 4,
        label: Text = "",
        private: bool = False,
    ) -> None:
        await self._phrase(interaction, f"armor {armor}+ {counted(attacks, 'attack')}", label, private=private)

    async def _phrase(self, interaction: discord.Interaction, phrase: str, label: str, *, private: bool) -> None:
        async with self.visit(interaction, Reply.at_once) as visit:
            roll = read(phrase)
            if isinstance(roll, Request | ActionRoll) or roll.label:
                raise RefusedError(f"Not all of '{phrase}' could be read. Pick a name from the list.")
            await _show_roll(visit, Wish(roll, phrase, label), private=private)


async def _show_roll(visit: Visit, wish: Wish, *, private: bool) -> None:
    shown = layouts.roll(wish, throw(wish.roll, visit.desk.roller.random), visit.caller.name)
    await visit.reply.show(shown, public=not (private or _asks_privacy(wish)))


async def _show_odds(visit: Visit, wish: Wish, *, private: bool) -> None:
    shown = layouts.odds(wish, await asyncio.to_thread(outlook, wish.roll), visit.caller.name)
    await visit.reply.show(shown, public=not (private or _asks_privacy(wish)))


def _asks_privacy(wish: Wish) -> bool:
    return isinstance(wish.roll, Request) and wish.roll.private


@on(Kind.ROLL, Reply.at_once)
async def _roll(visit: Visit, control: Control) -> None:
    assert visit.interaction.message
    await _show_roll(visit, _wish(visit.interaction.message), private=visit.interaction.message.flags.ephemeral)


@on(Kind.ODDS, Reply.apart)
async def _odds(visit: Visit, control: Control) -> None:
    assert visit.interaction.message
    await _show_odds(visit, _wish(visit.interaction.message), private=True)


def _wish(shown: discord.Message) -> Wish:
    text, label = layouts.asked_in(shown)
    return Wish(read(text), text, label)
