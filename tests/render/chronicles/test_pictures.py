"""The Identity Sheet and the encounter, judged by what is written on them and by their pixels."""

from dataclasses import replace
from itertools import combinations, cycle

import pytest
from PIL import ImageChops

from bot.chronicles.character import Character, Condition, Injury, Item
from bot.chronicles.combat.glance import Glance, OpeningSeen, PackSeen, SurvivorSeen
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS, ATTRIBUTES, PROFICIENCIES, Gear
from bot.render.chronicles.encounter_picture import draw_encounter
from bot.render.chronicles.horde_picture import badge, crowd, head
from bot.render.chronicles.panels import CARD, INNER, MARGIN, PAGE, THEME, TYPE, WIDTH, Panel
from bot.render.chronicles.sheet_picture import draw_sheet
from bot.render.picture.board import png

PHONE = 400
TRACK = (7, 19, 43)
LONG = "Maximiliana Wolfeschlegel-Hausen"
KINDS = ["abomination", "brute", "walker", "runner", "dogz", "crowz", "ratz", "crawler"]
LIVING = ["harmless", "tough", "dangerous", "formidable"]

PISTOL = Gear(name="Pistol", reach=(0, 1), dice=1, accuracy=3, damage=1, traits=("noisy", "dual"))
AXE = Gear(name="Fire Axe", dice=1, damage=2, traits=("opens doors noisily",))
RENO = Character(
    "reno",
    "Reno",
    "reno",
    dict(zip(ATTRIBUTES + PROFICIENCIES, (3, 2, 1, 2, 1, 2, 3, 2, 3), strict=True)),
    ["fight", "shoot", "stunt", "scavenge"],
    {"blue": ["tactician"], "yellow": ["point-blank", "lucky"], "orange": ["blitz"], "red": ["bullseye"]},
    occupation="Veteran",
    level=1,
    xp=28,
    hp=3,
    max_hp=4,
    stress=2,
    max_stress=6,
    adrenaline=11,
    active={"blue": "tactician", "yellow": "lucky"},
    items=[Item(1, PISTOL, "ready"), Item(2, AXE, "holster"), Item(3, Gear(name="Flak Jacket", protection=2), wear=1)],
)
VETERAN = replace(
    RENO,
    name=LONG,
    occupation="W" * 40,
    scores=dict.fromkeys(ATTRIBUTES, 5) | dict.fromkeys(PROFICIENCIES, 6),
    favored=["education", "convince", "scavenge", "contacts", "evaluate", "security"],
    skills=RENO.skills | {"orange": ["ambidextrous", "is-that-all-youve-got"], "red": ["brother-in-arms", "reaper"]},
    active=RENO.active | {"orange": "ambidextrous", "red": "brother-in-arms"},
    level=8,
    xp=175,
    hp=0,
    max_hp=12,
    stress=28,
    max_stress=30,
    adrenaline=143,
    shares="lucky",
    borrowed=["improvised-weapon"],
    items=[
        Item(n, PISTOL.model_copy(update={"name": name}), slot, broken=n == 1)
        for n, (name, slot) in enumerate(
            zip(["W" * 40, f"{LONG}'s Pistol"] * 4, ["ready", "holster", "backpack", "backpack"] * 2, strict=True)
        )
    ],
    conditions=[Condition("W" * 40, 2, on=("fight", "shoot")), Condition("Winded", 1)],
    shortages=["weakened", "unreliable-gear", "medication-shortage"],
    injuries=[Injury("grit", 9), Injury("grit", 9)],
    scars=3,
)


def pack(kind, count, strength=1, speed=2, **changes):
    seen = PackSeen(kind.title(), kind, (strength,) * count, strength, speed, strength, living=kind in LIVING)
    return seen._replace(**changes)


def survivor(name, **changes):
    return SurvivorSeen(name, 3, 4, 2, 6, 11, "yellow", "Fire Axe", "contact", False)._replace(**changes)


