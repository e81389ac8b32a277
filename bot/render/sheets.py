"""Survivors, cards, zombies and Skills in words."""

from collections.abc import Iterable

from bot.campaign.entries import tallied
from bot.content.classic import HELICOPTER
from bot.content.components import AttackLine, Card, Components, Role, Skill, Survivor, Zombie
from bot.content.model import LEVELS, Named
from bot.content.names import listed
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.state import Figure, Item
from bot.render.wording import LEVEL_DOTS, counted, hearts, plain, plays_by, zone_name
from bot.rules.adrenaline import Tree, next_skill_at, skill_tree
from bot.rules.attacks import BACKPACK_ACTION
from bot.rules.cars.fleet import Car, car_of
from bot.rules.classic import wounded, zombivors
from bot.rules.classic.airways import aloft
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.breeds.vips import FIGURES, Collections
from bot.rules.classic.ultrared_gear import REWARD as ULTRARED_REWARD
from bot.rules.classic.zombivors import is_zombivor, laid_low
from bot.rules.companions import followers, lent_skills, stranded
from bot.rules.inventory import bulky, free_slots, item_name, names
from bot.rules.ko import lying
from bot.rules.posse.convoy import Convoy
from bot.rules.sheets import Sheets
from bot.rules.western.classes import SOURCE as CLASS
from bot.rules.wounds import wounds_of

_BREEDS = {
    "toxic": "Killing one in your own Zone deals you a Wound.",
    "berserker": "Shots do not harm it.",
    "skinner": "A 1 in the roll that kills it leaves a Crawler.",
}
_CALIBRES = ("light", "heavy")
_FREE = {
    BACKPACK_ACTION: "attack from the Backpack",
    **{f"all-out-{style}": f"All-Out {style.title()}" for style in ("melee", "ranged", "combat")},
}


def vitals(game: Game, figure: Figure) -> str:
    """Return Health, Adrenaline and whereabouts in one line."""
    place, car = whereabouts(game, figure), car_of(game, figure)
    if car:
        place += f" · {'🚁' if car.kind == HELICOPTER else '🚗'} {seat_in(car, figure)}"
        place += ", in the air" * (figure in aloft(game))
    if figure.companion:
        role = f"Companion of {game.name(figure.leader)}" if figure.leader else "Companion with no Leader"
        role = "with the Convoy" if figure.id in game.get(Convoy).members else role
        return f"{hearts(game, figure)} · {role} · {place}"
    ahead, level = next_skill_at(game, figure), LEVELS[figure.level]
    adrenaline = f"{figure.adrenaline}/{ahead}" if ahead else figure.adrenaline
    unit = f" {game.components.points}," * game.components.points.isupper()  # only an abbreviation fits
    undead = " · Zombivor" * is_zombivor(game, figure)
    return f"{hearts(game, figure)}{undead} · ⚡{adrenaline}{unit} {level.title()} · {place}"


def seat_in(car: Car, figure: Figure) -> str:
    steering = "piloting" if car.kind == HELICOPTER else "driving"
    return f"{steering if car.driver == figure.id else 'in'} the {car.name}"


def about_to_rise(game: Game) -> list[Figure]:
    return laid_low(game) if zombivors.NAME in game.scenario.box.rules else []


def whereabouts(game: Game, figure: Figure) -> str:
    if deadline := lying(game).get(figure.id):
        return f"knocked out in {zone_name(game, figure.zone)}, to be rescued by the end of round {deadline}"
    if figure in about_to_rise(game):
        return f"down in {zone_name(game, figure.zone)}, to rise as a Zombivor"
    return figure.fate or zone_name(game, figure.zone)


def rescues(game: Game) -> list[str]:
    """Return a line for each Survivor who lies knocked out, and each Zone with Companions who have no Leader."""
    figures, now, leaderless = game.state.figures, game.state.round, dict[str, list[str]]()
    for each in stranded(game):
        if each.id not in game.get(Convoy).members:
            leaderless.setdefault(each.zone, []).append(game.name(each.id))
    return [
        *(
            f"😵 **Rescue {game.name(name)} in {figures[name].zone}** "
            + ("this round" if deadline == now else f"by the end of round {deadline}")
            for name, deadline in lying(game).items()
        ),
        *(
            f"🫂 **{listed(names)} need{'s' * (len(names) == 1)} a Leader** in {zone}"
            for zone, names in leaderless.items()
        ),
    ]


def progress_line(game: Game, figure: Figure) -> str:
    """Return what a Campaign Sheet holds that matters in play, if anything."""
    sheet = game.get(Sheets).of(figure.id)
    marks = map(plain, tallied(sheet.marks))
    bonus = f"{sheet.bonus - sheet.spent} of {counted(sheet.bonus, 'Bonus Action')} left" * bool(sheet.bonus)
    unusable = [grant for grant in figure.learned if grant not in game.skills(figure)] if sheet.marks else []
    lost = f"cannot use {listed(game.components.skill[grant.skill].name for grant in unusable)}" * bool(unusable)
    parts = [f"{sheet.cxp} CXP" * bool(sheet.cxp), bonus, *marks, lost]
    return f"🎖️ {' · '.join(filter(None, parts))}" * any(parts)


