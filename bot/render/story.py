"""Objective cards and Notes in words. Only a card's name and place are ever given before it is read."""

from bot.engine.game import Game
from bot.render.markdown import plain, quoted
from bot.rules.flags import Flags
from bot.rules.objective_cards import place_of, reminders, waits_for
from bot.rules.reading import Reading, unread


def card_text(game: Game, card: str, reader: str = "") -> str:
    is_card = card in game.mission.card
    found = f"\n-# {'Taken' if is_card else 'Read'} by {game.name(reader)}" if reader else ""
    title = f"### {'📜' if is_card else '📝'} {plain(game.mission.titles[card])}"
    return f"{title}{found}\n{quoted(game.mission.story[card].text)}"


def in_view(game: Game) -> list[str]:
    """Return a line for each card that stays revealed, and one for the team's keywords."""
    keywords = ", ".join(map(plain, game.get(Flags).keywords))
    return [*(f"📌 {plain(text)}" for text in reminders(game)), *[f"🔑 {keywords}"] * bool(keywords)]


def card_list(game: Game) -> str:
    titles = game.mission.titles
    read = ", ".join(plain(titles[name]) for name in game.get(Reading).read)
    lying = (
        f"- **{plain(titles[name])}** {place_of(game, card)}" + (f"\n  -# {plain(why)}" if why else "")
        for name, card in unread(game).items()
        for why in [waits_for(game, card)]
    )
    lines = [*in_view(game), f"**Read:** {read or 'nothing yet'}", *["**Face down:**"] * bool(unread(game)), *lying]
    return "\n".join([f"### The story of {plain(game.mission.title)}", *lines])
