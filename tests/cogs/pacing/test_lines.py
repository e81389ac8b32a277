import pytest

from tests.club import labels
from tests.tables import sit, state, told, town, trio


def spent(now):
    return now.turns[-1].spent if now.turns else None


@pytest.mark.parametrize(
    "line",
    [
        "move A1, search, end",
        "MOVE a1; SEARCH; END",
        "move to a1 then search and then end turn",
        "go to the diner and search. Done",
        "mo din, se, en",
        "a1,search,end",
        "Elle: move A1 → search → end",
        "  elle  ａ１ ，search ,, end ,",
        "el a1\nsearch\nend",
        "/do move a1 search and elle end",
        "do line: I move to A1, elle searches the room, do nothing",
    ],
)
async def test_a_turn_is_read_as_people_type_it(club, line):
    await sit(club, town().stack("equipment", "katana"))

    await club.ann.slash("do", line=line)

    elle = await club.figure("elle")
    assert (elle.zone, elle.hands[0].card, elle.acted) == ("A1", "katana", True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("d2", "Elle moves: A2 → B2 → C2 → D2"),
        ("move b2 a2 a1", "Elle moves: A2 → B2 → A2 → A1"),
        ("b2, open drug store with crow", "Crowbar"),
        ("b2, op", "Crowbar"),
        ("hold pistols", "Pistol and Pistol"),
        ("give doug pistol and water for kat", "Pistol and Water"),
        ("give water to jo", "Water"),
        ("pass josh the water", "Water"),
        ("trade water for doug's katana", "Katana"),
        ("take katana from doug", "Katana"),
        ("drop water", "Water"),
        ("eat", "⚡"),
        ("make noise twice, again", "Noise"),
    ],
)
async def test_every_kind_of_action_has_words(club, line, words):
    position = town().give("elle", "crowbar", "pistol", backpack=["pistol", "water"]).give("doug", "katana")
    await sit(club, position.stack("zombies", 1))

    panel = await club.ann.slash("do", line=line)

    assert "⚠️" not in panel.text.splitlines()[0]
    assert words in told(club)


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("shoot b1 x2", {"A1": 1, "B1": 3}),
        ("sh B1 with the pistol, shoot b1 pis", {"A1": 1, "B1": 3}),
        ("shoot twice at b1, shoot 2 walkers in b1 again", {"A1": 1, "B1": 2}),
        ("attack", {"B1": 5}),
        ("hit the walker with axe, fire at b1", {"B1": 4}),
        ("kill b1 3 times", {"A1": 1, "B1": 2}),
    ],
)
async def test_attacks_find_their_weapon_and_can_be_repeated(club, line, left):
    position = trio().place(doug="F1", josh="F1").give("elle", "pistol", "fire-axe").dice(6, 6, 6)
    await sit(club, position.put("A1", walker=1).put("B1", walker=5))

    await club.ann.slash("do", line=line)

    assert {zone: horde["walker"] for zone, horde in (await state(club)).zombies.items()} == left


async def test_all_out_is_only_by_name(club):
    await sit(club, trio(rules="all-out").give("elle", "katana").put("A1", walker=9).dice(*[5] * 9))

    await club.ann.slash("do", line="melee, melee all-out")

    assert ["│" in line for line in club.last.text.splitlines() if "🎲" in line] == [False, True]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("noise, move Z9", "There is no Zone Z9"),
        ("noise, move dinner", "Did you mean Diner?"),
        ("noise, move", "Say where to move"),
        ("noise, s", "'s' could be"),
        ("noise, serch", "Did you mean search?"),
        ("noise, search", "'search': "),
        ("b2, b1", "closed door"),
        ("noise, e2", "That takes 4 Actions"),
        ("noise x3, noise", "Elle has no Action left for 'noise'"),
        ("a1, search, search", "already searched"),
        ("noise, shoot a1 with bazooka", "'bazooka' is no Zone, and no card of Elle's"),
        ("noise, give katana", "Say who to trade with"),
        ("noise, doug noise", "That is for Bob"),
        ("stop at b2", "end has no use for 'b2'"),
        ("end doug", "Name whose turn it is first, as in: Doug end"),
        ("a1, search with doug", "Name whose turn it is first"),
        ("make a molotov", "noise has no use for 'molotov'"),
        ("take katana", "There is no 'katana' to take in A2"),
        ("don", "is not something that Elle can do"),
        (" , ; then", "no action in it"),
        ("noise x9, " * 4, "A line can hold 30 actions"),
        ("@everyone `**", "is not something that Elle can do"),
    ],
)
async def test_what_can_be_checked_is_refused_before_anything_is_done(club, line, words):
    await sit(club, town())
    revision = (await club.table()).revision

    panel = await club.ann.slash("do", line=line)

    assert words in panel.text.splitlines()[0]
    assert (await club.table()).revision == revision