TEAM = (
    survivor("Reno", to_act=True),
    survivor("Yuka", attacks=3, weapon="Katana", adrenaline=4, section="blue"),
    survivor("Kiki", hp=0),
    survivor("Lateesha", to_act=True, distance="away"),
)
HORDE = (pack("brute", 2, 2, 1, health=(1, 2)), pack("walker", 12), pack("runner", 4, speed=3, traits=("Toxic",)))
FIGHT = Glance("The pharmacy", "Combat Round 2", TEAM, HORDE, 24)
DUEL = Glance("Alley", "Opening Shots", TEAM[:1], (pack("walker", 1),), 1, range=2)
OPENINGS = (OpeningSeen("Front door", 9, 15), OpeningSeen("Window 1", 0, 5), OpeningSeen("Window 2", 5, 5))
ASSAULT = FIGHT._replace(
    packs=(pack("brute", 1, 2, 1, at="Front door"), pack("walker", 7, at="Front door"), pack("walker", 5)),
    openings=OPENINGS,
    dark=True,
)
SIEGE = Glance(
    "W" * 40,
    "Combat Round 12",
    tuple(
        survivor(
            name, hp=12, max_hp=12, stress=28, max_stress=30, adrenaline=143, section="orange", attacks=200
        )._replace(weapon=f"{name}'s Pistol", to_act=True, distance=distance)
        for name, distance in zip([LONG] * 7 + ["W" * 32], cycle(["contact", "away", "contact", "fled"]))
    ),
    tuple(
        pack(
            kind,
            200,
            name=f"{LONG[n:]} {LONG[:n]}",
            health=(1, 2, 3, 9) * 50,
            max_hp=9,
            traits=("Berserker", "Very Fast"),
            at=at,
        )
        for n, kind, at in zip(range(30), cycle(KINDS + LIVING), cycle(["", *(f"{LONG[:30]} {n}" for n in range(6))]))
    ),
    12000,
    dark=True,
    openings=tuple(OpeningSeen(f"{LONG[:30]} {n}", n * 6, 30) for n in range(6)),
)
CASES = {
    "sheet": lambda: draw_sheet(RENO, TRACK),
    "longest sheet": lambda: draw_sheet(VETERAN, TRACK),
    "fight": lambda: draw_encounter(FIGHT),
    "duel": lambda: draw_encounter(DUEL),
    "assault": lambda: draw_encounter(ASSAULT),
    "throng": lambda: draw_encounter(SIEGE._replace(openings=(), range=6)),
    "merged": lambda: draw_encounter(FIGHT._replace(packs=(pack("walker", 200),) * 30)),
    "siege": lambda: draw_encounter(SIEGE),
}


@pytest.fixture
def written(monkeypatch):
    """Each text that is set, with its size and its sprite."""
    found, text = [], Panel.text

    def record(panel, words, size=TYPE, *args, **kwargs):
        found.append((words, size, text(panel, words, size, *args, **kwargs)))
        return found[-1][-1]

    monkeypatch.setattr(Panel, "text", record)
    return found


@pytest.fixture
def read(written):
    def read(subject, track=TRACK):
        written.clear()
        draw_encounter(subject) if isinstance(subject, Glance) else draw_sheet(subject, track)
        return "|" + "|".join(words.strip() for words, _, _ in written) + "|"

    return read


def shows(pixels, part):
    """Whether all of a sprite is somewhere in a picture's bytes."""
    data = part.image.tobytes()
    rows = [data[at : at + part.width] for at in range(0, len(data), part.width)]
    busiest = max(range(len(rows)), key=lambda y: len(rows[y]) - rows[y].count(rows[0][0]))
    at = -1
    while (at := pixels.find(rows[busiest], at + 1)) >= 0:
        if all(pixels.startswith(row, at + (y - busiest) * WIDTH) for y, row in enumerate(rows)):
            return True
    return False


