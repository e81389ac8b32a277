"""The sheets that a campaign's missions are measured with."""

import pytest

from bot.autoplay.simulation import begin, play_campaign
from bot.autoplay.veterans import Veterans, record, veterans
from bot.campaign.story import Story, stories
from bot.content.campaign import Outline
from bot.rules.editions import assemble
from bot.rules.sheets import Sheet, Sheets
from tests.positions import box


def errand(name):
    """A mission that is won by taking a card, which gives everyone 1 CXP."""
    cards = {"Log": {"zone": "B1", "text": "Secret.", "do": {"cxp": 1, "to": "everyone"}}}
    loaded = box(cards=cards, win={"read": "Log"}, rules=["campaign-sheets"], team_size=2)
    return assemble(loaded.model_copy(update={"id": name}))


@pytest.mark.parametrize(("number", "order"), [(0, ["b", "c", "d"]), (1, ["c", "b", "d"])])
def test_a_campaign_is_played_in_either_order_and_its_sheets_are_carried_along(number, order, tmp_path):
    episodes = [{"id": "a"}, [{"id": "b"}, {"id": "c"}], {"id": "d"}]
    outline = Outline.model_validate({"format": 1, "title": "Test", "missions": episodes})
    teams = list(play_campaign(Story("test", outline, {name: errand(name) for name in "abcd"}), number))

    assert [team.mission for team in teams] == order
    assert [team.sheets.of(team.team[0]).cxp for team in teams] == [1, 2, 3]
    assert teams[-1].sheets.played == ("a", *order[:2])
    record(teams, tmp_path / "veterans.jsonl")
    assert veterans("d", tmp_path / "veterans.jsonl") == teams[-1:]


def test_recording_one_campaign_leaves_the_others_lines_as_they_are(tmp_path):
    file, other = tmp_path / "veterans.jsonl", '{"mission":"a","team":["amy"],"sheets":{"sheets":{"amy":[3]}}}'
    file.write_text(f"{other}\n")
    teams = [
        Veterans(mission="b", team=("nora",), sheets=Sheets({"nora": Sheet(posse=(name,))}, dead=("jeb",)))
        for name in ("lee", "meg")
    ]

    for team in teams:
        record([team], file)

    assert (file.read_text().splitlines()[0], veterans("b", file)) == (other, teams[1:])


@pytest.mark.parametrize("story", stories().values(), ids=stories())
def test_every_later_mission_has_teams_on_record_who_could_play_it_next(story):
    first, *later = story.missions
    assert veterans(first) == []
    for mission in later:
        assert len(veterans(mission)) > 1
        for team in veterans(mission):
            assert mission in story.outline.open_after(team.sheets.played)
            game = begin(story.missions[mission], "seed", team)
            assert tuple(figure.id for figure in game.team) == team.team
            assert game.get(Sheets).achievements == team.sheets.achievements
