"""Where hits go, and what falls."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.chronicles import harm
from bot.chronicles.character import Character
from bot.chronicles.combat import hordes
from bot.chronicles.combat.fight import FIGHT, Fight, Pack
from bot.chronicles.naming import count
from bot.chronicles.state import Chronicle, Option, OwnPrompt
from bot.engine.records import record

_LAST = 99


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

    def targets(self, fight: Fight) -> list[Pack]:
        """Return what the next hit can hurt, the best first."""
        there = [pack for pack in fight.packs if pack.at == self.at]
        if any(pack.frenzied and not pack.is_hidden_seeker for pack in there):
            there = [pack for pack in there if not pack.is_hidden_seeker]
        first = min(map(priority, there), default=0)
        return sorted(
            (each for each in there if self.hurts(each) and (self.free or priority(each) == first)), key=self._rank
        )

    def _rank(self, pack: Pack) -> tuple[bool, bool, float]:
        a_round = (pack.attacks + pack.strength * pack.rushes) / pack.size
        return pack.mutation != "seeker", self.melee and pack.mutation == "toxic", -a_round / pack.health[0]


def priority(pack: Pack) -> int:
    """Shots go to the lowest number first."""
    return 0 if "meat-shield" in pack.abilities else pack.speed or _LAST


def land(game: Chronicle, who: Character, strike: Strike, hits: int) -> None:
    if hits and game.fight:
        game.ask(AssignHits(who.id, strike, hits))


def scorch(game: Chronicle, fight: Fight, packs: Iterable[Pack], dead: int, living: int) -> None:
    """Take Hit Points from every enemy in these packs, whatever its Strength."""
    fallen, scathed = [], False
    for pack in packs:
        left = [hp - (living if pack.foe.living else dead) for hp in pack.health]
        fallen.append(replace(pack, health=[0 for hp in left if hp <= 0]))
        scathed |= left != pack.health
        pack.health = [hp for hp in left if hp > 0]
    if scathed:
        game.tell("kill", f"It takes out {hordes.roster(fallen) or 'none of them, though all are hurt'}.")
    clear_away(game, fight, fallen)


def clear_away(game: Chronicle, fight: Fight, fallen: Iterable[Pack] = ()) -> None:
    """Drop empty packs, and see to what the fallen leave behind."""
    fight.packs = [pack for pack in fight.packs if pack.health]
    for pack in (each for each in fallen if each.mutation == "skinner" and each.health and fight.round):
        [crawlers] = hordes.pack_of("crawler", pack.size)
        hordes.enlist(game, fight, replace(crawlers, at=pack.at))
        game.tell("enemy", f"What is left crawls on: {crawlers.tally()}.")
    if any(pack.frenzied for pack in fight.packs) and all(pack.mutation != "seeker" for pack in fight.packs):
        for pack in fight.packs:
            pack.frenzied = False
        game.tell("enemy", "With the Seeker gone, the Walkers slow down.")


@record
class AssignHits(OwnPrompt):
    """Players are asked where they have said so, and where there are several people to choose from."""

    strike: Strike
    hits: int

    @property
    def matter(self) -> str:
        return FIGHT

    def text(self, game: Chronicle) -> str:
        return f"assign {count(self.hits, 'hit')}"

    def options(self, game: Chronicle) -> list[Option]:
        options = [Option("best", "Wherever they do most")]
        for pack in self._targets(game):
            options.append(Option(f"{pack.id}/{min(self.hits, sum(pack.health))}", f"All on {pack.name}"))
            if min(self.hits, sum(pack.health)) > 1:
                options.append(Option(f"{pack.id}/1", f"One on {pack.name}", f"The weakest has {pack.health[0]} HP"))
        stings = self.strike.melee and any(pack.mutation == "toxic" for pack in self._targets(game))
        return [*options, *[Option("none", "Hold back the rest")] * stings] * bool(game.fight)

    def is_routine(self, game: Chronicle) -> bool:
        targets = self._targets(game)
        stings = self.strike.melee and any(pack.mutation == "toxic" for pack in targets)
        is_choice = len(targets) > 1 and sum(sum(pack.health) for pack in targets) > self.hits
        if game[self.survivor].orders.targets == "ask":
            return not (is_choice or stings)
        return not (is_choice and any(pack.foe.living for pack in targets))

    def answer(self, game: Chronicle, value: str) -> None:
        who, fight, (chosen, _, many) = game[self.survivor], game.fight, value.partition("/")
        assert fight is not None
        if value == "none":
            return
        wanted, before = int(many or self.hits), {pack.id: replace(pack, health=[*pack.health]) for pack in fight.packs}
        landed, toxic = self._deal(game, fight, wanted, None if chosen == "best" else int(chosen))
        after = {pack.id: pack for pack in fight.packs}
        fallen = [
            replace(old, health=[0] * (old.size - (after[at].size if at in after else 0))) for at, old in before.items()
        ]
        wounded = [
            each for at, each in after.items() if each.health[0] < each.max_hp and each.health != before[at].health
        ]
        told = [f"takes out {hordes.roster(fallen)}"] * any(pack.health for pack in fallen)
        told += [f"leaves {pack.tally(1)} at {pack.health[0]} HP" for pack in wounded]
        told += [f"wastes {count(wanted - landed, 'hit')}"] * bool(wanted > landed and fight.packs)
        if told:
            game.tell("kill" if landed else "failure", f"{', and '.join(told)}.", who)
        clear_away(game, fight, fallen)
        harm.hurt(game, who, toxic, "toxic spray")
        land(game, who, self.strike, self.hits - wanted)

    def _deal(self, game: Chronicle, fight: Fight, hits: int, chosen: int | None) -> tuple[int, int]:
        """Return the hits that told, and the Toxic zombies that were killed by hand."""
        landed = toxic = 0
        while landed < hits and (targets := [each for each in self.strike.targets(fight) if chosen in (None, each.id)]):
            pack = targets[0]
            stings = self.strike.melee and pack.mutation == "toxic" and pack.health[0] == 1
            if stings and chosen is None and toxic + 1 >= game[self.survivor].hp:
                break  # nobody knocks themselves out unasked
            landed, toxic = landed + 1, toxic + stings
            pack.health = [hp for hp in (pack.health[0] - 1, *pack.health[1:]) if hp]
            fight.packs = [each for each in fight.packs if each.health]
        return landed, toxic

    def _targets(self, game: Chronicle) -> list[Pack]:
        return self.strike.targets(game.fight) if game.fight else []
