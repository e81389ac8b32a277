"""Gets a campaign to where a test needs it, by having things happen in its missions without playing them out."""

import sqlite3
from contextlib import closing

import yaml

from bot.engine.agenda import resolve
from bot.engine.play import Answer
from bot.engine.state import Item
from bot.engine.step import Step
from bot.rules.wounds import Eliminate
from bot.services.moves import Moves
from tests.club import reply

SIX = ["javier", "karl", "marian", "michelle", "riley", "wayne"]
TITLES = [
    "Gathering the Braves",
    "Digital Clues",
    "Send My Love to Linda",
    "Secret Lab",
    "Pathogen Eden",
    "Area Romero",
    "The Headquarters",
    "In the Army Now",
    "Pandora's Box",
    "Purple Haze",
]


class Do(Step):
    """Runs a function as a step of the game."""

    def __init__(self, deed, *args):
        self.deed, self.args = deed, args

    def run(self, game):
        self.deed(game, *self.args)


def holding(survivor, *cards, deck="equipment"):
    def give(game):
        figure = game.state.figures[survivor]
        figure.hands, figure.backpack = (), tuple(Item(card, deck) for card in cards)

    return Do(give)


def dies(survivor):
    """Skip the round in which they would lie knocked out."""
    return Do(Eliminate(survivor, "injuries").run)


def ending(*, won):
    return Do(lambda game: game.end(won=won, reason="So it goes."))


async def begin(club, **options):
    """Start a campaign. Ann has Javier and Marian, Bob has Karl and Michelle, and Cat has Riley and Wayne."""
    await club.ann.slash("campaign new", **options)
    await club.bob.press(club.last, "Karl")
    await club.cat.press(club.last, "Riley")
    await club.ann.press(club.last, "Quick start")
    await answer_defaults(club)


async def answer_defaults(club):
    while (table := await club.table()).game.state.pause:
        number, question = next(iter(table.game.state.pause.open.items()))
        [owner] = (each for each in club.members if each.id == table.party.owner(question.survivor).id)
        await club.server.bot.desk.turns.answer(club.caller(owner), table.id, Answer(number, question.default))


async def happen(club, *steps):
    """Commit these steps as a move of Ann's."""
    desk, caller = club.server.bot.desk, club.caller(club.ann)
    async with desk.tables.hold(caller) as table:
        moves = await Moves.of(desk.tables, caller, table)
        moves.add(resolve(table.game, *steps))
        await moves.commit("test")
    await club.ann.slash("game status")  # any command has the courier catch up


async def win(club, *steps):
    """Win the mission in play. Nobody holds a card but for those that the steps give."""
    await answer_defaults(club)
    team = (await club.table()).party.taken
    await happen(club, *map(holding, team), *steps, ending(won=True))


async def campaign(club):
    return await club.server.bot.desk.campaigns.keeper.read(club.caller(club.ann))


async def sheet(club, survivor):
    return (await campaign(club)).now.page_of(survivor).sheet


def file(won=0, **keys):
    """Return a file of sheets, with this many missions won. A Survivor's name is a key for their sheet."""
    sheets = [{"survivor": name, **keys.pop(name, {})} for name in SIX]
    heading = {"format": 1, "campaign": "star-spangled-banner", "won": TITLES[:won], "sheets": sheets}
    return yaml.safe_dump(heading | keys, sort_keys=False).encode()


async def bring_in(member, raw):
    return await member.slash("campaign import", file=("sheets.yaml", raw))


async def resume(club, won=1, **keys):
    """Open a checklist from a file. Bob has Karl, Cat has Riley, and Ann the rest."""
    assert "imported" in (await bring_in(club.ann, file(won, **keys))).text
    await club.ann.slash("campaign hand", to=club.bob.actor, survivor="karl")
    await club.ann.slash("campaign hand", to=club.cat.actor, survivor="riley")


async def refusal(member, screen, placeholder, label):
    """Choose an option of a public message, and return what is said against it."""
    return reply(await member.pick(screen, placeholder, label)).text


async def submit(member, form, **values):
    """Fill in a form, and return the private answer if there is one."""
    result = await member.actor.submit_modal(form, values)
    return reply(result) if result.followups else None


async def record(club, survivor, reached="yellow", by=None, **fields):
    """Fill in a Survivor's form, in a game with the real box."""
    member = by or club.ann
    return await submit(member, await member.pick(club.last, "Record", survivor), reached=[reached], **fields)


async def we_won(club, **fields):
    return await submit(club.ann, await club.ann.actor.click(club.last.message, label="We won"), **fields)


def rows(database_file, sql):
    with closing(sqlite3.connect(database_file)) as connection, connection:
        return connection.execute(sql).fetchall()
