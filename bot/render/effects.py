"""What an action with no roll would bring about, in a few words of plain text."""

from bot.content.names import counted, listed
from bot.engine.events import Event
from bot.engine.game import Game
from bot.engine.verbs import Action
from bot.render.look import contents
from bot.rules import horde
from bot.rules.classic import ultrared_gear
from bot.rules.forecast import rehearse
from bot.rules.hits import Killed
from bot.rules.inventory import card_of, item_name, names
from bot.rules.steam.machines import Pipework, machine_at
from bot.rules.steam.refills import NOZZLE
from bot.rules.western.corpse_piles import PileMadeSafe
from bot.rules.western.spawn_tokens import SpawnTokensMoved


def effect_of(game: Game, action: Action) -> str:
    zone = game.state.figures[action.survivor].zone
    match action:
        case (_, "sprinkle", _):
            return listed(filter(None, (_blessing(game, event) for event in rehearse(game, action).events)))
        case (_, "vade-retro", (target,)):
            return horde.describe(game.components, game.state.zombies[target])
        case (_, "plant", (target,)):
            return ", ".join(contents(game, target))
        case (_, "refill", (_, source)) if source != NOZZLE:
            card = game.components.card[card_of(source)]
            return "uses it up" if card.bottle else f"Depletes the {item_name(game, card.id)}"
        case (_, "switch", _) if (machine := machine_at(game, zone)) and machine.nozzle in game.get(Pipework).broken:
            return f"{'starts' if zone in game.get(Pipework).off else 'stops'} the Steam Jet"
        case (_, "search", _) if machine_at(game, zone):
            return "for an Invention"
    return _in_the_classic_boxes(game, action)


def _in_the_classic_boxes(game: Game, action: Action) -> str:
    match action:
        case (_, "send", (_, target)):
            return "⚠️ " * (target in game.state.zombies) + ", ".join(contents(game, target))
        case (_, "discard", (key,)) if game.components.card[card_of(key)].ultrared:
            return f"gives {ultrared_gear.REWARD} XP"
        case (_, "combine", (card,)):
            return f"from {names(game, game.components.card[card].parts)}"
        case (_, "smash", (_, tool)):
            return str(game.components.card[tool].door)
        case (_, "team", (_, target, _)) if target in game.state.zombies:
            return horde.describe(game.components, game.state.zombies[target])
    return ""


def _blessing(game: Game, event: Event) -> str:
    match event:
        case Killed():
            return f"kills the {horde.describe(game.components, event.horde)}"
        case PileMadeSafe():
            return "makes the Corpse Pile safe"
        case SpawnTokensMoved():
            return f"drives {counted(event.count, 'Spawn token')} to {event.zone}"
    return ""
