"""The first edition, with its expansions."""

from bot.content.western import WESTERN_KEYS
from bot.engine.hooks import Rule
from bot.rules import (
    activation,
    adrenaline,
    attacks,
    beacon,
    combat,
    companions,
    conditions,
    do_nothing,
    doors,
    equipment,
    escape,
    ko,
    large_teams,
    locked_cars,
    molotov,
    movement,
    noise,
    objective_cards,
    objectives,
    reload,
    reorganizing,
    search,
    spawning,
    trade,
    ultrared,
    wounds,
)
from bot.rules.classic import (
    combining,
    competitive,
    deaths,
    hunting,
    locators,
    rooms,
    spawns,
    splitting,
    teams,
    ultrared_gear,
    wounded,
    zombivors,
)
from bot.rules.classic import equipment as kit
from bot.rules.classic.allies import companions as instructions
from bot.rules.classic.allies import dogs, team_actions
from bot.rules.classic.breeds import berserkers, crowz, seekers, skinners, toxic, vips
from bot.rules.classic.places import barricades, fences, gate, holes, security, switches, tents, towers
from bot.rules.classic.vehicles import cars, helicopter, stash
from bot.rules.editions.edition import CARS, FOR_ANY, Edition, OptionalRule, plain
from bot.rules.skills import lasting

FOLDER = "classic"
_COMPONENTS_ONLY = Rule()

EDITION = Edition(
    "Classic",
    [
        escape.rule,
        objectives.rule,
        attacks.rule,
        combat.rule,
        molotov.rule,
        reload.rule,
        search.rule,
        doors.rule,
        barricades.rule,
        movement.rule,
        combining.rule,
        trade.rule,
        noise.rule,
        reorganizing.rule,
        do_nothing.rule,
        equipment.rule,
        kit.rule,
        adrenaline.rule,
        wounds.rule,
        wounded.rule,
        deaths.rule,
        activation.rule,
        hunting.rule,
        splitting.rule,
        spawning.rule,
        spawns.rule,
        rooms.rule,
        large_teams.rule,
        lasting.rule,
        conditions.rule,
    ],
    {
        ("cards",): objective_cards.rule,
        ("companions",): Rule(companions.rule, instructions.rule, dogs.rule),
        ("cars",): Rule(CARS, cars.rule, stash.rule, helicopter.rule),
        ("locators",): locators.rule,
        ("switches", "gate"): switches.rule,
        ("gate",): gate.rule,
        ("security",): security.rule,
        ("towers",): towers.rule,
        ("barbwire", "fences"): fences.rule,
        ("holes",): holes.rule,
        ("tents",): tents.rule,
    },
    {
        **{name: FOR_ANY[name] for name in ("stacked-decks", "early-zombies", "untouchable")},
        "beacon": OptionalRule(beacon.Beacon, beacon.rule_for),
        "locked-cars": OptionalRule(locked_cars.Until, locked_cars.rule_for),
        "no-casualties": plain(ko.no_casualties),
        "prison-outbreak": plain(_COMPONENTS_ONLY, FOLDER),
        "rue-morgue": plain(_COMPONENTS_ONLY, FOLDER, needs="skinners"),
        "toxic": plain(toxic.rule, FOLDER),
        "berserkers": plain(berserkers.rule, FOLDER),
        "skinners": plain(skinners.rule, FOLDER),
        "dogz": plain(_COMPONENTS_ONLY, FOLDER),
        "crowz": plain(crowz.rule, FOLDER),
        "seekers": plain(seekers.rule, FOLDER),
        "vips": plain(vips.rule, FOLDER),
        ultrared.NAME: plain(ultrared_gear.rule, FOLDER),
        zombivors.NAME: OptionalRule(zombivors.Undeath, zombivors.rule_for),
        teams.NAME: OptionalRule(teams.Teams, teams.rule_for),
        team_actions.NAME: OptionalRule(team_actions.Hand, team_actions.rule_for),
        competitive.NAME: plain(competitive.rule, needs=teams.NAME),
    },
    lacks=("crates", *WESTERN_KEYS),
    clashes={
        ("prison-outbreak", "rue-morgue"): "each has decks of its own in place of Season 1's",
        (competitive.NAME, "no-casualties"): "killing one rival would lose the mission for every team",
    },
)