async def test_a_line_that_depends_on_the_dice_or_a_find_is_not_refused_for_it(club):
    await sit(club, town().place(elle="A1").put("B2", walker=1).stack("equipment", "pistol").dice(6))

    await club.ann.slash("do", line="search, a2, shoot b2 pistol")

    assert (await state(club)).zombies == {}


@pytest.mark.parametrize(
    ("setup", "line", "why"),
    [
        (
            lambda at: at.place(elle="B2").stack("zombies", 1),
            "open b1, b1, search",
            "Zombies have appeared in B1. Not done: move B1, search.",
        ),
        (
            lambda at: at.place(elle="A1").stack("equipment", "aaahh"),
            "search, end",
            "Zombies have appeared in A1. Not done: end.",
        ),
        (lambda at: at.put("A2", walker=1).dice(1), "melee, b2", "Zombies still stand in A2. Not done: move B2."),
        (lambda at: at.put("A2", walker=1).dice(6), "melee, melee, b2", "Not done: melee, move B2."),
        (
            lambda at: at.place(doug="B2").put("B2", walker=2).teach("elle").dice(1),
            "shoot b2 x2",
            "Doug has been wounded.",
        ),
        (
            lambda at: at.give("doug", "katana"),
            "take katana from doug, end",
            "There is a choice to make first. Elle asks Doug",
        ),
    ],
)
async def test_a_line_stops_at_a_surprise_and_says_why(club, setup, line, why):
    await sit(club, setup(town().give("elle", "crowbar", "pistol")))

    panel = await club.ann.slash("do", line=line)

    assert why in panel.text.splitlines()[0]
    assert spent(await state(club)) in (0, 1)


async def test_a_line_stops_where_the_story_speaks(club):
    await sit(club, trio(triggers={"when": {"entered": "B1"}, "do": {"say": "A scream."}}))

    assert "The story has moved on. Not done: end." in (await club.ann.slash("do", line="b1, end")).text


async def test_a_line_never_walks_into_a_sure_death(club):
    await sit(club, trio().put("B1", walker=3))

    assert (
        "the zombies will kill Elle unless someone helps. Not done: end."
        in (await club.ann.slash("do", line="b1, end")).text
    )
    assert labels(await club.ann.slash("do", line="end")) == ["Go back", "Do it anyway"]


async def test_one_line_plays_several_survivors_and_asks_whose_turn_it_is_otherwise(club):
    await sit(club, town([["elle", "doug"], ["josh"]]))
    assert "Say whose turn it is, Elle or Doug" in (await club.ann.slash("do", line="noise")).text

    await club.ann.slash("do", line="doug b2; elle noise x3, end")

    assert [figure.acted for figure in (await state(club)).figures.values()] == [True, True, False]


async def test_a_last_end_does_not_end_the_next_rounds_turn(club):
    await sit(club)
    await club.bob.slash("end-turn")
    await club.cat.slash("end-turn")

    panel = await club.ann.slash("do", line="noise x3, end")

    assert ("Round 2" in panel.text, "Elle: your move, 3 Actions" in panel.text, "✋" in panel.text[:2]) == (
        True,
        True,
        False,
    )


async def test_a_line_in_character_goes_with_the_turn_and_stays_text(club):
    await sit(club)
    await club.ann.slash("do", line="b1", say="**Run**, @everyone!")
    await club.bob.slash("say", words="Coming.")

    assert club.last.text.splitlines()[1:4] == [
        "💬 **Elle:** “\\*\\*Run\\*\\*, @\u200beveryone!”",
        "👣 Elle moves: A1 → B1",
        "💬 **Doug:** “Coming.”",
    ]
    assert "That is for Ann" in (await club.bob.slash("say", words="I quit.", survivor="elle")).text


async def test_the_tutorial_takes_lines_and_undo(club):
    await club.ann.slash("tutorial")

    assert "makes Noise" in (await club.ann.slash("do", line="noise", survivor="amy")).text
    assert "took back" in (await club.ann.slash("undo")).text


async def test_a_card_that_begins_like_a_verb_is_still_a_card(club):
    await sit(club, trio().give("elle", "pistol", "fire-axe"))

    await club.ann.slash("do", line="give doug pistol and fire axe")

    assert sorted(item.card for item in (await club.figure("doug")).hands) == ["fire-axe", "pistol"]


async def test_take_goes_by_its_words_where_there_are_several_things_to_take(club):
    await sit(club, trio(objectives={"A1": "blue"}, crates="A1"))

    assert "Take the blue Objective or Take the crate" in (await club.ann.slash("do", line="take red")).text
    await club.ann.slash("do", line="take the crate")

    assert ((await club.figure("elle")).adrenaline, len((await club.figure("elle")).hands)) == (0, 1)
