"""Survivors, cards, zombies and Skills as they are printed, in words."""

from collections.abc import Iterable

from bot.content.components import AttackLine, Card, Components, Role, Skill, Survivor, Zombie
from bot.content.model import Named, names_of
from bot.content.names import counted, listed
from bot.render.markdown import plain
from bot.render.wording import LEVEL_DOTS
from bot.rules.adrenaline import Tree
from bot.rules.classic import zombivors
from bot.rules.classic.ultrared_gear import REWARD as ULTRARED_REWARD

_BREEDS = {
    "toxic": "Killing one in your own Zone deals you a Wound.",
    "berserker": "Shots do not harm it.",
    "skinner": "A 1 in the roll that kills it leaves a Crawler.",
}
_CALIBRES = ("light", "heavy")


def calling(components: Components, survivor: Survivor, between: str = ", ") -> str:
    """Return a Survivor's class, if they have one, and their first Skill."""
    role, skill = components.role.get(survivor.role or ""), components.skill.get(survivor.first_skill or "")
    return between.join(each.name for each in (role, skill) if each)


def survivor_sheet(components: Components, survivor: Survivor) -> str:
    lines = [title(survivor), "❤️" * survivor.health]
    if not survivor.skills and survivor.role in _only_companions(components):
        return "\n".join([*lines, *companion_facts(components, survivor, components.lent_by(survivor.id))])
    lines.append(skill_lines(components, survivor, {}, survivor.skills))
    lines += (f"💪 {skill.name}: {skill.text}" for skill in map(components.skill.__getitem__, survivor.also))
    if survivor.zombivor:
        lines += [
            f"**As a Zombivor** {'❤️' * zombivors.HEALTH}",
            skill_lines(components, survivor, {}, survivor.zombivor),
        ]
    return "\n".join(lines)


def _only_companions(components: Components) -> set[str]:
    """Return the classes that no player's Survivor has."""
    return set(components.role) - {each.role for each in components.survivors if each.skills}


def companion_facts(components: Components, survivor: Survivor, skills: Iterable[str]) -> list[str]:
    lent = (components.skill[skill] for skill in skills)
    facts = [f"Their Leader has **{skill.name}**: {skill.text}" for skill in lent]
    if survivor.role not in _only_companions(components):
        return facts
    role = components.role[survivor.role or ""]
    if role.dog:
        facts.append(f"In its Handler's Zone it adds {counted(role.dog, 'die', 'dice')} to their Melee attacks.")
        facts.append(f"It can be told to run three Zones, {'search, ' * role.sniffs}bark or bite.")
    if role.weapon:
        facts.append(f"Attacks when told to. {gist(components, components.card[role.weapon])}")
    if "handyman" in role.skills:
        facts.append("Opens a door or breaks a barricade when told to, silently.")
    return [*facts, f"-# Takes {counted(role.slots, 'slot') if role.slots else 'no slot'}. One Wound kills."]


def card_sheet(components: Components, card: Card | Zombie | Skill) -> str:
    match card:
        case Card():
            copies = [
                f"{deck.cards[card.id]} in the {deck.name} deck" for deck in components.decks if card.id in deck.cards
            ]
            facts = [*_card_facts(components, card), *_campaign_facts(card), f"-# {', '.join(copies)}" * bool(copies)]
        case Zombie():
            facts = [
                f"{counted(card.actions, 'Action')} · {counted(card.wounds, 'Wound')} an attack",
                f"{_weakness(card)} · worth {card.adrenaline} {components.points}",
                f"Targeting Priority {card.priority}: shots hit the lowest number first",
                card.text,
                _BREEDS.get(card.breed or "", "") * (card.trait != "grabs"),
            ]
        case Skill():
            facts = [card.text]
    return "\n".join(filter(None, [title(card), *facts]))


def _weakness(zombie: Zombie) -> str:
    return "No hit kills it" if zombie.trait == "grabs" else f"Dies to one hit of Damage {zombie.toughness}"


def title(piece: Named) -> str:
    return f"### {piece.name}" + "\n-# These figures are stand-ins, not checked against the box." * piece.stand_in


