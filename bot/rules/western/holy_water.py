"""Holy Water, against Corpse Piles, Mobile Spawn tokens and Abominations."""

from collections.abc import Collection

from bot.content.components import Card
from bot.engine.game import Game
from bot.engine.hooks import Rule, Value
from bot.engine.records import record
from bot.engine.state import Figure
from bot.engine.step import Step
from bot.engine.verbs import Args
from bot.rules import abominations
from bot.rules.aiming import Range, RangedVerb, range_of
from bot.rules.attacks import weapon_name
from bot.rules.hits import kill
from bot.rules.molotov import throw
from bot.rules.western.corpse_piles import make_safe
from bot.rules.western.spawn_tokens import MOBILE, PILE, SpawnTokens, herd, strays

BLESSES: Value[Figure, bool] = Value("whether a Survivor's Water is holy")
_WATER_RANGE = (0, 1)

rule = Rule()


@record
class Bless(Step):
    """Has every effect of Holy Water at once."""

    survivor: str
    zone: str

    def run(self, game: Game) -> None:
        make_safe(game, self.survivor, self.zone)
        herd(game, self.survivor, self.zone, [MOBILE])
        monsters = abominations.on_board(game)
        kill(game, self.survivor, self.zone, monsters.get(self.zone, {}))


@rule.offers
class Sprinkle(RangedVerb):
    """A silent Ranged Action with no roll, which uses the card up."""

    name = "sprinkle"
    takes = "Holy Water"
    aims_at = "active Corpse Piles, Mobile Spawn tokens or Abominations"

    def printed_range(self, card: Card) -> Range | None:
        return card.holy

    def weapons(self, game: Game, figure: Figure) -> list[tuple[str, Card, Range]]:
        weapons = super().weapons(game, figure)
        if game.value_for(figure, BLESSES, False):
            carried = (game.components.card[item.card] for item in figure.inventory)
            if water := next((card for card in carried if card.water), None):
                weapons.append((water.id, water, range_of(game, figure, water, _WATER_RANGE)))
        return weapons

    def targets(self, game: Game) -> Collection[str]:
        piles = (token for token in game.get(SpawnTokens).tokens if token.kind == PILE)
        monsters = abominations.on_board(game)
        return {*monsters, *(token.zone for token in (*piles, *strays(game, [MOBILE])))}

    def describe(self, game: Game, figure: Figure, args: Args) -> str:
        return f"Sprinkle {args[0]} with the {weapon_name(game, args[1])}"

    def perform(self, game: Game, figure: Figure, args: Args) -> None:
        zone, weapon = args
        throw(game, figure, weapon, zone)
        game.then(Bless(figure.id, zone))
