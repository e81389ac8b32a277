"""Survivors, cards, zombies and Skills in words."""

from bot.campaign.entries import tallied
from bot.content.components import AttackLine, Card, Components, Role, Skill, Survivor, Zombie
from bot.content.model import LEVELS, Named
from bot.content.names import listed
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.state import Figure, Item
from bot.render.wording import LEVEL_DOTS, counted, hearts, plain, zone_name
from bot.rules.adrenaline import next_skill_at
from bot.rules.attacks import BACKPACK_ACTION
from bot.rules.cars.fleet import car_of
from bot.rules.companions import followers, lent_skills, stranded
from bot.rules.inventory import bulky, item_name
from bot.rules.ko import lying
from bot.rules.posse.convoy import Convoy
from bot.rules.sheets import Sheets
from bot.rules.western.classes import SOURCE as CLASS

_FREE = {
    BACKPACK_ACTION: "attack from the Backpack",
    **{f"all-out-{style}": f"All-Out {style.title()}" for style in ("melee", "ranged", "combat")},
}


def vitals(game: Game, figure: Figure) -> str:
    """Return Health, Adrenaline and whereabouts in one line."""
    place, car = whereabouts(game, figure), car_of(game, figure)
    if car:
        place += f" · 🚗 {'driving' if car.driver == figure.id else 'in'} the {car.name}"
    if figure.companion:
        role = f"Companion of {game.name(figure.leader)}" if figure.leader else "Companion with no Leader"
        role = "with the Convoy" if figure.id in game.get(Convoy).members else role
        return f"{hearts(game, figure)} · {role} · {place}"
    ahead, level = next_skill_at(game, figure), LEVELS[figure.level]
    adrenaline = f"{figure.adrenaline}/{ahead}" if ahead else figure.adrenaline
    return f"{hearts(game, figure)} · ⚡{adrenaline} {level.title()} · {place}"


def whereabouts(game: Game, figure: Figure) -> str:
    if deadline := lying(game).get(figure.id):
        return f"knocked out in {zone_name(game, figure.zone)}, to be rescued by the end of round {deadline}"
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
    led = "".join(f" · 🫂 {game.name(follower.id)}" for follower in followers(game, figure))
    return f"✋ {carried(figure.hands)} · 🎒 {carried(stowed)}{worn}{led}"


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
    if figure.companion:
        lent = (game.components.skill[skill] for skill in lent_skills(game, figure.id))
        return "\n".join([*lines, *(f"Their Leader has **{skill.name}**: {skill.text}" for skill in lent)])
    lines += filter(None, [progress_line(game, figure)])
    learned = {grant.source: grant.skill for grant in reversed(figure.learned) if grant.source in LEVEL_DOTS}
    others = (grant for grant in game.skills(figure) if learned.get(grant.source) != grant.skill)
    gained = (game.components.skill[grant.skill] for grant in others if grant.source not in (*cards, CLASS))
    lines.append(_skill_tree(game.components, game.components.survivor[figure.id], learned))
    return "\n".join([*lines, *(f"💪 **{skill.name}**: {skill.text}" for skill in gained)])


def survivor_sheet(components: Components, survivor: Survivor) -> str:
    return f"{title(survivor)}\n{'❤️' * survivor.health}\n{_skill_tree(components, survivor, {})}"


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
                f"Dies to one hit of Damage {card.toughness} · worth {card.adrenaline} Adrenaline",
                f"Targeting Priority {card.priority}: shots hit the lowest number first",
                card.text,
            ]
        case Skill():
            facts = [card.text]
    return "\n".join(filter(None, [title(card), *facts]))


def title(piece: Named) -> str:
    return f"### {piece.name}" + "\n-# These figures are stand-ins, not checked against the box." * piece.stand_in


def _skill_tree(components: Components, survivor: Survivor, learned: dict[str, str]) -> str:
    lines = ["🧒 **Kid**: one Move each turn slips past zombies."] * survivor.kid
    if role := components.role.get(survivor.role or ""):
        lines.append(f"🤠 **{role.name}**: {_abilities(components, role)}")
    for level, choices in survivor.skills.items():
        skills = [components.skill[skill] for skill in ([learned[level]] if level in learned else choices)]
        named = " or ".join(f"**{skill.name}**" if level in learned else skill.name for skill in skills)
        start = "" if level in learned or not components.levels[level] else f" (at ⚡{components.levels[level]})"
        lines.append(f"{LEVEL_DOTS[level]} {named}{start}" + (f": {skills[0].text}" if len(skills) == 1 else ""))
    return "\n".join(lines)


def _abilities(components: Components, role: Role) -> str:
    skills = (components.skill[skill] for skill in role.skills)
    return " ".join(f"{skill.name}. " * (skill.name != role.name) + skill.text for skill in skills)


def class_sheet(components: Components, role: Role) -> str:
    members = listed(each.name for each in components.survivors if each.role == role.id)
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
        f"Takes {card.ammo}." if card.ammo else "",
        f"Use it up for {card.food} Adrenaline." if card.food else "",
        *(components.skill[skill].text for skill in card.skills),
        card.text,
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
