"""Legal actions as a player is offered them: each with its cost, and its odds or what lies ahead."""

from contextlib import suppress
from typing import NamedTuple

from bot.content.names import counted, listed
from bot.engine.game import Game
from bot.engine.legal import check, legal_actions
from bot.engine.state import Figure
from bot.engine.verbs import Action, IllegalMoveError
from bot.render.cautions import STEAM, coming, shielded_by, sprays
from bot.render.classic import would_trip
from bot.render.effects import effect_of
from bot.render.look import contents
from bot.render.wording import mishap_of, percent
from bot.rules import horde
from bot.rules.abominations import smothers_fire
from bot.rules.attacks import Attack, Manner, key_of, profile
from bot.rules.burning_zone import BravedFire, Burning
from bot.rules.classic.airways import aloft
from bot.rules.classic.competitive import rivals_in
from bot.rules.classic.places.tents import hidden_tents
from bot.rules.combat import attack_of, attacks_of
from bot.rules.forecast import rehearse
from bot.rules.inventory import card_of, join_keys
from bot.rules.night import is_blind_shot, roused
from bot.rules.odds import odds
from bot.rules.reload import EMPTIES, FREE_RELOAD, WITH_RELOAD
from bot.rules.resolution import Attacked, bystanders
from bot.rules.steam.machines import scalding
from bot.rules.trade import Trade, partners, tradable
from bot.rules.western.corpse_piles import Piles
from bot.rules.western.gatling import GATLING, MOST_STEPS, wound_up
from bot.rules.western.spawn_tokens import PILE, SpawnTokenAdded
from bot.rules.wounds import Wounded


class Offer(NamedTuple):
    """One action in plain text. `promise` is the kills to expect, and 0 unless it is a sound attack."""

    action: Action
    label: str
    price: int
    outlook: str = ""
    promise: float = 0

    @property
    def cost(self) -> str:
        return counted(self.price, "Action") if self.price else "free"

    @property
    def detail(self) -> str:
        return f"{self.cost} · {self.outlook}" if self.outlook else self.cost


def offers(game: Game, survivor: str, verb: str | None = None) -> list[Offer]:
    figure = game.state.figures[survivor]
    verbs = game.hooks(figure).verbs
    return [
        Offer(action, verbs[action.verb].describe(game, figure, action.args), price, *_outlook(game, action))
        for action, price in legal_actions(game, survivor, verb).items()
    ]


def trade_partners(game: Game, figure: Figure) -> list[Figure]:
    """Return who the Survivor could trade with now. Trades are not listed, so this tries one with each."""
    able = []
    for partner in partners(game, figure):
        first_cards = (join_keys(tradable(game, holder)[:1]) for holder in (figure, partner))
        with suppress(IllegalMoveError):
            check(game, Action(figure.id, Trade.name, (partner.id, *first_cards)))
            able.append(partner)
    return able


def _outlook(game: Game, action: Action) -> tuple[str, float]:
    figure = game.state.figures[action.survivor]
    attacks = attacks_of(game, action)
    if zone := game.hooks(figure).verbs[action.verb].destination(game, figure, action.args):
        harm = coming(game, figure, zone) if game.state.phase == "players" else ""
        on_the_way = [f"{attack.zone}: {_chances(game, attack)}" for attack in attacks]
        there = "⚠️ " * (zone in game.state.zombies and not harm) + ", ".join(contents(game, zone))
        ahead = [*_perils(game, action), _pitfall(game, action, zone), *on_the_way, harm and f"⚠️ {harm}", there]
        return " · ".join(filter(None, ahead)), 0
    if attacks[1:]:
        return _volley(game, attacks), 0
    if attacks:
        [attack] = attacks
        stirs = _stirs(game, action) if attack.made(Manner.LIT) else ""
        spray = "☣️ each Toxic killed wounds" * sprays(game, attack)
        parts = spray, _chances(game, attack), stirs, _aftermath(game, attack), _targets(game, attack)
        unsound = _caught(game, attack) or shielded_by(game, attack)
        return " · ".join(filter(None, parts)), 0 if unsound else odds(game, attack).mean_kills
    match action:
        case (_, "throw", (zone, weapon)):
            harm, deed = ("catch", "kill") if game.components.card[card_of(key_of(weapon))].boom else ("burn", "burn")
            if smotherer := smothers_fire(game, zone):
                return f"kills only the {game.components.zombie[smotherer].name}", 1
            if friends := listed(game.name(each.id) for each in game.survivors_in(zone) if each not in aloft(game)):
                return f"⚠️ would {harm} {friends} too", 0
            burnt = horde.describe(game.components, game.state.zombies.get(zone, {}))
            return f"{deed}s {burnt}" if burnt else f"hits {zone}", horde.count_in(game, zone) or 1
        case (_, "light" | "search-lit", _):
            return _stirs(game, action), 0
        case (_, "shove" | "taunt", (zone,)):
            return ", ".join(contents(game, zone)), 0
        case (_, "open", (_, tool)):
            return str(game.components.card[tool].door), 0
    return effect_of(game, action), 0


def _volley(game: Game, attacks: list[Attack]) -> str:
    """Companions who fire together are all armed alike."""
    return f"{len(attacks)} shots, each {_chances(game, attacks[0])} · {_targets(game, attacks[0])}"


