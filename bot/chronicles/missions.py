"""Drawing up missions, their Objectives and their rewards."""

from typing import NamedTuple

from bot.chronicles import adrenaline, city, levels
from bot.chronicles.naming import RuleError, named
from bot.chronicles.shelter import building
from bot.chronicles.state import GM, Chronicle, Option, Prompt
from bot.chronicles.tables import pick
from bot.chronicles.world import Mission, Objective
from bot.content.chronicles.book import book
from bot.content.names import slug
from bot.engine.records import record

_OBJECTIVE_XP = 5
_LEAST_XP, _MOST_XP = 3, 5
_MOST_OBJECTIVES = 10
_PLAN = "plan"


class Brief(NamedTuple):
    """What the GM has decided. The rest is left to chance."""

    kind: str = ""
    district: str = ""
    location: str = ""
    title: str = ""
    main: str = ""
    side: str = ""


def draw_up(game: Chronicle, brief: Brief) -> None:
    """Plan a mission in secret: a district, a type that suits it, a location, two Objectives and a twist."""
    if game.mission:
        raise RuleError(f"{game.mission.title} is under way. /shelter return ends it.")
    districts = list(book().districts.values())
    suited = [each for each in districts if brief.kind in each.missions] or districts
    district = book().districts[brief.district] if brief.district else pick(game, suited)
    kind = book().missions[brief.kind or pick(game, district.missions)]
    place = city.location(district.id, brief.location) or pick(game, district.locations)
    main = brief.main or pick(game, kind.main).replace("{place}", place.name)
    objectives = [Objective(main, main=True), Objective(brief.side or pick(game, kind.side))]
    title = brief.title or f"{kind.name}: {place.name}"
    plan = game.plan = Mission(title, kind.id, district.id, place.id, objectives, pick(game, kind.twists))
    game.tell("mission", "is drawn up.", plan.title, secret=True)
    _tell(game, plan, secret=True)
    game.tell("note", plan.twist, "Twist:", secret=True)
    game.drop(_PLAN)
    game.ask(ApprovePlan(brief))


def achieve(game: Chronicle, typed: str) -> None:
    """Mark an Objective as done, with its XP and its Boost."""
    mission = _under_way(game)
    objective = named(typed, mission.objectives, "Objective")
    if objective.done:
        raise RuleError("That Objective is done already. /gm undo takes it back.")
    objective.done = True
    game.tell("mission", objective.name, "Objective achieved:")
    levels.award(game, game.party, _OBJECTIVE_XP, "each")
    game.tell("skill", f"It is a Boost: everyone on their feet gains {adrenaline.BOOST} Adrenaline.")
    for who in game.able:
        adrenaline.gain(game, who, adrenaline.BOOST)


def add_objective(game: Chronicle, text: str) -> None:
    mission = _under_way(game)
    if any(slug(text) == slug(each.name) for each in mission.objectives):
        raise RuleError("The mission has that Objective already.")
    if len(mission.objectives) >= _MOST_OBJECTIVES:
        raise RuleError(f"A mission has up to {_MOST_OBJECTIVES} Objectives. /amend sheet gives XP for more.")
    mission.objectives.append(Objective(text))
    game.tell("mission", text, "New Objective:")


def conclude(game: Chronicle, xp: int | None) -> bool:
    """End any mission with its XP and its reward. Return whether it brought supplies home."""
    mission, game.mission = game.mission, None
    if mission:
        game.tell("mission", "is a success." if mission.succeeded else "has failed.", mission.title)
        if xp is None:
            xp = min(_MOST_XP, _LEAST_XP + sum(each.done for each in mission.objectives))
    if xp:
        levels.award(game, game.party, xp, "each for making it back")
    if not (mission and mission.succeeded):
        return False
    if mission.kind == "secure-area":
        lowered = max(0, city.threat_at(game, mission.district, mission.location) - 1)
        city.set_threat(game, mission.district, mission.location, lowered)
    elif mission.kind == "seek-new-shelter":
        building.build(game, district=mission.district)
    elif mission.kind != "supply-run":
        game.tell("note", book().missions[mission.kind].reward, "Reward:", secret=True)
    return mission.kind == "supply-run"


def _under_way(game: Chronicle) -> Mission:
    if game.mission is None:
        raise RuleError("No mission is under way. /world mission draws one up.")
    return game.mission


def _tell(game: Chronicle, mission: Mission, *, secret: bool = False) -> None:
    threat = city.threat_at(game, mission.district, mission.location)
    where = f"{city.name_of(mission.district, mission.location)}, Threat Level {threat}"
    game.tell("world", f"{where}. {book().missions[mission.kind].text}", secret=secret)
    for objective in mission.objectives:
        game.tell("mission", objective.name, "Main:" if objective.main else "Side:", secret=secret)


@record
class ApprovePlan(Prompt):
    """Players learn of a mission only once the GM begins it."""

    brief: Brief

    owner = GM
    matter = _PLAN
    secret = True

    def text(self, game: Chronicle) -> str:
        return f"begin {game.plan.title}?" if game.plan else ""

    def options(self, game: Chronicle) -> list[Option]:
        return [Option("begin", "Begin it"), Option("again", "Draw up another"), Option("drop", "Drop it")]

    def answer(self, game: Chronicle, value: str) -> None:
        plan, game.plan = game.plan, None
        if value == "again":
            draw_up(game, self.brief)
        elif value == "begin" and plan:
            game.mission = plan
            game.tell("scene", plan.title)
            _tell(game, plan)
            city.set_out(game)
