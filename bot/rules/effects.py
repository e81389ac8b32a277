"""What each word of a story's effects does, and the reading of a card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.content.names import slug
from bot.content.story import Effect, Vote
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.questions import Choice
from bot.engine.records import record
from bot.engine.seating import first_in_order
from bot.engine.state import Figure, Item, RuleState
from bot.engine.step import Step
from bot.rules import sheets
from bot.rules.adrenaline import GainAdrenaline, teach
from bot.rules.conditions import allowed
from bot.rules.crates import Crates
from bot.rules.doors import SwingOpen, unlock
from bot.rules.equipment import SPARE, DrawEquipment, Found
from bot.rules.flags import FlagRaised, Flags
from bot.rules.inventory import Gain
from bot.rules.molotov import Blaze
from bot.rules.noise import AddNoise
from bot.rules.reading import CardRead, Reading, unread
from bot.rules.skills.surviving import heal
from bot.rules.spawning import DrawZombieCard, ZombiesRemoved, placing, switch_spawns
from bot.rules.votes import decide
from bot.rules.western import effects as western
from bot.rules.wounds import Wound, full_health

STORY = "story"


@record
class Told(Event):
    """A piece of the mission's story."""

    text: str


@record
class Tip(RuleState):
    """Advice that stays before the players, with the place of its trigger in the mission."""

    text: str = ""
    number: int = 0


@record
class Lost(Event):
    """The crates and unread cards of a Zone are gone."""

    zone: str
    crates: int
    cards: tuple[str, ...]


@record
class ApplyEffect(Step):
    """Does one effect of a `script`, which is a trigger's number or a card's id.

    `path` holds the effect's place there and then, for each vote that leads on, the option's and the effect's.
    """

    script: int | str
    path: tuple[int, ...]
    survivor: str | None
    before_victory = True

    def run(self, game: Game) -> None:
        effect, actor = self._effect(game), _actor(game, self.survivor)
        value = getattr(effect, effect.word)
        if effect.word in _ON_SURVIVORS:
            for figure in _concerned(game, effect, actor):
                _ON_SURVIVORS[effect.word](game, value, figure)
        elif not allowed(game, effect, actor.id):
            return
        elif effect.vote:
            self._vote(game, effect.vote, actor)
        elif effect.tip:
            self._tip(game, effect.tip)
        else:
            _ON_THE_TABLE[effect.word](game, value, actor)

    def _effect(self, game: Game) -> Effect:
        mission = game.mission
        script = mission.triggers[self.script] if isinstance(self.script, int) else mission.story[self.script]
        effect = script.do[self.path[0]]
        for option, index in zip(self.path[1::2], self.path[2::2], strict=True):
            assert effect.vote is not None
            effect = effect.vote.options[option].do[index]
        return effect

    def _vote(self, game: Game, vote: Vote, actor: Figure) -> None:
        able = ((number, option) for number, option in enumerate(vote.options) if allowed(game, option, actor.id))
        if choices := tuple(Choice(str(number), option.label, option.detail) for number, option in able):
            chosen = int(decide(game, actor, vote.ask, choices))
            game.then(*applying(self.script, vote.options[chosen].do, actor.id, (*self.path, chosen)))

    def _tip(self, game: Game, text: str) -> None:
        shown = game.get(Tip).number
        number = self.script if isinstance(self.script, int) else shown
        if number >= shown:  # a player who skips ahead is not sent back
            game.put(Tip(text, number))


@record
class ReadCard(Step):
    """Reads an Objective card or a Note, unless it has been read or is gone."""

    card: str
    survivor: str | None
    before_victory = True

    def run(self, game: Game) -> None:
        before, reader = game.get(Reading), _actor(game, self.survivor).id
        if self.card not in before.read + before.gone:
            game.put(replace(before, read=(*before.read, self.card)))
            game.then(*applying(self.card, game.mission.story[self.card].do, reader))
            game.emit(CardRead(reader, self.card))


def applying(
    script: int | str, effects: Sequence[Effect], survivor: str | None, path: tuple[int, ...] = ()
) -> Iterator[Step]:
    return (ApplyEffect(script, (*path, index), survivor) for index in range(len(effects)))


