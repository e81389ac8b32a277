"""Answers the game's questions. The rules' own default stands wherever it is as good as any, or the topic is new."""

import re
from collections.abc import Callable
from itertools import starmap

from bot.autoplay.arms import arms
from bot.autoplay.bearer import bearer, costs_a_card
from bot.autoplay.cards import cards_of, with_cards
from bot.autoplay.errands import errand
from bot.autoplay.gear import best_hands, kit_worth, least_loss
from bot.engine.game import Game
from bot.engine.questions import Question
from bot.engine.state import Figure, Grant
from bot.rules.attacks import Attack
from bot.rules.classic import zombivors
from bot.rules.classic.breeds.toxic import spraying
from bot.rules.classic.competitive import are_rivals
from bot.rules.inventory import DEPLETED, card_of, item_name
from bot.rules.sharing import Share
from bot.rules.sheets import Sheets
from bot.rules.votes import ABSTAIN

# What a Skill adds to a turn, as a share of it, beyond any dice that it brings.
_EXTRA_ACTION = 0.25
_KNACKS = {
    "medic": 0.25,
    "sprint": 0.22,
    **dict.fromkeys(("combat_reflexes", "steady_hand"), 0.2),
    **dict.fromkeys(("slippery", "jump", "shove", "sniper", "charge", "sidestep", "webbing"), 0.15),
    "vade_retro": 0.2,
    **dict.fromkeys(("blessing", "engineer"), 0.1),
    **dict.fromkeys(("first_aid", "tough_once", "inspire"), 0.25),
    **dict.fromkeys(("toll_free", "double_stride", "stacking_stride", "toxic_immunity"), 0.15),
}
# The same for a Bonus Action, which comes once a mission but when it is most needed.
_BONUS_ACTION = 0.17
# A person who offers a trade may know better, so it takes a clear loss to turn one down.
_GOODWILL = 0.1
# The chance that a Depleted weapon is of use again.
_REFILLED = 0.4
# What all of a Survivor's Health is worth, in the unit of Equipment.
_FRAIL = 3.0

_DEFAULTS = {
    "wounds": "That leaves the weakest Survivor with the most Health.",
    "hits": "That kills the most dangerous zombies first.",
    "split": "That sends them where they can do the least harm.",
    "ko": "That spares those whom the team would miss most.",
    "shooters": "That puts them as far from the Survivors as can be.",
    "decision": "What follows from each choice is secret, so the first is as good as any.",
    "noise": "That leaves the token where it is if it can, so that no zombie is drawn anywhere new.",
    "covering": "That kills the nearest zombie, and the most dangerous of those.",
    "guard": "A Wound would cost a card as well.",
    "rivals": "That puts the hits on zombies where it can, and on teammates last.",
    "drills": "Moving and shooting together are of use in the most rounds.",
    "reroll": "A roll with fewer hits than average is worth rolling again, and any other is worth keeping.",
}


def answer(game: Game, question: Question) -> tuple[str, str]:
    """Return the value of a choice, and why."""
    if decide := _TOPICS.get(question.topic):
        return decide(game, game.state.figures[question.survivor], question)
    return question.default, _DEFAULTS.get(question.topic, "That is the usual choice.")


