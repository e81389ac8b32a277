"""Each Skill has a probe, which plays the same scene without it and with it."""

import pytest

from bot.chronicles import finds, harm, inventory, recovery, rolls, tasks
from bot.chronicles.character import Orders
from bot.chronicles.clock import HOUR
from bot.content.chronicles.book import book
from tests.chronicles.combat.fights import QUIET, Brawl, alone, foes, rolled, together

PROBES = {}


def probe(skill, without, with_it):
    def register(play):
        PROBES.setdefault(skill, []).append((play, without, with_it))
        return play

    return register


def calm(skills, *gear, **sheet):
    scene = Brawl()
    return scene, scene.add("Ann", *gear, skills=skills, **sheet)


def paid_by(fight, label):
    """Return the Action that a move of Ann's would take, if she can make it."""
    option = fight.option("ann", label)
    return option and option.detail.split(".")[0]


def attack_dice(skills, *gear):
    return alone(foes("walker", 5), *gear, skills=skills)[0].dice("ann", "Attack")


def attacks_made(fight, label="Attack with"):
    """Count the attacks that Ann can make before Bob's turn ends the round."""
    made = 0
    while fight.option("ann", label):
        fight.roll("ann", label)
        made += 1
    return made


def after_hits(skills, packs, weapon, hits):
    fight, _, _ = together(packs, weapon, skills=skills)
    fight.roll("ann", "Attack", hits)
    return fight.enemies


def disengage_label(skills, packs):
    return alone(packs, skills=skills)[0].option("ann", "Disengage").label


@probe("adrenaline-junkie", 0, 4)
def starting_adrenaline(skills):
    return calm(skills)[1].adrenaline


@probe("born-leader", "Support Action", "Extra Action (Born Leader)")
def what_a_teammate_draws_with(skills):
    fight = Brawl()
    fight.add("Ann", "fire-axe", "pistol")
    fight.add("Bob", skills=skills)
    fight.meet(foes("walker", 1))
    if fight.option("bob", "Lead Ann"):
        fight.choose("bob", "Lead Ann")
    return paid_by(fight, "Draw")


@probe("break-in", (False, None), (True, "Extra Action (Break-In)"))
def a_note_for_the_gm_and_a_door_in_a_fight(skills):
    scene, ann = calm(skills)
    told = scene.do(rolls.make, ann, "security", rolls.Circumstances(), dice=rolled(4, 1))
    scene.meet(foes("walker", 1))
    return "For the GM to judge, Break-In" in told, paid_by(scene, "Open a door")


@probe("break-in", "Ann spends the Support Action.", "Ann spends the Extra Action (Break-In).")
def a_security_roll_in_a_fight(skills):
    fight, ann = alone(foes("walker", 1), skills=skills)
    return fight.do(rolls.make, ann, "security", rolls.Circumstances(), dice=rolled(4, 1)).splitlines()[0]


@probe("destiny", ["Baseball Bat"], ["Chainsaw"])
def a_find(skills):
    scene, ann = calm(skills)
    scene.do(finds.find, ann, "weapons", dice=(2, 1))
    if scene.option("ann", "Roll again"):
        scene.choose("ann", "Roll again", (3, 6))
    return [item.name for item in ann.items]


@probe("field-medic", "Support Action", "Extra Action (Field Medic)")
def first_aid(skills):
    fight, ann = alone(foes("walker", 1), skills=skills)
    ann.hp = 1
    fight.roll("ann", "Disengage", 2)
    return paid_by(fight, "First Aid")


@probe("hoard", 2, 4)
def a_full_backpack(skills):
    return len(calm(skills, *["manuals"] * 6)[1].held("backpack"))


@probe("hold-your-nose", [], ["Baseball Bat"])
def finds_on_two_hordes(skills):
    fight, ann = alone(foes("walker", 1), skills=skills)
    fight.roll("ann", "Attack", 1, then=(1, 2, 1) if skills else ())
    fight.meet(foes("walker", 1))
    fight.roll("ann", "Attack", 1)
    return [item.name for item in ann.items]


