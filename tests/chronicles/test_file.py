"""A Survivor as a file."""

import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.chronicles import adrenaline, creation, file, flow, levels, overrides
from bot.chronicles.character import HINDERING, IMPAIRING, Condition, Injury, Orders
from bot.chronicles.clock import DAY
from bot.chronicles.combat import hordes
from bot.chronicles.export import written
from bot.chronicles.state import Chronicle
from bot.content.chronicles.book import book
from bot.content.document import ContentError
from tests.chronicles.deeds import gear, questions, refusal
from tests.chronicles.scenes import Scene

STORED = TypeAdapter(Chronicle)
ZOE = """\
format: 1
name: Zoë 🧟
archetype: Amado
scores: {muscle: 2, brains: 3, grit: 1, athletics: 3, attitude: 2, background: 2, combat: 1, perception: 3, survival: 2}
favored: [Stunt, Sneak, Endure, Convince]
skills: {blue: Slippery, yellow: Sprint, orange: Fast, red: Jump}
gear:
  ready: [Pistol, Pistol]
  backpack: [{name: Flak jacket, wear: 1}]
"""


def imported(raw):
    scene = Scene()
    told = scene.do(file.bring_in, "zoe.yaml", raw.encode() if isinstance(raw, str) else raw)
    return scene, *scene.game.party, told


def sheet(who):
    return replace(who, items=[replace(item, id=0) for item in who.items])


def test_a_typed_file_makes_an_unhurt_survivor():
    scene, zoe, told = imported(ZOE)
    assert (zoe.name, zoe.hp, zoe.max_stress, zoe.in_effect, scene.game.prompts) == ("Zoë 🧟", 3, 8, ["slippery"], {})
    assert gear(zoe) == [("Pistol", "ready"), ("Pistol", "ready"), ("Flak jacket (1/2 HP)", "backpack")]
    assert "GM" not in told
    assert "Give yours another name" in refusal(scene, file.bring_in, "zoe.yaml", ZOE.encode())


@pytest.mark.parametrize("archetype", ["amado", "glenn", "preston", "yuka"])
def test_a_new_survivor_comes_back_the_same_and_still_picks_gear(archetype):
    scene = Scene()
    scene.do(creation.join, who := creation.ready_made(archetype, {}))
    there, again, told = imported(written(scene.game, who))
    assert (again, there.labels(who.id), "GM" in told) == (who, scene.labels(who.id), False)


def test_a_veteran_comes_back_the_same():
    scene = Scene()
    ann = scene.add("null", "sawed-off", "riot-shield", skills=["hoard"], orders=Orders("needed", 2, "never"))
    ann.skills |= {"yellow": ["sprint", "adrenaline-junkie"], "orange": ["tough"], "red": ["brother-in-arms"]}
    scene.do(adrenaline.gain, ann, 50)
    scene.choose(ann.id, "Tough")
    scene.choose(ann.id, "Adrenaline Junkie")
    scene.do(overrides.grant, ann, "Pistol", {"dice": 4, "traits": ()}, broken=True)
    for name in ("Dad's watch, #1: yes", "Petrol", "007"):
        scene.do(overrides.grant, ann, name, {}, broken=False)
    scene.do(creation.prologue, ann)
    now = scene.game.minute
    ann.conditions = [
        Condition("Cold", IMPAIRING, "rain", now + 90, ("spot",)),
        Condition("No", HINDERING, "", "shelter"),
    ]
    ann.injuries, ann.shortages, ann.extra_stress = [Injury("muscle", now + 9 * DAY)], ["unreliable-gear"], -1
    ann.items[0].ruined, ann.items[1].wear = True, 1
    ann.hp, ann.stress, ann.scars, ann.level, ann.xp = 1, 6, 2, 3, 65
    scene.do(overrides.toggle_favored, ann, "cool")
    assert sheet(imported(written(scene.game, ann))[1]) == sheet(ann)


def test_the_choices_of_a_level_travel_with_the_file():
    scene, zoe, _ = imported(ZOE)
    scene.do(levels.award, [zoe], 20, "each")
    scene.choose(zoe.id, "Combat")
    there, _, told = imported(written(scene.game, zoe))
    assert (questions(there, zoe.id), "GM" in told) == (["learn a Skill for the Yellow section"], False)


def test_adrenaline_junkie_gives_its_start_only_where_the_file_names_none():
    junkie = ZOE.replace("Slippery", "Adrenaline Junkie")
    assert [imported(junkie + line)[1].adrenaline for line in ("", "adrenaline: 0")] == [4, 0]


