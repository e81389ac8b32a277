"""A short campaign with Posses, on an empty street, and ways to gather them."""

from functools import cache

import yaml

from bot.campaign.story import Story
from bot.content.campaign import Outline
from bot.rules import companions
from bot.rules.editions import assemble
from tests.campaigns import Do, bring_in, campaign
from tests.positions import box

WEST = {"edition": "undead-or-alive", "rules": ["ko", "campaign-sheets", "travel-companions"]}
TEAM = ["nikolas", "nora", "jean"]


@cache
def dry_gulch():
    boxes = (
        box(title=name, team_size=3, **WEST).model_copy(update={"id": name.lower()})
        for name in ("Dawn", "Noon", "Dusk")
    )
    missions = {each.id: assemble(each) for each in boxes}
    outline = {"format": 1, "title": "Dry Gulch", "missions": [{"id": name} for name in missions]}
    return Story("dry-gulch", Outline.model_validate(outline), missions)


def all_but(*names):
    return [name for name in dry_gulch().box.playable if name not in (*TEAM, *names)]


def file(**keys):
    """Return a file of sheets. A Survivor's name is a key for their sheet, or with a string for their Posse."""
    given = {name: keys.pop(name, {}) for name in TEAM}
    sheets = [{"survivor": name, **({"posse": own} if isinstance(own, str) else own)} for name, own in given.items()]
    return yaml.safe_dump({"format": 1, "campaign": "dry-gulch", "sheets": sheets} | keys, sort_keys=False).encode()


async def resume(club, **keys):
    """Open a checklist from a file. Bob has Nora, and Ann has Nikolas and Jean."""
    assert "imported" in (await bring_in(club.ann, file(**keys))).text
    await club.ann.slash("campaign hand", to=club.bob.actor, survivor="nora")


def leads(leader, companion, fate=""):
    """Put a Companion on the board, with a Leader unless that is empty."""

    def put(game):
        companions.place(game, companion, "A1")
        game.state.figures[companion].leader, game.state.figures[companion].fate = leader, fate

    return Do(put)


async def posses(club):
    """Return each sheet's Survivor, with the rest of its Posse."""
    return {page.survivor: list(page.sheet.posse) for page in (await campaign(club)).now.pages}
