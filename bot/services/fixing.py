"""The host's hand on the table: moving and removing figures, giving cards and setting Health."""

from collections.abc import Callable
from typing import NamedTuple

from bot.content.components import Components, Zombie
from bot.content.names import hint, listed, slug, unknown
from bot.engine.agenda import resolve
from bot.engine.events import Announced
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.rules import horde
from bot.rules.fixes import Announce, HandCard, PutFigure, SetHealth, ShiftZombies, TakeCardAway
from bot.rules.inventory import card_of, item_name, not_carried
from bot.rules.ko import KO
from bot.rules.victory import CheckGoals
from bot.rules.western.gatling import GATLING
from bot.rules.wounds import full_health
from bot.services import motions
from bot.services.caller import Caller, RefusedError
from bot.services.moves import Moves
from bot.services.orders import standing_zone, zone_named
from bot.services.seats import survivor_named
from bot.services.tables import Tables, started
from bot.store.plans import Motion


class Fix(NamedTuple):
    """A step, and what the host is said to have done."""

    step: Step
    deed: str


class Fixing:
    """Each fix is announced and logged, and can be rewound."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def apply(self, caller: Caller, read: Callable[[Game], Fix]) -> str:
        """Make the fix that `read` finds on the board as it stands, and return what was announced."""
        async with self._tables.hold(caller) as table:
            motions.require_authority(table, caller, "fix the game")
            game = started(table)
            if game.state.pause:
                raise RefusedError("A question is open, and a fix would change it. Have it answered, or /game rewind.")
            fix, moves = read(game), await Moves.of(self._tables, caller, table)
            if motions.has_rivals(table, caller.user):
                await motions.put(moves, Motion(table.revision, caller.user, f"for this fix: {fix.deed}", *fix))
                return motions.ASKED
            news = make(moves, fix, caller.name)
            await moves.commit("fix", repr(fix.step))
            return news


def make(moves: Moves, fix: Fix, who: str) -> str:
    """Return what was announced."""
    news = Announced(f"{who} {fix.deed}.", "🔧", board=True)
    moves.add(resolve(moves.game, Announce(news), fix.step, CheckGoals()))
    return news.text


def move(game: Game, figure: str, to: str, origin: str | None = None, count: int | None = None) -> Fix:
    zone = standing_zone(game, to)
    if zombie := _zombie(game, figure):
        start, count = _standing(game, zombie, origin, count)
        return Fix(ShiftZombies(zombie.id, count, start, zone), f"moved {zombie.counted(count)} from {start} to {zone}")
    survivor = _alive(game, figure)
    if survivor.leader and not survivor.fate:
        raise RefusedError(
            f"{game.name(survivor.id)} goes wherever {game.name(survivor.leader)} does. Move the Leader."
        )
    return Fix(PutFigure(survivor.id, zone), f"moved {game.name(survivor.id)} from {survivor.zone} to {zone}")


def remove(game: Game, figure: str, origin: str | None = None, count: int | None = None) -> Fix:
    if zombie := _zombie(game, figure):
        start, count = _standing(game, zombie, origin, count)
        return Fix(ShiftZombies(zombie.id, count, start, None), f"removed {zombie.counted(count)} from {start}")
    survivor = on_board(game, figure)
    if game.team == [survivor]:
        raise RefusedError("That is the last Survivor standing. /game end stops the game.")
    return Fix(PutFigure(survivor.id, None), f"took {game.name(survivor.id)} off the board, safe")


def add(game: Game, kind: str, to: str, count: int = 1) -> Fix:
    zombie, zone = _zombie(game, kind), standing_zone(game, to)
    if zombie is None:
        raise RefusedError(f"No zombie is called '{kind}'. {hint(kind, (z.name for z in game.components.zombies))}")
    if count > (spare := horde.spare_miniatures(game, zombie.id)):
        raise RefusedError(f"The box has {spare or 'none'} of those left. Add fewer, or move some.")
    return Fix(ShiftZombies(zombie.id, count, None, zone), f"put {zombie.counted(count)} in {zone}")


def give(game: Game, survivor: str, typed: str) -> Fix:
    figure, card = on_board(game, survivor), game.components.card.get(slug(typed))
    if card is None or card.id not in carriable(game.components):
        raise RefusedError(unknown("card to carry", typed, carriable(game.components).values()))
    if figure.companion or figure.fate:
        raise RefusedError(f"{game.name(figure.id)} cannot carry cards. Give it to someone else.")
    return Fix(HandCard(figure.id, card.id), f"gave {game.name(figure.id)} the {card.name}")


def carriable(components: Components) -> dict[str, str]:
    """Return the name of each card that a Survivor can have, by id."""
    innate = {GATLING, *(role.weapon for role in components.classes if role.slots or role.dog)}
    return {card.id: card.name for card in components.cards if not card.ambush and card.id not in innate}


def take(game: Game, survivor: str, typed: str) -> Fix:
    figure = _alive(game, survivor)
    keys = (item.key for item in figure.inventory if slug(typed) in (item.card, slug(item_name(game, item.key))))
    if (key := next(keys, None)) is None:
        raise RefusedError(not_carried(game, figure, slug(typed)))
    return Fix(TakeCardAway(figure.id, key), f"took the {item_name(game, card_of(key))} from {game.name(figure.id)}")


def health(game: Game, survivor: str, points: int) -> Fix:
    figure = on_board(game, survivor)
    if not 1 <= points <= (most := full_health(game, figure)):
        raise RefusedError(f"{game.name(figure.id)} can have 1 to {most} Health. /fix remove takes a figure off.")
    return Fix(SetHealth(figure.id, points), f"set {game.name(figure.id)}'s Health from {figure.health} to {points}")


def _zombie(game: Game, typed: str) -> Zombie | None:
    return next(
        (each for each in game.components.zombies if slug(typed) in (each.id, slug(each.plural or each.id))), None
    )


def _standing(game: Game, zombie: Zombie, origin: str | None, count: int | None) -> tuple[str, int]:
    """Return where and how many are meant: all of them, in the only Zone that has any, unless told otherwise."""
    places = {zone: there[zombie.id] for zone, there in horde.on_board(game, [zombie.id]).items()}
    zone = zone_named(game, origin) if origin else next(iter(places)) if len(places) == 1 else ""
    if zone not in places:
        found = listed(f"{zombie.counted(number)} in {where}" for where, number in places.items())
        raise RefusedError(f"Say which Zone they are in. The board has {found}." if places else "None is on the board.")
    if count and count > places[zone]:
        raise RefusedError(f"{zone} has only {zombie.counted(places[zone])}.")
    return zone, count or places[zone]


def _alive(game: Game, typed: str) -> Figure:
    figure = game.state.figures[survivor_named(game.components, typed, list(game.state.figures))]
    if figure.fate == "dead":
        raise RefusedError(f"{game.name(figure.id)} is dead. Only /game rewind takes that back.")
    return figure


def on_board(game: Game, typed: str) -> Figure:
    figure = _alive(game, typed)
    if figure.fate not in ("", KO):
        raise RefusedError(f"{game.name(figure.id)} is off the board. /fix move brings a Survivor back.")
    return figure
