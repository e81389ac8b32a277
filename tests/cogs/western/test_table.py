"""The lobby, the rulebook, lessons, `/fix` and the dice in Undead or Alive."""

import pytest

from bot.render import rulebook
from bot.rules.editions import EDITIONS
from tests.club import labels, options
from tests.frontier import MACHINE, OPENINGS, TOWN, deplete, frontier

PAIR = [["hannah"], ["jeb"]]


def town():
    fittings = {"machines": MACHINE, "corpse_piles": ["C1"], "wagon": "B2", "rules": "steam-gauge"}
    spawns = {"F2": "starting", "E2": "mobile", "D2": "mobile"}
    return frontier(TOWN, seats=PAIR, openings=OPENINGS, start="A2", spawns=spawns, **fittings)


async def test_the_lobby_shows_classes_the_stand_ins_and_only_this_editions_options(club):
    assert "Undead or Alive has no Clock" in (await club.ann.slash("game new", mission="noon-express", hour="4pm")).text
    await club.ann.slash("game new", mission="noon-express", zombies="harder")

    assert "Many figures of this edition are stand-ins" in club.last.text
    assert "Nikolas: Engineer" in labels(club.last)
    assert options(club.last, "More Survivors")["Meg: Gunslinger"] == "+1 max Range"
    assert list(options(club.last, "Table options")) == [
        "Easier zombies",
        "Ultrared",
        "KO",
        "Early zombies",
        "No casualties",
    ]


async def test_rules_and_cards_are_those_of_the_channels_edition(club):
    async def told():
        asked = [("rules", {"topic": "noise"}), ("card", {"name": "chainsaw"}), ("survivor", {"name": "nora"})]
        return [(await club.ann.slash(command, **given)).text for command, given in asked]

    noise, chainsaw, nora = await told()
    assert ("Boom" in noise, "Full Steam" in chainsaw, "another edition: Undead or Alive" in nora) == (
        False,
        False,
        True,
    )

    await club.sit_down(town())
    noise, chainsaw, nora = await told()
    assert ("Boom" in noise, "Full Steam: 2 Steam dice" in chainsaw, "another edition" in nora) == (True, True, False)
    assert "🤠 **Townsfolk**" in nora
    assert "Anthony, Concepcion and Jeb" in (await club.ann.slash("rules", topic="faithful")).text


def test_no_western_rule_speaks_of_the_other_editions_pieces():
    texts = " ".join(topic.text + topic.lesson for topic in rulebook.topics("undead-or-alive").values())

    assert [word for word in ("Fatt", "Molotov", "Flashlight", "All-Out", "Crowbar", "Kid") if word in texts] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_two_topics_answer_to_one_name(edition):
    names = [name.casefold() for topic in rulebook.topics(edition).values() for name in (topic.name, *topic.also)]

    assert {name for name in names if names.count(name) > 1} <= {"tie"}


async def test_each_lesson_comes_once_and_the_most_pressing_first(club):
    await club.sit_down(deplete(town().give("hannah", "colt-saa").put("B2", walker=1), "hannah", "saber"))

    panels = [(await club.ann.slash("turn")).text for _ in range(5)]

    taught = [line.split("**")[1] for text in panels for line in text.splitlines() if "🎓" in line]
    assert taught == [
        "Depleted weapons.",
        "Noise.",
        "Spawn.",
        "Steam Gauge.",
        "Corpse Piles.",
        "Fanning.",
        "Full Steam.",
    ]


async def test_the_host_can_put_every_western_piece_right(club):
    await club.sit_down(town().give("hannah", "saber"))
    assert "Mobile Spawn token" in await club.ann.suggestions("fix move", "figure", "mob")

    await club.ann.slash("fix move", figure="boom", to="B1")
    await club.ann.slash("fix move", figure="Wagon", to="E1")
    await club.ann.slash("fix move", figure="mobile", to="F2", **{"from": "D2"})
    await club.ann.slash("fix gauge", reading=15)
    await club.ann.slash("fix machine", zone="E1", state="broken")
    await club.ann.slash("fix pile", zone="C1", state="safe")
    await club.ann.slash("fix weapon", survivor="hannah", card="saber", depleted=True)

    assert "🔧 Ann Depleted Hannah's Saber." in club.last.text
    assert (await club.figure("hannah")).hands[0].mark == "depleted"
    assert (await club.ann.slash("look")).text.splitlines()[2:] == [
        "💥 Boom in B1 · ☣️ 3 Spawn tokens active",
        "🌡️ Steam Gauge 15, +2 a round · the steam in C2 wounds · 20 loses, at the end of round 3",
        "- **A2**: Hannah, Jeb",
        "- **B1**: Boom",
        "- **C1**: safe Corpse Pile",
        "- **E1**: Wagon, Switch for C2 (On)",
        "- **C2**: scalding Steam Jet",
        "- **E2**: Mobile Spawn token",
        "- **F2**: Starting Spawn token, Mobile Spawn token",
    ]


async def test_a_fix_that_makes_no_sense_says_what_would(club):
    await club.sit_down(town().give("hannah", "pan", "saber"))

    for command, given, refusal in [
        ("move", {"figure": "mobile", "to": "A2"}, "Say which Mobile Spawn token in the from option: "),
        ("gauge", {"reading": 20}, "20 would lose the mission"),
        ("machine", {"zone": "A1", "state": "off"}, "A1 has no Switch or Nozzle. Try E1 or C2."),
        ("pile", {"zone": "A1", "state": "safe"}, "A1 has no Corpse Pile. Try C1."),
        ("weapon", {"survivor": "hannah", "card": "pan", "depleted": True}, "The Pan is no Steam weapon"),
        ("weapon", {"survivor": "hannah", "card": "saber", "depleted": False}, "Hannah's Saber is not Depleted"),
        ("give", {"survivor": "hannah", "card": "gatling"}, "There is no card to carry called 'gatling'"),
    ]:
        assert refusal in (await club.ann.slash(f"fix {command}", **given)).text
    assert "🔧" not in club.last.text
