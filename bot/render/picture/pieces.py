"""What stands in each Zone, as tokens."""

from collections.abc import Iterator
from itertools import chain

from bot.content.model import COLOURS
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.render.picture.cards import laid_cards
from bot.render.picture.classic import markers as classic
from bot.render.picture.theme import Theme
from bot.render.picture.tokens import Token, card_token, ringed, survivor_token
from bot.render.picture.vehicles import has_crates, vehicles
from bot.render.picture.western.markers import convoy_tokens, markers
from bot.rules.crates import Crates
from bot.rules.ko import KO, RESCUED, lying
from bot.rules.molotov import Ashes
from bot.rules.noise import din
from bot.rules.objectives import Objectives
from bot.rules.posse.convoy import members
from bot.rules.spawning import active_spawns

_OFF_THE_BOARD = ("escaped", RESCUED)


def pieces(theme: Theme, game: Game, subject: Figure | None = None) -> dict[str, list[Token]]:
    """Return what stands in each Zone, the most important first. The `subject` of a close-up wears a ring."""
    found: dict[str, list[Token]] = {}
    figures = _survivors(theme, game, subject), convoy_tokens(theme, game), _zombies(theme, game)
    for zone, token in chain(*figures, *(each(theme, game) for each in (vehicles, _markers, markers, classic.markers))):
        found.setdefault(zone, []).append(token)
    return found


def _survivors(theme: Theme, game: Game, subject: Figure | None) -> Iterator[tuple[str, Token]]:
    if subject and subject.fate not in _OFF_THE_BOARD:
        yield subject.zone, ringed(_standing_or_lying(theme, game, subject))
    shown = {figure.id for figure in (subject, *members(game)) if figure}
    for figure in sorted(game.state.figures.values(), key=lambda figure: bool(figure.fate)):
        if figure.fate not in _OFF_THE_BOARD and figure.id not in shown:
            yield figure.zone, _standing_or_lying(theme, game, figure)


def _standing_or_lying(theme: Theme, game: Game, figure: Figure) -> Token:
    token = survivor_token(theme, game, figure)
    if figure.fate != KO:
        return token
    if figure.id not in lying(game):
        return token._replace(shape="lying", legend="Down: may rise as a Zombivor", icon="skull")
    last = str(lying(game)[figure.id])
    return token._replace(shape="lying", legend="KO: dies after that round", icon="skull", deadline=last)


def _zombies(theme: Theme, game: Game) -> Iterator[tuple[str, Token]]:
    for kind, zombie in game.components.zombie.items():
        look = theme.zombies.get(kind) or theme.zombies[zombie.family or kind]
        token = Token("zombie", look.shape, look.colour, zombie.name, look.mark, look.icon)
        if not (look.mark or look.icon):
            token = token._replace(letters=zombie.name[0]) if zombie.plural else token._replace(icon="skull")
        for zone, horde in game.state.zombies.items():
            if kind in horde and zombie.plural:
                yield zone, token._replace(number=str(horde[kind]), style=look.style or "hollow")
            elif kind in horde:
                yield zone, token._replace(role="pointed")


def _markers(theme: Theme, game: Game) -> Iterator[tuple[str, Token]]:
    colours, active = theme.colours, active_spawns(game)
    for zone, hue in game.get(Objectives).left.items():
        yield zone, Token("pointed", "diamond", colours[hue], f"{hue.title()} Objective", hue[0].upper())
    yield from ((card.zone, card_token(theme, card)) for card in laid_cards(game) if card.zone)
    for zone, count in din(game).items():
        yield zone, Token("marker", "rounded", theme.noise, "Noise", icon="volume-high", number=str(count))
    for zone in game.get(Crates).zones if has_crates(game) else ():
        yield zone, Token("marker", "rounded", colours["orange"], "Crate", icon="box-open")
    for zone, hue in ((zone, hue) for zone, hue in game.mission.spawns.items() if hue in COLOURS):
        spawn = Token("marker", "rounded", colours["red"], "Spawn", icon="biohazard")
        dormant = spawn._replace(colour=colours[hue], letters=hue[0].upper(), style="dashed")
        spawn = spawn if zone in active else dormant._replace(legend=f"Dormant {hue} spawn")
        yield zone, classic.numbered(spawn, game.mission.locators.get(zone, ()))
    for zone in game.get(Ashes).zones:
        yield zone, Token("marker", "rounded", theme.muted, "Burned", icon="fire", style="hollow")
    if game.mission.exit:
        yield game.mission.exit, Token("marker", "rounded", colours["green"], "Exit", icon="right-from-bracket")
