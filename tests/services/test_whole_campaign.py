"""Each campaign from its lobby to its epilogue, by legal moves through the services."""

from datetime import UTC, datetime
from itertools import count

from bot.autoplay.player import choose
from bot.campaign.story import stories
from bot.engine.seating import needed
from bot.engine.state import Deck
from bot.engine.verbs import Action
from bot.render.campaign.ending import ending
from bot.rules.sheets import Sheets
from bot.services.caller import Caller
from bot.services.campaigns.desk import CampaignDesk
from bot.services.campaigns.keeper import Shown
from bot.services.catalogue import Catalogue
from bot.services.lobby import Lobby
from bot.services.tables import Tables
from bot.services.turns import Turns
from bot.store.database import Database
from bot.store.games import Games
from bot.store.library import Uploads
from tests.missions.walker import Walk
from tests.missions.western_walker import WesternWalk

ANN, BOB = 1, 2
LAST_ROUND = 40
INTERACTIONS = count()


def call(user):
    return Caller(user, {ANN: "Ann", BOB: "Bob"}[user], 1, 1, datetime.now(UTC), next(INTERACTIONS))


def sweep(game, walker):
    """Real fights would take minutes. The walker's hero gets the only one: a Walker whose death brings Orange."""
    game.state.zombies.clear()
    game.state.decks["zombies"] = Deck((str(walker.harmless),) * 8)
    hero = game.state.figures[walker.hero]
    if not hero.level and hero.id in needed(game):
        hero.adrenaline = game.components.levels["orange"] - 1
        game.state.zombies[hero.zone] = {"walker": 1}


async def play_out(tables, walker):
    """Make the computer's moves for whoever is up."""
    turns, table = Turns(tables), await tables.find(1)
    while table.live:
        assert table.game.state.round <= LAST_ROUND, table.scenario.box.id
        if not table.game.state.pause:
            sweep(table.game, walker)
        player = table.party.owner(needed(table.game)[0])
        move = choose(table.game, player.survivors)
        if isinstance(move, Action):
            table = await turns.click(call(player.id), table.id, table.revision, move, sure=True)
        else:
            table = await turns.answer(call(player.id), table.id, move)
    return table


async def played_to_its_ending(name, walker, database_file):
    """Return the campaign, having checked what each mission hands on to the next."""
    story, seeds = stories()[name], map(str, count())
    async with Database.open(database_file) as database:
        tables = Tables(Games(database))
        lobby, desk = Lobby(tables, seeds.__next__), CampaignDesk(tables, Catalogue(Uploads(database)), seeds.__next__)
        await desk.course.open(call(ANN), story, ironman=True)
        await lobby.join(call(BOB), walker.hero)
        await lobby.start(call(ANN))
        cards_carried = 0
        while True:
            table, campaign = await play_out(tables, walker), await desk.keeper.read(call(ANN))
            played = table.game.get(Sheets)
            assert (table.status, campaign.team.achievements) == ("won", played.achievements), table.game.state.ending
            if not campaign.live:
                break
            for page in campaign.team.living:
                theirs = played.of(page.survivor)
                assert (page.sheet[:3], sorted(page.sheet.marks)) == (theirs[:3], sorted(theirs.marks))
            for user in {page.holder.id for page in campaign.team.pages if page.to_roll}:
                await desk.checklist.roll(call(user), Shown(campaign.id, campaign.post))
            campaign = await desk.course.go_on(call(ANN), campaign.open_missions[-1])
            assert (await tables.find(1)).game.get(Sheets) == campaign.now.sheets
            cards_carried += sum(len(page.sheet.kept) for page in campaign.team.pages)

    assert (campaign.status, sorted(campaign.team.won)) == ("won", sorted(story.missions))
    assert cards_carried
    hero = campaign.team.page_of(walker.hero)
    assert hero.rewards == sum(milestone <= hero.sheet.cxp for milestone in (2, 5, 8, 11, 14)) >= 2
    told = "\n".join(ending(campaign))
    assert story.outline.epilogue[0].text in told
    assert 1 < sum(passage.text in told for passage in story.outline.epilogue) < len(story.outline.epilogue)
    return campaign


async def test_star_spangled_banner_is_played_to_its_ending_with_two_missions_swapped(database_file):
    campaign = await played_to_its_ending("star-spangled-banner", Walk, database_file)
    assert campaign.team.won[5:7] == ("the-headquarters", "area-romero")


async def test_dangerous_wonders_is_played_to_its_ending_and_gathers_a_posse(database_file):
    team = (await played_to_its_ending("dangerous-wonders", WesternWalk, database_file)).team
    members = [name for page in team.pages for name in (page.survivor, *page.sheet.posse)]
    assert len(members) == len(set(members)) >= 18
    assert len({"Well closed", "Well kept", "Well blown"}.intersection(team.achievements)) == 1
