"""Where hits go, and what falls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from bot.chronicles import harm
from bot.chronicles.character import Character
from bot.chronicles.combat.fight import FIGHT, Fight, Pack
from bot.chronicles.combat.hordes import enlist, pack_of, roster
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.content.names import counted
from bot.engine.records import record

_LAST = 99
_BEST, _NONE = "best", "none"


@dataclass(frozen=True, slots=True)
class Strike:
    """What an attack can do. A `free` one picks its targets. In an assault it may be `at` an opening."""

    damage: int
    melee: bool
    free: bool
    at: int | None = None

    def hurts(self, pack: Pack) -> bool:
        immune = "unbearable" in pack.abilities if self.melee else pack.mutation == "berserker"
        pierces = pack.foe.living or self.damage >= pack.foe.strength
        return pierces and not immune and "impervious" not in pack.abilities

    def stings(self, pack: Pack) -> bool:
        return self.melee and pack.mutation == "toxic"

    def targets(self, fight: Fight) -> list[Pack]:
        """Return what the next hit can hurt."""
        there = fight.crowd(self.at)
        if any(pack.frenzied and not pack.is_hidden_seeker for pack in there):
            there = [pack for pack in there if not pack.is_hidden_seeker]
        first = min(map(priority, there), default=0)
        return [pack for pack in there if self.hurts(pack) and (self.free or priority(pack) == first)]

    def worth(self, pack: Pack, hits: int) -> tuple[float, ...]:
        """Rate a target: a Seeker, no spray, a sure kill, the most Attacks stopped for each hit, the strongest."""
        stopped = pack.attacks_a_round / pack.size / pack.health[0]
        return pack.mutation == "seeker", not self.stings(pack), pack.health[0] <= hits, stopped, pack.foe.strength


def priority(pack: Pack) -> int:
    """Shots go to the lowest number first."""
    return 0 if "meat-shield" in pack.abilities else pack.speed or _LAST


def land(game: Chronicle, who: Character, strike: Strike, hits: int, *, left_over: bool = False) -> None:
    """Hits that need no choice land at once, so that they are told before the roll's Trouble."""
    if not (hits and game.fight):
        return
    prompt = AssignHits(who.id, strike, hits, left_over)
    if prompt.is_routine(game):
        prompt.answer(game, _BEST)
    else:
        game.ask(prompt)


def scorch(game: Chronicle, fight: Fight, packs: Iterable[Pack], dead: int, living: int) -> None:
    """Take Hit Points from every enemy in these packs, whatever its Strength."""
    fallen, hurt = list[Pack](), list[Pack]()
    for pack in packs:
        loss = living if pack.foe.living else dead
        fallen.append(replace(pack, health=[0 for hp in pack.health if hp <= loss]))
        pack.health = [hp - loss for hp in pack.health if hp > loss]
        hurt.append(pack)
    told = [f"{verb} {names}" for verb, some in (("takes out", fallen), ("hurts", hurt)) if (names := roster(some))]
    if told:
        game.tell("kill", f"It {', and '.join(told)}.")
    clear_away(game, fight, fallen)


def clear_away(game: Chronicle, fight: Fight, fallen: Iterable[Pack] = ()) -> None:
    """Drop empty packs, and see to what the fallen leave behind."""
    fight.packs = [pack for pack in fight.packs if pack.health]
    for pack in (each for each in fallen if each.mutation == "skinner" and each.health and fight.round):
        [crawlers] = pack_of("crawler", pack.size)
        enlist(game, fight, replace(crawlers, at=pack.at))
        game.tell("enemy", f"What is left crawls on: {crawlers.tally()}.")
    if any(pack.frenzied for pack in fight.packs) and all(pack.mutation != "seeker" for pack in fight.packs):
        calmed, fight.packs = fight.packs, []
        for pack in calmed:  # they may now be just like another pack
            enlist(game, fight, replace(pack, frenzied=False))
        game.tell("enemy", "With the Seeker gone, the Walkers slow down.")


