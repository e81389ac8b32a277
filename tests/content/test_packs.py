import pytest

from bot.content.mission import Box
from bot.engine import play
from bot.engine.legal import legal_actions
from bot.engine.verbs import Action
from bot.rules.attacks import profile
from bot.rules.combat import attack_of
from bot.rules.editions import shipped
from bot.rules.equipment import Found
from bot.rules.table_options import toggled
from bot.services.lines.reading import read_line
from tests.content.groups import STREET, pack, refusals, shelf, with_pack

GUN = {"ranged": {"range": "1-2", "dice": 3, "accuracy": "4+", "damage": 1}}
TREE = {"blue": "Lucky", "yellow": "+1 Action", "orange": ["Sniper", "Shove"], "red": "Medic"}
WESTERN = "undead-or-alive"


def start(scenario, *team):
    return play.start(scenario, [team or scenario.box.team], "seed").game


def test_a_new_survivor_shoots_a_new_weapon_at_its_own_range():
    mine = pack(equipment={"Nail Gun": GUN}, survivors={"Zoë": {"health": 4, "skills": TREE}})
    horde = {zone: {"Walker": 1} for zone in ("A1", "B1", "C1")}

    game = start(with_pack(mine, survivors={"ZOË": "nail gun"}, zombies=horde))

    assert game.state.figures["zoë"].health == 4
    assert {action.args[0] for action in legal_actions(game, "zoë") if action.verb == "shoot"} == {"B1", "C1"}


def test_a_deck_gains_and_loses_copies_and_keeps_the_rest():
    mine = pack(equipment={"Nail Gun": GUN}, decks={"Equipment": {"Nail Gun": 3, "Molotov": 0}})

    pile = start(with_pack(mine)).state.decks["equipment"].pile

    assert [pile.count(card) for card in ("nail-gun", "molotov", "machete")] == [3, 0, 4]


def test_a_zombie_deck_replaces_the_box_s_and_spawns():
    mine = pack(zombie_cards={7: {"zombie": "Fatties", "amounts": [5, 5, 5, 5]}})

    game = start(with_pack(mine, spawns="C2", rules="early-zombies"))

    assert game.state.zombies == {"C2": {"fatty": 5}}


def test_a_correction_changes_only_what_it_gives_and_is_no_stand_in():
    printed = shipped()["noon-express"].box.components
    fixes = {
        "equipment": {"colt saa": {"ranged": {"dice": 7}}},
        "survivors": {"Concepcion": {"skills": {"red": "Lucky"}}},
        "zombies": {"Abomination": {"toughness": 4}},
        "zombie_cards": {1: {"amounts": [9, 9, 9, 9]}},
    }

    fixed = with_pack(pack(WESTERN, corrections=fixes)).box.components

    old, new = printed.card["colt-saa"], fixed.card["colt-saa"]
    assert new == old.model_copy(update={"stand_in": False, "ranged": old.ranged.model_copy(update={"dice": 7})})
    assert fixed.survivor["concepcion"].skills == printed.survivor["concepcion"].skills | {"red": ("lucky",)}
    assert {fixed.zombie[kind].toughness for kind in fixed.kinds("abomination")} == {4}
    assert fixed.zombie_card["1"].amounts == (9, 9, 9, 9)


def test_a_pack_brings_along_what_it_names_of_an_expansion():
    mine = pack(
        survivors={"Rosa": {"health": 3, "skills": TREE | {"blue": "Night fighter"}}},
        decks={"Starting": {"Prototype Assault Shotgun": 1}},
    )

    game = start(with_pack(mine), "rosa")

    assert "prototype-assault-shotgun" not in shipped()["closing-time"].box.components.card
    assert game.components.card["prototype-assault-shotgun"].ranged
    assert "night-fighter" in [grant.skill for grant in game.state.figures["rosa"].learned]


def test_a_classic_survivor_rises_with_their_own_skills_but_for_those_given():
    mine = pack("classic", survivors={"Rosa": {"health": 2, "skills": TREE, "zombivor": {"red": "Rotten"}}})

    risen = with_pack(mine).box.components.survivor["rosa"].zombivor

    assert risen == {"yellow": ("1-action",), "orange": ("sniper", "shove"), "red": ("rotten",)}


