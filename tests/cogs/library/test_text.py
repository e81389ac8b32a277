"""A file's text stays text, at any length that the format allows."""

import re

import pytest

from bot.simulator.demo import Players
from tests.campaigns import win
from tests.cogs.library.helpers import upload
from tests.content.groups import pack

LOUD = "@everyone <@1> **b** `c` [l](x) ||s||\n# h "
LIVE = re.compile(r"@everyone|<@1>|(?<!\\)\*\*b|(?<!\\)`c|(?<!\\)\[l|(?<!\\)\|\|s|^# h", re.MULTILINE)


def files(filler):
    def say(length, tag=""):
        return (tag + filler * length)[:length]

    def script(number):
        return {"text": say(900), "keep": say(120), "do": [{"keyword": say(30, f"k{number}")}, {"say": say(600)}]}

    options = [{"label": say(40, str(number)), "detail": say(100)} for number in range(4)]
    opening = [{"tip": say(600)}, {"give": "Щуп & Co."}, {"achieve": say(30, "a")}, {"mark": say(30, "m")}]
    opening += [{"note": say(30, f"n{number}")} for number in range(25)]
    mission = {
        "format": 1,
        "title": say(60, "m"),
        "edition": "second",
        "packs": "mine",
        "summary": say(100),
        "briefing": say(1200),
        "victory": say(600),
        "map": "a b . .\n. . . .",
        "zones": {zone: say(24, zone) for zone in ("A1", "B1", "A2", "B2", "C2")},
        "doors": ["A1-A2", "B1-B2"],
        "start": "A2",
        "zombies": {"D2": {"Walker": 1}},
        "rules": ["campaign-sheets", "ko"],
        "cards": {
            say(30, "c1"): script(30) | {"zone": "B2"},
            say(30, "c2"): script(31) | {"door": "A1-A2", "if": {"round": 9}, "wait": say(120)},
        },
        "notes": {say(30, f"n{number}"): script(number) for number in range(25)},
        "triggers": [
            {"when": {"round": 1}, "do": opening},
            {"when": {"round": 2}, "do": {"vote": {"ask": say(200), "options": options}}},
        ],
        "win": [{"read": say(30, "c1")}, *({"round": 3, "text": say(80)} for _ in range(7))],
    }
    weapon = {"melee": {"dice": 1, "accuracy": 2, "damage": 1}, "text": say(200), "keep": 1}
    outline = {
        "format": 1,
        "title": say(60, "c"),
        "summary": say(100),
        "prologue": say(900),
        "defeat": say(600),
        "missions": [{"id": "mission", "recap": say(220)}, "again"],
        "achievements": {say(30, "a"): say(160)},
        "epilogue": [{"text": say(600)} for _ in range(20)],
    }
    again = {key: mission[key] for key in ("format", "edition", "map", "start", "rules")}
    again |= {"title": say(60, "g"), "win": {"round": 9}}
    mine = pack(title=say(60, "p"), summary=say(100), equipment={"Щуп & Co.": weapon})
    return {"mine": mine, "mission": mission, "again": again, "saga": outline}


@pytest.mark.parametrize("filler", [LOUD, "*"], ids=["mentions and markup", "twice as long once escaped"])
async def test_nothing_fires_and_every_message_is_delivered(club, filler):
    mo, ann = club.moderator(), club.ann
    for name, content in files(filler).items():
        assert "✅" in (await upload(mo, f"{name}.yaml", content)).text
    await ann.slash("mission list")
    await ann.slash("campaign new", story="saga")
    await ann.press(club.last, "Quick start")
    await Players(club.server).play(moves=2)
    for command in ("turn", "story", "look", "forecast", "game status", "game log", "recap", "games", "game new"):
        await ann.slash(command)
    await ann.slash("open", zone="A1")
    await ann.slash("look", zone="A2")
    await ann.slash("card", name="щуп")

    assert (await Players(club.server).play()).status == "won"
    for command in ("campaign status", "campaign sheet", "campaign history", "campaign next"):
        await ann.slash(command)
    await win(club)

    assert not await club.server.bot.desk.tables.games.outbox.next_for(club.channel.id)
    for request in club.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        assert not body.get("allowed_mentions", {}).get("parse")
        for text in texts(body.get("components", [])):
            assert not (found := LIVE.search(text)), text[max(0, found.start() - 80) : found.end()]


def texts(parts):
    for part in parts:
        yield from [part["content"]] if "content" in part else texts(part.get("components", []))
