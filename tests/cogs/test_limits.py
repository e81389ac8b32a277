"""The largest states against Discord's limits. The simulator refuses a message that breaks one."""

from bot.content.rulesets import load_components
from bot.engine.state import Item
from tests.club import labels, options
from tests.frontier import frontier
from tests.positions import Position
from tests.tables import sit

SQUARE = "\n".join([" ".join("." * 24)] * 24)
SIX = ["amy", "doug", "elle", "josh", "ned", "wanda"]


async def test_the_fullest_panel_fits(club):
    goals = [{"round": 90 + number, "text": "_" * 80} for number in range(5)]
    position = Position(SQUARE, [SIX], start="L12", title="*" * 60, win=goals, objectives=["L12"], crates=["L12"])
    position.give("amy", "gunblade", "mas-shotgun", backpack=["army-sniper-rifle", "molotov", "golden-ak-47"])
    position.teach("amy", "slippery", "sprint", "shove", "1-action", "1-free-move-action")
    for zone in ("L12", "L11", "L13", "K12", "M12"):
        position.put(zone, walker=8, fatty=3, runner=3)
    await club.sit_down(position)

    panel = await club.ann.slash("move", zone="_" * 100, survivor="amy")

    assert len(panel.parts) > 30
    assert len(options(panel, "Move to… (/act has the rest)")) == len(options(panel, "More")) == 25
    assert len(await club.ann.suggestions("act", "action")) == 25
    assert "Amy: Move to L5" in await club.ann.suggestions("act", "action", "amy move l5")


async def test_a_zombie_phase_with_every_miniature_out_fits_and_the_log_has_it_all(club):
    position = Position(SQUARE, start="X24")
    zones = [f"{column}{row}" for column in "ACEGIKMOQ" for row in range(1, 17, 2)]
    for zone, kind in zip(zones, ["walker"] * 40 + ["fatty"] * 16 + ["runner"] * 16, strict=True):
        position.put(zone, **{kind: 1})
    await club.sit_down(position)

    panel = await club.ann.slash("end-turn")

    assert "Ned: your move" in panel.text
    assert club.posts[-2].text.count("→") == 72 + 16
    assert (await club.ann.slash("look")).text.count("- **") > 50


async def test_more_questions_than_one_message_holds_are_all_asked_in_the_end(club):
    position = Position(SQUARE, [SIX]).place(amy="B2", doug="C3", elle="K10", josh="L11", ned="T20", wanda="U21")
    for zone in ("B3", "K11", "T21"):
        position.put(zone, walker=1, fatty=1, runner=1)
    await club.sit_down(position)
    await club.ann.choose(await club.ann.slash("orders"), "Splits", "Always")
    for survivor in SIX:
        await club.ann.slash("end-turn", survivor=survivor)
    assert len((await club.table()).game.state.pause.open) == 9

    while (await club.table()).game.state.pause:
        await club.ann.actor.click(club.last.message, custom_id=club.last.buttons[0]["custom_id"])

    assert "### Round 2" in club.last.text


async def test_a_story_longer_than_a_message_is_cut_with_a_pointer_to_the_log(club):
    story = [{"say": f"{number} {'word ' * 115}"} for number in range(9)]
    await club.sit_down(Position(triggers=[{"when": {"entered": "B1"}, "do": story}]))

    await club.ann.slash("move", zone="B1")

    assert "earlier events are in `/game log`" in club.last.text
    assert "> 8 word" in club.last.text


async def test_twelve_survivors_can_share_their_wounds_one_at_a_time_to_the_end(club):
    twelve = list(load_components("second").survivor)
    await club.sit_down(Position(seats=[twelve]).put("A1", walker=14).end_round())

    while (await club.table()).game.state.pause:
        panel = await club.ann.slash("turn")
        if "Choose…" in str(panel.selects):
            await club.ann.choose(panel, "Choose", list(options(panel, "Choose"))[-1])
        else:
            await club.ann.press(panel, panel.buttons[0]["label"])

    assert sum(figure.health for figure in (await club.table()).game.team) == 30 - 14


async def test_twelve_players_with_the_longest_plans_fit_a_panel_and_a_post(club):
    twelve = list(load_components("second").survivor)
    club.members += [club.newcomer("_" * 31 + str(number)) for number in range(9)]
    position = Position(SQUARE, [[name] for name in twelve], start="L12", objectives=["L12"], crates=["L12"])
    position.give(twelve[0], "gunblade", "mas-shotgun", backpack=["army-sniper-rifle", "molotov", "golden-ak-47"])
    await sit(club, position.put("L11", walker=8, fatty=3).put("L12", runner=1))
    for member in club.members:
        await member.slash("plan", intent="_" * 150)
    line = f"noise {'_' * 290}"
    await club.bob.slash("propose", survivor=twelve[0], line=line)
    await club.bob.slash("noise")
    for member in club.members[2:]:
        await member.slash("queue", line=line)
    assert "Your teammates'" in (await club.ann.slash("queue")).text
    await club.bob.slash("end-turn")

    panel = await club.ann.slash("turn")

    assert (panel.text.count("🗺️"), "Accept" in labels(panel)) == (12, True)
    await club.wait(12)
    assert len(club.pings[-1]) == 11


async def test_the_fullest_western_panel_fits(club):
    team = ["concepcion", "pablo", "henry", "carl", "jean", "meg"]
    fittings = {"gatling": "L12", "wagon": "L12", "objectives": ["L12"], "rules": "steam-gauge"}
    position = frontier(SQUARE, team, start="L12", spawns={"A1": "starting", "L11": "mobile"}, **fittings)
    position.give(team[0], "asymmetric-tumbling-pistol", "guillotines-patriotic-saber")
    position[team[0]].backpack = (
        *(Item(card, "bounty", "depleted") for card in ("frontier-industries-rifle", "dr-klaus-clockwork-rifle")),
        *(Item(card.id, "inventions") for card in position.game.components.cards if card.invention or card.water),
    )
    position.teach(team[0], "vade-retro", "blessing", "engineer", "double-steam-dice", "slippery")
    for zone in ("L12", "L11", "L13", "K12", "M12"):
        position.put(zone, walker=8, runner=3)
    await club.sit_down(position)

    panel = await club.ann.slash("turn")

    assert len(options(panel, "Other attacks… (/act has the rest)")) == len(options(panel, "More")) == 25
    assert {"Fan", "Full Steam"} <= set(labels(panel))
