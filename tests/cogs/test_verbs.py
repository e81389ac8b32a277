import pytest

from tests.positions import Position

SHOP = """
. . . . . .
a a b - - -
"""


def shop(*seats, **keys):
    return Position(SHOP, seats or [["elle"]], zones={"A2": "Corner Shop"}, doors=["A1-A2"], openings=["B2-C2"], **keys)


@pytest.mark.parametrize("typed", ["A2", "b2", " B 2 ", "corner shop", "A2 (Corner Shop)"])
async def test_a_zone_answers_to_any_cell_and_to_its_name(club, typed):
    await club.sit_down(shop(start="C2"))

    await club.ann.slash("move", zone=typed)

    assert (await club.figure("elle")).zone == "A2"


async def test_a_refusal_is_private_and_says_what_would_work(club):
    await club.sit_down(shop().give("elle", "crowbar"))
    before = [post.text for post in club.posts]

    panel = await club.ann.slash("move", zone="A2")

    assert "A2 is behind a closed door" in panel.text
    assert "Elle's Crowbar can open it" in panel.text
    assert "your move, 3 Actions" in panel.text
    assert [post.text for post in club.posts] == before


async def test_open_search_and_take_need_no_options_when_there_is_one_way(club):
    position = shop(objectives=["A2"], crates=["A2"]).give("elle", "fire-axe", "crowbar")
    await club.sit_down(position.stack("equipment", "katana").stack("pimpweapon", "nailbat"))

    assert "Elle's Crowbar opens the door" in (await club.ann.slash("open")).text
    await club.ann.slash("move", zone="A2")
    assert "Elle searches: **Katana**" in (await club.ann.slash("search")).text
    assert "takes the **red Objective**" in (await club.ann.slash("take")).text
    assert "opens the crate: **Nailbat**" in (await club.ann.slash("take")).text


async def test_a_named_tool_is_the_one_used(club):
    await club.sit_down(shop().give("elle", "fire-axe", "crowbar"))

    panel = await club.ann.slash("open", tool="fire axe")

    assert "Fire Axe opens the door between A1 and A2 (Corner Shop) 🔊" in panel.text


async def test_two_different_weapons_are_never_chosen_between_unasked(club):
    await club.sit_down(Position().give("ned", "pistol", "shotgun").put("B1", walker=3).dice(6, 6))

    assert "Say which weapon: Pistol or Shotgun." in (await club.ann.slash("shoot", zone="b1")).text
    assert "kills **2 Walkers**" in (await club.ann.slash("shoot", zone="b1", weapon="SHOTGUN")).text


async def test_a_dual_pair_is_used_whole_unless_one_is_named(club):
    await club.sit_down(Position().give("ned", "katana", "katana").put("A1", walker=9))

    assert "swings the Katana pair" in (await club.ann.slash("melee")).text
    assert "swings the Katana ·" in (await club.ann.slash("melee", weapon="katana")).text


async def test_a_molotov_is_thrown_only_by_name(club):
    await club.sit_down(Position().give("ned", "molotov").put("B1", fatty=1))

    assert "⚠️" in (await club.ann.slash("shoot", zone="B1")).text
    assert "throws the Molotov into B1" in (await club.ann.slash("shoot", zone="B1", weapon="molotov")).text


async def test_an_empty_weapon_is_explained_and_reloaded_through_act(club):
    await club.sit_down(Position().give("ned", "sawed-off").put("B1", walker=5))
    await club.ann.slash("shoot", zone="B1")

    assert "is empty. Reload it" in (await club.ann.slash("shoot", zone="B1")).text
    assert "is empty. Reload it" in (await club.ann.slash("shoot", zone="B1", weapon="Sawed-Off")).text
    [reload] = await club.ann.suggestions("act", "action", "relo")
    assert "Ned reloads the Sawed-Off" in (await club.ann.slash("act", action=reload)).text


async def test_cards_are_listed_as_people_type_them(club):
    position = Position(seats=[["ned"], ["elle"]]).give("ned", "pistol", "crowbar", backpack=["mas-shotgun", "water"])
    await club.sit_down(position)

    panel = await club.ann.slash("reorganize", hands="ma's shotgun and CROWBAR")
    assert "Ned now holds Crowbar and Ma's Shotgun" in panel.text
    panel = await club.ann.slash("trade", partner="elle", give="Water, pistol,")
    assert "Ned gives Pistol and Water to Elle" in panel.text


