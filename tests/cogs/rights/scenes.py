"""The situations in which rights are tried. A scene is a tuple of steps, so that one can build on another."""

from bot.pacing.paces import Pace
from bot.ui.controls import Control, Kind
from tests import campaigns, posses
from tests.classic import classic, quiet
from tests.club import Member
from tests.cogs.chronicles.circle import Circle
from tests.cogs.library.helpers import upload
from tests.content.groups import STREET
from tests.frontier import MACHINE, town
from tests.positions import HOUSE, Position
from tests.tables import sit

# Each secret, with who may learn it. All begin alike, so that typing the stem would suggest any of them.
STEM = "Zanzi"
GM_NOTE, PLAN, UNREAD_CARD, UPLOADED_CARD = (STEM + each for each in ("note", "plan", "card", "file"))
SECRETS = {GM_NOTE: {"host"}, PLAN: {"host", "owner"}, UNREAD_CARD: set(), UPLOADED_CARD: {"moderator"}}

# The id of the game, the campaign and the chronicle that were played in the channel before any scene.
BYGONE = 1


def does(role, command, /, **given):
    async def step(stage):
        answer = await stage.command(stage.cast[role], command, given)
        assert not answer.refused, (command, answer.text)

    return step


def presses(role, kind, value=""):
    async def step(stage):
        table = await stage.table()
        answer = await stage.click(stage.cast[role], Control(kind, table.id, table.revision, value))
        assert not answer.refused, (kind, answer.text)

    return step


async def _bygones(stage):
    await stage.ann.slash("campaign new", story="Dry Gulch")
    await stage.ann.slash("chronicle new")
    for command in ("campaign end", "chronicle end"):
        await stage.ann.press(await stage.ann.slash(command), "End the campaign")


async def _stock(stage):
    cards = {"Diary": {"zone": "B1", "text": UPLOADED_CARD}}
    assert "✅" in (await upload(stage.cast["moderator"], "street.yaml", STREET | {"cards": cards})).text


NOTHING = ()
LIBRARY = (_stock,)
SAVED = (does("onlooker", "saved add", name="Axe", dice="1d6"), does("foreigner", "saved add", name="Axe", dice="1d8"))
AWAY = (does("onlooker", "away", until="2 days"), does("foreigner", "away", until="2 days"))


# The board game


def _duel():
    """Ann and Bob are one team, and Cat the other."""
    seats = [["amy"], ["doug"], ["josh", "ned"]]
    return quiet(classic(seats=seats, rules=["teams", "competitive"], start=["A1", "F1"]))


async def _open_lobby(stage):
    await stage.desk.lobby.open(stage.caller(stage.ann), _duel().game.scenario)


async def _sit_in_a_house(stage):
    """Bob's Doug can search, open a door, take an Objective, shoot a Walker and trade with Ann's Elle."""
    cards = {"Diary": {"zone": "D2", "text": UNREAD_CARD}}
    position = Position(
        HOUSE, [["elle"], ["doug"], ["josh"]], openings="A1-A2", doors="A1-B1", objectives="A1", cards=cards
    )
    await sit(stage, position.give("doug", "crowbar", "pistol", backpack=["katana"]).put("A2", walker=1))


async def _find_a_companion(stage):
    await campaigns.happen(stage, posses.leads("doug", "ned"))


async def _move_next_door(stage):
    assert "is played here now" in (await Member(stage.ann.actor, stage.next_door).slash("game move", game="Test")).text


async def _sit_out_west(stage):
    position = town(machines=MACHINE, corpse_piles="C1", rules="steam-gauge")
    await sit(stage, position.give("henry", "saber"))


async def _sit_as_rivals(stage):
    await sit(stage, _duel(), Pace.LIVE)


LOBBY = (_bygones, _open_lobby, does("owner", "game join", survivor="Doug"), does("other", "game join"))
GAME = (_bygones, _sit_in_a_house)
MOVED = (*GAME, does("owner", "noise"))
CORNERED = (*GAME, does("host", "fix add", zombie="walker", to="A1"))
ASKED_FOR_A_CARD = (*GAME, does("host", "trade", partner="Doug", take="Pistol"))
FOLLOWED = (*GAME, _find_a_companion)
NEXT_DOOR = (*GAME, _move_next_door)
PROPOSED = (*GAME, does("host", "propose", survivor="Doug", line="make noise"))
PAUSED = (*GAME, does("host", "game pause"))
OVER = (*GAME, presses("host", Kind.END))
WEST = (_bygones, _sit_out_west)
DUEL = (_bygones, _sit_as_rivals, does("owner", "plan", intent=PLAN), does("host", "noise"))
MOTION = (*DUEL, does("host", "undo"))