def skill_lines(components: Components, survivor: Survivor, learned: dict[str, str], tree: Tree) -> str:
    lines = ["🧒 **Kid**: one Move each turn slips past zombies."] * survivor.kid
    if role := components.role.get(survivor.role or ""):
        lines.append(f"🤠 **{role.name}**: {_abilities(components, role)}")
    for level, choices in tree.items():
        skills = [components.skill[skill] for skill in ([learned[level]] if level in learned else choices)]
        named = " or ".join(f"**{skill.name}**" if level in learned else skill.name for skill in skills)
        start = "" if level in learned or not components.levels[level] else f" (at ⚡{components.levels[level]})"
        lines.append(f"{LEVEL_DOTS[level]} {named}{start}" + (f": {skills[0].text}" if len(skills) == 1 else ""))
    return "\n".join(lines)


def _abilities(components: Components, role: Role) -> str:
    skills = (components.skill[skill] for skill in role.skills)
    return " ".join(f"{skill.name}. " * (skill.name != role.name) + skill.text for skill in skills)


def class_name(components: Components, role: Role) -> str:
    """A kind of Companion must not hide the Skill of the same name."""
    return role.name + " Companion" * (role.id in components.skill and role.id in _only_companions(components))


def class_sheet(components: Components, role: Role) -> str:
    people = [each for each in components.survivors if each.role == role.id]
    members = listed(each.name for each in people)
    if role.id in _only_companions(components):
        return "\n".join(
            [
                f"### {class_name(components, role)}",
                *companion_facts(components, people[0], role.skills),
                f"-# {members}",
            ]
        )
    start = f"Starts with the {components.card[role.weapon].name}. A Companion lends their Leader these abilities."
    return f"{title(role)}\n{_abilities(components, role)}\n{start}\n-# {members}"


def gist(components: Components, card: Card) -> str:
    return " ".join(_card_facts(components, card))


def _card_facts(components: Components, card: Card) -> list[str]:
    facts = [_attack(style, line) for style, line in (("Melee", card.melee), ("Ranged", card.ranged)) if line]
    facts += [f"A {card.gun}."] * bool(card.gun)
    facts += [
        f"Range {'–'.join(map(str, dict.fromkeys(thrown)))}." if (thrown := card.blaze or card.holy) else "",
        "Thrown, it kills everything in the Zone, friends too." * bool(card.blaze and not card.text),
        "It makes a Boom." * card.boom,
        _steam(card),
        f"Armor {card.armor}+: roll a die against each zombie's attack, but an Abomination's." * bool(card.armor),
        f"Gives {counted(card.assist, 'die', 'dice')} to a Melee weapon in the other Hand."
        * bool(card.assist and not card.text),
        f"It adds {counted(card.steam_assist, 'Steam die', 'Steam dice')} too." * bool(card.steam_assist),
        "Dual: two in Hand attack together." * card.dual,
        f"Opens doors, {'noisily' if card.door == 'noisy' else 'silently'}." if card.door else "",
        f"Takes {card.ammo}{' ammunition' * (card.ammo in _CALIBRES)}." if card.ammo else "",
        f"Made of {listed(names_of(components.card, card.parts))}, for free." * bool(card.parts),
        f"Ultrared: it works only at Red. Discarding it gives {ULTRARED_REWARD} XP." * card.ultrared,
        f"Use it up for {card.food} {components.points}." if card.food else "",
        *(components.skill[skill].text for skill in card.skills),
        plain(card.text),
        "It takes no slot." * card.invention,
    ]
    return [fact for fact in facts if fact]


def _steam(card: Card) -> str:
    bonus = {"pistol": "a free Reload", "rifle": "+1 Range", None: "+1 to each die"}[card.gun]
    gains = [
        counted(card.steam, "Steam die", "Steam dice"),
        bonus,
        *[f"+{card.steam_damage} Damage"] * bool(card.steam_damage),
    ]
    return f"Full Steam: {listed(gains)}." * bool(card.steam)


def _campaign_facts(card: Card) -> list[str]:
    figures = {"All-Out": card.all_out, "Keep": card.keep}
    printed = ", ".join(f"{name} {figure}" for name, figure in figures.items() if figure)
    return [f"-# With the campaign rules: {printed}"] * bool(printed)


def _attack(style: str, line: AttackLine) -> str:
    reach = [f"Range {line.range[0]}–{line.range[1]}"] if style == "Ranged" else []
    dice = counted(line.dice, "die", "dice")
    traits = ["noisy" if line.noisy else "silent", *["must be reloaded after each shot"] * line.reload]
    return f"{style}: {', '.join([*reach, dice, f'hits on {line.accuracy}+', f'Damage {line.damage}', *traits])}."
