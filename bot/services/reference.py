"""Which cards and Survivors someone who looks one up means."""

from bot.content.mission import Box
from bot.content.names import hint, slug, unknown
from bot.render import rulebook
from bot.render.figures import figure_sheet
from bot.rules.editions import shipped
from bot.services.caller import RefusedError
from bot.services.orders import candidates
from bot.services.tables import Tables
from bot.store.table import Table


async def box_in(tables: Tables, channel: int) -> Box:
    """Return that of the channel's game or campaign, or of the first mission where it has had none."""
    table = await tables.find(channel)
    if not (table and table.live):
        campaign = await tables.games.campaigns.latest(channel)
        if campaign and campaign.live:
            return campaign.story.box
    return (table.scenario if table else next(iter(shipped().values()))).box


def survivor_told(box: Box, table: Table | None, user: int, typed: str | None) -> str:
    """Tell of the Survivor named, or else the user's own: as they stand in a live game, or else as printed."""
    known, game = rulebook.survivors(box), table.game if table and table.live else None
    names = [each.name for each in known.values()]
    if typed:
        if (survivor := slug(typed)) not in known:
            raise RefusedError(unknown("Survivor", typed, names))
    elif table and game and table.party.player(user):
        survivor = candidates(table, user)[0]
    else:
        raise RefusedError(f"Name a Survivor. {hint('', names)}")
    figure = game.state.figures.get(survivor) if game else None
    return figure_sheet(game, figure) if game and figure else known[survivor].explain()
