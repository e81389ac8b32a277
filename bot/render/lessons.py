"""Which rules are touching a player now, so that each can be explained the first time."""

from collections.abc import Sequence

from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure
from bot.render.rulebook import TOPICS
from bot.rules import horde, votes
from bot.rules.all_out import Broke, Mended
from bot.rules.attacks import Manner
from bot.rules.beams import has_light
from bot.rules.burning_zone import Burning
from bot.rules.clock import Clock, is_night
from bot.rules.companions import followers
from bot.rules.forced_doors import Breaches
from bot.rules.ko import lying
from bot.rules.military import is_military
from bot.rules.night import Roused
from bot.rules.sheets import Achieved, CxpEarned, Marked, Sheets, bonus_left
from bot.rules.shooters import SHOOTER, ShootersFired

LESSONS = {topic.id: topic for topic in TOPICS if topic.lesson}


def touching(game: Game, survivors: Sequence[str], news: Sequence[Event]) -> list[str]:
    """Return the topics that concern the player of these Survivors, the most pressing first."""
    rules = game.scenario.box.rules
    if not (rules or game.mission.cards):
        return []
    mine = [figure for figure in game.team if figure.id in survivors]
    seen = {type(event) for event in news}
    own = {type(event) for event in news if getattr(event, "survivor", None) in survivors}
    asked = game.state.pause.open.values() if game.state.pause else ()
    topics = {
        "votes": any(question.topic == votes.TOPIC and question.survivor in survivors for question in asked),
        "knocked-out": lying(game),
        "breaks": own & {Broke, Mended},
        "cxp": CxpEarned in own,
        "achievements": Achieved in seen or Marked in own,
        "night": is_night(game),
        "light-beams": Roused in seen or (is_night(game) and any(has_light(game, figure) for figure in mine)),
        "shooters": ShootersFired in seen or horde.on_board(game, [SHOOTER]),
        "all-out": "all-out" in rules and any(_can_go_all_out(game, figure) for figure in mine),
        "burning-zone": game.get(Burning).zone,
        "forced-doors": game.get(Breaches).weak,
        "contaminated": "contagion" in rules
        and any(game.get(Sheets).of(figure.id).times(rules["contagion"]["mark"]) for figure in mine),
        "objective-cards": game.mission.cards,
        "pennys-quest": "companion-cover" in rules,
        "pennys-wrath": "backpack-attack" in rules and any(followers(game, figure) for figure in mine),
        "bonus-actions": any(bonus_left(game, figure) for figure in mine),
        "military-tiles": any(game.board.zones[each.zone].indoors and is_military(game, each.zone) for each in mine),
        "the-clock": game.get(Clock).hour is not None and not is_night(game),
    }
    return [topic for topic, touches in topics.items() if touches]


def lesson_line(topic: str) -> str:
    return f"> 🎓 **{LESSONS[topic].name}.** {LESSONS[topic].lesson}"


def _can_go_all_out(game: Game, figure: Figure) -> bool:
    attacks = (action for verb in ("melee", "shoot") for action in legal_actions(game, figure.id, verb))
    return any(Manner.ALL_OUT in action.args[-1] for action in attacks)
