"""Which rules are touching a player now, so that each can be explained the first time."""

from collections.abc import Sequence

from bot.content.classic import HELICOPTER
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.legal import legal_actions
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.render import classic
from bot.render.rulebook import topics
from bot.render.wording import plays_by
from bot.rules import horde, votes
from bot.rules.all_out import Broke, Mended
from bot.rules.attacks import Manner
from bot.rules.beams import has_light
from bot.rules.bonus_actions import bonus_left
from bot.rules.burning_zone import Burning
from bot.rules.cars.fleet import Cars
from bot.rules.classic import wounded
from bot.rules.classic.allies.dogs import is_dog
from bot.rules.classic.allies.team_actions import Drills
from bot.rules.classic.breeds.vips import VIP
from bot.rules.classic.combining import Combine
from bot.rules.classic.competitive import is_competitive
from bot.rules.classic.locators import SpawnDiceRolled
from bot.rules.classic.places.barricades import sites
from bot.rules.classic.places.fences import BARBWIRE, FENCE
from bot.rules.classic.places.tents import hidden_tents
from bot.rules.classic.zombivors import LaidLow, Rose, is_zombivor
from bot.rules.clock import Clock, is_night
from bot.rules.companions import followers
from bot.rules.forced_doors import Breaches
from bot.rules.ko import lying
from bot.rules.military import is_military
from bot.rules.night import Roused
from bot.rules.sheets import Achieved, CxpEarned, Marked, Sheets
from bot.rules.shooters import SHOOTER, ShootersFired
from bot.rules.steam.bottles import carried_bottle
from bot.rules.steam.gauge import Gauge
from bot.rules.steam.machines import jets, machine_at
from bot.rules.steam.refills import depleted
from bot.rules.western.bounties import FeatDone
from bot.rules.western.corpse_piles import would_wake
from bot.rules.western.spawn_tokens import PILE, SpawnTokens
from bot.rules.western.train import in_its_path
from bot.rules.western.vade_retro import VadeRetro
from bot.rules.western.wagon import Freight
from bot.rules.wielding import wielded
from bot.rules.wounds import Wounded


