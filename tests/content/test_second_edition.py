"""The shipped components against the figures printed on the cards."""

import pytest

from bot.content.rulesets import load_components

BOX = load_components("second")

# Range (None for Melee), dice, Accuracy and Damage of each line, then what else the card shows.
WEAPONS = {
    "Baseball Bat": ([(None, 2, 3, 1)], ""),
    "Car Attack": ([(None, 3, 4, 2)], ""),
    "Improvised weapon": ([(None, 2, 4, 1), ((1, 1), 2, 4, 1)], "silent-shot"),
    "Chainsaw": ([(None, 5, 5, 2)], "noisy-door noisy-melee"),
    "Crowbar": ([(None, 1, 4, 1)], "silent-door"),
    "Fire Axe": ([(None, 1, 4, 2)], "noisy-door"),
    "Katana": ([(None, 2, 4, 1)], "dual"),
    "Kukri": ([(None, 2, 4, 2)], ""),
    "Machete": ([(None, 1, 3, 2)], "dual"),
    "Pistol": ([((0, 1), 1, 3, 1)], "dual bullets"),
    "Sawed-Off": ([((0, 1), 2, 3, 1)], "dual shells reload"),
    "Shotgun": ([((0, 1), 2, 4, 2)], "shells"),
    "Sniper Rifle": ([((1, 3), 1, 3, 2)], "bullets sniper"),
    "Sub-MG": ([((0, 1), 3, 5, 1)], "dual bullets"),
    "Army Sniper Rifle": ([((1, 4), 2, 3, 2)], "bullets sniper"),
    "Automatic Shotgun": ([((0, 1), 3, 4, 2)], "shells"),
    "Evil Twins": ([((0, 1), 2, 3, 1)], "bullets"),
    "Golden AK-47": ([((1, 2), 3, 4, 2)], "bullets"),
    "Golden Kukri": ([(None, 4, 4, 2)], ""),
    "Gunblade": ([(None, 4, 4, 2), ((0, 1), 2, 4, 2)], "bullets"),
    "Ma's Shotgun": ([(None, 1, 3, 2), ((0, 1), 2, 3, 2)], "shells reload"),
    "Nailbat": ([(None, 2, 3, 2)], ""),
    "Zantetsuken": ([(None, 5, 4, 1)], ""),
}


@pytest.mark.parametrize("card", [card for card in BOX.cards if card.melee or card.ranged], ids=lambda card: card.id)
def test_a_weapon_has_its_printed_figures(card):
    lines = [(None, card.melee), (card.ranged and card.ranged.range, card.ranged)]
    marks = {
        card.dual and "dual",
        card.door and f"{card.door}-door",
        card.ammo,
        card.melee and card.melee.noisy and "noisy-melee",
        card.melee and card.melee.reload and "reload-melee",
        card.ranged and card.ranged.reload and "reload",
        card.ranged and not card.ranged.noisy and "silent-shot",
        *card.skills,
    }
    figures, printed = WEAPONS[card.name]
    assert [(reach, line.dice, line.accuracy, line.damage) for reach, line in lines if line] == figures
    assert marks - {None, False} == set(printed.split())


def by_copies(deck):
    cards = BOX.deck[deck].cards
    return {copies: " ".join(sorted(card for card in cards if cards[card] == copies)) for copies in cards.values()}


def test_the_decks_hold_the_printed_cards():
    assert {deck.id: sum(deck.cards.values()) for deck in BOX.decks} == {
        "starting": 6,
        "equipment": 45,
        "pimpweapon": 11,
    }
    assert by_copies("starting") == {1: "baseball-bat crowbar fire-axe", 3: "pistol"}
    assert by_copies("equipment") == {
        1: "crowbar fire-axe pistol",
        2: "bag-of-rice canned-food chainsaw flashlight katana kukri shotgun sniper-rifle sub-mg water",
        3: "plenty-of-bullets plenty-of-shells",
        4: "aaahh machete molotov sawed-off",
    }
    assert by_copies("pimpweapon") == {
        1: "army-sniper-rifle automatic-shotgun evil-twins golden-ak-47 golden-kukri gunblade mas-shotgun nailbat"
        " zantetsuken",
        2: "aaahh",
    }


def test_every_card_and_skill_that_is_named_is_defined():
    assert {card for deck in BOX.decks for card in deck.cards} == BOX.card.keys() - {
        "car-attack",
        "improvised-weapon",
        "lockpicks",
    }
    learned = {skill for survivor in BOX.survivors for skills in survivor.skills.values() for skill in skills}
    assert learned | {skill for card in BOX.cards for skill in card.skills} <= BOX.skill.keys()