def _actor(game: Game, survivor: str | None) -> Figure:
    """Return who set the story off or, failing them, the first in turn order."""
    figure = game.state.figures.get(survivor or "")
    if figure and not (figure.fate or figure.companion):
        return figure
    return first_in_order(game, game.team or list(game.state.figures.values()))


def _concerned(game: Game, effect: Effect, actor: Figure) -> list[Figure]:
    there = [figure for figure in game.team if effect.to == "everyone" or figure.zone == actor.zone]
    if effect.to == "everyone" and (effect.unmark or effect.cxp):  # a sheet is still there when its Survivor is not
        there = [figure for figure in game.state.figures.values() if not figure.companion and figure.fate != "dead"]
    return [figure for figure in ([actor] if effect.to == "survivor" else there) if allowed(game, effect, figure.id)]


def _give(game: Game, card: str, figure: Figure) -> None:
    game.then(Gain(figure.id, (Item(card, SPARE),)))
    game.emit(Found(figure.id, card, SPARE, STORY))


def _heal(game: Game, wounds: int, figure: Figure) -> None:
    if healed := min(wounds, full_health(game, figure) - figure.health):
        heal(game, figure, [figure], healed)


def _raise_flag(game: Game, flag: str, keyword: str = "") -> None:
    before = game.get(Flags)
    if flag not in before.raised:
        game.put(Flags((*before.raised, flag), before.keywords + (keyword,) * bool(keyword)))
        game.emit(FlagRaised(flag, keyword))


def _clear(game: Game, zones: tuple[str, ...], _: Figure) -> None:
    for zone in zones:
        if gone := game.state.zombies.pop(zone, None):
            game.emit(ZombiesRemoved(zone, gone))


def _remove(game: Game, zones: tuple[str, ...], _: Figure) -> None:
    for zone in zones:
        crates, reading = game.get(Crates).zones, game.get(Reading)
        cards = tuple(name for name, card in unread(game).items() if card.zone == zone)
        if cards or zone in crates:
            game.put(Crates(tuple(other for other in crates if other != zone)))
            game.put(replace(reading, gone=reading.gone + cards))
            game.emit(Lost(zone, crates.count(zone), cards))


_ON_SURVIVORS: dict[str, western.Doing] = {
    **western.ON_SURVIVORS,
    "give": _give,
    "draw": lambda game, deck, figure: game.then(DrawEquipment(figure.id, deck, STORY)),
    "teach": lambda game, skill, figure: teach(game, figure, skill, STORY),
    "adrenaline": lambda game, points, figure: game.then(GainAdrenaline(figure.id, points)),
    "wound": lambda game, wounds, figure: game.then(Wound(figure.id, wounds, "injuries")),
    "heal": _heal,
    "mark": lambda game, name, figure: sheets.mark(game, figure.id, name),
    "unmark": lambda game, name, figure: sheets.unmark(game, figure.id, name),
    "cxp": lambda game, points, figure: game.then(sheets.EarnCxp(figure.id, points)),
}
_ON_THE_TABLE: dict[str, western.Doing] = {
    **western.ON_THE_TABLE,
    "say": lambda game, text, _: game.emit(Told(text)),
    "unlock": lambda game, colour, _: unlock(game, colour),
    "open": lambda game, door, _: game.then(SwingOpen(door)),
    "activate": lambda game, colour, _: switch_spawns(game, colour, active=True),
    "deactivate": lambda game, colour, _: switch_spawns(game, colour, active=False),
    "spawn": lambda game, hordes, _: game.then(*placing(hordes)),
    "zombie_card": lambda game, zones, _: game.then(*map(DrawZombieCard, zones)),
    "noise": lambda game, tokens, _: game.then(*(AddNoise(zone, count) for zone, count in tokens.items())),
    "blaze": lambda game, zones, figure: game.then(*(Blaze(figure.id, zone, thrown=False) for zone in zones)),
    "clear": _clear,
    "remove": _remove,
    "flag": lambda game, flag, _: _raise_flag(game, flag),
    "keyword": lambda game, word, _: _raise_flag(game, slug(word), word),
    "note": lambda game, note, figure: game.then(ReadCard(note, figure.id)),
    "achieve": lambda game, name, _: sheets.achieve(game, name),
    "lose": lambda game, reason, _: game.end(won=False, reason=reason),
}