def _chances(game: Game, attack: Attack) -> str:
    chances, figures = odds(game, attack), profile(game, attack)
    rerolls, attacker = figures.rerolls, game.state.figures[attack.survivor]
    risk = f"⚠️ {percent(chances.friendly_fire)} Friendly Fire · " if chances.friendly_fire else ""
    if first := bystanders(game, attack, figures) * figures.friends_first:
        struck = listed((game.name(each.id) for each in first), "or")
        risk = f"{'⚠️' if shielded_by(game, attack) else '⚔️'} {percent(chances.hit)} to hit {struck} · "
        if not chances.kill:
            return risk + "no zombie can fall" if attack.zone in game.state.zombies else risk.removesuffix(" · ")
    elif rivals := listed((game.name(each.id) for each in rivals_in(game, attacker, attack.zone)), "or"):
        if attack.zone not in game.state.zombies:
            return f"⚔️ {percent(chances.hit)} to hit {rivals}"
        risk = f"⚔️ can hit {rivals} · " * figures.free_aim
    mishap = mishap_of(game.components)
    risk += f"{mishap.sign} {percent(chances.mishap)} {mishap.verb} · " * bool(chances.mishap)
    risk += "🌙 in the dark · " * is_blind_shot(game, attack)
    helped = f" with {listed(rerolls)}" * bool(rerolls)
    if attack.made(Manner.AT_BOTTLE):
        caught = f"⚠️ would catch {_caught(game, attack)} · " * bool(_caught(game, attack))
        return f"{caught}{risk}{percent(chances.hit)} to burst it{helped}"
    if not chances.kill:
        hardy = any(kind in figures.immune for kind in game.state.zombies.get(attack.zone, ()))
        return f"{risk}{'Berserkers shrug off shots' if hardy else 'too little Damage to kill'}"
    most = max(chances.kills)
    counts = sorted({max(2, round(chances.mean_kills)), most})
    more = [f"{percent(chances.kills.between(count))} for {count}" for count in counts if 1 < count <= most]
    return f"{risk}{', '.join([f'{percent(chances.kill)} to kill one', *more])}{helped}"


def _caught(game: Game, attack: Attack) -> str:
    """Name who stands in an attack's blast."""
    there = game.survivors_in(attack.zone) if attack.made(Manner.AT_BOTTLE) else ()
    return listed(game.name(figure.id) for figure in there)


def _aftermath(game: Game, attack: Attack) -> str:
    """Say what sets a shot apart, where its card alone does not."""
    if attack.card(game).boom:
        figures = profile(game, attack)
        rising = " and rising" * (attack.weapon == GATLING and wound_up(game, attack) < MOST_STEPS)
        return f"Boom, {figures.pool} dice, Damage {figures.damage}{rising}"
    emptied = attack.hooks(game).value(game, EMPTIES, attack, False) and not game.value(WITH_RELOAD, attack, False)
    return "then empty" * (emptied and not game.value_for(game.state.figures[attack.survivor], FREE_RELOAD, False))


def _perils(game: Game, action: Action) -> list[str]:
    """Say what the way itself would cost: fire, steam, and Corpse Piles that wake."""
    if not (game.get(Burning).zone or scalding(game) or game.get(Piles).dormant):
        return []
    events = rehearse(game, action).events
    rolls = sum(isinstance(event, BravedFire) for event in events)
    scalds = sum(event.wounds for event in events if isinstance(event, Wounded) and event.cause == STEAM)
    piles = [event.zone for event in events if isinstance(event, SpawnTokenAdded) and event.kind == PILE]
    return [
        f"🔥 {counted(rolls, 'roll')} for the fire" * bool(rolls),
        f"♨️ {counted(scalds, 'Wound')} from steam" * bool(scalds),
        f"🪦 wakes the Corpse Pile in {listed(piles)}" * bool(piles),
    ]


def _pitfall(game: Game, action: Action, zone: str) -> str:
    """Say what entering a Zone on foot would set off."""
    if game.state.figures[action.survivor] in aloft(game):
        return ""
    if zone in hidden_tents(game):
        return "⛺ draws a zombie card"
    return "⚠️ 3 Actions to climb out" if zone in game.mission.holes else "❗ Event Trigger" * would_trip(game, zone)


def _stirs(game: Game, action: Action) -> str:
    """Say how many zombies would see a light after this."""
    after, attack = game.fork(), attack_of(game, action)
    if attack:
        after.emit(Attacked(attack))
    else:
        after = rehearse(game, action).game
    seeing = sum(sum(there.values()) for there in roused(after).values())
    return f"👀 {counted(seeing, 'zombie')} will see light" if seeing else "no zombie will see light"


def _targets(game: Game, attack: Attack) -> str:
    """Name the zombies there: in the order that hits must take them, where it is not free."""
    there, kinds = game.state.zombies.get(attack.zone, {}), game.components.zombie
    if profile(game, attack).free_aim or attack.made(Manner.AT_BOTTLE):
        return horde.describe(game.components, there)
    ranks = sorted({kinds[kind].priority for kind in there})
    groups = ({kind: count for kind, count in there.items() if kinds[kind].priority == rank} for rank in ranks)
    return ", then ".join(horde.describe(game.components, group) for group in groups)
