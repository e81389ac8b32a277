"""Survivors, cards, zombies and Skills in words."""

from bot.content.components import AttackLine, Card, Components, Skill, Survivor, Zombie
from bot.content.model import LEVELS, Named
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.state import Figure, Item
from bot.render.wording import LEVEL_DOTS, counted, hearts, zone_name
from bot.rules.inventory import item_name


def vitals(game: Game, figure: Figure) -> str:
    """Return Health, Adrenaline and whereabouts in one line."""
    ahead = LEVELS[figure.level + 1 :]
    adrenaline = f"{figure.adrenaline}/{game.components.levels[ahead[0]]}" if ahead else figure.adrenaline
    level = LEVELS[figure.level]
    place = figure.fate or zone_name(game, figure.zone)
    return f"{hearts(game, figure)} · ⚡{adrenaline} {level.title()} · {place}"


def gear(game: Game, figure: Figure) -> str:
    def carried(items: tuple[Item, ...]) -> str:
        return ", ".join(item_name(game, item.key) for item in items) or "empty"

    return f"✋ {carried(figure.hands)} · 🎒 {carried(figure.backpack)}"


def actions_left(game: Game, figure: Figure) -> str:
    left = budget(game, figure)
    return " + ".join([counted(left.ordinary, "Action"), *(f"free {kind.title()}" for kind in left.free)])


def figure_sheet(game: Game, figure: Figure) -> str:
    cards = game.components.card
    lines = [f"### {game.name(figure.id)}", vitals(game, figure)]
    for place, items in (("✋", figure.hands), ("🎒", figure.backpack)):
        lines += [
            f"{place} **{item_name(game, item.key)}**: {_gist(game.components, cards[item.card])}" for item in items
        ]
    learned = {grant.source: grant.skill for grant in figure.learned}
    return "\n".join([*lines, _skill_tree(game.components, game.components.survivor[figure.id], learned)])


def survivor_sheet(components: Components, survivor: Survivor) -> str:
    return f"{_title(survivor)}\n{'❤️' * survivor.health}\n{_skill_tree(components, survivor, {})}"


def card_sheet(components: Components, card: Card | Zombie | Skill) -> str:
    match card:
        case Card():
            copies = [
                f"{deck.cards[card.id]} in the {deck.name} deck" for deck in components.decks if card.id in deck.cards
            ]
            facts = [*_card_facts(components, card), f"-# {', '.join(copies)}" if copies else ""]
        case Zombie():
            facts = [
                f"{counted(card.actions, 'Action')} · {counted(card.wounds, 'Wound')} an attack",
                f"Dies to one hit of Damage {card.toughness} · worth {card.adrenaline} Adrenaline",
                f"Targeting Priority {card.priority}: shots hit the lowest number first",
                card.text,
            ]
        case Skill():
            facts = [card.text]
    return "\n".join(filter(None, [_title(card), *facts]))


def _title(piece: Named) -> str:
    return f"### {piece.name}" + "\n-# These figures are stand-ins, not checked against the box." * piece.stand_in


def _skill_tree(components: Components, survivor: Survivor, learned: dict[str, str]) -> str:
    lines = []
    for level, choices in survivor.skills.items():
        skills = [components.skill[skill] for skill in ([learned[level]] if level in learned else choices)]
        named = " or ".join(f"**{skill.name}**" if level in learned else skill.name for skill in skills)
        start = "" if level in learned or not components.levels[level] else f" (at ⚡{components.levels[level]})"
        lines.append(f"{LEVEL_DOTS[level]} {named}{start}" + (f": {skills[0].text}" if len(skills) == 1 else ""))
    return "\n".join(lines)


def _gist(components: Components, card: Card) -> str:
    return " ".join(_card_facts(components, card))


def _card_facts(components: Components, card: Card) -> list[str]:
    facts = [_attack(style, line) for style, line in (("Melee", card.melee), ("Ranged", card.ranged)) if line]
    facts += [
        f"Range {card.blaze[1]}." if card.blaze else "",
        "Dual: two in Hand attack together." * card.dual,
        f"Opens doors, {'noisily' if card.door == 'noisy' else 'silently'}." if card.door else "",
        f"Takes {card.ammo}." if card.ammo else "",
        f"Use it up for {card.food} Adrenaline." if card.food else "",
        *(components.skill[skill].text for skill in card.skills),
        card.text,
    ]
    return [fact for fact in facts if fact]


def _attack(style: str, line: AttackLine) -> str:
    reach = [f"Range {line.range[0]}–{line.range[1]}"] if style == "Ranged" else []
    dice = counted(line.dice, "die", "dice")
    traits = ["noisy" if line.noisy else "silent", *["reloads after each shot"] * line.reload]
    return f"{style}: {', '.join([*reach, dice, f'hits on {line.accuracy}+', f'Damage {line.damage}', *traits])}."
