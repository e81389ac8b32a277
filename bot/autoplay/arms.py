"""The kills that an Action brings with the cards in Hand, by the rules' own odds."""

from functools import lru_cache
from typing import NamedTuple

from bot.autoplay.bearer import Bearer
from bot.autoplay.cards import Cards
from bot.content.components import Card
from bot.content.model import LEVELS
from bot.engine.chance import Chance
from bot.engine.game import Game
from bot.engine.state import Figure, Item, State
from bot.rules.attacks import Attack, Manner, Style, profile
from bot.rules.clock import DUSK, Clock
from bot.rules.odds import odds
from bot.rules.reload import WITH_RELOAD
from bot.rules.wielding import ways, wielded

_TARGETS = 3  # the zombies in a usual Zone, beyond which hits are wasted
_RELOADING = 0.6
_FURTHER = 0.15
_LIFETIME = 2  # the attacks that a weapon must outlast for All-Out dice to count
_DAZZLE = 0.6  # what is left of a shot by Flashlight, which rouses the zombies


class Arms(NamedTuple):
    """The kills an Action brings: in Melee, by shots at Range 0, by shots further off, and of Fatties."""

    melee: float = 0
    point_blank: float = 0
    ranged: float = 0
    heavy: float = 0

    @property
    def worth(self) -> float:
        return 0.45 * max(self.melee, self.ranged) + 0.3 * self.melee + 0.3 * self.ranged + 0.35 * self.heavy


@lru_cache(4096)
def arms(who: Bearer, hands: Cards, carried: Cards) -> Arms:
    """Return what these Hands can do, with the Survivor's Skills and the ammunition that they carry."""
    card, who = who.components.card, Bearer(*who[:4], red=who.red)
    gadgets = tuple({name: None for name in carried if card[name].skills and not card[name].is_weapon})
    weapons = [_try_out(who, (name,) * hands.count(name), gadgets if card[name].ammo else ()) for name in set(hands)]
    return _best_of(weapons)


@lru_cache(2048)
def _try_out(who: Bearer, hands: Cards, backpack: Cards) -> Arms:
    """Ask the rules for the odds in a game with nothing but targets in it, so that every Skill has its say."""
    lit = next((zone.id for zone in who.scenario.board.zones.values() if not zone.place.dark), None)
    figure = Figure(who.survivor, 0, lit or who.scenario.box.mission.start[0], 1, learned=who.learned)
    figure.level = LEVELS.index("red") * who.red
    figure.hands, figure.backpack = (tuple(Item(name, "") for name in names) for names in (hands, backpack))
    game = Game(who.scenario, State(Chance(""), {figure.id: figure}))
    game.put(Clock(DUSK if who.night else None))
    attacks = [
        Attack(figure.id, style, way, figure.zone)
        for weapon, card in wielded(game, figure)
        for style in _styles(card)
        for way in ways(game, figure, style, weapon, figure.zone)
    ]
    return _best_of([_one_attack(game, attack) for attack in attacks])


def _styles(card: Card) -> list[Style]:
    lines: dict[Style, object] = {"melee": card.melee, "ranged": card.ranged}
    return [style for style, line in lines.items() if line]


def _one_attack(game: Game, attack: Attack) -> Arms:
    weakest, line = min(game.components.zombies, key=lambda zombie: zombie.toughness), attack.line(game)
    game.state.zombies[attack.zone] = {weakest.id: _TARGETS}
    chances = odds(game, attack)
    empties = (line.reload or attack.made(Manner.FANNED)) and not game.value(WITH_RELOAD, attack, False)
    kills = chances.mean_kills * (_RELOADING if empties else 1) * (_DAZZLE if attack.made(Manner.LIT) else 1)
    kills *= (1 - chances.mishap) ** _LIFETIME
    heavy = kills * (profile(game, attack).damage > weakest.toughness)
    if attack.style == "melee":
        return Arms(melee=kills, heavy=heavy)
    least, most = line.range
    return Arms(point_blank=kills * (not least), ranged=kills * (1 + _FURTHER * (most - 1)), heavy=heavy)


def _best_of(several: list[Arms]) -> Arms:
    return Arms(*map(max, zip(Arms(), *several, strict=True)))
