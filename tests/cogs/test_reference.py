import pytest

from bot.render import rulebook
from bot.render.guide import GUIDE
from bot.rules.editions import shipped
from tests.positions import Position

HOUSE = """
. . . . . .
a - - - - -
"""


async def test_look_tells_the_board_in_words(club):
    position = Position(HOUSE, zones={"A2": "Shed"}, doors=["A1-A2"], objectives={"A2": "blue"}, spawns=["F1"])
    await club.sit_down(position.put("C1", walker=2, runner=1))

    board = (await club.bob.slash("look")).text
    zone = (await club.bob.slash("look", zone="a1")).text

    assert (
        "- **A1**: Ned\n- **C1**: 2 Walkers and 1 Runner\n- **F1**: Spawn Zone\n- **A2 (Shed)**: blue Objective"
        in board
    )
    assert "Closed doors: A1-A2" in board
    assert "**Open ways:** B1\n**Closed doors:** to A2" in zone
    assert "Range 2, C1: 2 Walkers and 1 Runner" in zone
    assert "Did you mean Shed?" in (await club.bob.slash("look", zone="shedd")).text


async def test_survivor_shows_the_live_sheet_and_defaults_to_ones_own(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("elle", "shotgun"))

    sheet = (await club.bob.slash("survivor")).text

    assert "### Elle" in sheet
    assert "**Shotgun**: Ranged: Range 0–1, 2 dice, hits on 4+, Damage 2, noisy." in sheet
    assert "**Sniper**: You choose what your shots hit" in sheet
    assert "+1 die: Combat or +1 free Ranged Action (at ⚡19)" in sheet


async def test_sheets_and_cards_need_no_game(club):
    assert "Sprint" in (await club.ann.slash("survivor", name="wanda")).text
    assert "Examples are Amy, Doug" in (await club.ann.slash("survivor")).text
    assert "4 in the Equipment deck" in (await club.ann.slash("card", name="sawed off")).text
    assert "Damage 2" in (await club.ann.slash("card", name="FATTY")).text
    assert "Did you mean Katana?" in (await club.ann.slash("card", name="kattana")).text
    assert "Chainsaw" in await club.ann.suggestions("card", "name", "chiansaw")


async def test_every_card_zombie_and_skill_has_something_to_say(club):
    components = shipped()["closing-time"].box.components

    for piece in (*components.cards, *components.zombies, *components.skills):
        title, *facts = (await club.ann.slash("card", name=piece.name)).text.splitlines()

        assert title == f"### {piece.name}"
        assert any(not fact.startswith("-#") for fact in facts)


async def test_every_help_page_can_be_reached_from_the_first(club):
    page = await club.ann.slash("help")
    assert "/game new" in page.text

    for topic in list(GUIDE.values())[1:]:
        page = await club.ann.choose(page, "More help", topic.title)
        assert page.text.startswith(f"### {topic.title}")


async def test_the_help_names_every_command(club):
    page = "".join([(await club.ann.slash("help", topic=topic)).text for topic in ("commands", "chronicles", "gm")])

    for command in club.ann.actor.available_commands(club.channel):
        assert command == "help" or f"{command.split()[-1]}`" in page


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("friendly fire", "Friendly Fire"),
        ("freindly fier", "Friendly Fire"),
        ("LOS", "Line of sight"),
        ("how does noise work?", "Noise"),
        ("can I re-roll", "Re-rolls"),
        ("hit and run", "Hit & run"),
        ("reaper", "Reaper: Melee"),
        ("molotovs", "Molotov"),
        ("hobomination", "Hobomination"),
        ("tiger", "Tiger Sam"),
        ("Cars · drive, driving", "Cars"),
    ],
)
async def test_rules_finds_what_is_meant(club, typed, title):
    assert (await club.ann.slash("rules", topic=typed)).text.startswith(f"### {title}\n")


@pytest.mark.parametrize("mission", ["closing-time", "noon-express"])
def test_every_entry_of_the_rulebook_is_found_by_its_name(mission):
    entries = rulebook.entries(shipped()[mission].box)

    for entry in entries:
        assert rulebook.look_up(entries, entry.name).startswith(f"### {entry.name}\n")


async def test_rules_suggests_by_other_names_and_admits_what_it_does_not_know(club):
    assert "Nothing is called" in (await club.ann.slash("rules", topic="qqqq")).text
    assert "Line of sight" in await club.ann.suggestions("rules", "topic", "los")


async def test_stand_in_figures_are_flagged(club):
    assert "stand-ins" in (await club.ann.slash("card", name="winchester")).text
    assert "stand-ins" in (await club.ann.slash("rules", topic="large teams")).text
    assert "stand-ins" not in (await club.ann.slash("card", name="shotgun")).text
