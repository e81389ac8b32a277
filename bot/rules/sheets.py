"""Campaign Sheets within a mission: what they bring to it, and what is earned on them."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple

from bot.content.names import slug
from bot.engine.budget import is_playing, use_up
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.hooks import Rule, Stage
from bot.engine.questions import Choice, Question
from bot.engine.records import record
from bot.engine.state import Figure, Grant, RuleState
from bot.engine.step import Step
from bot.rules import decks
from bot.rules.adrenaline import LevelReached, pick_skill, teach
from bot.rules.companions import FIRST_LEADER
from bot.rules.equipment import SPARE, deal

SOURCE = "sheet"
# Noted in the turn during which a Bonus Action was earned.
JUST_EARNED = "bonus-earned"

rule = Rule()


class Sheet(NamedTuple):
    """One Survivor's sheet. `bonus` Actions are in reserve. `marks` are individual achievements, with repeats.

    `posse` holds the sheet's other members who are alive.
    """

    cxp: int = 0
    skills: tuple[str, ...] = ()
    bonus: int = 0
    spent: int = 0
    kept: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()
    posse: tuple[str, ...] = ()

    def times(self, mark: str) -> int:
        return sum(slug(each) == slug(mark) for each in self.marks)


@record
class Sheets(RuleState):
    """The team's sheets by Survivor, its achievements, the missions won, who leads its Companion, and its dead."""

    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    achievements: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    leader: str = ""
    dead: tuple[str, ...] = ()

    def of(self, survivor: str) -> Sheet:
        return self.sheets.get(survivor) or Sheet()


@record
class CxpEarned(Event):
    """A Survivor's Campaign Experience rose by `points`, to `total`."""

    survivor: str
    points: int
    total: int


@record
class RewardChosen(Event):
    """A milestone brought a Campaign Skill or, with none, a Bonus Action."""

    survivor: str
    skill: str | None


@record
class Marked(Event):
    """An individual achievement was written once more, or struck out once."""

    survivor: str
    mark: str
    change: int


@record
class Achieved(Event):
    """The team earned an achievement."""

    name: str


@record
class EarnCxp(Step):
    """Ticks CXP boxes, as far as there are any."""

    survivor: str
    points: int
    before_victory = True

    def run(self, game: Game) -> None:
        sheet = game.get(Sheets).of(self.survivor)
        if points := min(self.points, game.components.sheet.boxes - sheet.cxp):
            write(game, self.survivor, sheet._replace(cxp=sheet.cxp + points))
            game.emit(CxpEarned(self.survivor, points, sheet.cxp + points))
            game.then(ClaimRewards(self.survivor))


@record
class ClaimRewards(Step):
    """Has a Survivor choose a reward for each milestone that has not had one."""

    survivor: str
    before_victory = True

    def run(self, game: Game) -> None:
        figure, sheet = game.state.figures[self.survivor], game.get(Sheets).of(self.survivor)
        printed, taken = game.components.sheet, len(sheet.skills) + sheet.bonus
        if not printed.owed(sheet.cxp, taken):
            return
        prompt = f"{game.name(figure.id)} reaches the milestone at {printed.milestones[taken]} CXP."
        bonus = Choice("bonus", "A Bonus Action", "One more Action in every mission, to spend when you like.")
        skill = Choice("skill", "A Campaign Skill", "One more Skill, now and in every mission to come.")
        if game.ask(Question("reward", figure.id, f"{prompt} Which reward?", (bonus, skill))) == bonus.value:
            write(game, figure.id, sheet._replace(bonus=sheet.bonus + 1))
            game.emit(RewardChosen(figure.id, None))
            if is_playing(game, figure):
                use_up(game, JUST_EARNED)
        else:
            chosen = pick_skill(game, figure, prompt, printed.open_skills(sheet.skills))
            write(game, figure.id, sheet._replace(skills=(*sheet.skills, chosen)))
            game.emit(RewardChosen(figure.id, chosen))
            teach(game, figure, chosen, SOURCE)
        game.then(self)


def write(game: Game, survivor: str, sheet: Sheet) -> None:
    before = game.get(Sheets)
    game.put(replace(before, sheets={**before.sheets, survivor: sheet}))


def achieve(game: Game, name: str) -> None:
    before = game.get(Sheets)
    if slug(name) not in map(slug, before.achievements):
        game.put(replace(before, achievements=(*before.achievements, name)))
        game.emit(Achieved(name))


def mark(game: Game, survivor: str, name: str) -> None:
    sheet = game.get(Sheets).of(survivor)
    write(game, survivor, sheet._replace(marks=(*sheet.marks, name)))
    game.emit(Marked(survivor, name, 1))


def unmark(game: Game, survivor: str, name: str) -> None:
    sheet = game.get(Sheets).of(survivor)
    if sheet.times(name):
        index = [slug(each) for each in sheet.marks].index(slug(name))
        write(game, survivor, sheet._replace(marks=sheet.marks[:index] + sheet.marks[index + 1 :]))
        game.emit(Marked(survivor, name, -1))


@rule.during("setup")
def _bring_the_sheets(game: Game) -> None:
    for figure in game.team:
        sheet = game.get(Sheets).of(figure.id)._replace(spent=0)
        write(game, figure.id, sheet)
        figure.learned = (*figure.learned, *(Grant(skill, SOURCE) for skill in sheet.skills))
        for card in sheet.kept:
            _hand_out(game, figure, card)
    game.then(*(ClaimRewards(figure.id) for figure in game.team))


def _hand_out(game: Game, figure: Figure, card: str) -> None:
    """A kept card comes out of a deck, unless no deck of this mission has any."""
    holding = [deck.id for deck in game.components.decks if card in deck.cards and deck.id != decks.STARTING]
    deck = next((deck for deck in holding if decks.pull(game, deck, card)), None)
    if deck or not holding:
        deal(game, figure, card, deck or SPARE)


@rule.reacts(LevelReached)
def _experience(game: Game, event: LevelReached) -> None:
    if event.level in ("orange", "red"):
        game.then(EarnCxp(event.survivor, 1))


@rule.changes(FIRST_LEADER, Stage.SET)
def _as_agreed(game: Game, companion: str, leader: Figure) -> Figure:
    return game.state.figures.get(game.get(Sheets).leader, leader)
