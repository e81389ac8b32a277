"""The walker for missions with a gauge, a Train and Companions to find."""

from dataclasses import replace

from bot.engine.state import Item
from bot.engine.terrain import SURVIVOR
from bot.rules.companions import leaderless
from bot.rules.conditions import holds
from bot.rules.reading import unread
from bot.rules.steam.gauge import Gauge, pressure
from bot.rules.steam.machines import jets
from bot.rules.western.spawn_tokens import starting_zone, strays
from bot.rules.western.wagon import Freight
from tests.missions.walker import Walk

HERO = "nikolas"
POSSE = ("meg", "carl", "jeb")
# An extra Activation for Brutes.
HARMLESS = 36
LAST_ROUND = 15


class WesternWalk(Walk):
    """The hero is an Engineer with a Posse of three."""

    hero, harmless, tool = HERO, HARMLESS, "old-timer"

    def __init__(self, mission, posse=POSSE, **past):
        super().__init__(mission, posse=posse, **past)

    def _settle(self):
        while self.questions and not self.deciding:
            self.answer(self.questions[0].default)

    @property
    def gauge(self):
        return pressure(self.game)

    @property
    def lost_because(self):
        ending = self.state.ending
        return ending.reason if ending and not ending.won else ""

    def set_gauge(self, reading):
        self.game.put(replace(self.game.get(Gauge), reading=reading))
        return self

    def rounds(self, count=1):
        """Let rounds pass on a swept board, with the gauge running. A decision that comes up takes its default."""
        for _ in range(count):
            self.sweep().end_round()
            while self.deciding:
                self.answer(self.choices[0])
        return self

    def idle(self, until):
        """Let rounds pass, with the gauge put back before each."""
        for _ in range(self.state.round, until):
            self.set_gauge(0).rounds()
        return self

    def all_to(self, zone):
        """Put the team there, with those whom they lead."""
        led = (figure.id for figure in self.game.survivors if figure.leader or not figure.companion)
        return self.sweep().place(**dict.fromkeys(led, zone))

    def beside(self, zone):
        return next(other for other in self.game.terrain.neighbours(SURVIVOR)[zone] if other not in jets(self.game))

    def enter(self, zone):
        return self.at(self.sweep().beside(zone)).do(HERO, "move", zone)

    def rally(self, zone):
        """Try to rally whoever waits there."""
        waiting = next(figure.id for figure in leaderless(self.game) if figure.zone == zone)
        return self.at(zone).do(HERO, "rally", waiting)

    def burst(self, zone):
        """Put a Steam Bottle there from next door, and hit it."""
        self.all_to(self.mission.start[0]).at(self.beside(zone))
        self[HERO].backpack = (Item("steam-bottle", "inventions"),)
        return self.do(HERO, "plant", zone).dice(6).do(HERO, "detonate", zone, self.tool)

    def gather(self, zone):
        return self.all_to(zone).enter(zone)

    def _advance(self):
        """With nothing else to do, wait aboard the Train."""
        for zone in (trigger.when.entered for trigger in self.mission.triggers if trigger.when.entered):
            if not any(zone in getattr(event, "path", ()) for event in self.log):
                return self.enter(zone)
        for figure in leaderless(self.game):
            if figure.id in self.at(figure.zone).options(HERO, "rally"):
                return self.do(HERO, "rally", figure.id)
        needs = (need for card in unread(self.game).values() for need in card.conditions)
        if any(self._meet(need) for need in needs if not holds(self.game, need)) or super()._advance():
            return self
        return self.mission.train and self.state.round < LAST_ROUND and self.all_to("Cab").rounds()

    def _meet(self, need):
        """Work a Switch or the Wagon for a card that waits on it, if that is allowed yet."""
        if need.shut and self.at(need.shut[0]).options(HERO, "switch"):
            return self.do(HERO, "switch")
        if need.hauled and (ways := self.at(self.game.get(Freight).wagon).options(HERO, "haul")):
            self[HERO].level = 1  # a fourth Action, so that hauling does not end the turn
            return self.do(HERO, "haul", min(ways, key=self.game.terrain.distances(SURVIVOR, need.hauled).get))
        return None

    def _pursue(self, goal, reach):
        if goal.herded:
            return self.burst(strays(self.game)[0].zone)
        if goal.destroyed and not unread(self.game):
            return self.burst(starting_zone(self.game))
        if goal.aboard and not leaderless(self.game):
            return self.gather("Cab")
        return super()._pursue(goal, reach)
