"""A Survivor or Companion as they stand in a game, in words."""

from bot.campaign.entries import tallied
from bot.content.classic import HELICOPTER
from bot.content.model import LEVELS
from bot.content.names import counted, listed
from bot.engine.budget import budget
from bot.engine.game import Game
from bot.engine.state import Figure, Item
from bot.render.markdown import plain
from bot.render.sheets import companion_facts, gist, skill_lines
from bot.render.wording import LEVEL_DOTS, hearts, plays_by, zone_name
from bot.rules.adrenaline import next_skill_at, skill_tree
from bot.rules.attacks import BACKPACK_ACTION
from bot.rules.cars.fleet import Car, car_of
from bot.rules.classic import wounded, zombivors
from bot.rules.classic.airways import aloft
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.breeds.vips import FIGURES, Collections
from bot.rules.classic.zombivors import is_zombivor, laid_low
from bot.rules.companions import followers, lent_skills, stranded
from bot.rules.inventory import bulky, free_slots, item_name, names
from bot.rules.ko import lying
from bot.rules.posse.convoy import Convoy
from bot.rules.sheets import Sheets
from bot.rules.western.classes import SOURCE as CLASS
from bot.rules.wounds import wounds_of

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


def actions_left(game: Game, figure: Figure) -> str:
    left = budget(game, figure)
    ordinary = [counted(left.ordinary, "Action")] * bool(left.ordinary or not left.free)
    return " + ".join([*ordinary, *(f"free {_FREE.get(kind, kind.title())}" for kind in left.free)])


def figure_sheet(game: Game, figure: Figure) -> str:
    cards = game.components.card
    lines = [f"### {game.name(figure.id)}", vitals(game, figure)]
    for place, items in zip(("✋", "🎒", "⚙️"), (figure.hands, *_stowed_and_worn(game, figure)), strict=True):
        lines += [
            f"{place} **{item_name(game, item.key)}**: {gist(game.components, cards[item.card])}" for item in items
        ]
    survivor, kept = game.components.survivor[figure.id], game.get(Collections).kept.get(figure.id, ())
    if figure.companion:
        return "\n".join([*lines, *companion_facts(game.components, survivor, lent_skills(game, figure.id))])
    lines += filter(None, [_wounded_cards(game, figure), progress_line(game, figure)])
    lines += [f"🎩 VIPs, {len(set(kept))} of {len(FIGURES)}: {', '.join(kept)}"] * bool(kept)
    learned = {grant.source: grant.skill for grant in reversed(figure.learned) if grant.source in LEVEL_DOTS}
    others = (grant for grant in game.skills(figure) if learned.get(grant.source) != grant.skill)
    gained = (game.components.skill[grant.skill] for grant in others if grant.source not in (*cards, CLASS))
    lines.append(skill_lines(game.components, survivor, learned, skill_tree(game, figure)))
    return "\n".join([*lines, *(f"💪 **{skill.name}**: {skill.text}" for skill in gained)])