def gear(game: Game, figure: Figure) -> str:
    def carried(items: tuple[Item, ...]) -> str:
        return ", ".join(item_name(game, item.key) for item in items) or "empty"

    stowed, inventions = _stowed_and_worn(game, figure)
    worn = f" · ⚙️ {carried(inventions)}" * bool(inventions)
    led = "".join(f" · {_follower(game, figure, follower)}" for follower in followers(game, figure))
    hurt = f" · {hurts}" if (hurts := _wounded_cards(game, figure)) else ""
    return f"✋ {carried(figure.hands)} · 🎒 {carried(stowed)}{worn}{hurt}{led}"


def _follower(game: Game, leader: Figure, follower: Figure) -> str:
    if not is_dog(game, follower):
        return f"🫂 {game.name(follower.id)}"
    find = f" with {names(game, (item.key for item in follower.inventory))}" * bool(follower.inventory)
    return f"🐕 {game.name(follower.id)}" + f" in {follower.zone}" * (follower.zone != leader.zone) + find


def _wounded_cards(game: Game, figure: Figure) -> str:
    if figure.fate or not (plays_by(game, wounded.rule) and (wounds := wounds_of(game, figure))):
        return ""
    return f"🩸 {counted(wounds, 'Wounded card')}, {counted(max(0, free_slots(game, figure)), 'slot')} free"


def _stowed_and_worn(game: Game, figure: Figure) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    stowed = tuple(bulky(game, figure.backpack))
    return stowed, tuple(item for item in figure.backpack if item not in stowed)


def calling(components: Components, survivor: Survivor) -> str:
    """Return a Survivor's class, if they have one, and their first Skill."""
    role, skill = components.role.get(survivor.role or ""), components.skill.get(survivor.first_skill or "")
    return ", ".join(each.name for each in (role, skill) if each)


def actions_left(game: Game, figure: Figure) -> str:
    left = budget(game, figure)
    ordinary = [counted(left.ordinary, "Action")] * bool(left.ordinary or not left.free)
    return " + ".join([*ordinary, *(f"free {_FREE.get(kind, kind.title())}" for kind in left.free)])


def figure_sheet(game: Game, figure: Figure) -> str:
    cards = game.components.card
    lines = [f"### {game.name(figure.id)}", vitals(game, figure)]
    for place, items in zip(("✋", "🎒", "⚙️"), (figure.hands, *_stowed_and_worn(game, figure)), strict=True):
        lines += [
            f"{place} **{item_name(game, item.key)}**: {_gist(game.components, cards[item.card])}" for item in items
        ]
    survivor, kept = game.components.survivor[figure.id], game.get(Collections).kept.get(figure.id, ())
    if figure.companion:
        return "\n".join([*lines, *_companion_facts(game.components, survivor, lent_skills(game, figure.id))])
    lines += filter(None, [_wounded_cards(game, figure), progress_line(game, figure)])
    lines += [f"🎩 VIPs, {len(set(kept))} of {len(FIGURES)}: {', '.join(kept)}"] * bool(kept)
    learned = {grant.source: grant.skill for grant in reversed(figure.learned) if grant.source in LEVEL_DOTS}
    others = (grant for grant in game.skills(figure) if learned.get(grant.source) != grant.skill)
    gained = (game.components.skill[grant.skill] for grant in others if grant.source not in (*cards, CLASS))
    lines.append(_skill_tree(game.components, survivor, learned, skill_tree(game, figure)))
    return "\n".join([*lines, *(f"💪 **{skill.name}**: {skill.text}" for skill in gained)])


def survivor_sheet(components: Components, survivor: Survivor) -> str:
    lines = [title(survivor), "❤️" * survivor.health]
    if not survivor.skills and survivor.role in _only_companions(components):
        return "\n".join([*lines, *_companion_facts(components, survivor, components.lent_by(survivor.id))])
    lines.append(_skill_tree(components, survivor, {}, survivor.skills))
    lines += (f"💪 {skill.name}: {skill.text}" for skill in map(components.skill.__getitem__, survivor.also))
    if survivor.zombivor:
        lines += [
            f"**As a Zombivor** {'❤️' * zombivors.HEALTH}",
            _skill_tree(components, survivor, {}, survivor.zombivor),
        ]
    return "\n".join(lines)


def _only_companions(components: Components) -> set[str]:
    """Return the classes that no player's Survivor has."""
    return set(components.role) - {each.role for each in components.survivors if each.skills}


def _companion_facts(components: Components, survivor: Survivor, skills: Iterable[str]) -> list[str]:
    lent = (components.skill[skill] for skill in skills)
    facts = [f"Their Leader has **{skill.name}**: {skill.text}" for skill in lent]
    if survivor.role not in _only_companions(components):
        return facts
    role = components.role[survivor.role or ""]
    if role.dog:
        facts.append(f"In its Handler's Zone it adds {counted(role.dog, 'die', 'dice')} to their Melee attacks.")
        facts.append(f"It can be told to run three Zones, {'search, ' * role.sniffs}bark or bite.")
    if role.weapon:
        facts.append(f"Attacks when told to. {_gist(components, components.card[role.weapon])}")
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


def _skill_tree(components: Components, survivor: Survivor, learned: dict[str, str], tree: Tree) -> str:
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
                *_companion_facts(components, people[0], role.skills),
                f"-# {members}",
            ]
        )
    start = f"Starts with the {components.card[role.weapon].name}. A Companion lends their Leader these abilities."
    return f"{title(role)}\n{_abilities(components, role)}\n{start}\n-# {members}"


def _gist(components: Components, card: Card) -> str:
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
        f"Made of {listed(components.card[part].name for part in card.parts)}, for free." * bool(card.parts),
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
