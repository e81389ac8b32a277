"""Autocomplete for the board game: missions, and what is on the channel's table."""

from collections.abc import Callable, Iterable
from itertools import combinations

import discord

from bot.cogs.autocomplete import Callback, Labelled, suggesting
from bot.cogs.desk import Desk
from bot.cogs.visit import caller_of
from bot.content.files import Kind
from bot.content.names import slug
from bot.engine.state import Figure
from bot.render.figures import gear
from bot.render.offers import Offer, offers, trade_partners
from bot.render.sheets import calling
from bot.rules.attacks import weapon_name
from bot.rules.combat import attack_of
from bot.rules.inventory import HANDS, item_name
from bot.rules.reading import Reading
from bot.rules.trade import tradable
from bot.services.fixing import carriable
from bot.services.fixing_tokens import pieces
from bot.services.orders import candidates, every_offer
from bot.services.tables import started
from bot.store.table import Table

Source = Callable[[Table, discord.Interaction], Labelled]


def from_game(source: Source) -> Callback:
    async def find(desk: Desk, interaction: discord.Interaction) -> Labelled:
        table = await desk.tables.find((await desk.tables.seated(caller_of(interaction), None)).channel)
        return source(table, interaction) if table else ()

    return suggesting(find)


def from_catalogue(*kinds: Kind, only_own: bool = False) -> Callback:
    async def find(desk: Desk, interaction: discord.Interaction) -> Labelled:
        listings = await desk.catalogue.listings(interaction.guild_id or 0, *kinds)
        return ((each.title, f"{each.title} · {each.about}") for each in listings if each.own or not only_own)

    return suggesting(find)


def _figures(table: Table, interaction: discord.Interaction) -> list[Figure]:
    meant = candidates(table, interaction.user.id, interaction.namespace.survivor)
    return [started(table).state.figures[survivor] for survivor in meant]


def _offers(table: Table, interaction: discord.Interaction, *verbs: str) -> list[Offer]:
    game = started(table)
    ours = (
        each.id for each in _figures(table, interaction) if not table.party.opposes(game, interaction.user.id, each.id)
    )
    return [offer for survivor in ours for verb in verbs for offer in offers(game, survivor, verb)]


@from_game
def own_survivors(table: Table, interaction: discord.Interaction) -> Labelled:
    game = started(table)
    for survivor in (*candidates(table, interaction.user.id), *table.party.hand(interaction.user.id)):
        figure = game.state.figures[survivor]
        yield game.name(survivor), f"{game.name(survivor)} · {figure.fate or figure.zone} · {gear(game, figure)}"


def _survivors(table: Table, but: Iterable[str] = ()) -> Labelled:
    game = started(table)
    for figure in (figure for figure in game.state.figures.values() if figure.id not in but):
        player = f" · {table.party.minder(figure.id).name}" if not figure.companion else ""
        yield game.name(figure.id), f"{game.name(figure.id)} · {figure.fate or figure.zone}{player}"


@from_game
def any_survivor(table: Table, interaction: discord.Interaction) -> Labelled:
    return _survivors(table)


@from_game
def teammates(table: Table, interaction: discord.Interaction) -> Labelled:
    party, user = table.party, interaction.user.id
    rivals = (name for name in party.taken if party.opposes(started(table), user, name))
    return _survivors(table, [*party.hand(user), *rivals, *table.scenario.box.mission.companions])


@from_game
def figures(table: Table, interaction: discord.Interaction) -> Labelled:
    return _miniatures(table)


@from_game
def figures_and_tokens(table: Table, interaction: discord.Interaction) -> Labelled:
    yield from _miniatures(table)
    yield from ((name, f"{name} · {', '.join(zones)}") for name, zones in pieces(started(table)).items())


@from_game
def machines(table: Table, interaction: discord.Interaction) -> Labelled:
    every = table.scenario.box.mission.machines.values()
    return ((each.switch, f"Switch in {each.switch}, Nozzle in {each.nozzle}") for each in every)


@from_game
def corpse_piles(table: Table, interaction: discord.Interaction) -> Labelled:
    return ((zone, table.scenario.board.zones[zone].label) for zone in table.scenario.box.mission.corpse_piles)


