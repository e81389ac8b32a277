from functools import partial

from bot.campaign import checklist
from bot.campaign.carry import carried_over
from bot.campaign.earnings import cards_held
from bot.engine import play
from bot.engine.chance import Chance
from bot.engine.state import Item
from bot.rules.editions import shipped
from bot.rules.sheets import Sheet, Sheets
from tests.campaigns import SIX

FIRST, SECOND, THIRD = (shipped()[name] for name in ("gathering-the-braves", "digital-clues", "send-my-love-to-linda"))


def started(scenario, team=SIX, sheets=None):
    return play.start(scenario, [team], "carry", sheets or Sheets()).game


def test_sheets_carry_over_with_their_bonus_actions_restored():
    karl = Sheet(cxp=5, skills=("hoard",), bonus=1, marks=("Contaminated",))
    game = started(FIRST, sheets=Sheets({"karl": karl}, ("Lunchbox",), leader="wayne"))
    game.put(Sheets({"karl": karl._replace(spent=1)}, ("Lunchbox",)))

    team, sheets = carried_over(game, SECOND.box, "seed")

    assert (team, sheets.of("karl"), sheets.leader) == (SIX, karl, "wayne")
    assert (sheets.achievements, sheets.played) == (("Lunchbox",), ("gathering-the-braves",))


def test_a_card_survives_as_often_as_its_keep_value_says():
    game = started(FIRST)
    game.state.figures["karl"].hands = (Item("machete", "equipment"), Item("pistol", "starting"))
    game.state.figures["karl"].backpack = (Item("chainsaw", "equipment"), Item("water", "equipment"))

    kept = [card for seed in range(600) for card in carried_over(game, SECOND.box, str(seed))[1].of("karl").kept]

    assert set(kept) == {"machete", "chainsaw"}
    assert abs(kept.count("machete") / 600 - (5 / 6) ** 2) < 0.06
    assert abs(kept.count("chainsaw") / 600 - (5 / 6) ** 5) < 0.06


def test_no_more_are_kept_than_the_next_decks_hold():
    game = started(FIRST)
    for name in SIX:
        game.state.figures[name].backpack = (Item("katana", "spare"),) * 3

    _, sheets = carried_over(game, SECOND.box, "seed")

    assert sum(len(sheets.of(name).kept) for name in SIX) == 2


def test_the_dead_never_return():
    game = started(FIRST, sheets=Sheets({"karl": Sheet(cxp=1, marks=("Contaminated",))}))
    game.state.figures["karl"].fate, game.state.figures["riley"].fate = "dead", "ko"
    game = started(SECOND, *carried_over(game, SECOND.box, "seed"))
    game.state.figures["amy"].fate = "dead"

    team, sheets = carried_over(game, THIRD.box, "seed")

    assert team == ["javier", "doug", "marian", "michelle", "riley", "wayne"]
    assert sheets.of("doug") == Sheet(marks=("Contaminated",))


def test_the_rulebooks_example_of_waynes_keep_rolls(monkeypatch):
    chainsaw, machete, first, second = (2, 3, 1, 5, 6), (2, 4), (2, 3, 4, 5), (1, 6, 1, 3)
    monkeypatch.setattr(checklist, "Chance", partial(Chance, script=chainsaw + machete + first + second))
    game, held = started(FIRST), ("chainsaw", "machete", "sawed-off", "sawed-off", "plenty-of-shells")
    game.state.figures["wayne"].backpack = tuple(Item(card, "equipment") for card in held)

    assert carried_over(game, SECOND.box, "seed")[1].of("wayne").kept == ("machete", "sawed-off")


def test_starting_equipment_gets_no_keep_roll_in_a_large_team_either():
    assert list(cards_held(started(SECOND, SECOND.box.playable[:12]))) == []


def test_with_no_room_for_it_the_starting_card_is_the_one_to_go():
    kept = ("mossberg-500", "chainsaw", "katana", "kukri", "machete")
    game = started(SECOND, sheets=Sheets({"karl": Sheet(kept=kept)}))
    assert next(iter(game.state.pause.open.values())).default not in kept
