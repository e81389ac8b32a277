"""Companions drawn at random and set on the map, some of them on an Objective card."""

from collections.abc import Mapping
from dataclasses import field, replace

from bot.content.references import ANY
from bot.content.western import Recruit
from bot.engine.game import Game
from bot.engine.hooks import Rule
from bot.engine.records import record
from bot.engine.state import RuleState
from bot.engine.step import Step
from bot.engine.verbs import Action
from bot.rules.companions import Rally, TryToRally, place
from bot.rules.effects import Lost, ReadCard
from bot.rules.flags import is_between
from bot.rules.objective_cards import TakeStoryCard, waits_for
from bot.rules.posse.strangers import draw_stranger
from bot.rules.reading import Reading, unread
from bot.rules.wounds import Eliminated

rule = Rule()


@record
class Recruits(RuleState):
    """For each Companion who was drawn, their place under the mission's `recruits`."""

    entries: Mapping[str, int] = field(default_factory=dict)


@record
class PlaceRecruits(Step):
    """Draws for those of a given class first, so that the others do not use them up."""

    def run(self, game: Game) -> None:
        entries = {}
        for index, entry in sorted(enumerate(game.mission.recruits), key=lambda each: each[1].role == ANY):
            for name in filter(None, (draw_stranger(game, entry.role) for _ in range(entry.count))):
                place(game, name, entry.zone, to_be_found=True)
                entries[name] = index
        game.put(Recruits(entries))


def entry_of(game: Game, companion: str) -> Recruit | None:
    index = game.get(Recruits).entries.get(companion)
    return None if index is None else game.mission.recruits[index]


def standing_on(game: Game, card: str) -> list[str]:
    return [figure.id for figure in game.survivors if (entry := entry_of(game, figure.id)) and entry.card == card]


@rule.during("setup")
def _place(game: Game) -> None:
    game.then(PlaceRecruits())


@rule.forbids(Rally.name)
def _not_yet(game: Game, action: Action) -> str | None:
    if not (action.args and (entry := entry_of(game, action.args[0]))):
        return None
    if card := unread(game).get(entry.card):
        return waits_for(game, card, action.survivor)
    if entry.until and is_between(game, None, entry.until):
        note = game.mission.story.get(entry.card)
        why = note.keep if note and note.keep else "Something else must be done first."
        return f"{game.name(action.args[0])} will not come yet. {why}"
    return None


@rule.forbids(TakeStoryCard.name)
def _by_rallying(game: Game, action: Action) -> str | None:
    on_it = standing_on(game, action.args[0]) if action.args and action.args[0] in unread(game) else []
    return f"That card is read by rallying {game.name(on_it[0])}." if on_it else None


@rule.intercepts(TryToRally)
def _hear_them_out(game: Game, step: TryToRally) -> Step:
    entry = entry_of(game, step.companion)
    return ReadCard(entry.card, step.survivor) if entry and entry.card in unread(game) else step


@rule.reacts(Eliminated)
def _gone_too_soon(game: Game, event: Eliminated) -> None:
    entry, reading = entry_of(game, event.survivor), game.get(Reading)
    if entry and entry.card in unread(game) and not standing_on(game, entry.card):
        game.put(replace(reading, gone=(*reading.gone, entry.card)))
        game.emit(Lost(entry.zone, 0, (entry.card,)))
