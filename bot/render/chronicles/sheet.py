"""A Survivor in words."""

from bot.chronicles import inventory
from bot.chronicles.adrenaline import section
from bot.chronicles.character import LAST_LEVEL, SHORTAGES, XP_A_LEVEL, Character, Item, Orders
from bot.chronicles.clock import time_at
from bot.chronicles.harm import describe
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ATTRIBUTES, MATRIX
from bot.content.model import LEVELS
from bot.content.names import counted
from bot.render.markdown import plain
from bot.render.wording import LEVEL_DOTS

FORCING = {
    "ask": "Ask me each time",
    "needed": "Just enough to pass and avoid Trouble",
    "all": "Every die that I can",
    "never": "Never",
}
EVADING = {
    "spare": "With Actions left over; ask before my turn",
    "ask": "Ask me each time",
    "always": "Always, but keep my Main Action unless I would fall",
    "never": "Never",
}
TARGETING = {"auto": "Where they do most", "ask": "Ask me"}
SOAKING = {"auto": "Protection first, and Stress only to stay up", "ask": "Ask me"}


def vitals(game: Chronicle, who: Character) -> str:
    state = who.standing if who.standing != "playing" else "" if who.hp else "unconscious"
    adrenaline = f"{LEVEL_DOTS[section(game, who)]} {who.adrenaline}"
    gauges = f"❤️ {who.hp}/{who.max_hp} · Stress {who.stress}/{who.max_stress} · {adrenaline}"
    troubles = [*(each.name for each in who.conditions), *map(SHORTAGES.__getitem__, who.shortages), state]
    return " · ".join(filter(None, [gauges, plain(", ".join(filter(None, dict.fromkeys(troubles))))]))


def headline(who: Character) -> str:
    onward = f" of {(who.level + 1) * XP_A_LEVEL}" * (who.level < LAST_LEVEL)
    return f"### {plain(who.name)}\n{plain(who.occupation)} · level {who.level} · {who.xp}{onward} XP"


def sheet(game: Chronicle, who: Character) -> list[str]:
    """Return the whole sheet, a line at a time."""
    return [
        headline(who),
        vitals(game, who),
        " · ".join(f"{name.title()} **{who.score(name)}**" for name in ATTRIBUTES),
        "**Dice** (★ is Favored)",
        *(
            f"{name.title()} {who.score(name)}: "
            + ", ".join(f"{each.title()} **{who.dice(each)}**{'★' * (each in who.favored)}" for each in row)
            for name, row in MATRIX.items()
        ),
        "**Skills** (bold is active)",
        *(_skill(who, skill, LEVEL_DOTS[level]) for level in LEVELS for skill in who.skills.get(level, [])),
        *(_skill(who, skill, "🤝") for skill in who.borrowed if skill not in who.known),
        *(f"**{slot.title()}:** {', '.join(map(item_line, who.held(slot))) or 'empty'}" for slot in inventory.PLACES),
        *(f"🩸 {plain(describe(each))}" for each in who.conditions),
        *(f"🩹 {each.attribute.title()} is 1 lower until {time_at(each.until)}" for each in who.injuries),
        *[f"🩹 {counted(who.scars, 'scar')}"] * bool(who.scars),
        *(f"**{label}:** {plain(text)}" for label, text in (("Habit", who.habit), ("Looks", who.looks)) if text),
        *(f"**{book().tables[part].name}:** {plain(text)}" for part, text in who.prologue.items()),
    ]


def item_line(item: Item) -> str:
    figures = inventory.figures(item.gear)
    return plain(item.label + f" [{figures}]" * bool(figures))


def orders(given: Orders) -> str:
    reserve = f", keeping {given.reserve} Stress unspent" * bool(given.reserve)
    return (
        f"**Forcing:** {FORCING[given.force]}{reserve}\n**Evading:** {EVADING[given.evade]}\n"
        f"**Hits:** {TARGETING[given.targets]}\n**Damage:** {SOAKING[given.soak]}"
    )


def _skill(who: Character, skill: str, mark: str) -> str:
    found = book().skills[skill]
    return f"{mark} {f'**{found.name}**' if who.has(skill) else found.name}: {plain(found.text)}"
