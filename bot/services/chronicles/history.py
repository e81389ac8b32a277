"""Reading the log, taking steps back, and letting secrets out."""

from dataclasses import replace

from bot.chronicles.state import Line
from bot.content.names import counted
from bot.render.markdown import clipped
from bot.services.caller import RefusedError
from bot.services.chronicles.sitting import Sitting
from bot.store.chronicles.log import UNDOABLE, Log, Step
from bot.store.chronicles.tables import CHRONICLE

_GIST = 80


class History:
    """Steps leave here with only the lines that the caller may see."""

    def __init__(self, log: Log) -> None:
        self._log = log

    async def visible(self, sitting: Sitting, *, after: int = 0, secret: bool | None = None) -> list[Step]:
        """Return the steps after a number. `secret` keeps only such lines, or only those that anyone may read.

        What a private thread was told is for the GMs, and for whoever asks in that thread.
        """

        def shows(step: Step, line: Line) -> bool:
            if line.secret:
                return secret is not False and sitting.table.shows(line, sitting.caller.user)
            if step.thread:
                return secret is None and (sitting.is_gm or sitting.caller.channel == step.thread)
            return not secret

        steps = (
            step._replace(lines=[line for line in step.lines if shows(step, line)])
            for step in await self._log.steps(sitting.table.id, after)
        )
        return [step for step in steps if step.lines]

    async def recap(self, sitting: Sitting) -> list[Step]:
        return await self.visible(sitting, after=await self._log.last_acted(sitting.table.id, sitting.caller.user))

    async def undoable(self, sitting: Sitting) -> list[Step]:
        """Return the steps that the GM can take back, the latest first."""
        sitting.require_gm()
        steps = await self._log.steps(sitting.table.id, sitting.table.revision - UNDOABLE)
        return [step for step in reversed(steps) if step.undoable]

    async def undo(self, sitting: Sitting, number: int | None = None, *, only_latest: bool = False) -> None:
        """Go back to before a step, or the latest. Dice that are rolled again fall afresh."""
        steps = await self.undoable(sitting)
        step = next((each for each in steps if number in (None, each.number)), None)
        if step is None:
            raise RefusedError("There is no such step to take back. Pick one from the list of /gm undo.")
        if only_latest and step is not steps[0]:
            raise RefusedError("More has happened since. /gm undo can go back to that step, with all that followed.")
        before, sitting.voids = await self._log.going_back(sitting.table.id, step.number)
        sitting.undoable = False
        if before:
            _restore(sitting, before)
        _announce(sitting, [each for each in reversed(steps) if each.number in sitting.voids])

    async def reveal(self, sitting: Sitting, number: int | None = None) -> None:
        """Show everyone the secrets of a step, or else the latest secret roll."""
        sitting.require_gm()
        for step in reversed(await self.visible(sitting, secret=True)):
            if step.number == number or (number is None and any(line.fall for line in step.lines)):
                sitting.game.tell("gm", "The GM reveals:")
                sitting.game.lines += [replace(line, secret=False, to=()) for line in step.lines]
                return
        raise RefusedError("There is no such secret. Pick one from the list of /gm reveal.")


def gist(step: Step) -> str:
    lines = [line for line in step.lines if line.topic != "detail"] or step.lines
    words = lines[0].words.rstrip(".") if lines else f"a choice of {step.name}'s"
    return clipped(words, _GIST)


def _announce(sitting: Sitting, undone: list[Step]) -> None:
    """Quote only what the place has been told already. An undo that is all a private thread's is told there."""
    first = undone[0]
    if all(step.thread == first.thread for step in undone):
        sitting.place = first.thread or sitting.place
    here = (step for step in undone if step.thread in (0, sitting.place))
    told = (step._replace(lines=[line for line in step.lines if not line.secret]) for step in here)
    known = [step for step in told if step.lines]
    if known:
        later = f", and {counted(len(known) - 1, 'step')} since" * (len(known) > 1)
        sitting.game.tell("undo", f"The GM takes back “{gist(known[0])}”{later}.")
    if not known or known[0].number != first.number:
        sitting.game.tell("undo", f"Taken back: “{gist(first)}”.", secret=True)


def _restore(sitting: Sitting, saved: bytes) -> None:
    """Numbers are never given out twice, so no button of an undone prompt comes to mean another."""
    table, now = sitting.table, sitting.game
    game = table.game = CHRONICLE.validate_json(saved)
    game.chance.counter, game.issued = now.chance.counter, now.issued
    for name, who in game.characters.items():
        who.orders = now[name].orders
    players = (
        each._replace(survivors=tuple(filter(game.characters.__contains__, each.survivors)))
        for each in table.party.players
    )
    table.affairs.party = replace(table.party, players=tuple(players))