@probe("lifesaver", ("contact", None), ("away", None))
def where_a_teammate_is_after_attacking(skills):
    fight, _, _ = together(foes("walker", 1), skills=skills)
    fight.roll("bob", "Attack")
    if fight.option("ann", "Cover Bob"):
        fight.choose("ann", "Cover Bob")
        assert not fight.option("ann", "Cover")
        fight.roll("bob", "Disengage", 2)
    return fight.place("bob"), fight.option("bob", "Attack")


@probe("longshot", 1, 2)
def a_pistols_first_range(skills):
    fight, _ = calm(skills, "pistol")
    fight.meet(foes("walker", 1), distance=5)
    return fight.game.fight.range


@probe("low-profile", (3, True), (4, False))
def friendly_fire_and_a_pistols_noise(skills):
    fight = Brawl()
    ann = fight.add("Ann", "pistol", skills=skills)
    fight.add("Bob", "pistol")
    fight.meet(foes("walker", 2))
    fight.roll("bob", "Attack", 1, heads=2)
    hp = ann.hp
    fight.roll("ann", "Attack", then=QUIET * (1 if skills else 2))
    return hp, any("noise is 2 2" in line.text for line in fight.game.lines)


@probe("point-blank", (None, "Cannot hurt what it would hit"), ("Main Action", "Hits Walker"))
def shooting_in_contact(skills):
    rifle, _ = alone(foes("walker", 1), "sniper-rifle", skills=skills)
    pistol, _ = alone(foes("brute", 1) + foes("walker", 1), "pistol", skills=skills)
    return paid_by(rifle, "Attack with Sniper"), pistol.option("ann", "Attack with Pistol").detail.split(". ")[1]


@probe("scavenger", (1, None), (2, "Extra Action (Scavenger)"))
def searches_and_searching_in_a_fight(skills):
    scene, _ = calm(skills)
    scene.do(tasks.search, "weapons", 1)
    scene.meet(foes("walker", 1))
    return len(scene.game.tasks[0].goals), paid_by(scene, "Work on Search")


@probe("slippery", (4, 4), (5, 5))
def dice_to_disengage_and_evade(skills):
    fight, _ = alone(foes("walker", 1), skills=skills, evade="ask")
    to_disengage = fight.dice("ann", "Disengage")
    fight.end("ann")
    return to_disengage, fight.dice("ann", "Evade")


@probe("sniper", "Support Action", "Extra Action (Sniper)")
def aiming(skills):
    return paid_by(together(foes("walker", 1), "pistol", skills=skills)[0], "Aim and fire")


@probe("steady-hand", {"Support Action"}, {"Extra Action (Steady Hand)"})
def handling_gear(skills):
    fight, ann, _ = together(foes("walker", 1), "sawed-off", "katana", skills=skills)
    ann.items[0].empty = True
    fight.game.loose.append(inventory.make(fight.game, book().gear["crowbar"]))
    return {paid_by(fight, label) for label in ("Draw", "Give", "Pick up", "Reload")}


@probe("tactician", 2, 4)
def hit_points_at_a_surprised_turn_against_a_runner(skills):
    fight, ann = calm(skills)
    fight.meet(foes("runner", 1), surprised=True)
    assert fight.option("ann", "Attack")
    return ann.hp


@probe("taunt", ("Support Action", True), ("Extra Action (Taunt)", False))
def making_noise(skills):
    fight, _, _ = together(foes("walker", 1), skills=skills)
    cost = paid_by(fight, "Make Noise")
    fight.choose("ann", "Make Noise")
    return cost, "roll for noise" in fight.end("ann", "bob", dice=() if skills else QUIET)


@probe("tough", (4, 4), (6, 6))
def hit_points(skills):
    _, ann = calm(skills)
    return ann.hp, ann.max_hp


@probe("combat-reflexes", [1, 1], [2, 1])
@probe("bloodlust", [1, 1], [2, 2])
@probe("dual-expert", [1, 1], [2, 2])
def attacks_with_two_katanas_in_two_rounds(skills):
    fight, _, _ = together(foes("walker", 1), "katana", "katana", skills=skills)
    first = attacks_made(fight)
    fight.end("bob")
    return [first, attacks_made(fight)]


