"""The lobby, the rulebook and the dice of the classic edition."""

from bot.render import rulebook
from bot.rules.classic.teams import teams
from bot.rules.editions import EDITIONS
from bot.services import lineup
from bot.services.rolls.phrases import card_names, table_roll
from bot.store.party import COMPUTER, Party, Player
from tests.classic import classic
from tests.club import labels, options
from tests.positions import box
from tests.tables import sit


async def test_players_choose_teams_and_quick_start_makes_them_equal(club):
    assert "do not make 2 teams" in (await club.ann.slash("game new", mission="finders-keepers", survivors=7)).text
    await club.ann.slash("game new", mission="finders-keepers", survivors=8)
    await club.bob.press(club.last, "Join")
    await club.cat.pick(club.last, "Choose your team", "Team 2")
    assert "**__Team 2__**\n👤 **Bob**: no Survivor yet\n👤 **Cat**" in club.last.text
    await club.restart()

    await club.ann.press(club.last, "Quick start")

    table = await club.table()
    owners = [[table.party.owner(name).name for name in team] for team in teams(table.game)]
    assert owners == [["Ann"] * 4, ["Bob", "Bob", "Cat", "Cat"]]


def test_the_computer_takes_an_empty_team_and_teams_that_cannot_be_evened_are_refused():
    def seated(count, *players):
        party = Party(1, tuple(Player(user, "P", tuple(own), team=team) for user, (team, own) in enumerate(players, 1)))
        return party, box(edition="classic", rules={"teams": {"count": count}})

    def shares(*table):
        return [(player.id, len(player.survivors)) for player in lineup.lined_up(*seated(*table)).players]

    seven = box(edition="classic").playable[:7]

    assert shares(2, (1, []), (1, [])) == [(COMPUTER, 3), (1, 2), (2, 1)]
    assert shares(2, (0, seven)) == [(1, 8)]
    assert "6 Survivors at most" in lineup.fault(*seated(2, (0, seven), (1, [])))
    assert "Team 2 has no player" in lineup.fault(*seated(3, (0, []), (0, [])))


async def test_table_options_bring_their_cards_and_one_that_does_not_fit_is_refused(club):
    assert "Dog Days" in await club.ann.suggestions("game new", "mission", "classic")
    refusal = await club.ann.slash("game new", mission="milk-run", zombies="harder")
    assert "its zombie deck has no easier and harder half" in refusal.text
    await club.ann.slash("game new", mission="milk-run", survivors=12)
    offered = [*labels(club.last), *options(club.last, "More Survivors")]
    assert sum(":" in label for label in offered) == 24
    assert "no Survivor called" in (await club.ann.slash("game join", survivor="Gunman 1")).text
    assert list(options(club.last, "Table")) == [
        *("Ultrared", "Zombivors", "Zombivors from the start", "Team Actions", "Early zombies", "No casualties"),
        *("Toxic", "Berserkers", "Skinners", "Dogz", "Crowz", "Seekers", "VIPs"),
    ]

    await club.ann.pick(club.last, "Table options", "Ultrared")
    await club.ann.pick(club.last, "Table options", "Zombivors from")
    await club.ann.slash("game start")

    game = (await club.table()).game
    assert "betty" in game.state.decks["equipment"].pile
    assert [figure.health for figure in game.team] == [5] * 12


def test_every_entry_is_found_and_none_speaks_of_adrenaline():
    entries = rulebook.entries(classic(rules=["toxic", "skinners"]).game.scenario.box)
    own = [told for entry in entries if "another edition" not in (told := entry.explain())]

    assert len(own) > 250
    assert [told for told in own if "Adrenaline" in told or "\n" not in told] == []
    assert "Survivor in the target Zone" in rulebook.look_up(entries, "friendly fire")
    assert "**As a Zombivor** ❤️❤️❤️❤️❤️\n🟡 +1 free Ranged Action" in rulebook.look_up(entries, "amy")
    assert "You choose what your shots hit" in rulebook.look_up(entries, "sniper").splitlines()[1]
    assert "adds 2 dice" in rulebook.look_up(entries, "american bulldog")
    assert "deals you a Wound" in rulebook.look_up(entries, "toxic runner")


def test_no_lesson_is_lost_to_another_editions_of_the_same_name():
    others = (rulebook.topics(edition).values() for edition in EDITIONS if edition != "classic")
    taught = {topic.id for topics in others for topic in topics if topic.lesson}
    own = {topic.id for topic in rulebook.topics("classic").values() if topic.lesson}

    assert own & taught == {"objective-cards", "votes"}  # which work alike everywhere


async def test_the_board_is_told_in_words_with_its_places(club):
    keys = {"holes": "C1", "barbwire": "A1-B1", "manholes": "B1", "spawns": "F1", "cars": {"D1": "pimpmobile"}}
    await sit(club, classic(locators={"F1": [1, 2, 3, 4, 5, 6]}, **keys))

    board = (await club.ann.slash("look")).text

    for line in (
        "**B1**: manhole",
        "**C1**: hole",
        "**D1**: Pimpmobile, Pimpweapon",
        "Spawn Zone on a 1, 2,",
        "Barbwire: A1-B1",
    ):
        assert line in board
    assert "**Around it:** barbwire to B1" in (await club.ann.slash("look", zone="a1")).text
    assert "🎓 **Barbwire and fences.**" in (await club.ann.slash("turn")).text


async def test_the_dice_know_classic_weapons(club):
    assert "**Sub MG**: 3 dice at 5+" in (await club.ann.aloud("dice attack", weapon="Classic Sub MG")).text
    assert "**Concrete Saw**: 3 dice at 5+, Damage 3" in (await club.ann.aloud("roll", dice="concrete saw")).text
    assert (table_roll("pistol classic").pool.accuracy, table_roll("pistol").pool.accuracy) == (4, 3)
    for name in card_names(weapons=True):
        assert table_roll(name).weapon == name.removeprefix("Classic ")