TREES = {
    "amy": "Free Move | Free Melee; Free Ranged | Die Combat; Roll Combat; Medic",
    "doug": "Matching set | Die Ranged; Free Combat | Roll Combat; Ambidextrous; Slippery",
    "elle": "Sniper | Die Combat; Free Ranged | Die Ranged; Free Combat; Roll Ranged",
    "josh": "Slippery | Die Melee; Free Combat | Free Move; Roll Combat; Lucky",
    "ned": "Free Search | Die Ranged; Free Combat | Die Combat; Roll Combat; Shove",
    "wanda": "Sprint | Roll Melee; Slippery | Die Combat; Free Melee; Free Move",
    "bunny-g": "Lucky | Roll Melee; Jump | +1 Damage: Melee; Free Combat; Roll 6: +1 die Combat",
    "lili": "+1 max Range | Die Ranged; Sprint | Free Combat; Free Move; Roll Combat",
    "lou": "Charge | Die Combat; Free Melee | Free Move; Free Ranged; Medic",
    "odin": "Die Melee | Free Melee; Free Move | Die Melee; Die Ranged; Free Combat",
    "ostara": "Can Search more than once | Die Ranged; Free Move | Free Combat; Roll Ranged; Slippery",
    "tiger-sam": "Die Ranged | Free Move; Sniper | +1 Damage: Ranged; Free Combat; Shove",
}
KIDS = list(TREES)[6:]


def short(skill):
    word = {"free_action": "Free", "extra_die": "Die", "roll_bonus": "Roll"}.get(skill.effect)
    return f"{word} {skill.scope.title()}" if word else skill.name


@pytest.mark.parametrize("survivor", BOX.survivors, ids=lambda survivor: survivor.id)
def test_a_survivor_has_the_printed_health_and_skill_tree(survivor):
    levels = ("; ".join(short(BOX.skill[s]) for s in survivor.skills[level]) for level in ("blue", "orange", "red"))
    assert (survivor.skills["yellow"], " | ".join(levels)) == (("1-action",), TREES[survivor.id])
    assert (survivor.health, survivor.kid) == ((2, True) if survivor.id in KIDS else (3, False))


def test_zombies_have_the_printed_actions_wounds_toughness_adrenaline_and_miniatures():
    assert {z.id: (z.actions, z.wounds, z.toughness, z.adrenaline, z.miniatures) for z in BOX.zombies} == {
        "walker": (1, 1, 1, 1, 40),
        "fatty": (1, 1, 2, 1, 16),
        "runner": (2, 1, 1, 1, 16),
        **dict.fromkeys(["patient-0", "hobomination", "abominacop", "abominawild"], (1, 1, 3, 5, 1)),
    }


# Runs of cards of one kind, from card 1 on.
ZOMBIE_CARDS = [
    ("walker", "spawn", "1/2/4/6 2/3/5/7 3/5/7/9 4/6/8/10"),
    ("walker", "rush", "1/2/4/6 2/3/5/7 3/5/7/9 4/6/8/10"),
    ("fatty", "spawn", "1/1/2/3 2/3/4/4"),
    ("fatty", "rush", "0/1/2/3 1/2/3/4"),
    ("runner", "spawn", "0/1/2/3 1/1/2/3 1/2/3/4 2/3/4/4"),
    ("abomination", "spawn", "0/1/1/1 0/1/1/1"),
    ("walker", "spawn", "2/4/6/8 3/5/7/9 4/6/8/10 6/8/10/12"),
    ("walker", "rush", "2/4/6/8 3/5/7/9 4/6/8/10 6/8/10/12"),
    ("fatty", "spawn", "1/2/3/4 3/4/5/6"),
    ("fatty", "rush", "1/2/3/4 2/3/4/5"),
    ("runner", "spawn", "1/2/3/4 1/2/3/4 2/3/4/5 3/4/5/6"),
    ("abomination", "spawn", "1/1/1/1 1/1/1/1"),
    ("walker", "activation", "0/1/1/1 0/1/1/1"),
    ("fatty", "activation", "0/1/1/1"),
    ("runner", "activation", "0/1/1/1"),
]


def test_the_zombie_deck_is_the_printed_forty_cards():
    printed = [(zombie, effect, amounts) for zombie, effect, run in ZOMBIE_CARDS for amounts in run.split()]
    assert [(card.zombie, card.effect, "/".join(map(str, card.amounts))) for card in BOX.zombie_cards] == printed
    assert [card.number for card in BOX.zombie_cards] == list(range(1, 41))


def test_nothing_in_this_box_is_a_stand_in():
    pieces = [*BOX.cards, *BOX.decks, *BOX.skills, *BOX.survivors, *BOX.zombies]
    assert [piece.name for piece in pieces if piece.stand_in] == []
