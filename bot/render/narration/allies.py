"""Words for Skills, Companions and cars."""

from bot.content.names import listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.render.narration.telling import Tail, tell
from bot.render.wording import LEVEL_DOTS, zone_name
from bot.rules.adrenaline import Taught
from bot.rules.cars.driving import Drove
from bot.rules.cars.fleet import car_name
from bot.rules.cars.seats import Seated
from bot.rules.companions import CompanionLeft, Company, Rallied, lent_skills
from bot.rules.skills.feats import SkillUsed
from bot.rules.skills.finding import RolledToKeep
from bot.rules.skills.surviving import Healed
from bot.rules.ultrared import Lapped
from bot.rules.western.classes import role_of


@tell.register
def _(event: SkillUsed, game: Game, before: Event | None) -> str:
    return f"💪 {game.name(event.survivor)} uses **{event.skill}**"


@tell.register
def _(event: Lapped, game: Game, before: Event | None) -> str:
    skill = game.components.skill[event.skill].name
    return f"{LEVEL_DOTS[event.level]} **{game.name(event.survivor)} passes {event.level.title()} again**: {skill}"


@tell.register
def _(event: Taught, game: Game, before: Event | None) -> str:
    skill = game.components.skill[event.skill]
    return f"💪 {game.name(event.survivor)} learns **{skill.name}**\n-# {skill.text}"


@tell.register
def _(event: Healed, game: Game, before: Event | None) -> str:
    if event.patients == (event.survivor,):
        return f"🩹 {game.name(event.survivor)} heals"
    return f"🩹 {game.name(event.survivor)} patches up {listed(map(game.name, event.patients))}"


@tell.register
def _(event: RolledToKeep, game: Game, before: Event | None) -> str:
    return Tail(f" · 🎲 **{event.die}**, and has another" if event.kept else f" · 🎲 ~~{event.die}~~, the last one")


@tell.register
def _(event: Rallied, game: Game, before: Event | None) -> str:
    skills = [game.components.skill[skill].name for skill in lent_skills(game, event.companion)]
    if role := role_of(game, event.companion):
        skills = [f"the {role.name} abilities"] * bool(skills)
    passing = "saved-companions" in game.scenario.box.rules and event.companion in game.get(Company).found
    gain = f", who gains {listed(skills)}" if skills and not passing else ""
    return f"🫂 **{game.name(event.companion)}** follows {game.name(event.survivor)}{gain}"


@tell.register
def _(event: CompanionLeft, game: Game, before: Event | None) -> str:
    if isinstance(before, Rallied) and before.companion == event.companion:
        return Tail(" · and gets away safe")
    return f"🫂 {game.name(event.survivor)} sends **{game.name(event.companion)}** to safety"


@tell.register
def _(event: Seated, game: Game, before: Event | None) -> str:
    deeds = {"driver": "takes the wheel of", "passenger": "takes a seat in", None: "gets out of"}
    return f"🚗 {game.name(event.survivor)} {deeds[event.seat]} the {car_name(event.car)}"


@tell.register
def _(event: Drove, game: Game, before: Event | None) -> str:
    place = zone_name(game, event.zone)
    if isinstance(before, Drove) and (before.car, before.fast) == (event.car, event.fast):
        return Tail(f" → {place}")
    return f"🚗 {game.name(event.survivor)} {'speeds' if event.fast else 'drives'}: {event.origin} → {place}"
