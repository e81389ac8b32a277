import pytest

from bot.content.armoury import armoury
from bot.dice.limits import DiceError
from bot.dice.pools import Pool
from bot.dice.syntax import Request
from bot.services.rolls.reading import read
from tests.scripted import thrown


@pytest.mark.parametrize(
    ("phrase", "pool", "damage"),
    [
        ("Tactical Tomahawk all-out", Pool(2, 3, 1), 2),
        ("ALL OUT mossberg", Pool(2, 4, 2), 2),
        ("attack with dual katanas, allout", Pool(4, 4, 4, 2), 1),
        ("2 mp7s all-out", Pool(6, 5, 6, 2), 1),
        ("pair of ka-bars", Pool(4, 3, 0, 2), 1),
        ("sawed off", Pool(2, 3), 1),
        ("mas shotgun", Pool(2, 3), 2),
        ("Ma’s Shotgun melee", Pool(1, 3), 2),
        (".357 magnum +2 dice", Pool(4, 4), 2),
        ("chainsaw all-out", Pool(5, 5, 3), 2),
        ("chainsaw steam", Pool(5, 4, 2), 2),
        ("dual machetes full steam", Pool(2, 2, 2, 2), 2),
        ("dual sawed-offs steam", Pool(4, 3, 2, 2), 1),
        ("winchester steam", Pool(2, 3, 1), 1),
        ("fan remington", Pool(6, 5, 0, 1), 2),
        ("colt saa fanning full steam +1 die", Pool(7, 5, 1, 1), 1),
        ("gatling shot 2", Pool(6, 4, 0, 1), 2),
        ("gatling shot 7", Pool(9, 4, 0, 1), 3),
        ("dual knives", Pool(4, 4, 0, 2), 1),  # each lends the other a die
        ("patriotic saber steam", Pool(3, 2, 1), 3),
        ("patriotic saber", Pool(3, 3), 2),
        ("katana all-out 4", Pool(2, 4, 4), 1),
        ("old timer 6 dice 5+", Pool(6, 5), 1),
        ("machete +3 to roll", Pool(1, 2), 2),
        ("attack 3 4", Pool(3, 4), None),
        ("3 4+", Pool(3, 4), None),
        ("3d6 4+", Pool(3, 4), None),
        ("dual 2 dice at 5+ steam 1", Pool(4, 5, 2, 2), None),
    ],
)
def test_an_attack_has_the_figures_of_its_card_and_its_words(phrase, pool, damage):
    attack = read(phrase)

    assert (attack.pool, attack.damage, attack.label) == (pool, damage, "")


@pytest.mark.parametrize("box", ["modern", "western"])
def test_every_card_is_found_by_its_name(box):
    for card in getattr(armoury(), box):
        name = f"western {card.name}" if box == "western" else card.name
        assert read(f"keep {name}").cards == ((card.name, card.keep),)
        if line := card.ranged or card.melee:
            assert read(name).pool == Pool(line.dice, line.accuracy)


@pytest.mark.parametrize(
    ("phrase", "dice", "headline", "consequence"),
    [
        ("tactical tomahawk all-out", (1, 4, 5), "🎯 2 hits", "All-Out: **5**"),
        ("mossberg all-out", (4, 5, 6, 1), "🎯 3 hits · 💥 1 Break", "The Mossberg 500 is broken"),
        ("dual katanas all-out", (4, 4, 2, 3, 4, 5, 6, 1), "🎯 5 hits · 💥 1 Break", "One Katana is broken"),
        ("dual mp7 all-out", (5, *[2] * 5, 5, 6, 1, 1, 1, 3), "🎯 3 hits · 💥 3 Breaks", "Both are broken"),
        ("winchester full steam", (3, 4, 1), "🎯 2 hits · 💨 1 Depleted", "The Winchester is Depleted"),
        ("dual machetes steam", (2, 2, 2, 1), "🎯 3 hits · 💨 1 Depleted", "One Machete is Depleted"),
        ("colt saa steam", (1, 1, 2), "No hits", "free Reload"),
        ("saber", (1, 1), "No hits", "stand-ins"),
        ("dual shotguns", (1, 1, 1, 1), "No hits", "Ambidextrous"),
        ("keep machete, water", (2, 6), "🎒 1 of 2 kept", "~~Water~~: no Keep value"),
        ("keep 2 pistols", (1, 2), "🎒 1 of 2 kept", "❌ ~~Pistol (Keep 1)~~: 💥\n✅ **Pistol (Keep 1)**: 2"),
        ("keep machete and knife", (*[2] * 7, 1), "🎒 1 of 2 kept", "~~Knife (Keep 4)~~: 2 2 2 💨"),
        ("keep 2 # the axe", (2, 1), "💥 Lost · the axe", "Keep 2"),
        ("b52 2 attacks", (4, 3), "🛡️ 1 of 2 attacks stopped", "**4** ~~3~~"),
        ("shotgun at the *Fatty*", (4, 3), r"🎯 1 hit · at the \*Fatty\*", "Damage 2"),
    ],
)
def test_the_result_stands_out(phrase, dice, headline, consequence):
    told = thrown(phrase, *dice).tell()

    assert told.splitlines()[0] == f"## {headline}"
    assert consequence in told


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ("shotgn", "Did you mean Shotgun"),
        ("dual pistles", "Did you mean Pistol"),
        ("colt", "could be Colt M16A4 Rifle, Colt M4"),
        ("attack 1d20+5", "come before their label"),
        ("hello there", "Put dice first"),
        ("3 dice", "dice and Accuracy"),
        ("3 dice 7+", "from 2\\+ to 6\\+"),
        ("100 dice 4+", "from 1 to 99 dice"),
        ("attack 3 4 5", "what 5 stands for"),
        ("3 dice 4+ all-out", "How many All-Out dice"),
        ("pan steam", "Pan has no Steam dice"),
        ("chainsaw steam all-out", "not both"),
        ("3 pistols", "one weapon or a pair"),
        ("katana pistol", "Name one"),
        ("katana ranged", "no Ranged attack"),
        ("molotov", "needs no roll"),
        ("fan winchester", "one western pistol"),
        ("fan dual remingtons", "one western pistol"),
        ("shotgun shot 2", "Only the Gatling"),
        ("keep machete, chainsw", "Did you mean Chainsaw"),
        ("keep 13 pistols", "from 1 to 12 cards"),
        ("keep", "Give cards or Keep values"),
        ("armor 3", "the card's number"),
    ],
)
def test_a_phrase_that_cannot_be_rolled_says_why(phrase, cause):
    with pytest.raises(DiceError, match=cause):
        read(phrase)


@pytest.mark.parametrize("text", ["4 + 3", "4+d6", "3 4+ 1", "2d6 shotgun", "6 4d6", "Attack [[1d20]]", "(Rifle) 1d20"])
def test_notation_is_never_taken_for_a_phrase(text):
    assert isinstance(read(text), Request)