def test_a_pack_outlives_storage_and_a_table_option_that_changes_the_decks():
    box = with_pack(pack(equipment={"Nail Gun": GUN}, decks={"Equipment": {"Nail Gun": 2}})).box

    changed = toggled(Box.model_validate_json(box.model_dump_json()), "advanced-decks").components

    assert changed.deck["equipment"].cards["nail-gun"] == 2
    assert changed.deck["equipment"].cards != box.components.deck["equipment"].cards


def test_a_pack_always_in_use_changes_its_edition_s_shipped_missions_and_goes_under_a_named_one():
    def pistol(dice, **keys):
        return pack(corrections={"equipment": {"Pistol": {"ranged": {"dice": dice}}}}, **keys)

    files = shelf(["house"], house=pistol(5, always=True), mine=pistol(6), mission=STREET | {"packs": "mine"})

    def dice(content):
        return content.box.components.card["pistol"].ranged.dice

    assert (
        dice(files.shipped("mission", "closing-time")) == dice(files.shipped("campaign", "star-spangled-banner")) == 5
    )
    assert dice(files.load("mission")) == 6
    assert files.shipped("mission", "milk-run") is shipped()["milk-run"]
    assert files.shipped("campaign", "dangerous-wonders").is_shipped


def test_cards_for_absent_zombies_are_left_out_unless_the_mission_asked_for_the_pack():
    deck = {1: {"zombie": "Walker", "amounts": [1] * 4}, 2: {"zombie": "Dogz", "amounts": [1] * 4}}

    house = shelf(["mine"], mine=pack("classic", zombie_cards=deck, always=True))

    assert list(house.shipped("mission", "milk-run").box.components.zombie_card) == ["1"]
    assert list(house.shipped("mission", "dog-days").box.components.zombie_card) == ["1", "2"]
    assert "Add the rule that brings it" in refusals(with_pack, pack("classic", zombie_cards=deck))[0]


def test_the_cards_of_another_edition_are_refused():
    [found] = refusals(with_pack, pack("classic", equipment={"Nail Gun": GUN}), edition="second")
    assert "are for the edition 'classic'" in found


STARTING = {"Baseball Bat": 0, "Crowbar": 0, "Fire Axe": 0, "Pistol": 0}
FAULTS = [
    (pack(None, equipment={"Nail Gun": GUN}), "'edition' is missing"),
    (pack("secnd", equipment={"Nail Gun": GUN}), "Did you mean second?"),
    (pack(equipment={"**Gun**": GUN}), "A name starts with a letter"),
    (pack(equipment={"x" * 29: GUN}), "at most 28 characters"),
    (pack(equipment={"All": GUN}), "has a meaning of its own"),
    (pack(equipment={"Nail Gun": GUN, "Nail-Gun": GUN}), "typed just like 'Nail Gun'"),
    (pack(equipment={"Bat": {"melee": {"dice": 1, "damage": 1}}}), "equipment.Bat.melee: 'accuracy' is missing"),
    (pack(equipment={"Bow": {"ranged": {"dice": 1, "damage": 1, "accuracy": 3}}}), "'range' is missing"),
    (pack(equipment={"Bow": {"ranged": GUN["ranged"] | {"range": "3-1"}}}), "shortest Range first"),
    (pack(equipment={"Bow": {"ranged": GUN["ranged"] | {"dice": 13}}}), "less than or equal to 12"),
    (pack(equipment={"Bow": GUN | {"duel": True}}), "Did you mean dual?"),
    (pack(equipment={"Bow": GUN | {"steam": 1}}), "'steam' means nothing in this edition"),
    (pack(equipment={"Bow": GUN | {"ammo": "bulets"}}), "Did you mean bullets?"),
    (pack(equipment={"Bow": GUN | {"skills": "Snipr"}}), "Did you mean sniper?"),
    (pack(equipment={"Bow": GUN | {"skills": "Shove"}}), "Shove does nothing on a weapon"),
    (pack(corrections={"equipment": {"Katana": {"skills": "Shove"}}}), "Shove does nothing on a weapon"),
    (pack(WESTERN, equipment={"Bow": GUN | {"steam": 1}}), "Add 'gun: pistol'"),
    (pack(survivors={"B2": {"health": 3}}), "taken for a Zone"),
    (pack(survivors={"Rosa": {"skills": TREE}}), "'health' is missing"),
    (pack(survivors={"Rosa": {"health": 3, "skills": {"blue": "Lucky"}}}), "Add 'yellow', 'orange' and 'red'"),
    (pack(survivors={"Rosa": {"health": 3, "skills": TREE | {"blue": ["Lucky", "Medic"]}}}), "no choice at Blue"),
    (pack(WESTERN, survivors={"Rosa": {"health": 3}}), "has a 'class' and 'skills'"),
    (pack(decks={"Equipmnt": {"Pistol": 1}}), "Did you mean Equipment?"),
    (pack(decks={"Equipment": {"Pistl": 1}}), "Did you mean Pistol?"),
    (pack(decks={"Starting": {"Aaahh!!": 1}}), "cannot be carried"),
    (pack(decks={"Starting": STARTING}), "leaves the Starting deck empty"),
    (pack(zombie_cards={1: {"zombie": "Walker"}}), "'amounts' is missing"),
    (pack(zombie_cards={1: {"zombie": ["Walker", "Fatty"], "amounts": [1] * 4}}), "one for each of the four"),
    (pack(zombie_cards={1: {"zombie": "Walker", "amounts": [1] * 4, "effect": "manhole"}}), "no effect called"),
    (pack(zombie_cards={1: {"zombie": "Walker", "amounts": [1] * 4, "grade": "easy"}}), "with the hard ones"),
    (pack(corrections={"equipment": {"Pistl": {"dual": False}}}), "Did you mean Pistol?"),
    (pack(corrections={"equipment": {"Katana": {"ranged": {"range": 1, "dice": 1, "damage": 1}}}}), "'accuracy' is"),
    (pack(corrections={"survivors": {"Penny": {"skills": {"red": "Lucky"}}}}), "Penny is only a Companion"),
    (pack(corrections={"zombie_cards": {999: {"amounts": [1] * 4}}}), "no such piece to correct"),
]


