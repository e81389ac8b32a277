"""The part of a panel that lists a Survivor's legal actions."""

from discord import ButtonStyle, SelectOption, ui

from bot.autoplay.kit import best_trade, grips
from bot.autoplay.outlook import Outlook
from bot.content.names import slug
from bot.engine.budget import turn_of
from bot.engine.game import Game
from bot.engine.state import Figure
from bot.engine.terrain import SURVIVOR
from bot.engine.verbs import ONE_ACTION, Action
from bot.render.figures import gear
from bot.render.offers import Offer, offers, trade_partners
from bot.rules import horde
from bot.rules.attacks import PAIR, Attack, Manner
from bot.rules.classic.allies.team_actions import aim_of
from bot.rules.combat import attack_of
from bot.rules.flashlights import Light
from bot.rules.trade import Trade
from bot.rules.western.vade_retro import VadeRetro
from bot.store.table import Table
from bot.ui.controls import Control, Kind
from bot.ui.layout import ID_LIMIT, ROW_LIMIT, Part, button, option, rows, select
from bot.ui.spelling import spell, spell_within

_ATTACKS = 3
# The verbs that get a button, and how it looks. Whatever moves a Survivor is under Move to, and the rest under More.
_BUTTONS = {
    **dict.fromkeys(("rescue", "rally", "escape", "read", "take", "load", "loot", "sprinkle"), ButtonStyle.success),
    **dict.fromkeys(("combine", "heal", "pull", "rotate", "take-off", "land", "rope"), ButtonStyle.success),
    **dict.fromkeys(("reload", "refill", "vade-retro", "search", "search-lit", "rummage"), ButtonStyle.primary),
    **dict.fromkeys(("open", "barricade", "get-in", "get-out"), ButtonStyle.primary),
    **dict.fromkeys(("bonus", "switch"), ButtonStyle.secondary),
}
# The verbs that have a select of their own, by its name.
_MENUS = {
    "Team Action": ("team",),
    "Instruct a Companion": ("bite", "volley", "pry", "sniff", "bark", "send"),
    "Stash or retrieve": ("retrieve", "stash"),
}
# Of these, one button stands for all that begin with so many values alike. Of the rest, each has its own.
_ALIKE = {"open": 1, "sprinkle": 1, "refill": 1, "vade-retro": 0}
# What an attack's button says: by the first of these manners that it has, else by its verb, else how its label begins.
_SHORT = {"gatling": "Gatling", "detonate": "Burst it"}
_MANNERS = {
    Manner.ALL_OUT: "All-Out",
    Manner.STEAM: "Full Steam",
    Manner.FANNED: "Fan",
    Manner.LIT: "Light up",
}


def action_controls(table: Table, game: Game, figure: Figure, last: Attack | None) -> list[Part | str | None]:
    """`last` is the attack that was just made, which comes first if it can be made again."""

    def control(value: str) -> Control:
        return Control(Kind.ACT, table.id, table.revision, value)

    every, verbs = offers(game, figure.id), game.hooks(figure).verbs
    moves = [offer for offer in every if verbs[offer.action.verb].destination(game, figure, offer.action.args)]
    again = next((offer for offer in every if last and offer.promise and attack_of(game, offer.action) == last), None)
    menus = _menus(every)
    listed = [offer for menu in menus.values() for offer in menu]
    # A message has room for one such select beside three attacks.
    attacks = _best_attacks([offer for offer in every if offer not in (*moves, *listed)], again)
    attacks = attacks[: _ATTACKS - len(list(menus)[1:])]
    common = _common(game, every, _better_grips(game, figure))
    if len(moves) == 1 and aim_of(turn_of(game, figure)):
        warnings = (part for part in moves[0].outlook.split(" · ") if "⚠️" in part)
        common, moves = [moves[0]._replace(outlook=", ".join(warnings)), *common][: ROW_LIMIT - 1], []
        every = [offer for offer in every if offer.action != common[0].action]
    # A select's option has more room for two long names than a button's id has.
    common = [offer for offer in common if len(control(spell(offer.action)).id) <= ID_LIMIT]
    ending = [offer for offer in every if offer.action.verb == "end"]
    lights = [offer for offer in every if offer.action.verb == Light.name]
    rest = [offer for offer in every if offer not in (*moves, *attacks, *common, *ending, *lights, *listed)]
    others = sorted((offer for offer in rest if attack_of(game, offer.action)), key=lambda offer: -offer.promise)
    others *= any(map(_way_of, others))  # plain ones are few, and fit under More
    more = [offer for offer in rest if offer not in others]
    # Named, because the panel goes straight on to the player's next Survivor.
    end = f"End {game.name(figure.id)}'s turn" if turn_of(game, figure).lent is None else "Pass"
    buttons = [
        *(
            button(_priced(offer), control(spell(offer.action)), _BUTTONS.get(offer.action.verb, ButtonStyle.secondary))
            for offer in common
        ),
        *(button(end, control(spell(offer.action))) for offer in ending),
    ]
    return [
        *(_attack(offer, control(spell(offer.action)), again=offer is again) for offer in attacks),
        select("Other attacks…", control("attacks"), (_option(offer, offer.label) for offer in others)),
        select("Move to…", control("move"), (_option(offer, offer.label.removeprefix("Move to ")) for offer in moves)),
        *rows(buttons),
        *(
            select(f"{name}…", control(slug(name)), (_option(offer, offer.label) for offer in menu))
            for name, menu in menus.items()
        ),
        select("Flashlight…", control("light"), (_option(offer, offer.label) for offer in lights)),
        select("More…", control("more"), [*_trades(game, figure), *(_option(offer, offer.label) for offer in more)]),
    ]


