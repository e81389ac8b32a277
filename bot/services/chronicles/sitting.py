"""One request at a Chronicles table: who asks, and what they may touch."""

from dataclasses import replace

from bot.campaign.team import Person
from bot.chronicles import flow
from bot.chronicles.character import Character
from bot.chronicles.state import GM, TEAM, Chronicle, Line, Prompt
from bot.content.names import hint, listed, slug
from bot.services.caller import Caller, RefusedError
from bot.store.chronicles.table import GmTable
from bot.store.chronicles.tables import Delivery
from bot.store.party import Player


def is_owed_by(prompt: Prompt, hand: list[str]) -> bool:
    """Whether the player of these Survivors may answer."""
    return prompt.owner in hand or (prompt.owner == TEAM and bool(hand))


class Sitting:
    """What is told goes to `place`. If the step `grows` the open message there, it is added to that.

    A step that is not `undoable` changes only the table's affairs. One that `voids` others is an undo.
    """

    def __init__(self, caller: Caller, table: GmTable) -> None:
        self.caller, self.table = caller, table
        self.place, self.grows, self.undoable = caller.channel, False, True
        self.voids: list[int] = []
        self.deliveries: list[Delivery] = []
        self.told: list[Line] = []

    @property
    def game(self) -> Chronicle:
        return self.table.game

    @property
    def is_gm(self) -> bool:
        return self.table.is_gm(self.caller.user)

    @property
    def hand(self) -> list[str]:
        return self.table.party.hand(self.caller.user)

    def require_gm(self) -> None:
        if not self.is_gm:
            gms = (each.name for each in self.table.party.people if self.table.is_gm(each.id))
            raise RefusedError(f"That is for the GM: {listed(gms, 'or')}. /chronicle status shows what you can do.")

    def require_seat(self) -> None:
        if not self.table.party.player(self.caller.user):
            raise RefusedError("You are not in this campaign. Join with /character pick or /character create.")

    def survivor(self, typed: str | None = None) -> Character:
        """Return a Survivor whom the caller may play: the one named, or else their own. A GM may play any."""
        if typed:
            self._require_hand((who := self.game.survivor(typed)).id)
            return who
        player = self.table.party.player(self.caller.user)
        own = [self.game[name] for name in player.survivors] if player else []
        own = [who for who in own if who.standing == "playing"] or own[-1:]
        if len(own) == 1:
            return own[0]
        if own or self.is_gm:
            names = listed((who.name for who in own or self.game.party), "or") or "there are none yet"
            raise RefusedError(f"Fill in which Survivor: {names}.")
        raise RefusedError("You have no Survivor here. Join with /character pick or /character create.")

    def known(self, person: Person) -> Person:
        """Return someone under the name that they sit here with. /privacy could not find any other."""
        return Person(seated.id, seated.name) if (seated := self.table.party.player(person.id)) else person

    def seat(self, user: int, name: str, survivor: str = "") -> None:
        """Give someone a chair if they have none, and with it a Survivor, who leaves any other player's hands."""
        party = self.table.party
        players = [*party.players, *[Player(user, name)] * (party.player(user) is None)]
        for at, player in enumerate(players):
            others = tuple(each for each in player.survivors if each != survivor)
            players[at] = player._replace(survivors=(*others, survivor) if survivor and player.id == user else others)
        self.table.affairs.party = replace(party, players=tuple(players))

    def narrate(self, who: Character, prose: str | None) -> None:
        if prose:
            self.game.tell("prose", prose, who)

    def moves(self, survivor: str | None = None) -> dict[str, str]:
        """Return the label of each option that the caller could choose, by its prompt's number and its value."""
        game = self.game
        hand = [self.survivor(survivor).id] if survivor else [*game.characters] if self.is_gm else self.hand
        return {
            f"{number}:{option.value}": option.label
            if each.owner == TEAM
            else f"{game[each.owner].name}: {option.label}"
            for number, each in game.prompts.items()
            if is_owed_by(each, hand)
            for option in each.options(game)
            if option.survivor in ("", *hand)
        }

    def move_named(self, typed: str, survivor: str | None = None) -> tuple[int, str]:
        """Find the move that was picked from the list, or the first that has all the words typed."""
        moves, words = self.moves(survivor), slug(typed).split("-")
        fitting = (key for key, label in moves.items() if all(f"-{word}" in f"-{slug(label)}" for word in words))
        found = typed if typed in moves else next(fitting, None) if any(words) else None
        if found is None:
            advice = hint(typed, moves.values()) if moves else "You owe nothing now."
            raise RefusedError(f"That is not a move that is open to you. {advice}")
        number, _, value = found.partition(":")
        return int(number), value

    def answer(self, number: int, value: str, prose: str | None = None) -> None:
        prompt = self.game.prompts.get(number)
        if prompt is None or (prompt.secret and not self.is_gm):
            raise RefusedError("That had been settled already, so nothing was done.")
        option = next((each for each in prompt.options(self.game) if each.value == value), None)
        played = self._require_say(prompt, option.survivor if option else "")
        if played:
            self.narrate(self.game[played], prose)
            if played not in self.hand:
                self.game.tell("detail", f"The GM plays for {self.game[played].name}.")
        elif prose:
            self.game.tell("prose", prose, self.caller.name)
        if not prompt.secret:
            self.place = self.table.affairs.places.get(number, self.place)
        flow.answer(self.game, number, value)

    def _require_say(self, prompt: Prompt, volunteer: str) -> str:
        """Return the Survivor whom an answer commits, if it commits one."""
        if prompt.owner == GM:
            self.require_gm()
            return ""
        self.require_seat()
        if played := volunteer if prompt.owner == TEAM else prompt.owner:
            self._require_hand(played)
        return played

    def _require_hand(self, survivor: str) -> None:
        if not (self.is_gm or survivor in self.hand):
            player, name = self.table.party.minder(survivor).name, self.game[survivor].name
            raise RefusedError(f"That is for {player} to decide, who plays {name}, or for the GM.")
