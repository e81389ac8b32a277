import pytest

from bot.rules.abominations import DECK
from bot.rules.cars.fleet import Cars
from tests.tables import sit, state, trio


async def test_only_the_host_fixes_and_each_fix_is_announced_with_the_board_and_logged(club):
    await sit(club)
    assert "Only the host" in (await club.bob.slash("fix move", figure="doug", to="F1")).text

    await club.ann.slash("fix move", figure="Doug", to="f1")

    assert ((await club.figure("doug")).zone, len(club.last.message.attachments)) == ("F1", 1)
    for shown in (club.last, await club.cat.slash("game log")):
        assert "🔧 Ann moved Doug from A1 to F1." in shown.text


async def test_zombies_are_moved_removed_and_added_within_what_the_box_holds(club):
    await sit(club, trio().put("C1", walker=3, fatty=1).put("D1", walker=1))

    await club.ann.slash("fix move", figure="walkers", to="F1", count=2, **{"from": "C1"})
    await club.ann.slash("fix remove", figure="Fatty")
    await club.ann.slash("fix add", zombie="runner", to="D1", count=2)

    assert (await state(club)).zombies == {"C1": {"walker": 1}, "D1": {"walker": 1, "runner": 2}, "F1": {"walker": 2}}
    assert "The box has 14 of those left" in (await club.ann.slash("fix add", zombie="runner", to="D1", count=15)).text


async def test_an_abomination_comes_out_of_its_deck_and_goes_back(club):
    await sit(club)
    whole = sorted((await state(club)).decks[DECK].pile)

    await club.ann.slash("fix add", zombie="Hobomination", to="F1")
    assert "hobomination" not in (await state(club)).decks[DECK].pile
    await club.ann.slash("fix remove", figure="Hobomination")

    assert sorted((await state(club)).decks[DECK].pile) == whole


async def test_a_card_comes_out_of_its_deck_and_full_hands_are_asked_what_goes(club):
    await sit(club, trio().give("doug", "water", "water", backpack=["water"] * 3).stack("equipment", "katana"))

    await club.ann.slash("fix give", survivor="doug", card="katana")

    assert ((await state(club)).decks["equipment"].pile, club.pings[-1]) == ((), [club.bob.id])
    assert "A question is open" in (await club.ann.slash("fix health", survivor="doug", health=1)).text
    await club.bob.press(club.last, "Drop Water")
    await club.ann.slash("fix take", survivor="doug", card="Katana")
    assert (await state(club)).decks["equipment"].discards == ("water", "katana")
    assert "Elle: your move, 3 Actions" in (await club.ann.slash("turn")).text


async def test_health_gets_someone_who_is_knocked_out_back_on_their_feet(club):
    position = trio(rules="ko").place(doug="F1").put("F1", walker=3).end_round()
    position.zombies.clear()
    await sit(club, position)

    await club.ann.slash("fix health", survivor="doug", health=2)

    assert ("Doug: your move" in (await club.bob.slash("turn")).text, club.pings[-1]) == (True, [club.bob.id])
    assert "Rescue" not in club.last.text


async def test_a_survivor_is_moved_with_their_companion_and_out_of_their_car(club):
    await sit(club, trio(companions={"Lili": "A1"}, cars={"A1": "police-car"}))
    await club.ann.slash("do", line="rally, get in driver")
    assert (await club.table()).game.get(Cars).fleet[0].driver == "elle"
    assert "Move the Leader" in (await club.ann.slash("fix move", figure="lili", to="C1")).text

    await club.ann.slash("fix move", figure="elle", to="C1")

    assert ((await club.figure("lili")).zone, (await club.table()).game.get(Cars).fleet[0].riders) == ("C1", ())


async def test_removing_whoever_is_in_mid_turn_lets_the_game_go_on_and_a_fix_can_meet_the_goal(club):
    await sit(club, trio(win={"gathered": "B1"}).place(doug="B1"))
    await club.cat.slash("noise")
    await club.ann.slash("fix remove", figure="josh")
    assert ((await state(club)).turns, "undo stops there" in (await club.cat.slash("undo")).text) == ([], True)

    await club.ann.slash("fix move", figure="elle", to="B1")

    assert (await club.table()).status == "won"


@pytest.mark.parametrize(
    ("fix", "given", "words"),
    [
        ("move", {"figure": "dug", "to": "B1"}, "Did you mean Doug?"),
        ("move", {"figure": "doug", "to": "Z9"}, "There is no Zone 'Z9'"),
        ("move", {"figure": "walker", "to": "B1"}, "The board has 1 Walker in C1 and 2 Walkers in D1"),
        ("remove", {"figure": "walker", "from": "C1", "count": 2}, "C1 has only 1 Walker"),
        ("remove", {"figure": "runner"}, "None is on the board"),
        ("add", {"zombie": "walkr", "to": "B1"}, "Did you mean Walker?"),
        ("give", {"survivor": "doug", "card": "katanna"}, "Did you mean Katana?"),
        ("take", {"survivor": "doug", "card": "katana"}, "Doug does not have any Katana"),
        ("health", {"survivor": "doug", "health": 4}, "Doug can have 1 to 3 Health"),
    ],
)
async def test_a_fix_that_cannot_be_made_says_why(club, fix, given, words):
    await sit(club, trio().put("C1", walker=1).put("D1", walker=2))
    before = await state(club)

    assert words in (await club.ann.slash(f"fix {fix}", **given)).text
    assert await state(club) == before


async def test_figures_and_cards_are_suggested(club):
    await sit(club, trio().put("C1", walker=1).give("doug", "katana"))

    assert list(await club.ann.suggestions("fix move", "figure")) == ["Elle", "Doug", "Josh", "Walker"]
    assert list(await club.ann.suggestions("fix take", "card", survivor="Doug")) == ["Katana"]
    assert "Aaahh!" not in await club.ann.suggestions("fix give", "card", "aa")