@record
class AssignHits(OwnPrompt):
    """Players are asked if they have said so, or where people are the targets. Hits `left_over` may spare one."""

    strike: Strike
    hits: int
    left_over: bool = False

    matter = FIGHT

    def text(self, game: Chronicle) -> str:
        return f"assign {counted(self.hits, 'hit')}"

    def options(self, game: Chronicle) -> list[Option]:
        options = [Option(_BEST, "Where they do most harm")]
        for pack in self._targets(game):
            most, weakest = min(self.hits, sum(pack.health)), f"The weakest has {pack.health[0]} HP"
            amounts = dict.fromkeys((most, min(most, pack.health[0]), 1))
            options += [Option(f"{pack.id}/{some}", f"{some} on {pack.name}", weakest) for some in amounts]
        if self._may_hold_back(game):
            options.append(Option(_NONE, "Hold back"))
        return options if game.fight else []

    def is_routine(self, game: Chronicle) -> bool:
        targets = self._targets(game)
        are_people = any(pack.foe.living for pack in targets)
        if not (are_people or game[self.survivor].orders.targets == "ask"):
            return True
        is_short = sum(sum(pack.health) for pack in targets) > self.hits
        is_choice = len(targets) > 1 and (is_short or (are_people and self.strike.free))
        return not (is_choice or self._may_hold_back(game))

    def answer(self, game: Chronicle, value: str) -> None:
        who, fight = game[self.survivor], game.fight
        assert fight is not None
        if value == _NONE:
            game.tell("move", f"holds back {counted(self.hits, 'hit')}.", who)
            return
        pack_id, _, some = value.partition("/")
        chosen, hits = (int(pack_id), int(some)) if some else (None, self.hits)
        struck, fallen = self._deal(fight, who, hits, chosen)
        self._tell(game, fight, struck, fallen, hits - len(struck))
        clear_away(game, fight, fallen)
        harm.hurt(game, who, sum(pack.size for pack in fallen if self.strike.stings(pack)), "toxic spray")
        land(game, who, self.strike, self.hits - hits, left_over=True)

    def _deal(self, fight: Fight, who: Character, hits: int, chosen: int | None) -> tuple[list[Pack], list[Pack]]:
        """Return the pack that each hit struck, and the fallen of each pack."""
        struck, fallen, sprayed = list[Pack](), dict[int, Pack](), 0
        for left in range(hits, 0, -1):
            targets = [pack for pack in self.strike.targets(fight) if chosen in (None, pack.id)]
            if not targets:
                break
            pack = max(targets, key=partial(self.strike.worth, hits=left))
            sprayed += self.strike.stings(pack) and pack.health[0] == 1
            if chosen is None and sprayed and sprayed >= who.hp:
                break  # nobody knocks themselves out unasked
            struck.append(pack)
            pack.health[0] -= 1
            if not pack.health[0]:
                fallen.setdefault(pack.id, replace(pack, health=[])).health.append(pack.health.pop(0))
                fight.packs = [each for each in fight.packs if each.health]
        return struck, list(fallen.values())

    def _tell(self, game: Chronicle, fight: Fight, struck: list[Pack], fallen: list[Pack], unused: int) -> None:
        told = [f"takes out {roster(fallen)}"] if fallen else []
        wounded = (pack for pack in fight.packs if pack in struck and pack.health[0] < pack.max_hp)
        told += [f"leaves {pack.tally(1)} at {pack.health[0]} HP" for pack in wounded]
        if unused and fight.crowd(self.strike.at):
            told.append(f"{'holds back' if self._targets(game) else 'wastes'} {counted(unused, 'hit')}")
        if told:
            game.tell("kill" if struck else "failure", f"{', and '.join(told)}.", game[self.survivor])

    def _may_hold_back(self, game: Chronicle) -> bool:
        spares = self.left_over and self.strike.free
        return any(self.strike.stings(pack) or (spares and pack.foe.living) for pack in self._targets(game))

    def _targets(self, game: Chronicle) -> list[Pack]:
        return self.strike.targets(game.fight) if game.fight else []
