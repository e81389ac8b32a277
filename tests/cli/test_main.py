import json
import re
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.main import app
from bot.content.files import shipped_missions
from bot.rules.editions import EDITIONS
from tests.shelf import ONE_OFFS


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def printed_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def failure(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1
    return result.output


def test_missions_are_listed_by_edition_and_smallest_first():
    first, *others, tutorial = (each for each in printed_json("missions") if not each["campaign"])

    assert Path(first.pop("file")).is_file()
    assert first == {
        "id": "closing-time",
        "title": "Closing Time",
        "edition": "second",
        "campaign": None,
        "tiles": 4,
        "zones": 23,
    }
    places = [(list(EDITIONS).index(each["edition"]), each["tiles"]) for each in others]
    assert places == sorted(places)
    assert tutorial["id"] == "first-night"
    assert "Dead Air" in run("missions").stdout


def test_commands_are_listed_with_their_options_and_fit_discords_limits():
    commands = {command["name"]: command for command in printed_json("commands")}

    assert {f"game {name}" for name in ("new", "join", "leave", "start", "status", "board", "log", "end")} <= {
        *commands
    }
    assert [(option["name"], option["required"]) for option in commands["move"]["options"]] == [
        ("zone", True),
        ("survivor", False),
    ]
    described = [part["description"] for command in commands.values() for part in (command, *command["options"])]
    assert all(5 < len(description) <= 100 and "…" not in description for description in described)
    assert "/shoot zone [weapon] [survivor]" in run("commands").stdout


@pytest.mark.parametrize("mission", ONE_OFFS)
def test_the_demo_plays_a_mission_to_its_end_within_the_budgets(mission, tmp_path):
    summary = printed_json("demo", mission, "--seed", 3, "--out", tmp_path)

    transcript = (tmp_path / "transcript.md").read_text(encoding="utf-8")
    assert list(summary) == ["outcome", "rounds", "turns", "taps", "public_messages"]
    assert f"Mission {summary['outcome']}" in transcript
    assert summary["turns"] == len(re.findall(r"### Round \d+ · ", transcript))
    assert summary["turns"] < summary["taps"] <= 6 * summary["turns"]
    assert summary["rounds"] < summary["public_messages"] <= 10 * summary["rounds"]
    boards = re.findall(r"\]\((board-\d+\.png)\)", transcript)
    assert len(boards) >= 2 * summary["rounds"]
    assert sorted(path.name for path in tmp_path.glob("board-*")) == boards


def test_the_demo_plays_a_mission_of_the_campaign_with_its_cards(tmp_path):
    summary = printed_json("demo", "gathering-the-braves", "--seed", 3, "--out", tmp_path)

    transcript = (tmp_path / "transcript.md").read_text(encoding="utf-8")
    assert f"Mission {summary['outcome']}" in transcript
    assert "### 📝 All together" in transcript


def test_the_chronicles_demo_writes_what_was_typed_tapped_and_posted(tmp_path):
    summary = printed_json("demo", "chronicles", "--seed", 2, "--out", tmp_path)

    transcript = (tmp_path / "transcript.md").read_text(encoding="utf-8")
    assert summary["turns"] == len(re.findall(r"\*\* (?:types|taps) `", transcript))
    assert transcript.index("`/world search`") < transcript.index("This area allows")
    assert (tmp_path / "board-001.png").exists()


def test_the_default_demo_is_won_and_the_same_every_time(tmp_path):
    assert "Closing Time was won" in run("demo", "--out", tmp_path / "a").stdout
    run("demo", "--out", tmp_path / "b")

    assert (tmp_path / "a/transcript.md").read_bytes() == (tmp_path / "b/transcript.md").read_bytes()


def test_the_demo_plays_a_mission_from_a_file(tmp_path):
    file = tmp_path / "stroll.yaml"
    file.write_text('{format: 1, edition: second, title: Stroll, map: ". .\\n. .", start: A1, win: {gathered: B2}}')

    assert printed_json("demo", file, "--out", tmp_path)["outcome"] == "won"


def test_simulate_tells_good_play_from_random():
    auto = printed_json("simulate", "closing-time", "--games", 6, "--seed", 1, "--policy", "auto")
    aimless = printed_json("simulate", "Closing Time", "--games", 6, "--policy", "random")

    assert list(auto) == ["games", "wins", "mean_rounds", "actions", "seconds"]
    assert auto["wins"] > aimless["wins"] == 0


@pytest.fixture
def reunion(tmp_path):
    """A stand-in for the campaign's second mission, which can be won only by a team that has played the first."""
    file = tmp_path / "digital-clues.yaml"
    file.write_text(
        '{format: 1, edition: second, title: Reunion, map: ". .\\n. .", start: A1, rules: [all-out, campaign-sheets], '
        "triggers: {when: {round: 2}, do: {lose: Too late.}}, win: [{gathered: B2}, {played: gathering-the-braves}]}"
    )
    return file


def test_simulate_brings_the_sheets_earned_earlier_in_the_campaign(reunion):
    assert printed_json("simulate", reunion, "--games", 2)["wins"] == 2
    assert printed_json("simulate", reunion, "--games", 2, "--blank-sheets")["wins"] == 0
    assert "Add --blank-sheets" in failure("simulate", reunion, "--survivors", 3)


@pytest.mark.parametrize(("flags", "outcome"), [((), "won"), (("--blank-sheets",), "lost")])
def test_the_demo_brings_them_too(reunion, flags, outcome, tmp_path):
    assert printed_json("demo", reunion, "--out", tmp_path, *flags)["outcome"] == outcome


def test_check_reports_every_file_and_fails_if_any_is_at_fault(tmp_path):
    good, bad = shipped_missions()["closing-time"], tmp_path / "bad.yaml"
    bad.write_text(good.read_text(encoding="utf-8").replace("exit: F3", "exit: Z9"), encoding="utf-8")
    line = bad.read_text(encoding="utf-8").splitlines().index("exit: Z9") + 1

    assert "OK. Closing Time (2nd Edition): 4 tiles, 23 Zones" in run("check", good).stdout
    output = failure("check", bad, good, tmp_path / "absent.yaml")
    assert f"bad.yaml:{line}: exit: 'Z9' is not a Zone" in output
    assert "absent.yaml: The file cannot be read" in output
    assert "OK. Closing Time" in output


def test_render_draws_a_mission_given_by_file(tmp_path):
    assert run("render", shipped_missions()["dead-air"], "--out", tmp_path / "new/board.png").exit_code == 0

    with Image.open(tmp_path / "new/board.png") as board:
        assert (board.format, board.width) == ("PNG", 1280)


def test_a_wrong_mission_or_output_is_one_clear_line(tmp_path):
    assert "Did you mean closing-time?" in failure("render", "closing-tim", "--out", tmp_path / "board.png")
    assert "cannot be written" in failure("render", "dead-air", "--out", tmp_path)
    (tmp_path / "file").touch()
    assert "cannot be written" in failure("demo", "--out", tmp_path / "file")


def test_a_seeded_roll_repeats_and_lists_every_total():
    totals = printed_json("roll", "3 1d6; 1d1+9", "--times", 100, "--seed", 7)["totals"]

    assert printed_json("roll", "3 1d6; 1d1+9", "--times", 100, "--seed", 7) == {"totals": totals}
    assert printed_json("roll", "3 1d6; 1d1+9", "--times", 100, "--seed", 8) != {"totals": totals}
    assert (len(totals), set(totals[3::4]), set(totals)) == (400, {10}, {1, 2, 3, 4, 5, 6, 10})


def test_a_roll_needs_no_quotes_and_prints_plain_text():
    assert run("roll", "-2d1k1", "+", "3", "my_axe").stdout.splitlines() == [
        "🎲 2 · my_axe",
        "−2d1kh1 (~~1~~, 1) + 3",
        "2d1kh1: keep the highest",
    ]
    assert set(printed_json("roll", "dual", "pistols", "--times", 200, "--seed", 1)["totals"]) == {0, 1, 2}


def test_a_chronicles_pool_totals_its_successes():
    assert set(printed_json("roll", "pool", 3, "dl1", "--times", 200, "--seed", 1)["totals"]) == {0, 1, 2}
    assert "\nPool 7, hindered, forcing on 4+" in run("roll", "pool", 7, "hindered").stdout


def test_a_bad_roll_fails_with_its_cause_and_place():
    assert "2d6+\n    ^" in failure("roll", "2d6+", "--json")
    assert "no option --tmes" in failure("roll", "2d6", "--tmes", 3)


def test_a_roll_prints_where_emoji_cannot():
    assert CliRunner(charset="cp1252").invoke(app, ["roll", "1d1+6"]).stdout.startswith("? 7")