@pytest.mark.parametrize(
    "saved",
    [
        ZOE.encode("utf-8-sig"),
        ZOE.encode("utf-16"),
        ZOE.replace("\n", "\r\n"),
        ZOE.upper().replace("ZOË", "Zoë"),
        ZOE.replace("[Pistol, Pistol]", "pistol, pistol\n  holster:").replace("[Stunt", "Stunt").replace("ce]", "ce"),
        json.dumps(yaml.safe_load(ZOE) | {"habit": None}, indent=2),
        ZOE.replace("Zoë 🧟", r'"Zoë\t🧟\0"'),
    ],
    ids=["bom", "utf-16", "crlf", "capitals", "no brackets", "json", "control characters"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert imported(saved)[1] == imported(ZOE)[1]


ALIASES = "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9 if n else 'x'}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (b"", "zoe.yaml:1: The file must hold 'key: value' lines"),
        (b"\x89PNG\r\n", "Save it as UTF-8"),
        (ZOE + "#" * 33000, "at most 32 KB"),
        (ZOE.replace("format: 1", "format: 2"), "zoe.yaml:1: format:"),
        (ZOE.replace("Zoë 🧟", "🧟"), "zoe.yaml:2: name: A name needs a letter or a digit"),
        (ZOE.replace("Amado", "Amadeo"), "zoe.yaml:3: archetype: There is no archetype called 'Amadeo'. Did you mean"),
        (ZOE.replace("grit: 1, ", ""), "zoe.yaml:4: scores: Give a score for Grit too."),
        (ZOE.replace("grit: 1", "grit: -1"), "zoe.yaml:4: scores.grit:"),
        (ZOE.replace("Sprint", "Fast"), "zoe.yaml:6: skills: A Skill is listed once. Remove the second Fast."),
        (ZOE.replace("wear: 1", "reach: [3, 1]"), "zoe.yaml:9: gear.backpack: Give the shortest Range first"),
        (ZOE + "to_choose: skill", "zoe.yaml:10: to_choose: Level 0 brings no choice of skill."),
        (ZOE + "stres: 1", "zoe.yaml:10: stres: This key is not known here. Did you mean stress?"),
        (ALIASES + ZOE.replace("format: 1", "format: *a11") + "shortages: *a11", "use fewer aliases"),
    ],
    ids=range(13),
)
def test_a_fault_is_named_with_its_line(raw, message):
    with pytest.raises(ContentError) as caught:
        imported(raw)
    assert message in str(caught.value)


def test_the_gm_is_told_where_a_sheet_bends_the_rules():
    bent = ZOE.replace("grit: 1", "grit: 3").replace("Jump", "Reaper").replace("wear: 1", "protection: 9")
    assert imported(bent + "level: 2\nextra_hp: 1")[-1].splitlines()[-1] == (
        "For the GM to judge, this sheet goes beyond the rules. Attribute points: 8, not 6; Level: 2, not 0; "
        "Extra Hit Points and Stress: 1, not 0; Flak jacket: stats of its own."
    )


def test_gear_that_does_not_fit_is_moved_and_a_misspelt_item_is_pointed_out():
    _, zoe, told = imported(ZOE.replace("Pistol, Pistol", "Pistol, Katana, Shotgn"))
    assert gear(zoe)[:3] == [("Pistol", "ready"), ("Katana", "holster"), ("Shotgn", "ready")]
    assert "without stats: Shotgn." in told


figures = st.sampled_from([0, 1, 20])
items = st.fixed_dictionaries(
    {"name": st.sampled_from(["Thing", "Molotov", "Pistol", "Bare hands", "Riot shield"])},
    optional={
        **dict.fromkeys(("dice", "damage", "protection", "wear"), figures),
        **dict.fromkeys(("shield", "component", "broken", "ruined"), st.booleans()),
        "reach": st.sampled_from([None, [0, 0], [0, 20], [20, 20]]),
        "blast": st.sampled_from(["molotov", "devastating"]),
        "traits": st.lists(st.sampled_from(["dual", "reload", "sniper"]), max_size=3),
        "bulk": st.integers(1, 3),
    },
)
odd_sheets = st.fixed_dictionaries(
    {
        "scores": st.fixed_dictionaries(dict.fromkeys(yaml.safe_load(ZOE)["scores"], st.sampled_from([0, 9]))),
        "skills": st.lists(st.sampled_from([*book().skills]), unique=True, max_size=4).map(
            lambda skills: {"blue": skills[:1], "red": skills[1:]}
        ),
        "gear": st.dictionaries(st.sampled_from(["ready", "holster", "backpack"]), st.lists(items, max_size=4)),
        "xp": st.sampled_from([0, 9999]),
        "adrenaline": st.sampled_from([0, 999]),
        "stress": figures,
        "extra_hp": st.sampled_from([-20, 30]),
        "extra_stress": st.sampled_from([-60, 60]),
    }
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(odd_sheets)
def test_any_sheet_that_is_let_in_can_fight_be_stored_and_travel_on(changes):
    scene, zoe, _ = imported(json.dumps(yaml.safe_load(ZOE) | changes))
    game = scene.game
    scene.do(hordes.meet, hordes.pack_of("walker", 2))
    for _ in range(30):
        if game.prompts:
            scene.do(flow.answer, max(game.prompts))
        assert (0 <= zoe.hp <= zoe.max_hp, 0 <= zoe.stress <= zoe.max_stress) == (True, True)
    assert STORED.validate_json(STORED.dump_json(game)) == game
    assert imported(written(game, zoe))[1].scores == zoe.scores
