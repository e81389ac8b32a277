"""Each Skill of Fort Hendrix is tried on one position with and without it."""

import pytest

from bot.content.rulesets import load_components
from bot.engine.agenda import resolve
from bot.engine.rounds import PlayRound
from bot.rules.attacks import Attack, profile
from bot.rules.editions import every_piece
from tests.positions import Position

STYLES = ("melee", "ranged")


def figure(name, weapon="gunblade"):
    """Probe one of an attack's figures: in Melee and Ranged, plainly and then All-Out."""

    def probe(position):
        ways = ((style, weapon + manner) for manner in ("", ":all-out") for style in STYLES)
        line = position.game.components.card[weapon]
        attacks = (Attack("ned", style, way, "A1") for style, way in ways if getattr(line, style))
        return [getattr(profile(position.game, attack), name) for attack in attacks]

    return probe


def free_attacks(position):
    position.give("ned", "gunblade").put("A1", walker=1)
    return [way for verb in ("melee", "shoot") for way, price in position.options("ned", verb).items() if not price]


def most_risk_dice(position):
    ways = position.give("ned", "katana", "katana").put("A1", walker=1).options("ned", "melee")
    return max(profile(position.game, Attack("ned", "melee", way, "A1")).risk for way in ways)


def after_a_break(position):
    position.give("ned", "kukri", backpack=["crowbar"]).put("A1", walker=1).dice(1, 1, 1, 1)
    position.do("ned", "melee", "kukri:all-out")
    return (position.answer("crowbar") if position.questions else position).cards("ned")


def in_the_dark(position):
    position = position.with_keys(rules={"clock": {"hour": 23}}).give("ned", "rifle").put("C1", walker=1)
    return profile(position.game, Attack("ned", "ranged", "rifle", "B1")).accuracy, len(
        position.options("ned", "shoot")
    )


def at_the_start(position):
    position.state.round = 0
    position.game = resolve(position.game, PlayRound()).game
    if position.questions:
        position.answer("starts-with-a-repair-kit")
    return position.cards("ned")[1]


MELEE, RANGED = "gunblade:all-out", "A1 gunblade:all-out"
# The probe, and what it shows without the Skill and with it.
SKILLS = {
    "1-free-all-out-melee-action": (free_attacks, [], [MELEE]),
    "1-free-all-out-ranged-action": (free_attacks, [], [RANGED]),
    "1-free-all-out-combat-action": (free_attacks, [], [MELEE, RANGED]),
    "all-out-1-die-melee": (figure("dice"), [4, 2, 4, 2], [4, 2, 5, 2]),
    "all-out-1-die-combat": (figure("dice"), [4, 2, 4, 2], [4, 2, 5, 3]),
    "all-out-1-damage-melee": (figure("damage"), [2, 2, 2, 2], [2, 2, 3, 2]),
    "all-out-1-to-dice-roll-combat": (figure("accuracy"), [4, 4, 4, 4], [4, 4, 3, 3]),
    "all-out-ranged-damage-2": (figure("damage", "pistol"), [1, 1], [1, 2]),
    "double-all-out-dice": (most_risk_dice, 4, 8),
    "ignore-1-break": (after_a_break, ([], ["crowbar"]), (["kukri"], ["crowbar"])),
    "spare-parts": (after_a_break, ([], ["crowbar"]), (["kukri"], [])),
    "night-fighter": (in_the_dark, (6, 0), (5, 0)),
    "night-vision": (in_the_dark, (6, 0), (3, 1)),
    "jack-of-all-trades": (at_the_start, [], ["repair-kit"]),
    "starts-with-a-repair-kit": (at_the_start, [], ["repair-kit"]),
}


@pytest.mark.parametrize("skill", [name for name in every_piece().skill if name not in load_components("second").skill])
def test_every_skill_makes_its_difference(skill):
    probe, without, with_it = SKILLS[skill]
    plain, skilled = (Position(rules="all-out").teach("ned", *skills) for skills in ((), (skill,)))
    assert (probe(plain), probe(skilled)) == (without, with_it)


def test_every_skill_on_an_id_card_or_a_sheet_exists():
    pieces = every_piece()
    trees = {skill for each in pieces.survivors for level in each.skills.values() for skill in level}
    assert trees.union(*pieces.sheet.skills) <= pieces.skill.keys()
    assert len(pieces.sheet.skills) == 14