# Campaigns


async def _checklist(stage):
    """Bob's Karl has a card to roll for and a card that is short. The computer has Wayne."""
    karl = {"to_roll": "Machete", "kept": "Chainsaw"}
    await campaigns.resume(stage, karl=karl, javier={"kept": "Chainsaw"}, marian={"kept": "Chainsaw"})
    await stage.ann.slash("campaign hand", survivor="wayne")


async def _real_box(stage):
    await stage.ann.slash("campaign new", story="Dry Gulch", sheets_only=True, survivors=", ".join(posses.TEAM))
    await _deal_posses(stage)


async def _posses(stage):
    await posses.resume(stage, nora="Lee", nikolas="Meg")
    await _deal_posses(stage)


async def _bereaved(stage):
    await posses.resume(stage, nora="Lee", dead="Nora")
    await _deal_posses(stage)


async def _deal_posses(stage):
    for member, survivor in ((stage.bob, "nora"), (stage.cat, "jean")):
        await stage.ann.slash("campaign hand", to=member.actor, survivor=survivor)


CAMPAIGN_LOBBY = (_bygones, does("host", "campaign new", story="Dry Gulch"), does("other", "game join"))
CHECKLIST = (_bygones, _checklist)
POSSES = (_bygones, _posses)
POSSE_OFFERED = (*POSSES, does("host", "posse trade", give="Meg", to="Nora"))
BEREAVED = (_bygones, _bereaved)
REAL_BOX = (_bygones, _real_box)
REWARD_OWED = (*REAL_BOX, does("host", "campaign correct", part="CXP", to="2", survivor="Nora"))


# Chronicles


async def _circle(stage):
    await Circle(stage).begin()


async def _drafts(stage):
    panel = await (dee := stage.cast["onlooker"]).slash("character create", archetype="erin")
    choices = [["muscle grit brains"], ["combat", "survival"], ["attitude"], ["spot", "shoot", "scout", "tinker"]]
    for menu, chosen in zip(panel.selects, choices, strict=True):
        await dee.actor.select(panel.message, chosen, custom_id=menu["custom_id"])


def _gm(command, /, **given):
    return does("host", command, **given)


CHRONICLE = (
    _bygones,
    _circle,
    _gm("gm note", text=GM_NOTE),
    _gm("gm npc", name=f"{GM_NOTE} Joe"),
    _gm("gm group", name=f"{GM_NOTE} Gang"),
    _gm("gm check", action="spot", seen_by="secret"),
    _gm("amend sheet", figure="hp", value="1", survivor="Reno"),
    _gm("amend sheet", figure="stress", value="3", survivor="Reno"),
    _gm("amend sheet", figure="adrenaline", value="2", survivor="Reno"),
)
BOTH_GAMES = (*CHRONICLE, _stock, _sit_in_a_house)
CALLED = (*CHRONICLE, _gm("gm check", action="spot", survivor="Reno"))
TASK = (*CHRONICLE, _gm("gm task", name="The safe", action="security"))
DRAFTED = (*CHRONICLE, _drafts)
WORN = (
    *CHRONICLE,
    _gm("amend give", item="Flak jacket", survivor="Reno"),
    _gm("gm harm", source="blow", survivor="Reno", amount=1),
)
FIGHT = (
    *CHRONICLE,
    _gm("chronicle settings", split="always"),
    _gm("encounter zombies", kind="walker", count=2, distance=0, surprised=True),
    _gm("amend roll", survivor="Reno", successes=0),
    _gm("gm cover", survivor="Reno"),  # he acts even so, and misses: now the Attacks wait to be split
)
SHELTER = (*CHRONICLE, _gm("shelter create", site="Store"))
HOME = (*SHELTER, _gm("shelter return"))
SETTLED = (*HOME, _gm("gm cover"))