def _miniatures(table: Table) -> Labelled:
    game = started(table)
    yield from _survivors(table)
    for zombie in game.components.zombies:
        if zones := [zone for zone, there in game.state.zombies.items() if zombie.id in there]:
            yield zombie.name, f"{zombie.name} · {', '.join(zones)}"


@from_game
def zombies(table: Table, interaction: discord.Interaction) -> Labelled:
    return ((zombie.name, zombie.name) for zombie in table.scenario.box.components.zombies)


@from_game
def any_card(table: Table, interaction: discord.Interaction) -> Labelled:
    return ((name, name) for name in carriable(table.scenario.box.components).values())


@from_game
def carried_cards(table: Table, interaction: discord.Interaction) -> Labelled:
    return _handfuls(table, _figures(table, interaction), [1])


@from_game
def free_survivors(table: Table, interaction: discord.Interaction) -> Labelled:
    components = table.scenario.box.components
    for survivor in components.survivors:
        if (
            table.status == "lobby"
            and survivor.id in table.scenario.box.playable
            and survivor.id not in table.party.taken
        ):
            yield survivor.name, f"{survivor.name} · {calling(components, survivor)}"


@from_game
def any_zone(table: Table, interaction: discord.Interaction) -> Labelled:
    board = (table.game or table.scenario).board
    return ((zone.id, zone.label) for zone in board.zones.values() if zone.cells)


@from_game
def cards_read(table: Table, interaction: discord.Interaction) -> Labelled:
    game = started(table)
    return ((title, title) for title in map(game.mission.titles.__getitem__, game.get(Reading).read))


@from_game
def any_action(table: Table, interaction: discord.Interaction) -> Labelled:
    # Moves go last: they are many, and have a command of their own.
    known = sorted(every_offer(table, interaction.user.id).items(), key=lambda item: item[1].action.verb == "move")
    return ((name, f"{name} · {offer.detail}") for name, offer in known)


def zones_for(*verbs: str) -> Callback:
    @from_game
    def suggest(table: Table, interaction: discord.Interaction) -> Labelled:
        for offer in _offers(table, interaction, *verbs):
            zone = offer.action.args[0]
            yield zone, f"{started(table).board.zones[zone].label} · {offer.detail}"

    return suggest


def cards_for(*verbs: str) -> Callback:
    """Suggest the weapon or tool, which is the last slot, for the Zone that has been filled in."""

    @from_game
    def suggest(table: Table, interaction: discord.Interaction) -> Labelled:
        game = started(table)
        zone = game.board.find(interaction.namespace.zone or "")
        for offer in _offers(table, interaction, *verbs):
            if zone in (None, offer.action.args[0]):
                attack = attack_of(game, offer.action)
                name = weapon_name(game, attack.weapon if attack else offer.action.args[-1])
                yield name, f"{name} · {offer.detail}"

    return suggest


@from_game
def partners(table: Table, interaction: discord.Interaction) -> Labelled:
    game = started(table)
    for figure in _figures(table, interaction):
        for partner in trade_partners(game, figure):
            yield game.name(partner.id), f"{game.name(partner.id)} · {gear(game, partner)}"


def _handfuls(table: Table, holders: Iterable[Figure], sizes: Iterable[int]) -> Labelled:
    carried = [sorted(item_name(started(table), key) for key in tradable(started(table), holder)) for holder in holders]
    handfuls = (", ".join(cards) for size in sizes for names in carried for cards in combinations(names, size))
    return ((handful, handful) for handful in handfuls)


@from_game
def gifts(table: Table, interaction: discord.Interaction) -> Labelled:
    return _handfuls(table, _figures(table, interaction), (1, 2, 3))


@from_game
def requests(table: Table, interaction: discord.Interaction) -> Labelled:
    partner = started(table).state.figures.get(slug(interaction.namespace.partner or ""))
    return _handfuls(table, [partner] if partner else [], (1, 2, 3))


@from_game
def hands(table: Table, interaction: discord.Interaction) -> Labelled:
    return _handfuls(table, _figures(table, interaction), (HANDS, 1))
