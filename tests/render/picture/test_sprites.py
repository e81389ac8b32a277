"""Pieces must differ for someone who sees no colour, at the size of a phone."""

from itertools import combinations, product

import pytest
from PIL import ImageChops

from bot.render.picture.cards import LaidCard
from bot.render.picture.geometry import DOOR_THICKNESS
from bot.render.picture.pieces import pieces
from bot.render.picture.sprites import door_sprite, token_sprite
from bot.render.picture.theme import theme_for
from bot.render.picture.tokens import card_token
from tests.pictures import difference
from tests.positions import Position

THEME = theme_for("second")
SIX = [[name] for name in ("amy", "doug", "elle", "josh", "ned", "wanda")]


def tokens(position):
    return [token for found in pieces(THEME, position.game).values() for token in found]


def test_all_pieces_differ_by_more_than_tone():
    objectives = {"B1": "red", "C1": "blue", "D1": "green"}
    position = Position(
        seats=SIX, objectives=objectives, spawns=objectives, crates="E1", exit="F1", win={"escaped": "all"}
    )
    position = position.with_keys(rules={"shooters": None})
    found = tokens(position.put("A1", walker=2, shooter_walker=2, fatty=2, runner=2, patient_0=1))
    cards = (("ready", False), ("ready", True), ("waiting", False), ("read", False))
    found += [card_token(THEME, LaidCard("Log", "A1", None, *card)) for card in cards]
    assert len(found) == 23
    for first, second in combinations(found, 2):
        # In one colour, so that only outline and inscription can tell them apart.
        sprites = (token_sprite(THEME, token._replace(colour=THEME.text), 52) for token in (first, second))
        assert difference(*sprites) >= 5, (first, second)


@pytest.mark.parametrize("size", [(76, DOOR_THICKNESS), (DOOR_THICKNESS, 76)])
def test_doors_differ_by_more_than_tone(size):
    colourless = THEME.model_copy(update={"colours": dict.fromkeys(THEME.colours, THEME.text), "door": THEME.text})
    doors = [*product((None, "red", "blue", "green", "barred"), (False, True)), ("sealed", False), ("barricade", False)]
    for pair in combinations(doors, 2):
        assert difference(*(door_sprite(colourless, lock, *size, weak=weak) for lock, weak in pair)) >= 3, pair


def test_a_zombie_badge_begins_with_its_count_unlike_a_zone_name():
    three, eight = (tokens(Position().put("F1", fatty=count))[-1] for count in (3, 8))
    first, second = (token_sprite(THEME, token, 54).image.convert("L") for token in (three, eight))
    changed = ImageChops.difference(first, second).point(lambda level: level > 100).getbbox()
    assert (changed[0] + changed[2]) / 2 < first.width / 2


def test_survivors_who_share_an_initial_get_different_letters(monkeypatch):
    position = Position(seats=SIX[:3])
    names = {"amy": "Maria", "doug": "Marco", "elle": "E\u0301lise"}
    monkeypatch.setattr(position.game, "name", names.get)
    assert [token.letters for token in tokens(position)] == ["Ma", "Mr", "É"]