def _menus(every: list[Offer]) -> dict[str, list[Offer]]:
    menus = {
        name: [each for verb in verbs for each in every if each.action.verb == verb] for name, verbs in _MENUS.items()
    }
    return {name: menu for name, menu in menus.items() if menu}


def _best_attacks(every: list[Offer], again: Offer | None) -> list[Offer]:
    """Return the attacks worth a button. One weapon of a Dual pair is seldom wanted.

    Risk dice and Fanning always promise more, so each gets just one place, after the best attack that costs nothing.
    """
    paired = {spell(offer.action).replace(PAIR, "") for offer in every if PAIR in spell(offer.action)}
    sound = [each for each in every if each is again or (each.promise and spell(each.action) not in paired)]
    sound.sort(
        key=lambda offer: (offer is not again, offer.price, Manner.DOUBLED in spell(offer.action), -offer.promise)
    )
    safe, fanned, bold = ([offer for offer in sound if _way_of(offer) == way] for way in ("", "fanned", "bold"))
    best = [*safe[:1], *fanned[:1], *bold[:1], *safe[1:]]
    return sorted(best, key=lambda offer: offer is not again)[:_ATTACKS]


def _way_of(offer: Offer) -> str:
    spelt = spell(offer.action)
    return "bold" if Manner.ALL_OUT in spelt or Manner.STEAM in spelt else "fanned" * (Manner.FANNED in spelt)


def _better_grips(game: Game, figure: Figure) -> list[Action]:
    """Return the ways to reorganize that the computer player would think of: the best weapons, a tool, a Molotov."""
    return [action for action, _, _ in grips(Outlook(game, figure))] if figure.backpack else []


def _common(game: Game, every: list[Offer], wanted: list[Action]) -> list[Offer]:
    """Return what gets a button beside End turn. The first tool is the quietest, and the first Refill the cheapest."""
    distinct: dict[object, Offer] = {}
    for offer in sorted(every, key=lambda offer: _remoteness(game, offer.action)):
        _, verb, args = offer.action
        if verb in _BUTTONS or offer.action in wanted:
            distinct.setdefault((verb, *args[: _ALIKE.get(verb)]), offer)
    ranked = sorted(distinct.values(), key=lambda offer: [*_BUTTONS, offer.action.verb].index(offer.action.verb))
    return ranked[: ROW_LIMIT - 1]


def _remoteness(game: Game, action: Action) -> tuple[int, int]:
    """Of the zombies that could be halted, the nearest to anyone come first, and then the most."""
    if action.verb != VadeRetro.name:
        return 0, 0
    steps = game.terrain.distances(SURVIVOR, action.args[0])
    nearest = min(steps.get(figure.zone, len(game.board.zones)) for figure in game.survivors)
    return nearest, -horde.count_in(game, action.args[0])


def _priced(offer: Offer) -> str:
    """Label a button, with whatever sets it apart from one plain Action."""
    free = offer.price != ONE_ACTION.actions and offer.action.verb not in ("escape", "bonus")
    notes = ", ".join(filter(None, [offer.cost * free, offer.outlook]))
    return f"{offer.label} ({notes})" if notes else offer.label


def _attack(offer: Offer, control: Control, *, again: bool) -> Part:
    plainly = _SHORT.get(offer.action.verb) or offer.label.partition(" with ")[0].partition(" the ")[0]
    manners = (name for manner, name in _MANNERS.items() if manner in spell(offer.action))
    short = "Attack again" if again else next(manners, plainly)
    return ui.Section(f"**{offer.label}**\n-# {offer.detail}", accessory=button(short, control, ButtonStyle.danger))


def _option(offer: Offer, label: str) -> SelectOption:
    return option(label, spell_within(offer.action, ID_LIMIT), offer.detail)


def _trades(game: Game, figure: Figure) -> list[SelectOption]:
    """Return a trade that would leave both better armed, ready made, and a form for each partner."""
    able = trade_partners(game, figure)
    deal = best_trade(game, figure) if able else None
    ready = [deal.action] if deal and len(spell(deal.action)) <= ID_LIMIT else []
    offered = [option(Trade().describe(game, figure, each.args), spell(each), "1 Action · suggested") for each in ready]
    return offered + [
        option(
            f"Trade with {game.name(partner.id)}",
            spell(Action(figure.id, Trade.name, (partner.id,))),
            f"1 Action · {gear(game, partner)}",
        )
        for partner in able
    ]