def _drop(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    keys, who = [choice.value for choice in question.choices], bearer(game, figure)
    offered = [card_of(key) for key in keys]
    cards = with_cards(cards_of(figure.inventory), question.gains)
    cards = tuple(card for card in cards if card in offered)

    def left_without(key: str) -> float:
        if DEPLETED in key:
            once_refilled = kit_worth(who, with_cards(cards, [card_of(key)]))
            return kit_worth(who, cards) * (1 + _REFILLED) - _REFILLED * once_refilled
        return kit_worth(who, with_cards(cards, lost=[card_of(key)]))

    key = max(keys, key=left_without)
    return key, f"The {item_name(game, key)} adds the least to what {game.name(figure.id)} carries."


def _pick_skill(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    best = max(question.choices, key=lambda choice: _skill_worth(game, figure, choice.value))
    return best.value, f"{best.label} does most for {game.name(figure.id)}, with the cards carried now."


def _skill_worth(game: Game, figure: Figure, name: str) -> float:
    skill, who, cards = game.components.skill[name], bearer(game, figure), cards_of(figure.inventory)
    now = arms(who, best_hands(who, cards), cards)
    if skill.effect in ("free_action", "extra_action"):
        best = max(now.melee, now.ranged) or 1
        use = {"melee": 0.8 * now.melee / best, "ranged": 0.9 * now.ranged / best, "search": 0.3, "refill": 0.2}
        return _EXTRA_ACTION * use.get(skill.scope, 1)
    who = who._replace(learned=(*who.learned, Grant(name, "")))
    then = arms(who, best_hands(who, cards), cards)
    return _KNACKS.get(skill.effect, 0) + (then.worth / now.worth - 1 if now.worth else 0)


def _reward(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    skills = game.components.sheet.open_skills(game.get(Sheets).of(figure.id).skills)
    if any(_skill_worth(game, figure, skill) > _BONUS_ACTION for skill in skills):
        return "skill", f"A Campaign Skill would help {game.name(figure.id)} in most turns."
    return "bonus", "No Campaign Skill that is left does as much as one more Action in a tight spot."


def _vote(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    return ABSTAIN.value, "The story is for people to decide."


def _break(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    who, cards = bearer(game, figure), cards_of(figure.inventory)
    losses = {
        choice.value: [card_of(choice.value)] if card_of(choice.value) in cards else question.losses
        for choice in question.choices
    }
    best = max(losses, key=lambda value: kit_worth(who, with_cards(cards, lost=losses[value])))
    return best, f"{game.name(figure.id)} will miss the {item_name(game, losses[best][0])} the least."


def _consent(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    gift, request = question.gains, question.losses
    trader = game.state.figures[game.state.turns[-1].survivor]
    if are_rivals(game, figure, trader):
        return "no", f"{game.name(trader.id)} is a rival, and would not offer it for nothing."
    gain = 0.0
    for each, gained, lost in ((figure, gift, request), (trader, request, gift)):
        who, cards = bearer(game, each)._replace(tool=0, supplies=()), cards_of(each.inventory)
        gain += kit_worth(who, with_cards(cards, gained, lost)) - kit_worth(who, cards)
    pair = f"{game.name(figure.id)} and {game.name(trader.id)}"
    if gain < -_GOODWILL:
        return "no", f"That trade would leave {pair} worse armed between them."
    return "yes", f"That trade costs {pair} little or nothing between them."


def _escort(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    """The first question is who lends their abilities, and the second how many more come."""
    names = [choice.value for choice in question.choices if choice.value in game.components.survivor]
    if not names:
        return question.default, "Every Companion who comes is another pair of hands."
    known = {grant.skill for grant in figure.learned}

    def lent(name: str) -> float:
        return sum(_skill_worth(game, figure, skill) for skill in game.components.lent_by(name) if skill not in known)

    best = max(names, key=lent)
    return best, f"{game.name(best)} lends the abilities that do most for {game.name(figure.id)}."


def _ride(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    job = errand(game, figure)
    if job.place == figure.zone and not job.haul.steps and not figure.acted:
        return "stay", f"{game.name(figure.id)} has yet to see to {job.what} in {figure.zone}."
    return "ride", "A ride is free, and keeps the team together."


def _rise(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    zombies = game.state.zombies.get(figure.zone, {})
    if sum(count * game.components.zombie[kind].actions for kind, count in zombies.items()) < zombivors.HEALTH:
        return "rise", f"As a Zombivor, {game.name(figure.id)} can stand all that is in {figure.zone}."
    return "stay", f"The zombies in {figure.zone} could kill {game.name(figure.id)} for good."


def _shares(question: Question) -> dict[str, Share]:
    """Return the choices that share everything out by name, the default first."""
    named = (choice.value for choice in question.choices if "=" in choice.value)
    return {value: {name: int(count) for name, count in re.findall(r"([^,=]+)=(\d+)", value)} for value in named}


def _wounds(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    """Where each Wound costs a card, they go to those who can spare the Health and then the cards."""
    shares = _shares(question)
    if question.default not in shares or not costs_a_card(game, figure):
        return question.default, _DEFAULTS["wounds"]

    def loss(name: str, wounds: int) -> float:
        victim = game.state.figures[name]
        price = least_loss(game, victim, wounds) + _FRAIL * wounds / victim.health
        return -price if are_rivals(game, figure, victim) else price

    best = min(shares, key=lambda value: sum(starmap(loss, shares[value].items())))
    return best, "That costs the team the least in cards and Health."


def _fall(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    shares = _shares(question)

    def rivals(value: str) -> int:
        return sum(are_rivals(game, figure, game.state.figures[name]) for name in shares[value])

    if shares and rivals(best := max(shares, key=rivals)):
        return best, f"That spares as many of {game.name(figure.id)}'s own team as can be."
    return question.default, _DEFAULTS["ko"]


def _hits(game: Game, figure: Figure, question: Question) -> tuple[str, str]:
    shares, blow = _shares(question), Attack(figure.id, "melee", "", figure.zone)
    if question.default in shares and shares[question.default].keys() <= game.state.zombies.get(figure.zone, {}).keys():
        best = min(shares, key=lambda value: spraying(game, blow, shares[value]))
        if best != question.default:
            return best, f"That spares {game.name(figure.id)} the most toxic blood."
    return question.default, _DEFAULTS["hits"]


_TOPICS: dict[str, Callable[[Game, Figure, Question], tuple[str, str]]] = {
    "room": _drop,
    "lose": _drop,
    "rise": _rise,
    "ko": _fall,
    "wounds": _wounds,
    "hits": _hits,
    "skill": _pick_skill,
    "trade": _consent,
    "reward": _reward,
    "vote": _vote,
    "break": _break,
    "escort": _escort,
    "ride": _ride,
}
