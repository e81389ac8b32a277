import pytest

from bot.rules.clock import is_night
from tests.club import options, reply


async def test_typed_rules_are_shown_in_the_lobby_and_hold_in_the_game(club):
    await club.ann.slash("game new", rules="Night, all out, KO, shooters, ultrared, beacon: {zone: a5, noise: 3}")

    assert "⚙️ Starts at 7pm · Ultrared · Night · All-Out · KO · Shooters · Beacon" in club.last.text
    await club.ann.press(club.last, "Quick start")
    await club.restart()
    game = (await club.table()).game
    assert is_night(game)
    assert any(card.shooter for card in game.components.zombie_cards)
    assert game.scenario.box.rules["beacon"]["zone"] == "A5"


@pytest.mark.parametrize(
    ("mission", "rules", "cause"),
    [
        ("Closing Time", "shoters", "no rule called 'shoters'. Did you mean shooters?"),
        ("Milk Run", "night", "Classic has no rule called 'night'"),
        ("Milk Run", "rue-morgue", "needs the rule 'skinners'"),
        ("Milk Run", "teams, competitive, no-casualties", "cannot go together"),
        ("Closing Time", "beacon", "beacon: 'zone' is missing"),
        ("Closing Time", "beacon: {zone: Z9, noise: 1}", "'Z9' is not a Zone"),
        ("Noon Express", "stuck-switches: {until: never}", "No trigger sets the flag"),
        ("Fort Bolton", "steam-start", "does not fit Fort Bolton. 'steam-start' needs"),
        ("Closing Time", "ko]: [", "Separate the rules with commas"),
    ],
)
async def test_a_rule_that_does_not_fit_is_refused_with_the_reason(club, mission, rules, cause):
    assert cause in (await club.ann.slash("game new", mission=mission, rules=rules)).text
    assert await club.table() is None


async def test_suggestions_go_on_from_the_rules_typed_so_far_and_fit_the_edition(club):
    assert "night, Shooters" in await club.ann.suggestions("game new", "rules", "night, sho")
    classic = await club.ann.suggestions("game new", "rules", mission="Milk Run")
    assert ("Toxic" in classic, "Night" in classic) == (True, False)


async def test_switching_a_rule_off_puts_back_the_survivors_that_it_brought(club):
    await club.ann.slash("game new", rules="all-out")
    await club.bob.press(club.last, "Karl")

    await club.ann.pick(club.last, "Table options", "✓ All-Out")

    assert "**Bob**: no Survivor yet" in club.last.text


async def test_a_mission_s_own_rule_stays_on_and_a_campaign_offers_no_modules(club):
    await club.ann.slash("game new", mission="Dog Days")
    assert "stays on" in reply(await club.ann.pick(club.last, "Table options", "✓ Dogz")).text
    await club.ann.slash("game leave")

    await club.ann.slash("campaign new")

    assert "Night" not in options(club.last, "Table options")
