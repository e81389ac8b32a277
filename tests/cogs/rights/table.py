"""Who may use each command and each kind of control. A new one needs a row here, and docs/rights.md may need a word.

A row is a use that works for those who may, in a scene where nothing else stands in its way.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.ui.controls import Kind
from tests import campaigns, posses
from tests.cogs.rights import scenes as at
from tests.content.groups import STREET, text
from tests.examples import BLOCKS


class Who(NamedTuple):
    """Roles of the `Stage`. Whoever comes first in `may` is also tried `next-door`, in another channel.

    Those who may not must change nothing. Nor may anyone, if it only `looks`.
    """

    may: str
    may_not: str = ""
    looks: bool = False


_ELSEWHERE = "next-door foreigner"

ANYONE_ANYWHERE = Who("foreigner onlooker")  # in a DM too
ANY_MEMBER = Who("onlooker foreigner")
MODERATOR = Who("moderator", "host warden")
OWN_MODERATOR = Who("moderator", "host warden foreigner")
OWN_MEMBER = Who("onlooker", "foreigner", looks=True)

ONLOOKER = Who("onlooker", _ELSEWHERE, looks=True)
ONLOOKER_OR_RIVAL = Who("onlooker other moderator", _ELSEWHERE, looks=True)
NEWCOMER = Who("onlooker", _ELSEWHERE)
DRAFTER = Who("onlooker", f"owner host {_ELSEWHERE}")
PLAYER = Who("other", f"onlooker moderator {_ELSEWHERE}")
PLAYER_OR_MODERATOR = Who("other moderator", f"onlooker {_ELSEWHERE}")
OWNER = Who("owner", f"host other onlooker moderator {_ELSEWHERE}")
OWNER_HOST_OR_MODERATOR = Who("owner host moderator", f"other onlooker {_ELSEWHERE}")
EITHER_TRADER = Who("owner host", f"other onlooker moderator {_ELSEWHERE}")
TEAMMATE = Who("host", f"other onlooker moderator {_ELSEWHERE}")
RIVAL = Who("other", f"host owner onlooker moderator {_ELSEWHERE}")
HOST_OR_MODERATOR = Who("host moderator", f"other onlooker {_ELSEWHERE}")
GM = Who("host", f"owner onlooker moderator {_ELSEWHERE}")
GM_OR_MODERATOR = HOST_OR_MODERATOR
OWNER_OR_GM = Who("owner host", f"other onlooker moderator {_ELSEWHERE}")


class Row(NamedTuple):
    """A command with what is `given` to it, or a kind of control with its `value` and what is `given` to its form.

    `on` finds what a control belongs to, and its number.
    """

    who: Who
    scene: tuple
    name: str
    given: Mapping
    on: Callable | None = None
    value: str = ""


def command(who, scene, name, /, **given):
    return Row(who, scene, name, given)


def commands(who, scene, names, /, **given):
    return [command(who, scene, name, **given) for name in names.split(", ")]


def control(who, scene, kind, on, value="", /, **form):
    return Row(who, scene, kind, form, on, value)


async def nothing(stage):
    return 0, 0


async def game(stage):
    return (await stage.table()).id, (await stage.table()).revision


def in_game(number):
    async def on(stage):
        return (await stage.table()).id, number(await stage.table())

    return on


first_page = in_game(lambda table: 0)
question = in_game(lambda table: min(table.game.state.pause.open))
proposal = in_game(lambda table: table.plans.proposed[0].number)
motion = in_game(lambda table: table.motion.number)


async def campaign(stage):
    return (now := await campaigns.campaign(stage)).id, now.post


async def offer(stage):
    return (now := await campaigns.campaign(stage)).id, now.open_offers[0].number


async def chronicle(stage):
    return (now := await stage.desk.chronicles.store.latest(stage.channel.id)).id, now.revision


async def prompt(stage):
    return (now := await stage.desk.chronicles.store.latest(stage.channel.id)).id, max(now.game.prompts)


def cast(role):
    """Name a member in an option. In the other server there is only its own to name."""
    return lambda stage, user: (user if user is stage.cast["foreigner"] else stage.cast[role]).actor


_DOUG, _RENO = {"survivor": "Doug"}, {"survivor": "Reno"}
_BOB, _CAT = cast("owner"), cast("other")

WITHOUT_A_GAME = [
    *commands(ANYONE_ANYWHERE, at.NOTHING, "help, tutorial, saved list, privacy"),
    *commands(ANYONE_ANYWHERE, at.NOTHING, "roll, odds", dice="2d6"),
    command(ANYONE_ANYWHERE, at.NOTHING, "rules", topic="noise"),
    command(ANYONE_ANYWHERE, at.NOTHING, "dice attack", weapon="Pistol"),
    command(ANYONE_ANYWHERE, at.NOTHING, "dice keep", cards="chainsaw"),
    command(ANYONE_ANYWHERE, at.NOTHING, "dice armor", attacks=2),
    command(ANYONE_ANYWHERE, at.NOTHING, "saved add", name="Axe", dice="1d6"),
    command(ANYONE_ANYWHERE, at.SAVED, "saved remove", name="Axe"),
    *(control(ANYONE_ANYWHERE, at.NOTHING, kind, nothing) for kind in (Kind.ROLL, Kind.ODDS, Kind.SAVED, Kind.HELP)),
    *(control(ANYONE_ANYWHERE, at.SAVED, kind, nothing) for kind in (Kind.FORGET_ME, Kind.ERASE)),
    *commands(ANY_MEMBER, at.NOTHING, "setup show, games, reminders, orders, chronicle new"),
    command(ANY_MEMBER, at.NOTHING, "away", until="2 days"),
    command(ANY_MEMBER, at.AWAY, "back"),
    command(ANY_MEMBER, at.NOTHING, "card", name="Pistol"),
    command(ANY_MEMBER, at.NOTHING, "survivor", name="Doug"),
    command(ANY_MEMBER, at.NOTHING, "campaign new", story="Dry Gulch"),
    command(ANY_MEMBER, at.NOTHING, "campaign import", file=("sheets.yaml", posses.file())),
    control(ANY_MEMBER, at.NOTHING, Kind.SNOOZE, nothing),
    control(ANY_MEMBER, at.NOTHING, Kind.ORDER, nothing, "wounds/always"),
    control(ANY_MEMBER, at.NOTHING, Kind.CARRY_ON, nothing),
    command(ANY_MEMBER, at.LIBRARY, "mission list"),
    control(ANY_MEMBER, at.LIBRARY, Kind.LIBRARY, nothing),
    command(OWN_MEMBER, at.LIBRARY, "mission show", name="Street"),
    command(OWN_MEMBER._replace(looks=False), at.LIBRARY, "game new", mission="Street"),
    command(MODERATOR, at.NOTHING, "mission upload", file=("street.yaml", text(STREET).encode())),
    *commands(OWN_MODERATOR, at.LIBRARY, "mission download, mission remove", name="Street"),
]

THE_WHOLE_SERVER = [
    command(MODERATOR, at.GAME, "setup channel", channel=lambda stage, user: user.channel),
    command(MODERATOR, at.GAME, "setup starters", role=lambda stage, user: stage.guild.default_role, allowed=False),
    command(MODERATOR, at.GAME, "setup cap", games=1),
    *commands(MODERATOR, at.GAME, "setup reset, setup games, setup clear"),
    *(control(MODERATOR, at.GAME, kind, nothing) for kind in (Kind.SERVER_GAMES, Kind.CLEAR)),
    command(OWN_MODERATOR, at.GAME, "setup end", game="Test"),
    control(OWN_MODERATOR, at.GAME, Kind.SHUT_DOWN, nothing, "Test"),
    command(Who("host moderator", "other onlooker warden foreigner"), at.NEXT_DOOR, "game move", game="Test"),
    # What reaches far still touches and shows only one's own.
    control(Who("foreigner", looks=True), at.OVER, Kind.CLEAR, nothing),
    control(Who("onlooker moderator", looks=True), at.GAME, Kind.ERASE, nothing),
    *(command(Who("other moderator", looks=True), scene, "privacy") for scene in (at.DUEL, at.CHRONICLE)),
]

BOARD_GAME = [
    command(NEWCOMER, at.LOBBY, "game join"),
    control(NEWCOMER, at.LOBBY, Kind.JOIN, game),
    control(NEWCOMER, at.LOBBY, Kind.PICK, game, "join/ned"),
    control(NEWCOMER, at.LOBBY, Kind.TEAM, game, "1"),
    control(OWNER, at.LOBBY, Kind.PUT_BACK, game, "doug"),
    control(OWNER, at.LOBBY, Kind.PICK, game, "put_back/doug"),
    control(PLAYER, at.LOBBY, Kind.LEAVE, game),
    command(HOST_OR_MODERATOR, at.LOBBY, "game start"),
    *(control(HOST_OR_MODERATOR, at.LOBBY, kind, game) for kind in (Kind.START, Kind.THREAD, Kind.COMPUTER)),
    control(HOST_OR_MODERATOR, at.LOBBY, Kind.PACE, game, "live"),
    control(HOST_OR_MODERATOR, at.CAMPAIGN_LOBBY, Kind.OPTION, game, "easier"),
    control(NEWCOMER, at.OVER, Kind.REMATCH, game),
    *commands(ONLOOKER, at.GAME, "game status, game board, game log, game export, turn, look, story, forecast, recap"),
    *(control(ONLOOKER, at.GAME, kind, first_page) for kind in (Kind.PANEL, Kind.BOARD, Kind.STORY, Kind.FORECAST)),
    *(control(ONLOOKER, at.GAME, kind, first_page) for kind in (Kind.LOG, Kind.RECAP)),
    control(ONLOOKER, at.GAME, Kind.WHY, first_page, "1"),
    *commands(OWNER, at.GAME, "search, open, take, noise, end-turn, skills", **_DOUG),
    *commands(OWNER, at.GAME, "move, shoot", zone="A2", **_DOUG),
    *commands(OWNER, at.GAME, "do, queue", line="make noise", **_DOUG),
    command(OWNER, at.CORNERED, "melee", weapon="Crowbar", **_DOUG),
    command(OWNER, at.GAME, "trade", partner="Elle", give="Pistol", **_DOUG),
    command(OWNER, at.GAME, "reorganize", hands="Katana", **_DOUG),
    command(OWNER, at.GAME, "say", words="Run!", **_DOUG),
    command(OWNER, at.FOLLOWED, "say", words="Run!", survivor="Ned"),
    command(OWNER, at.GAME, "act", action="Doug: Make noise"),
    *(control(OWNER, at.GAME, kind, game, "doug/noise") for kind in (Kind.ACT, Kind.FOLLOW, Kind.SURE)),
    control(OWNER, at.GAME, Kind.TRADE, game, "doug/trade/elle", gift=["0/crowbar"]),
    control(OWNER, at.GAME, Kind.SKILLS, game, "doug"),
    control(OWNER, at.GAME, Kind.PICK_SKILL, game, "doug/orange/"),
    control(OWNER, at.ASKED_FOR_A_CARD, Kind.ANSWER, question, "yes"),
    control(OWNER, at.PROPOSED, Kind.ACCEPT, proposal),
    control(EITHER_TRADER, at.PROPOSED, Kind.CANCEL, proposal),
    command(OWNER, at.MOVED, "undo"),
    control(OWNER, at.MOVED, Kind.UNDO, game),
    *commands(PLAYER, at.GAME, "queue, plan, game leave"),
    command(PLAYER, at.GAME, "propose", line="make noise", **_DOUG),
    *(control(PLAYER, at.GAME, kind, game) for kind in (Kind.END_ALL, Kind.SUGGEST)),
    command(PLAYER_OR_MODERATOR, at.GAME, "game pause"),
    command(PLAYER_OR_MODERATOR, at.PAUSED, "game resume"),
    control(PLAYER_OR_MODERATOR, at.PAUSED, Kind.RESUME, game),
    command(OWNER_HOST_OR_MODERATOR, at.GAME, "game seat", to=_CAT, **_DOUG),
    command(HOST_OR_MODERATOR, at.GAME, "game host", to=_CAT),
    command(HOST_OR_MODERATOR, at.GAME, "game pace", pace="live"),
    *commands(HOST_OR_MODERATOR, at.MOVED, "game rewind, game end"),
    *(control(HOST_OR_MODERATOR, at.MOVED, kind, game, "1") for kind in (Kind.REWIND_TO, Kind.REWIND, Kind.END)),
    command(HOST_OR_MODERATOR, at.GAME, "fix move", figure="Doug", to="D2"),
    command(HOST_OR_MODERATOR, at.GAME, "fix remove", figure="Walker"),
    command(HOST_OR_MODERATOR, at.GAME, "fix add", zombie="Walker", to="D2"),
    *commands(HOST_OR_MODERATOR, at.GAME, "fix give, fix take", card="Pistol", **_DOUG),
    command(HOST_OR_MODERATOR, at.GAME, "fix health", health=1, **_DOUG),
    command(HOST_OR_MODERATOR, at.WEST, "fix gauge", reading=5),
    command(HOST_OR_MODERATOR, at.WEST, "fix machine", zone="E1", state="broken"),
    command(HOST_OR_MODERATOR, at.WEST, "fix pile", zone="C1", state="safe"),
    command(HOST_OR_MODERATOR, at.WEST, "fix weapon", survivor="Henry", card="Saber", depleted=True),
]

AMONG_RIVALS = [
    *commands(ONLOOKER_OR_RIVAL, at.DUEL, "turn, recap, game status, game log, game export"),
    command(PLAYER, at.DUEL, "queue"),
    command(OWNER, at.DUEL, "queue", line="make noise", **_DOUG),
    command(TEAMMATE, at.DUEL, "propose", line="make noise", **_DOUG),
    command(OWNER_HOST_OR_MODERATOR, at.DUEL, "game seat", **_DOUG),
    # For a player these only ask.
    *commands(PLAYER_OR_MODERATOR, at.DUEL, "game rewind, game end"),
    *(control(PLAYER_OR_MODERATOR, at.DUEL, kind, game, "2") for kind in (Kind.REWIND, Kind.END)),
    command(PLAYER_OR_MODERATOR, at.DUEL, "fix add", zombie="Walker", to="D1"),
    control(RIVAL, at.MOTION, Kind.AGREE, motion),
    control(PLAYER, at.MOTION, Kind.REFUSE, motion),
]

CAMPAIGNS = [
    control(PLAYER, at.CAMPAIGN_LOBBY, Kind.FIRST_LEADER, game, "nora"),
    *commands(ONLOOKER, at.POSSES, "campaign status, campaign sheet, campaign history, campaign export, posse show"),
    *(control(ONLOOKER, at.POSSES, kind, campaign) for kind in (Kind.SHEET, Kind.HISTORY, Kind.POSSES)),
    control(ONLOOKER, at.POSSES, Kind.POSSE_MEMBER, campaign, "lee"),
    control(NEWCOMER, at.CHECKLIST, Kind.TAKE_SHEET, campaign, "wayne"),
    control(OWNER, at.CHECKLIST, Kind.KEEP, campaign),
    control(OWNER_HOST_OR_MODERATOR, at.REWARD_OWED, Kind.REWARD, campaign, "nora/0/"),
    control(OWNER_HOST_OR_MODERATOR, at.CHECKLIST, Kind.GIVE_UP, campaign, "karl/chainsaw"),
    control(OWNER_HOST_OR_MODERATOR, at.BEREAVED, Kind.SUCCEED, campaign, "nora/lee"),
    control(PLAYER_OR_MODERATOR, at.CHECKLIST, Kind.LEAD, campaign, "karl"),
    control(HOST_OR_MODERATOR, at.CHECKLIST, Kind.FINISH, campaign),
    control(HOST_OR_MODERATOR, at.POSSES, Kind.CAMPAIGN_OPTION, campaign, "easier"),
    command(PLAYER_OR_MODERATOR, at.POSSES, "campaign next"),
    control(PLAYER_OR_MODERATOR, at.POSSES, Kind.GO_ON, campaign, "dawn"),
    command(HOST_OR_MODERATOR, at.BEREAVED, "campaign next"),  # which finishes the checklist for others
    command(PLAYER_OR_MODERATOR, at.POSSES, "game pause"),
    command(HOST_OR_MODERATOR, at.POSSES, "game pace", pace="live"),
    command(HOST_OR_MODERATOR, at.POSSES, "game host", to=_CAT),
    command(OWNER_HOST_OR_MODERATOR, at.POSSES, "campaign hand", to=_CAT, survivor="Nora"),
    command(HOST_OR_MODERATOR, at.POSSES, "campaign correct", part="CXP", to="1", survivor="Nora"),
    command(HOST_OR_MODERATOR, at.CHECKLIST, "campaign replace", mission="3", by="Secret Lab"),
    command(Who("host moderator", "other onlooker"), at.POSSES, "campaign import", file=("sheets.yaml", posses.file())),
    command(HOST_OR_MODERATOR, at.POSSES, "campaign end"),
    control(HOST_OR_MODERATOR, at.POSSES, Kind.END_CAMPAIGN, campaign),
    command(OWNER_HOST_OR_MODERATOR, at.POSSES, "posse play", member="Lee"),
    control(OWNER_HOST_OR_MODERATOR, at.POSSES, Kind.POSSE_PLAY, campaign, "lee/"),
    command(EITHER_TRADER, at.POSSES, "posse trade", give="Lee", take="Meg"),
    control(EITHER_TRADER, at.POSSES, Kind.POSSE_OFFER, campaign, "lee/2/1/"),
    control(OWNER, at.POSSE_OFFERED, Kind.POSSE_ACCEPT, offer),
    control(EITHER_TRADER, at.POSSE_OFFERED, Kind.POSSE_DECLINE, offer),
    control(OWNER_HOST_OR_MODERATOR, at.REAL_BOX, Kind.REPORT, campaign, "nora", reached=["red"]),
    control(PLAYER_OR_MODERATOR, at.REAL_BOX, Kind.VICTORY, campaign),
    control(PLAYER_OR_MODERATOR, at.REAL_BOX, Kind.DEFEAT, campaign, "mission"),
]

CHRONICLES = [
    *commands(ONLOOKER_OR_RIVAL, at.CHRONICLE, "chronicle status, chronicle log, chronicle export, gm note, recap"),
    *commands(ONLOOKER, at.CHRONICLE, "chronicle settings, encounter status, world map, turn"),
    command(ONLOOKER, at.CHRONICLE, "character sheet", text=True, **_RENO),
    command(ONLOOKER, at.SHELTER, "shelter show"),
    control(ONLOOKER, at.CHRONICLE, Kind.MY_MOVES, chronicle),
    *(control(ONLOOKER, at.CHRONICLE, kind, chronicle, "reno") for kind in (Kind.MY_SHEET, Kind.SHEET_TEXT)),
    control(ONLOOKER_OR_RIVAL, at.CHRONICLE, Kind.TALE, chronicle, "secrets"),
    *commands(NEWCOMER, at.CHRONICLE, "character pick, character create", archetype="erin"),
    command(NEWCOMER, at.CHRONICLE, "character import", sheet=("noor.yaml", BLOCKS["chronicles.md"][0].encode())),
    control(DRAFTER, at.DRAFTED, Kind.DRAFT, chronicle, "weak/athletics"),
    control(DRAFTER, at.DRAFTED, Kind.DRAFTED, chronicle),
    command(PLAYER, at.CHRONICLE, "chronicle whisper", text="Psst"),
    command(PLAYER, at.CHRONICLE, "chronicle leave"),
    command(PLAYER, at.FIGHT, "encounter split", shares="Yuka 2"),
    command(OWNER_OR_GM, at.CHRONICLE, "check", action="spot", **_RENO),
    *commands(
        OWNER_OR_GM, at.CHRONICLE, "character heal, character hearten, character break, character bench", **_RENO
    ),
    *commands(OWNER_OR_GM, at.CHRONICLE, "character prologue, character export", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character say", text="Run!", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character orders", evade="never", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character gear", item="Pistol", to="holster", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character give", item="Pistol", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character edit", name="Sarge", **_RENO),
    command(OWNER_OR_GM, at.CHRONICLE, "character hand", to=_CAT, **_RENO),
    command(OWNER_OR_GM, at.WORN, "character repair", item="Flak jacket", **_RENO),
    command(OWNER_OR_GM, at.CALLED, "character act", move="Reno roll"),
    control(OWNER_OR_GM, at.CALLED, Kind.OWED, prompt, "roll"),
    command(OWNER_OR_GM, at.HOME, "shelter make", item="Stool", **_RENO),
    command(GM_OR_MODERATOR, at.CHRONICLE, "chronicle gm", member=_CAT),
    command(GM_OR_MODERATOR, at.CHRONICLE, "chronicle end"),
    control(GM_OR_MODERATOR, at.CHRONICLE, Kind.END_CHRONICLE, chronicle),
    *commands(GM, at.CHRONICLE, "gm status, gm reveal, gm undo, gm npc, gm group, world search, world camp"),
    *commands(GM, at.CHRONICLE, "encounter horde, shelter create"),
    control(GM, at.CHRONICLE, Kind.TAKE_BACK, chronicle),
    command(GM, at.CHRONICLE, "chronicle export", secrets=True),
    command(GM, at.CHRONICLE, "chronicle settings", pace="live"),
    *commands(GM, at.CHRONICLE, "gm say, gm note", text="Fog."),
    command(GM, at.CHRONICLE, "gm scene", title="Dawn"),
    command(GM, at.CHRONICLE, "gm whisper", to=_BOB, text="Psst"),
    command(GM, at.CHRONICLE, "gm check", action="spot"),
    command(GM, at.CHRONICLE, "gm task", name="The safe", action="security"),
    command(GM, at.CHRONICLE, "gm opposed", action="appeal", one="Reno", other="Yuka"),
    command(GM, at.CHRONICLE, "gm harm", source="blow", amount=1, survivor="Yuka"),
    command(GM, at.CHRONICLE, "gm table", name="names"),
    command(GM, at.CALLED, "gm cover"),
    command(GM, at.CHRONICLE, "amend sheet", figure="xp", value="1"),
    command(GM, at.CHRONICLE, "amend roll", successes=1, **_RENO),
    command(GM, at.CHRONICLE, "amend dice", faces="6"),
    command(GM, at.CHRONICLE, "amend condition", name="Cold", **_RENO),
    *commands(GM, at.CHRONICLE, "amend give, amend take", item="Pistol", **_RENO),
    command(GM, at.CHRONICLE, "amend skill", skill="Tough", **_RENO),
    command(GM, at.CHRONICLE, "amend favored", action="heal", **_RENO),
    command(GM, at.CHRONICLE, "amend injuries", **_RENO),
    command(GM, at.TASK, "amend task", done=1),
    command(GM, at.CHRONICLE, "world objective", objective="Find Joe", new=True),
    command(GM, at.CHRONICLE, "world travel", to="Uptown", at_once=True),
    command(GM, at.CHRONICLE, "world wait", amount=1),
    command(GM, at.CHRONICLE, "world threat", place="Uptown", level=0),
    *commands(GM, at.SETTLED, "world mission, shelter assault"),
    command(GM, at.CHRONICLE, "encounter zombies", kind="walker"),
    command(GM, at.CHRONICLE, "encounter people", who="Teegan"),
    command(GM, at.FIGHT, "encounter blast", level="contained"),
    command(GM, at.FIGHT, "encounter adjust", enemy="Walkers", count="+1"),
    command(GM, at.FIGHT, "encounter end"),
    *commands(GM, at.SHELTER, "shelter return, shelter rumor, shelter abandon"),
    command(GM, at.SHELTER, "shelter asset", asset="garage"),
    command(GM, at.SHELTER, "shelter opening", opening="Door 1", hp=4),
]

PARTS = {
    "without a game": WITHOUT_A_GAME,
    "the whole server": THE_WHOLE_SERVER,
    "board game": BOARD_GAME,
    "among rivals": AMONG_RIVALS,
    "campaigns": CAMPAIGNS,
    "chronicles": CHRONICLES,
}
RIGHTS = [row for rows in PARTS.values() for row in rows]
