import pytest

from bot.chronicles.combat import hordes, rounds
from bot.chronicles.naming import RuleError
from tests.chronicles.combat.fights import Brawl, alone, foes, together


def rolled_for_three(face, *given, **named):
    fight = Brawl()
    for name in ("Ann", "Bob", "Cat"):
        fight.add(name)
    fight.game.chance.script = (face,)
    return hordes.roster(hordes.horde(fight.game, *given, **named))


@pytest.mark.parametrize(
    ("throws", "horde"),
    [
        ([(1, 0), (1, 1)], "3 Walkers"),
        ([(3, 0), (2, 2)], "3 Walkers and 2 Runners"),
        ([(1, 4), (6, 0)], "3 Walkers, 3 Runners and 2 Brutes"),
        ([(6, 1), (4, 4)], "3 Walkers, 6 Runners and 3 Brutes"),
        ([(6, 3), (6, 4), (6, 9)], "3 Walkers, 6 Runners, 3 Brutes and 1 Abomination"),
    ],
)
def test_a_die_and_the_threat_level_make_up_a_horde(throws, horde):
    assert {rolled_for_three(face, 1, threat) for face, threat in throws} == {horde}


def test_animals_can_take_the_place_of_the_walkers():
    assert rolled_for_three(3, 2, 0, "ratz") == "6 Ratz and 2 Runners"


def test_a_mutation_takes_every_member_that_it_can():
    horde = "3 Skinner Walkers, 6 Skinner Runners, 3 Skinner Brutes and 1 Abomination"
    assert rolled_for_three(6, 1, 4, mutation="skinner") == horde


@pytest.mark.parametrize(
    ("given", "why"),
    [
        (("abomination", 1, "skinner"), "Only Walkers, Runners or Brutes can have the Skinner mutation"),
        (("runner", 1, "seeker"), "Only Walkers can"),
        (("walker", 1, "berserker", ["unbearable"]), "A Berserker cannot be Unbearable"),
        (("walker", 0), "no enemy at all"),
        (("walker", 401), "at most 400"),
    ],
)
def test_an_impossible_enemy_is_refused(given, why):
    with pytest.raises(RuleError, match=why):
        alone(foes(*given))


def test_a_wave_joins_for_the_next_round_and_is_one_horde_however_many_heads():
    fight = Brawl()
    party = fight.add("Ann", "pistol"), fight.add("Bob", "chainsaw"), fight.add("Cat", "katana")
    fight.meet(foes("walker", 1))
    fight.roll("ann", "Attack")
    fight.roll("bob", "Attack")
    assert "3 Walkers join the fight.\nRound 2" in fight.roll("cat", "Attack", then=(1, 1, 2))
    assert (fight.enemies, sum(who.hp for who in party)) == ("4 Walkers", 11)


def test_no_wave_is_rolled_once_the_last_zombie_falls():
    fight, _ = alone(foes("walker", 1), "shotgun")
    assert fight.roll("ann", "Attack", 1).endswith("Ann takes out 1 Walker.\nThe Zombicide is over")


def test_the_gm_can_end_a_fight_which_reloads_and_takes_a_minute_a_round():
    fight, ann, _ = together(foes("walker", 1), "sawed-off")
    fight.end("ann", "bob")
    fight.roll("ann", "Attack")
    fight.do(rounds.finish, fight.game.fight)
    assert (fight.game.prompts, ann.items[0].empty, fight.game.minute) == ({}, False, 8 * 60 + 2)