async def test_with_two_survivors_up_a_command_must_say_which(club):
    await club.sit_down(Position(seats=[["elle", "josh"]]))

    assert "Say who goes first, Elle or Josh" in (await club.ann.slash("move", zone="B1")).text
    assert "Put the name first, as in 'Elle: Make noise'" in (await club.ann.slash("act", action="make noise")).text
    await club.ann.slash("move", zone="B1", survivor="josh")
    await club.ann.slash("move", zone="C1")
    assert (await club.figure("josh")).zone == "C1"


async def test_only_a_survivors_player_acts_for_them(club):
    await club.sit_down(Position(seats=[["ned"], ["elle"]]).give("ned", "pistol"))

    assert "That is for Ann to decide" in (await club.bob.slash("move", zone="B1", survivor="Ned")).text
    assert "That is for Ann to decide" in (await club.cat.slash("end-turn", survivor="Ned")).text
    assert "Elle has to wait. It is the turn of Ned" in (await club.bob.slash("move", zone="B1")).text
    assert "not playing" in (await club.cat.slash("noise")).text
    assert (
        "can do now. The game is waiting for Ned." in (await club.bob.slash("act", action="Ned: Discard Pistol")).text
    )
    assert (await club.table()).revision == 1


async def test_suggestions_are_the_legal_values_with_cost_and_odds(club):
    position = shop(["elle"], ["ned"]).give("elle", "sniper-rifle", "crowbar").give("ned", "water")
    await club.sit_down(position.put("C1", walker=1).put("F1", walker=1))
    ann = club.ann

    assert await ann.suggestions("move", "zone") == {
        "B1": "B1 · 1 Action",
        "C1": "C1 · 2 Actions · ⚠️ 1 Wound coming · 1 Walker",
    }
    assert await ann.suggestions("shoot", "zone") == {"C1": "C1 · 1 Action · 67% to kill one · 1 Walker"}
    assert list(await ann.suggestions("shoot", "weapon", zone="c1")) == ["Sniper Rifle"]
    assert list(await ann.suggestions("open", "zone", "shop")) == ["A2"]
    assert list(await ann.suggestions("open", "tool")) == ["Crowbar"]
    assert list(await ann.suggestions("trade", "partner")) == ["Ned"]
    assert list(await ann.suggestions("trade", "take", partner="Ned")) == ["Water"]
    assert list(await ann.suggestions("trade", "give", "crow")) == ["Crowbar", "Crowbar, Sniper Rifle"]
    assert list(await ann.suggestions("search", "survivor")) == ["Elle"]
    assert await ann.suggestions("melee", "weapon") == {}
    assert await club.bob.suggestions("move", "zone") == {}
    assert await club.cat.suggestions("act", "action") == {}


async def test_act_reaches_every_listed_action(club):
    position = shop(["ned"]).give("ned", "pistol", "crowbar", backpack=["katana", "water"]).put("A1", walker=1)
    suggested = None
    while suggested != []:
        await club.sit_down(position.teach("ned", "shove"))
        if suggested is None:
            suggested = list(await club.ann.suggestions("act", "action"))
            assert {"Ned: Shove the zombies to B1", "Ned: Use Water for 3 Adrenaline"} <= set(suggested)

        await club.ann.slash("act", action=suggested.pop())

        assert (await club.table()).revision == 2
        await club.server.bot.desk.leaving.end(club.caller(club.ann), (await club.table()).id)


@pytest.mark.parametrize(
    ("command", "given"),
    [
        ("move", {"zone": "`@everyone` **x"}),
        ("move", {"zone": "B1", "survivor": "<@&1> _"}),
        ("shoot", {"zone": "B1", "weapon": "||*2~/"}),
        ("shoot", {"zone": "?"}),
        ("melee", {"weapon": "…"}),
        ("open", {"zone": "Z99", "tool": "~"}),
        ("trade", {"partner": "Ned", "give": ","}),
        ("trade", {"partner": "Elle", "take": "x" * 100}),
        ("reorganize", {"hands": "+"}),
        ("act", {"action": "#"}),
        ("look", {"zone": "[a](b)"}),
        ("card", {"name": "@here"}),
        ("survivor", {"name": "**"}),
    ],
)
async def test_nonsense_is_refused_and_stays_text(club, command, given):
    await club.sit_down(shop(["ned"], ["elle"]).give("ned", "pistol", "crowbar").put("B1", walker=1))

    notice = (await club.ann.slash(command, **given)).text.splitlines()[0]

    assert notice.startswith("⚠️")
    assert not any(markup in notice for markup in ("@everyone", "@here", "<@&", "**", "||", "[a]"))
    assert (await club.table()).revision == 1
