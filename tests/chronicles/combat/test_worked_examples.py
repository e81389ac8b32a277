"""The rulebook's examples of combat, played out."""

from bot.chronicles.combat import defence, hordes
from bot.chronicles.state import GM
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled


def party(*gear):
    """Return a Survivor for each of these weapons, in a district of Threat Level 2."""
    fight = Brawl()
    for name, weapon in zip(("Ann", "Bob", "Cat", "Dan"), gear, strict=False):
        fight.add(name, weapon)
    fight.game.district = "old-town"
    return fight


def test_three_shots_take_both_walkers_and_one_runner():
    fight, _ = alone(foes("walker", 2) + foes("runner", 2), "pistol", grit=4)
    assert "Ann takes out 2 Walkers and 1 Runner." in fight.roll("ann", "Attack", 3, then=QUIET)
    assert fight.enemies == "1 Runner"


def test_the_surprised_who_evade_once_have_one_action_left():
    fight = Brawl()
    fight.add("Ann", evade="ask")
    fight.meet(foes("walker", 1), surprised=True)
    fight.roll("ann", "Evade", 1)
    assert fight.asked("ann") == ["your turn, with your Main Action left"]
    fight.choose("ann", "Do something else")
    assert fight.round == 2


def test_five_walkers_left_are_five_attacks_to_split():
    fight = party("fire-axe", "fire-axe", "baseball-bat")
    fight.meet(foes("walker", 6) + foes("brute", 2))
    fight.roll("ann", "Attack", 2)
    fight.roll("bob", "Attack", 2)
    assert "5 Walkers make 5 Attacks: 2 on Ann, 2 on Bob, 1 on Cat." in fight.roll("cat", "Attack", 1)


def test_brutes_waste_every_shot_of_damage_one_unless_it_is_aimed():
    fight = party("pistol", "pistol", "pistol")
    fight.meet(foes("brute", 2) + foes("walker", 6))
    assert "Ann wastes 3 hits." in fight.roll("ann", "Attack with Pistol", 3)
    assert fight.enemies == "2 Brutes and 6 Walkers"
    fight.roll("bob", "Aim and fire", 3)
    assert fight.enemies == "2 Brutes and 3 Walkers"


def horde_for_four(face, *given):
    game = party(*["pistol"] * 4).game
    game.chance.script = (face,)
    return {pack.kind: pack.size for pack in hordes.horde(game, *given)}


def test_a_horde_times_two_is_eight_walkers_for_four():
    assert horde_for_four(1, 2)["walker"] == 8


def test_runners_times_one_are_four_for_four():
    assert horde_for_four(3, 2)["runner"] == 4


def test_an_improvised_horde_at_threat_level_two_is_times_three():
    assert horde_for_four(1)["walker"] == 3 * 4


def test_two_noisy_of_four_draw_four_walkers_and_two_runners():
    fight = party("pistol", "shotgun", "katana", "crowbar")
    fight.meet(foes("walker", 1))
    for name in ("ann", "bob", "cat"):
        fight.roll(name, "Attack")
    assert "4 Walkers and 2 Runners join the fight." in fight.roll("dan", "Attack", then=(1, 5, 4))


def test_the_gun_shop():
    fight = Brawl()
    yuka, amado = fight.add("Yuka", "katana", "sub-mg", evade="ask", grit=3), fight.add("Amado", "shotgun", evade="ask")
    fight.meet(foes("tough", 1, name="Phil") + foes("tough", 1, name="Marnie"), dice=rolled(4, 1) + rolled(3))
    assert (fight.asked("yuka"), fight.asked("amado")) == (["your turn, with your Main and Support Actions left"], [])

    fight.choose("yuka", "Draw Sub-MG")
    assert "Phil and Marnie make 4 Attacks" in fight.end("yuka")
    fight.do(defence.resplit, {"yuka": 3, "amado": 1})
    fight.roll("yuka", "Evade", 4)
    fight.choose("amado", "Take 1 damage")
    assert (yuka.hp, amado.hp) == (yuka.max_hp, amado.max_hp - 1)

    fight.choose("amado", "Aim and fire Shotgun (5 dice)", (6, 6, 5, 4, 2))
    fight.choose("amado", "Force to 4")
    assert "Amado takes out Marnie." in fight.choose("amado", "2 on Marnie")
    assert fight.option("amado", "2 on Phil")
    fight.choose("amado", "Hold back", QUIET)
    assert (amado.stress, fight.enemies, fight.labels(GM)[0]) == (2, "Phil", "They surrender")