def touching(game: Game, survivors: Sequence[str], news: Sequence[Event]) -> list[str]:
    """Return the topics that concern the player of these Survivors, the most pressing first."""
    rules = game.scenario.box.rules
    if not (rules or game.mission.cards or game.components.classes):
        return []
    mine = [figure for figure in game.team if figure.id in survivors]
    seen = {type(event) for event in news}
    own = {type(event) for event in news if getattr(event, "survivor", None) in survivors}
    asked = game.state.pause.open.values() if game.state.pause else ()
    touched = {
        "votes": any(question.topic == votes.TOPIC and question.survivor in survivors for question in asked),
        "knocked-out": lying(game),
        "breaks": own & {Broke, Mended},
        "cxp": CxpEarned in own,
        "achievements": Achieved in seen or Marked in own,
        **_out_west(game, mine, own),
        **_in_the_classic_boxes(game, mine, seen, own),
        "night": is_night(game),
        "light-beams": Roused in seen or (is_night(game) and any(has_light(game, figure) for figure in mine)),
        "shooters": ShootersFired in seen or horde.on_board(game, [SHOOTER]),
        "all-out": "all-out" in rules and any(_can_attack(game, figure, Manner.ALL_OUT) for figure in mine),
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
    known = topics(game.mission.edition)
    return [topic for topic, touches in touched.items() if touches and topic in known]


def _out_west(game: Game, mine: list[Figure], own: set[type[Event]]) -> dict[str, object]:
    if not game.components.spawn_tokens:
        return {}
    rules, freight, here = game.scenario.box.rules, game.get(Freight), {figure.zone for figure in mine}
    near = here.union(*(game.terrain.neighbours(SURVIVOR)[zone] for zone in here))
    return {
        "the-train": in_its_path(game),
        "steam-jets": jets(game),
        "depleted-weapons": any(map(depleted, mine)),
        "noise": True,
        "spawn": True,
        "steam-gauge": game.get(Gauge).reading is not None,
        "corpse-piles": would_wake(game, near) or any(token.kind == PILE for token in game.get(SpawnTokens).tokens),
        "fanning": any(_can_attack(game, figure, Manner.FANNED) for figure in mine),
        "full-steam": any(_can_attack(game, figure, Manner.STEAM) for figure in mine),
        "vade-retro": any(legal_actions(game, figure.id, VadeRetro.name) for figure in mine),
        "the-gatling": freight.gatling in here,
        "the-wagon": freight.wagon in here,
        "herding": "blowing-steam" in rules,
        "the-convoy": "convoy" in rules,
        "steam-bottles": any(carried_bottle(game, figure) for figure in mine),
        "inventions": any(machine_at(game, zone) for zone in here),
        "companions": any(figure.companion and figure.zone in near for figure in game.survivors),
        "posse": "campaign-sheets" in rules and any(followers(game, figure) for figure in mine),
        "balconies": near.intersection(game.mission.balconies),
        "bounties": FeatDone in own,
    }


def _in_the_classic_boxes(
    game: Game, mine: list[Figure], seen: set[type[Event]], own: set[type[Event]]
) -> dict[str, object]:
    if not plays_by(game, wounded.rule):
        return {}
    mission, here = game.mission, {figure.zone for figure in mine}
    near = here.union(other for zone in here for _, other in game.board.exits[zone])
    zombies = [game.components.zombie[kind] for there in game.state.zombies.values() for kind in there]
    about = {name for zombie in zombies for name in (zombie.id, zombie.breed, zombie.trait)}
    cars = {car.kind for zone in here for car in game.get(Cars).at(zone) if car.drivable}
    allies = {is_dog(game, figure) for figure in game.survivors if figure.companion and figure.zone in near}
    fences = {game.state.barriers.get(edge.id) for zone in here for edge, _ in game.board.exits[zone]}
    guns = any(card.ranged for figure in mine for _, card in wielded(game, figure))
    return {
        "competitive-mode": is_competitive(game),
        "zombivors": own & {LaidLow, Rose} or any(is_zombivor(game, figure) for figure in mine),
        "wounded-cards": Wounded in own,
        "teammates-first": guns and any(figure.zone in game.state.zombies for figure in game.survivors),
        "toxic-zombies": "toxic" in about,
        "berserker-zombies": "berserker" in about,
        "the-a-bombs-grab": "grabs" in about,
        "skinners-and-crawlers": "skinner" in about,
        "dogz-packs": "climbs" in about,
        "crowz-in-flight": "flies" in about,
        "seeker-cards": "seeks" in about,
        "vip-collections": VIP in about,
        "security-zones": near.intersection(mission.security),
        "holes-and-planks": near.intersection(mission.holes),
        "tents": near.intersection(hidden_tents(game)),
        "event-triggers": any(classic.would_trip(game, zone) for zone in near),
        "running-over": cars - {HELICOPTER},
        "the-helicopter": HELICOPTER in cars,
        "combining-cards": any(legal_actions(game, figure.id, Combine.name) for figure in mine),
        "team-actions": game.get(Drills).cards,
        "instructions": False in allies,
        "dogs": True in allies,
        "door-switches": near.intersection(mission.switches),
        "rotating-gate": mission.gate and near & {mission.gate.zone, mission.gate.switch},
        "observation-towers": near.intersection(mission.towers),
        "building-barricades": any(here.intersection(game.board.edges[edge].sides) for edge in sites(game)),
        "barbwire-and-fences": fences & {FENCE.name, BARBWIRE.name},
        "cells-and-wards": near.intersection((*mission.cells, *mission.wards)),
        "alleys-and-shops": here.intersection(mission.alleys),
        "spawn-dice": SpawnDiceRolled in seen,
        "manholes-and-beds": mission.manholes or mission.beds,
    }


def lesson_lines(game: Game, lessons: Sequence[str]) -> list[str]:
    known = topics(game.mission.edition)
    return [f"> 🎓 **{known[topic].name}.** {known[topic].lesson}" for topic in lessons]


def _can_attack(game: Game, figure: Figure, manner: Manner) -> bool:
    attacks = (action for verb in ("melee", "shoot") for action in legal_actions(game, figure.id, verb))
    return any(manner in action.args[-1] for action in attacks)