@probe("blitz", (1, 1), (2, 1))
@probe("bloodlust", (1, 1), (1, 2))
def attacks_with_a_pistol_and_with_an_axe(skills):
    fights = (together(foes("walker", 1), weapon, skills=skills)[0] for weapon in ("pistol", "fire-axe"))
    return attacks_made(next(fights), "Attack with Pistol"), attacks_made(next(fights))


@probe("dual-expert", (1, 1), (1, 2))
def attacks_with_one_pistol_and_with_two(skills):
    fights = (together(foes("walker", 1), *["pistol"] * many, skills=skills)[0] for many in (1, 2))
    return tuple(attacks_made(fight, "Attack with Pistol") for fight in fights)


@probe("gunslinger", (5, 6, 6, 8), (6, 8, 6, 8))
@probe("swordmaster", (5, 6, 6, 8), (5, 6, 7, 10))
@probe("full-auto", (5, 6, 6, 8), (9, 9, 6, 8))
@probe("barbarian", (5, 6, 6, 8), (5, 6, 9, 9))
def dice_against_five_with_one_or_two_pistols_or_katanas(skills):
    return tuple(attack_dice(skills, *[weapon] * many) for weapon in ("pistol", "katana") for many in (1, 2))


@probe("barbarian", (6, 10), (10, 10))
def a_swordmasters_dice_with_a_poor_weapon_and_a_good_one(skills):
    return tuple(attack_dice(["swordmaster", *skills], weapon) for weapon in ("crowbar", "chainsaw"))


@probe("ambidextrous", 6, 8)
def dice_with_two_shotguns(skills):
    return attack_dice(skills, "shotgun", "shotgun")


@probe("hit-run", None, ("Hit & Run (6 dice, needs 2)", "Support Action"))
def getting_away_after_two_hits(skills):
    fight, _, _ = together(foes("walker", 3), "fire-axe", skills=skills)
    assert not fight.option("ann", "Hit & Run")
    fight.roll("ann", "Attack", 2)
    option = fight.option("ann", "Hit & Run")
    return option and (option.label, option.detail)


@probe("improvised-weapon", None, ("Attack with Improvised Weapon (5 dice)", "Force to 1 (+1 Stress)"))
def an_attack_after_the_attack(skills):
    fight, _, _ = together(foes("walker", 3), "fire-axe", skills=skills)
    fight.roll("ann", "Attack")
    if option := fight.option("ann", "Attack"):
        fight.choose("ann", "Attack", (5, 4, 2, 2, 2))
        return option.label, fight.labels("ann")[-1]
    return None


@probe("is-that-all-youve-got", (1, 0), (4, 3))
def three_damage(skills):
    scene, ann = calm(skills)
    ann.orders = Orders(soak="ask")
    scene.do(harm.hurt, ann, 3, "a blow")
    if scene.option("ann", "Shrug off 3"):
        scene.choose("ann", "Shrug off 3")
    return ann.hp, ann.stress


@probe("jump", ["contact", "contact"], ["away", "contact"])
def where_the_next_two_rounds_begin(skills):
    fight, _ = alone(foes("walker", 1), skills=skills)
    fight.roll("ann", "Disengage", 2)
    fight.end("ann")
    second = fight.place("ann")
    fight.end("ann")
    return [second, fight.place("ann")]


@probe("lucky", "3 Walkers", "1 Walker")
def a_miss(skills):
    fight, _, _ = together(foes("walker", 3), skills=skills)
    fight.roll("ann", "Attack")
    if fight.option("ann", "Roll again"):
        fight.choose("ann", "Roll again", rolled(4, 2))
    return fight.enemies


@probe("regeneration", 1, 4)
def three_hours_of_rest(skills):
    scene, ann = calm(skills)
    ann.hp = 1
    scene.do(recovery.rest, 3 * HOUR)
    return ann.hp


@probe("shove", ("needs 4)", "needs 1)"), ("needs 1)", "needs 2)"))
@probe("sprint", ("needs 4)", "needs 1)"), ("needs 3)", "needs 1)"))
def disengaging_from_ratz_and_from_a_brute(skills):
    return tuple(disengage_label(skills, foes(kind, 1)).split(", ")[1] for kind in ("ratz", "brute"))


