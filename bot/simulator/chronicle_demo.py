"""Three weeks of a Chronicles campaign, played by post through the real commands and buttons."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord

from bot.chronicles.state import GM, TEAM, Chronicle
from bot.pacing.paces import DAY, HOUR
from bot.simulator.demo import COMMAND_TAPS, Summary, press
from bot.simulator.screen import Screen
from bot.simulator.server import PLAYERS, Server, simulated
from bot.simulator.transcript import as_markdown, write_transcript
from bot.store.chronicles.table import GmTable
from bot.ui.controls import Control, Kind

CAST = ("Alex", *PLAYERS)
WEEKS = 3
_DAYS_UP = 2
# How long it takes the next person to look at their phone.
_GAP = 5 * HOUR
# Where a player departs from the default: someone must be able to hurt a Brute.
_WHIMS = {"Reno": "Fire Axe"}


async def run_chronicle_demo(seed: str, out: Path) -> Summary:
    with TemporaryDirectory() as folder:
        async with simulated(Path(folder, "demo.sqlite3"), CAST, lambda: seed) as server:
            troupe = Troupe(server)
            await troupe.play()
            server.raise_errors()
            write_transcript(server, None, out, troupe.asides)
            survived = len((await troupe.game()).party) == len(PLAYERS)
            return Summary("won" if survived else "lost", troupe.rounds, troupe.deeds, troupe.taps, len(server.posts()))


class Troupe:
    """A GM and three players. `asides` has what they typed, tapped and were shown, by the messages before it."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.gm, self.robin, self.kim, self.sam = server.players
        self.asides: dict[int, list[str]] = defaultdict(list)
        self.refusals: list[str] = []
        self.taps = self.deeds = self.rounds = self.restarts = 0
        self._began = self._restarted = server.env.now()
        self._last = self.gm

    async def play(self) -> None:
        await self._session_z()
        await self._supply_run()
        await self._rescue()
        await self._siege()
        await self.pass_time(max(HOUR, WEEKS * 7 * DAY - (self.server.env.now() - self._began).total_seconds()))
        await self.type(self.gm, "world wait", amount=3, unit="weeks")
        await self.type(self.gm, "gm status", shown=True)
        await self.type(self.kim, "character sheet", shown=True)
        await self.type(self.kim, "character sheet", shown=True, text=True)

    async def _session_z(self) -> None:
        await self.type(self.gm, "chronicle new", title="The Long Winter")
        await self.type(self.robin, "character pick", archetype="reno")
        await self.type(self.sam, "character pick", archetype="yuka")
        panel = await self.type(
            self.kim, "character create", archetype="lateesha", name="Noor", occupation="Night nurse"
        )
        for at, values in enumerate((["grit brains muscle"], ["survival", "combat"], ["athletics"])):
            await self.kim.select(panel.message, values, custom_id=panel.selects[at]["custom_id"])
        await self.pass_time(DAY)
        panel = await self.type(self.kim, "character create", shown=True)
        await self.kim.select(
            panel.message, ["heal", "cool", "scout", "education"], custom_id=panel.selects[-1]["custom_id"]
        )
        await self.kim.click(panel.message, custom_id=panel.buttons[0]["custom_id"])
        await self.type(self.kim, "character orders", shown=True, force="needed", reserve=2, evade="always")
        await self.settle()
        await self.type(self.gm, "shelter create", name="The Laundry", district="university")
        await self.settle()

    async def _supply_run(self) -> None:
        await self._begin(kind="supply-run", place="Gas Station")
        await self.order("world travel")
        await self.type(self.gm, "gm say", text="The pumps are dry, but the shop's shutters are still down.")
        await self.type(self.gm, "gm check", shown=True, action="spot", seen_by="secret", why="the figure on the roof")
        await self.type(self.sam, "check", action="security", prose="Yuka works a hairpin into the padlock.")
        await self.order("world search")
        await self.order("encounter horde", title="The forecourt")
        await self._achieve()
        await self.order("shelter return")

    async def _rescue(self) -> None:
        await self.pass_time(2 * DAY)
        await self._begin(kind="rescue-run", place="Carnation Street")
        await self.type(self.sam, "away", until="3 days")
        await self.order("world travel")
        await self.type(self.gm, "gm say", name="Martha", text="Up here! Mind the stairs, they are mostly paint.")
        await self.type(self.gm, "gm whisper", to=self.kim, text="You know that voice. She ran your old ward.")
        await self.type(self.gm, "gm check", action="sneak", why="past the sleepers on the landing")
        await self.pass_time(37 * HOUR)  # Robin and Kim miss the deadline
        await self.settle()
        await self.type(self.gm, "gm scene", title="The stairs give way")
        await self.type(self.gm, "amend dice", shown=True, faces="3")
        await self.order("gm harm", source="fall", survivor="Reno", amount=20, save=False)
        await self.type(self.kim, "character heal", patient="Reno", prose="Noor splints the leg with a banister rail.")
        await self.settle()
        await self.type(self.sam, "recap", shown=True)
        await self._achieve()
        await self.order("shelter return")

    async def _siege(self) -> None:
        await self.pass_time(2 * DAY)
        await self.type(self.gm, "gm scene", title="They followed you home", text="Something is trying the back door.")
        await self.order("shelter assault", threat=0, multiplier=2)
        await self.order("shelter return", xp=3)

    async def _begin(self, **brief: str) -> None:
        plan = await self.type(self.gm, "world mission", shown=True, **brief)
        await self.gm.click(plan.message, label="Begin it")

    async def _achieve(self) -> None:
        game = await self.game()
        for objective in game.mission.objectives if game.mission and game.able else ():
            await self.order("world objective", objective=objective.name)

    async def table(self) -> GmTable:
        table = await self.server.bot.desk.chronicles.store.latest(self.server.channel.id)
        assert table is not None
        return table

    async def game(self) -> Chronicle:
        return (await self.table()).game

    async def order(self, command: str, **options: Any) -> None:  # noqa: ANN401
        """Give a GM's command, and play out all that follows."""
        await self.settle()
        await self.type(self.gm, command, **options)
        await self.settle()

    async def type(self, user: simcord.MemberActor, command: str, *, shown: bool = False, **options: Any) -> Screen:  # noqa: ANN401
        """Use a command. The transcript has its private answer if that is to be `shown`, or is a refusal."""
        await self._turn_to(user)
        typed = " ".join([f"/{command}", *(f"{key}: {getattr(each, 'name', each)}" for key, each in options.items())])
        self._note(f"**{user.name}** types `{typed}`", COMMAND_TAPS)
        result = await user.slash(self.server.channel, command, **options)
        assert result.response is not None
        answer = Screen(result.response.message)
        if is_refused := answer.text.startswith("⚠️"):
            self.refusals.append(answer.text)
        if shown or is_refused:
            seen = as_markdown(self.server, answer)
            self._note(f"<details open><summary>Only {user.name} sees</summary>\n\n{seen}\n\n</details>")
        return answer

    async def settle(self) -> None:
        """Have whoever is waited for tap the default, on the newest message, until nobody is."""
        while (table := await self.table()).affairs.bulletins:
            asks = table.affairs.bulletins[self.server.channel.id].asks
            ask = next((each for each in asks if self._last.id in each.users), asks[0])
            prompt, fight = table.game.prompts[ask.number], table.game.fight
            liked = (each for each in ask.options if each.label == _WHIMS.get(ask.who))
            chosen = next(liked, next(each for each in ask.options if each.value == prompt.default(table.game)))
            player = table.party.owner(chosen.survivor).id if prompt.owner == TEAM and chosen.survivor else None
            users = [self.gm.id] if prompt.owner == GM else [player] if player else ask.users
            user = next(each for each in (self._last, *self.server.players) if each.id in users)
            if user is not self._last:
                await self._turn_to(user)
                continue
            await self._tap(user, Control(Kind.OWED, table.id, ask.number, chosen.value), chosen.label)
            after = (await self.game()).fight
            self.rounds += (after.round if after else 0) > (fight.round if fight else 0)

    async def pass_time(self, seconds: float) -> None:
        await self.server.pass_time(seconds)
        if ((now := self.server.env.now()) - self._restarted).days >= _DAYS_UP:
            self._restarted, self.restarts = now, self.restarts + 1
            self._note(f"*Day {(now - self._began).days + 1}. The bot is restarted.*")
            await self.server.restart()

    async def _turn_to(self, user: simcord.MemberActor) -> None:
        if user is not self._last:
            self._last = user
            await self.pass_time(_GAP)

    async def _tap(self, user: simcord.MemberActor, control: Control, label: str) -> None:
        screens = reversed(self.server.posts())
        screen = next(each for each in screens if any(Kind.OWED in part.get("custom_id", "") for part in each.parts))
        self._note(f"**{user.name}** taps `{label}`")
        if (pressed := await press(user, screen, control)) is None:
            pressed = await press(user, await self.type(user, "chronicle status"), control)
        assert pressed is not None
        self.deeds, self.taps = self.deeds + 1, self.taps + pressed.taps

    def _note(self, aside: str, taps: int = 0) -> None:
        self.asides[len(self.server.posts())].append(aside)
        self.deeds, self.taps = self.deeds + bool(taps), self.taps + taps