def on_phone(image):
    return image.convert("L").reduce(WIDTH // PHONE)


@pytest.mark.parametrize("case", CASES)
def test_all_text_is_whole_and_legible_in_a_small_file(case, written):
    image = CASES[case]()
    pixels = image.tobytes()
    assert min(size for _, size, _ in written) * PHONE / image.width >= 10
    assert [words for words, _, sprite in written if sprite.width and not shows(pixels, sprite)] == []
    margin = image.crop((WIDTH - MARGIN, 0, WIDTH, image.height))
    assert set(margin.tobytes()) == {THEME.index(THEME.page)}
    assert len(png(image)) < 150_000


def test_a_word_too_long_for_its_line_goes_on_to_the_next():
    whole, broken = CARD.text("W" * 32, width=9999), CARD.text("W" * 32, width=200)
    ink = [sprite.image.histogram()[THEME.index(THEME.text)] for sprite in (whole, broken)]
    assert broken.width <= 200
    assert ink[1] == pytest.approx(ink[0], rel=0.02)


def test_the_sheet_has_each_figure(read):
    sheet = read(RENO)
    facts = ["Hit Points|3/4", "Stress|2/6", "Reno|Veteran|Level 1|28 of 40 XP", "8 more to Orange", "Point-Blank"]
    facts += ["Flak Jacket (1/2 HP)", "Pistol|Range 0–1 · 1 die · Accuracy 3+ · Damage 1 · Noisy · Dual"]
    facts += [f"{action.title()}|{RENO.dice(action)}" for action in ACTIONS]
    assert [fact for fact in facts if f"|{fact}|" not in sheet] == []
    assert "|1 more to Yellow|" in read(RENO, (12, 20, 30))


def test_the_sheet_has_what_ails_a_survivor(read):
    sheet = read(VETERAN)
    facts = ["Injured: −2 Grit", "Grit|3", "Endure|9", "Winded: hindering", "Unreliable Gear", "3 scars"]
    facts += ["175 XP, top level", "Shares Lucky", "Borrows Improvised Weapon"]
    assert [fact for fact in facts if f"|{fact}|" not in sheet] == []


@pytest.mark.parametrize(
    ("changes", "banners"),
    [
        ({}, []),
        ({"hp": 0}, ["UNCONSCIOUS"]),
        ({"standing": "benched"}, ["BENCHED"]),
        ({"standing": "dead", "hp": 0}, ["DEAD"]),
    ],
)
def test_a_survivor_who_is_out_of_play_has_a_banner(changes, banners, read):
    sheet = read(replace(RENO, **changes))
    assert [word for word in ("UNCONSCIOUS", "BENCHED", "DEAD") if word in sheet] == banners


@pytest.mark.parametrize("changes", [{"active": {"blue": "tactician", "yellow": "point-blank"}}, {"favored": []}])
def test_active_skills_and_favored_actions_stand_out_in_greyscale(changes):
    first, second = (on_phone(draw_sheet(who, TRACK)) for who in (RENO, replace(RENO, **changes)))
    assert sum(ImageChops.difference(first, second).histogram()[100:]) > 2000


def test_a_fight_has_who_is_to_act_the_enemies_in_order_and_where_everyone_is(read):
    fight = read(FIGHT)
    facts = ["To act: Reno and Lateesha", "18 enemies", "24 Attacks a round", "Brute|1 at 1/2 HP|2|1|2"]
    facts += ["Walker|12|2|1", "Runner|Toxic|4|3|1", "In contact", "Reno|TO ACT|3/4|2/6|11 Yellow|Fire Axe"]
    facts += ["Katana|3 incoming", "UNCONSCIOUS", "At Range 1", "Lateesha|TO ACT"]
    places = [fight.index(f"|{fact}|") for fact in facts]
    assert places == sorted(places)
    assert "Darkness" not in fight
    assert "to act" not in read(FIGHT._replace(survivors=TEAM[1:3])).lower()


def test_nobody_is_in_contact_during_opening_shots_or_with_no_enemy(read):
    for glance, fact in ((DUEL, "|At Range 2|"), (FIGHT._replace(packs=(pack("walker", 0),)), "|No enemies|")):
        assert fact in read(glance)
        assert "In contact" not in read(glance)


def test_an_assault_counts_those_at_each_opening_and_lists_each_sort_once(read):
    assault = read(ASSAULT)
    facts = ["Darkness", "9/15 HP|Front door|1|7", "BREACHED|Window 1|Clear", "5 inside", "Walker|12"]
    assert [fact for fact in facts if f"|{fact}|" not in assault] == []
    many = tuple(OpeningSeen(f"Window {n}", 5, 5) for n in range(11))
    assert "|Window 10|Clear|13 inside|" in read(ASSAULT._replace(openings=many))


def test_packs_beyond_the_table_are_still_counted(read):
    packs = tuple(pack("tough", 100 + n, name=f"Gang {n}") for n in range(30))
    assert f"|Then|{'|'.join(map(str, range(116, 130)))}|" in read(FIGHT._replace(packs=packs))


def test_a_lone_abomination_shows_in_a_crowd_too_large_to_draw():
    packs = [pack("walker", 200), pack("abomination", 1), pack("runner", 200)]
    assert crowd(CARD, packs, INNER, 4).image.histogram()[THEME.index(badge(packs[1]).colour)] > 500


def test_the_badges_of_all_kinds_differ_by_more_than_tone():
    def pattern(kind):
        sprite = head(badge(pack(kind, 1))._replace(colour=THEME.text), 38)
        return on_phone(PAGE.centred(sprite, 60, 60).image).point(lambda level: 255 * (level > 127))

    assert sorted(book().foes) == sorted(KINDS + LIVING)
    for first, second in combinations(book().foes, 2):
        assert ImageChops.difference(pattern(first), pattern(second)).histogram()[255] >= 15, (first, second)


def test_a_line_break_in_a_title_is_a_space():
    assert draw_encounter(DUEL._replace(title="Back\nalley")) == draw_encounter(DUEL._replace(title="Back alley"))