@probe("shove", ("contact", "contact"), ("contact", "away"))
def freeing_a_teammate(skills):
    fight, _, _ = together(foes("walker", 1), skills=skills)
    if fight.option("ann", "Shove them off Bob"):
        fight.roll("ann", "Shove them off Bob", 1)
    return fight.place("ann"), fight.place("bob")


@probe("sidestep", [3, 2], [4, 3])
def hit_points_after_each_of_two_rounds(skills):
    fight, ann = alone(foes("walker", 1), skills=skills)
    if fight.option("ann", "Sidestep"):
        fight.choose("ann", "Sidestep")
    fight.end("ann")
    first = ann.hp
    fight.end("ann")
    return [first, ann.hp]


@probe("slugger", "1 Brute", "")
def a_bat_against_a_brute(skills):
    return after_hits(skills, foes("brute", 1), "baseball-bat", 2)


@probe("charge", None, ("Charge with Fire Axe (7 dice)", "Support Action"))
def after_an_attack_with_an_axe(skills):
    fight, _, _ = together(foes("walker", 1), "fire-axe", skills=skills)
    fight.roll("ann", "Attack")
    option = fight.option("ann", "Charge")
    return option and (option.label, paid_by(fight, "Charge"))


@probe("dreadnought", [2, 2, 2], [2, 1, 2])
def damage_from_two_runners_before_in_and_after_the_zombie_phase(skills):
    fight, ann = alone(foes("runner", 2), skills=skills, grit=8)
    first = ann.max_hp - ann.hp
    fight.end("ann")
    return [first, *(int(line.text.split()[1]) for line in fight.game.lines if line.topic == "hurt")]


@probe("fast", ("Main Action", "Support Action"), ("Extra Action (Fast)", "Extra Action (Fast)"))
def disengaging_and_evading(skills):
    fight, _ = alone(foes("walker", 1), skills=skills, evade="ask")
    to_disengage = paid_by(fight, "Disengage")
    fight.end("ann")
    return to_disengage, fight.labels("ann")[0].removeprefix("Evade with your ").removesuffix(" (4 dice)")


@probe("precision", "Force to 1 (+1 Stress)", "Force to 2 (+2 Stress)")
def forcing_a_three_and_a_four_with_an_axe(skills):
    fight, _ = alone(foes("walker", 3), "fire-axe", skills=skills)
    fight.choose("ann", "Attack", (3, 4, 2, 2, 2))
    return fight.labels("ann")[-1]


@probe("reaper", ("3 Walkers", "2 Walkers"), ("3 Walkers", "1 Walker"))
def no_hit_and_one_hit(skills):
    return tuple(after_hits(skills, foes("walker", 3), "fire-axe", hits) for hits in (0, 1))


@probe("brother-in-arms", (4, 4), (5, 4))
def a_slippery_survivors_teammate_beside_her_and_apart(skills):
    fight, _, _ = together(foes("walker", 1), skills=["slippery", *skills])
    beside = fight.dice("bob", "Disengage")
    fight.roll("ann", "Disengage", 2)
    return beside, fight.dice("bob", "Disengage")


@probe("bullseye", ("1 Abomination", "1 Abomination"), ("", "1 Abomination"))
@probe("super-strength", ("1 Abomination", "1 Abomination"), ("1 Abomination", ""))
def a_shotgun_and_an_axe_against_an_abomination(skills):
    return tuple(after_hits(skills, foes("abomination", 1), weapon, 3) for weapon in ("shotgun", "fire-axe"))


@probe("super-strength", "1 Abomination", "")
def a_sluggers_bat_against_an_abomination(skills):
    return after_hits(["slugger", *skills], foes("abomination", 1), "baseball-bat", 3)


@probe("mindfulness", 5, 3)
def stress_after_a_fight_of_two_rounds(skills):
    fight, ann = alone(foes("walker", 1), skills=skills)
    ann.stress = 5
    fight.end("ann")
    fight.roll("ann", "Attack", 1)
    return ann.stress


@pytest.mark.parametrize("skill", PROBES)
def test_a_skill_changes_the_outcome(skill):
    for play, without, with_it in PROBES[skill]:
        assert without != with_it
        assert (play([]), play([skill])) == (without, with_it), play.__name__


def test_every_skill_of_the_book_has_a_probe():
    assert sorted(PROBES) == sorted(book().skills)
    assert len(PROBES) == 46
