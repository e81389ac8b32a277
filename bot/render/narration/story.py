"""Words for Objective cards, decisions and Campaign Sheets."""

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.markdown import plain, quoted
from bot.render.narration.telling import tell
from bot.render.story import card_text
from bot.render.wording import zone_name
from bot.rules.bonus_actions import BonusSpent
from bot.rules.effects import Lost, Told
from bot.rules.flags import FlagRaised
from bot.rules.reading import CardRead
from bot.rules.sheets import Achieved, CxpEarned, Marked, RewardChosen
from bot.rules.votes import Decided


@tell.register
def _(event: Told, game: Game, before: Event | None) -> str:
    return quoted(event.text)


@tell.register
def _(event: CardRead, game: Game, before: Event | None) -> str:
    return card_text(game, event.card, event.survivor)


@tell.register
def _(event: FlagRaised, game: Game, before: Event | None) -> str:
    return f"🔑 The team has **{plain(event.keyword)}**" * bool(event.keyword)


@tell.register
def _(event: Decided, game: Game, before: Event | None) -> str:
    tally = " · ".join(f"{plain(label)}: {counted(votes, 'vote')}" for label, votes in event.votes.items())
    return f"🗳️ {plain(event.prompt)} **{plain(event.label)}**" + f"\n-# {tally}" * bool(tally)


@tell.register
def _(event: Lost, game: Game, before: Event | None) -> str:
    things = [f"the card {plain(game.mission.titles[card])}" for card in event.cards] + ["the crate"] * event.crates
    return f"🕳️ Gone from {zone_name(game, event.zone)}: {listed(things)}"


@tell.register
def _(event: Achieved, game: Game, before: Event | None) -> str:
    return f"🏅 The team's achievement: **{plain(event.name)}**"


@tell.register
def _(event: Marked, game: Game, before: Event | None) -> str:
    name, mark = game.name(event.survivor), plain(event.mark)
    return f"🏷️ {name}'s sheet gains **{mark}**" if event.change > 0 else f"🏷️ {name}'s sheet loses one **{mark}**"


@tell.register
def _(event: CxpEarned, game: Game, before: Event | None) -> str:
    return f"🎖️ {game.name(event.survivor)} earns {event.points} CXP, and has {event.total}"


@tell.register
def _(event: RewardChosen, game: Game, before: Event | None) -> str:
    reward = "a Campaign Skill" if event.skill else "a Bonus Action"
    return f"🎖️ **{game.name(event.survivor)} reaches a milestone**, and takes {reward}"


@tell.register
def _(event: BonusSpent, game: Game, before: Event | None) -> str:
    return f"➕ {game.name(event.survivor)} uses a Bonus Action"
