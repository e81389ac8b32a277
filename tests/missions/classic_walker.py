"""Plays a classic mission without the fighting, a plan for each Survivor."""

from bot.engine.legal import legal_actions
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import Action
from bot.rules.effects import Told
from tests.missions.walker import Walk

LAST_ROUND = 15


class ClassicWalk(Walk):
    """Everyone holds a Crowbar, and the board is swept before each action. All else is by the rules, round by round."""

    def __init__(self, mission):
        super().__init__(mission)
        self.names = [figure.id for figure in self.game.team]
        for name in self.names:
            self.give(name, self.tool)

    @property
    def harmless(self):
        return next(card.number for card in self.game.components.zombie_cards if card.effect == "activation")

    @property
    def won(self):
        return bool(self.state.ending and self.state.ending.won)

    @property
    def story(self):
        return [event.text for event in self.log if isinstance(event, Told)]

    def reach(self, zone):
        return set(self.game.terrain.distances(SURVIVOR, zone))

    def follow(self, others="", **plans):
        """Carry out plans like "to G5, open F4 crowbar, to F4, take". A step that is not legal yet is waited for."""
        steps = {name: [step.split() for step in plans.get(name, others).split(",") if step] for name in self.names}
        while any(steps.values()) and not self.state.ending:
            assert self.state.round <= LAST_ROUND, f"These were never possible: {steps}"
            busy = [name for name in self.up if steps[name]]
            moves = ((name, self.sweep()._next(name, *steps[name][0])) for name in busy)
            name, move = next((each for each in moves if each[1]), (self.up[0], None))
            self.sweep().play(move or Action(name, "end", ()))
            if move and (steps[name][0][0] != "to" or self[name].zone == steps[name][0][1]):
                del steps[name][0]
        return self

    def _next(self, name, verb, *args):
        if verb != "to":
            legal = legal_actions(self.game, name, verb)
            return next((action for action in legal if tuple(filter(None, action.args)) == args), None)
        away, here = self.game.terrain.distances(SURVIVOR, args[0]), self[name].zone
        moves = legal_actions(self.game, name, "move") if here in away else ()
        return min(
            (move for move in moves if away[move.args[0]] < away[here]),
            key=lambda move: away[move.args[0]],
            default=None,
        )

    def wait(self, until):
        """Let rounds pass, up to the start of this one."""
        while self.state.round < until:
            self.sweep().end_round()
        return self