@pytest.mark.parametrize(("mine", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_fault_in_a_pack_is_named(mine, cause):
    [found] = refusals(shelf(mine=mine).load, "mine")
    assert cause in found


def test_the_faults_of_a_mission_and_of_its_pack_come_together():
    mine = pack(equipment={"Bow": {"duel": True}}, survivors={"Rosa": {"skills": TREE}})

    found = refusals(with_pack, mine, title="x" * 61)

    assert [each.split(":")[0] for each in found] == ["mine.yaml", "mine.yaml", "mission.yaml"]


def test_one_faulty_card_hides_neither_another_nor_a_deck():
    cards = {"A": {"melee": {"dice": 99}}, "B": {"melee": {"dice": 1, "damage": 1}}}

    found = refusals(shelf(mine=pack(equipment=cards, decks={"Equipmnt": {"A": 1}})).load, "mine")

    assert [each.split(": ")[1] for each in found] == ["equipment.A.melee.dice", "equipment.B.melee", "decks.Equipmnt"]


def test_a_pack_cannot_leave_too_few_to_play():
    benched = {name: {"health": 1} for name in ("Amy", "Doug", "Elle", "Josh", "Ned", "Wanda", "Lili")}

    assert "has 5 Survivors who can be played" in refusals(with_pack, pack(survivors=benched))[0]


def test_a_light_searches_like_a_flashlight():
    game = start(
        with_pack(
            pack(equipment={"Lamp": {"light": True}}),
            map="a .\n. .",
            survivors={"Amy": "Lamp"},
            rules={"stacked-decks": {"equipment": ["Water", "Water"]}},
        )
    )

    events = play.apply(game, Action("amy", "search")).events

    assert sum(isinstance(event, Found) for event in events) == 2


def test_a_gun_with_a_blade_gets_the_melee_bonus_of_full_steam():
    bayonet = GUN | {"melee": {"dice": 1, "accuracy": 4, "damage": 1}, "gun": "rifle", "steam": 1}
    game = start(
        with_pack(
            pack(WESTERN, equipment={"Bayonet": bayonet}),
            survivors={"Concepcion": "Bayonet"},
            zombies={"A1": {"Walker": 1}},
        )
    )

    melee = [action for action in legal_actions(game, "concepcion") if action.verb == "melee"]

    assert sorted(profile(game, attack_of(game, action)).accuracy for action in melee) == [3, 4]


def test_names_that_differ_in_a_vowel_sign_or_are_a_verb_can_be_told_apart():
    names = ["मीना", "मोना", "Search"]
    game = start(with_pack(pack(survivors={name: {"health": 3, "skills": TREE} for name in names}), survivors=names))

    orders = read_line(game, "search, मोना end, search end", lambda: "मीना")

    assert [(order.survivor, order.verb) for order in orders] == [
        ("मीना", "search"),
        ("मोना", "end"),
        ("search", "end"),
    ]
