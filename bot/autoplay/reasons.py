"""Says in one sentence why a plan starts as it does."""

from collections.abc import Callable

from bot.autoplay.flying import landing_place
from bot.autoplay.goals import due_bursts, wanted_cards, wanted_fires, wanted_switches
from bot.autoplay.hazards import hot_jets
from bot.autoplay.leads.classic import AIRLIFT
from bot.autoplay.outlook import Outlook
from bot.autoplay.planner import Plan
from bot.autoplay.scenes import Scene, stage
from bot.engine.game import Game
from bot.engine.state import Figure, Horde
from bot.engine.verbs import Action
from bot.rules import abominations, horde
from bot.rules.activation import ZombiesAttacked
from bot.rules.adrenaline import danger, next_skill_at
from bot.rules.attacks import Manner, weapon_name
from bot.rules.cars.driving import Drive
from bot.rules.classic.vehicles.helicopter import Fly
from bot.rules.combat import attack_of, attacks_of
from bot.rules.crates import Crates, Loot
from bot.rules.forecast import forecast
from bot.rules.inventory import item_name, names, split_keys
from bot.rules.ko import lying
from bot.rules.odds import odds
from bot.rules.skills.dashing import FieldMedic
from bot.rules.steam.machines import machine_at
from bot.rules.western.spawn_tokens import PILE, SpawnTokens, Token
from bot.rules.western.train import in_its_path
from bot.rules.western.wagon import Haul

# What a Survivor goes somewhere to do, as in "In C4, Amy can ...".
_PURPOSES = {
    "take": "take the Objective",
    "read": "take the card",
    "rescue": "rescue a fallen friend",
    "rally": "rally the Companion",
    "loot": "take the crate",
    "search": "search",
    "rummage": "search the car",
    "open": "open the door",
    "escape": "escape",
    "melee": "strike at the zombies",
    "shoot": "shoot at {}",
    "throw": "set fire to {}",
    "get-in": "get in the car",
    "switch": "turn the Switch Off",
    "refill": "Refill a weapon",
    "plant": "put a Steam Bottle in {}",
    "detonate": "shoot the Steam Bottle in {}",
    "sprinkle": "sprinkle {}",
    "vade-retro": "halt the zombies in {}",
    "gatling": "fire the Gatling at {}",
    "haul": "haul the Wagon",
    "load": "load the Wagon",
    "pull": "pull the switch",
    "rotate": "turn the gate",
    "barricade": "build the barricade towards {}",
    "smash": "break the barricade towards {}",
    "pry": "have the Handyman open the way to {}",
    "volley": "have a Companion fire at {}",
    "bite": "set the dog on the zombies",
}


def explain(outlook: Outlook, plan: Plan) -> str:
    action, game, figure = plan.actions[0], outlook.game, outlook.figure
    if action.verb == FieldMedic.name and action.args[1]:
        return f"{game.name(action.args[1])} is hurt, and {game.name(figure.id)} can heal a Wound for free."
    if action.verb == Haul.name:
        return f"The mission needs the Wagon in {outlook.errand.haul.way_from(figure.zone)[-1]}, and this is the way."
    if action.verb == Fly.name:
        return f"The helicopter is making for {landing_place(game, figure, outlook.errand)}, and this is the way."
    if zone := game.hooks(figure).verbs[action.verb].destination(game, figure, action.args):
        return _hazard(game, figure) or _go(outlook, plan, zone)
    return _REASONS[action.verb](outlook, plan)


def _hazard(game: Game, figure: Figure) -> str | None:
    if figure.zone in in_its_path(game):
        return f"The Train is about to run over {figure.zone}."
    return (
        f"The Steam Jet would scald {game.name(figure.id)} in {figure.zone}." if figure.zone in hot_jets(game) else None
    )


def _go(outlook: Outlook, plan: Plan, zone: str) -> str:
    game, figure, action, start = outlook.game, outlook.figure, plan.actions[0], outlook.start
    name, there = game.name(figure.id), start._replace(zone=zone)
    if action.verb == Drive.name:
        if rammed := [attack for attack in attacks_of(game, action) if attack.zone in game.state.zombies]:
            return f"Driving fast runs into {_crowd(game, game.state.zombies[rammed[0].zone])} in {rammed[0].zone}."
    elif (attackers := _attackers(outlook, start)) and not _attackers(outlook, there):
        return f"{_crowd(game, attackers)} would attack {name} in {figure.zone}, and nothing would in {zone}."
    if purpose := _purpose(plan):
        return f"In {zone}, {name} can {purpose}."
    if zone == outlook.errand.place:
        return f"The team is making for {_goal(outlook)}."
    if outlook.steps_left(zone) < outlook.steps_left(figure.zone):
        return f"{zone} is on the way to {_goal(outlook)}."
    if plan.end.zone != zone:
        return f"From {zone}, {name} can go on to {plan.end.zone}."
    if outlook.peril(there) < outlook.peril(start):
        return f"The team is safer with {name} in {zone} than in {figure.zone}."
    if outlook.stray(zone) < outlook.stray(figure.zone):
        return f"{zone} is nearer to the rest of the team."
    return f"{name} can do more for the team from {zone} than from {figure.zone}."


def _attack(outlook: Outlook, plan: Plan) -> str:
    game, attack = outlook.game, attacks_of(outlook.game, plan.actions[0])[0]
    chances = odds(game, attack)
    risk = f", and {chances.friendly_fire:.0%} to hit a friend" if chances.friendly_fire else ""
    mishap = "Deplete" if attack.made(Manner.STEAM) else "Break"
    risk = risk or (f", and {chances.mishap:.0%} to {mishap}" if chances.mishap else "")
    target = f"{_crowd(game, game.state.zombies[attack.zone])} in {attack.zone}"
    if not chances.kill:
        return f"{target}: each shot in a row adds Damage, until it is enough."
    return f"{target}: {min(chances.kill, 0.99):.0%} to kill with the {weapon_name(game, attack.weapon)}{risk}."


def _throw(outlook: Outlook, plan: Plan) -> str:
    zone = plan.actions[0].args[0]
    if zone in wanted_fires(outlook.game):
        return f"The mission needs {zone} set on fire, and no friend stands there."
    return (
        f"{zone} holds {_crowd(outlook.game, outlook.game.state.zombies[zone])} and no friend, which is worth a fire."
    )


def _plant(outlook: Outlook, plan: Plan) -> str:
    game, zone = outlook.game, plan.actions[0].args[0]
    if zone in due_bursts(game):
        return f"The mission needs a Steam Bottle to burst in {zone}."
    return f"One hit on a Steam Bottle would kill {_crowd(game, game.state.zombies[zone])} in {zone}."


def _detonate(outlook: Outlook, plan: Plan) -> str:
    game, attack = outlook.game, attack_of(outlook.game, plan.actions[0])
    assert attack is not None
    return (
        f"{min(odds(game, attack).hit, 0.99):.0%} to burst the Steam Bottle in {attack.zone}, and no friend is there."
    )


def _sprinkle(outlook: Outlook, plan: Plan) -> str:
    game, zone = outlook.game, plan.actions[0].args[0]
    if monsters := horde.on_board(game, game.components.kinds(abominations.FAMILY)).get(zone):
        return f"Holy Water kills {_crowd(game, monsters)} in {zone}, with no roll."
    if Token(PILE, zone) in game.get(SpawnTokens).tokens:
        return f"The Corpse Pile in {zone} will spawn no more."
    return f"Holy Water drives the Spawn token in {zone} to the Starting Spawn Zone."


def _switch(outlook: Outlook, plan: Plan) -> str:
    machine = machine_at(outlook.game, outlook.figure.zone)
    assert machine is not None
    if machine.switch in wanted_switches(outlook.game):
        return "The mission needs this Switch turned Off."
    return f"That stops the Steam Jet in {machine.nozzle}."


def _open(outlook: Outlook, plan: Plan) -> str:
    waiting = sum(not other.acted for other in outlook.others)
    backup = f", and {waiting} more can still act" if waiting else ""
    if outlook.errand.route.onward.get(outlook.figure.zone) != plan.actions[0].args[0]:
        return f"Opening this door takes the card on it{backup}."
    return f"This door is on the way to {_goal(outlook)}{backup}."


def _read(outlook: Outlook, plan: Plan) -> str:
    card = plan.actions[0].args[0]
    why = "a goal asks for it" if card in wanted_cards(outlook.game) else "it may hold something of use"
    return f"The card {outlook.game.mission.titles[card]} is within reach, and {why}."


def _rescue(outlook: Outlook, plan: Plan) -> str:
    fallen = plan.actions[0].args[0]
    return f"{outlook.game.name(fallen)} dies at the end of round {lying(outlook.game)[fallen]}, unless rescued."


def _bonus(outlook: Outlook, plan: Plan) -> str:
    name = outlook.game.name(outlook.figure.id)
    return f"With one more Action, {name} can {_purpose(plan) or f'end the turn better placed, in {plan.end.zone}'}."


def _reorganize(outlook: Outlook, plan: Plan) -> str:
    game, name = outlook.game, outlook.game.name(outlook.figure.id)
    held = names(game, split_keys(plan.actions[0].args[0]))
    if (purpose := _purpose(plan)) and plan.actions[1].verb in ("open", "melee", "shoot", "throw", "sprinkle"):
        return f"With {held} in Hand, {name} can {purpose}."
    return f"{name} is better off with {held} in Hand."


def _trade(outlook: Outlook, plan: Plan) -> str:
    game, (partner, gift, request) = outlook.game, plan.actions[0].args
    if gift and split_keys(gift)[0] in game.state.figures:
        return f"The mission needs one Survivor to lead more Companions, and {game.name(partner)} leads the most."
    if gift and request:
        return f"Swapping {names(game, [gift])} for {names(game, [request])} leaves the two better armed between them."
    giver, taker = (outlook.figure.id, partner) if gift else (partner, outlook.figure.id)
    return f"{game.name(taker)} has more use for the {names(game, [gift or request])} than {game.name(giver)} has."


def _eat(outlook: Outlook, plan: Plan) -> str:
    game, figure = outlook.game, outlook.figure
    name, points = game.name(figure.id), game.components.card[plan.actions[0].args[0]].food
    if (start := next_skill_at(game, figure)) and figure.adrenaline + points >= start:
        free = ", and the zombie cards get no worse" if figure.level < danger(game) else ""
        return f"{points} Adrenaline bring {name} a new Skill{free}."
    return f"{points} Adrenaline take {name} nearer to a Skill without raising the Danger Level."


def _board(outlook: Outlook, plan: Plan) -> str:
    if outlook.errand.what == AIRLIFT:
        return "The mission needs the helicopter flown, and it leaves once the team is aboard."
    if outlook.errand.drive.steps:
        return "The mission needs a car moved."
    if not outlook.errand.place or any(action.verb == Drive.name for action in plan.actions):
        return "A car covers two Zones an Action, and zombies cannot stop it."
    return f"A car is the quicker way to {_goal(outlook)}."


def _rummage(outlook: Outlook, plan: Plan) -> str:
    game = outlook.game
    if Loot.name not in game.scenario.hooks.verbs and outlook.figure.zone in game.get(Crates).zones:
        return "The Pimpmobile still holds its weapon."
    return "A police car gives a weapon, unless a zombie is hiding in it."


def _combine(outlook: Outlook, plan: Plan) -> str:
    return f"A {item_name(outlook.game, plan.actions[0].args[0])} is free to make, and of more use than its parts."


def _for_a_friend(sentence: str) -> Callable[[Outlook, Plan], str]:
    return lambda outlook, plan: sentence.format(outlook.game.name(plan.actions[0].args[0]))


def _end(outlook: Outlook, plan: Plan) -> str:
    name, zone = outlook.game.name(outlook.figure.id), outlook.figure.zone
    if attackers := _attackers(outlook, outlook.start):
        return f"{_crowd(outlook.game, attackers)} would attack in {zone}, but nothing that {name} can do is better."
    return f"No zombie would attack {name} in {zone} as things stand, and nothing else is worth an Action."


def _saying(sentence: str) -> Callable[[Outlook, Plan], str]:
    def say(outlook: Outlook, plan: Plan) -> str:
        name, zone = outlook.game.name(outlook.figure.id), outlook.figure.zone
        return sentence.format(*plan.actions[0].args, name=name, zone=zone)

    return say


def _purpose(plan: Plan) -> str | None:
    then: Action | None = plan.actions[1] if plan.actions[1:] else None
    return _PURPOSES[then.verb].format(*then.args) if then and then.verb in _PURPOSES else None


def _goal(outlook: Outlook) -> str:
    return f"{outlook.errand.what} in {outlook.errand.place}"


def _attackers(outlook: Outlook, scene: Scene) -> Horde:
    """Return the zombies that would attack the Survivor's Zone if they all activated now."""
    attackers: Horde = {}
    for event in forecast(stage(outlook.game, outlook.figure, scene).game).events:
        if isinstance(event, ZombiesAttacked) and event.zone == scene.zone:
            attackers |= event.horde  # Runners that attack twice are among those of the second attack
    return attackers


def _crowd(game: Game, zombies: Horde) -> str:
    return horde.describe(game.components, zombies) if len(zombies) == 1 else f"{sum(zombies.values())} zombies"


_REASONS: dict[str, Callable[[Outlook, Plan], str]] = {
    "melee": _attack,
    "shoot": _attack,
    "throw": _throw,
    "gatling": _attack,
    "plant": _plant,
    "detonate": _detonate,
    "sprinkle": _sprinkle,
    "switch": _switch,
    "refill": _saying("A Depleted weapon is of no use to {name} until it is Refilled."),
    "vade-retro": _saying("Halted, the zombies in {} neither move nor attack this round."),
    "load": _saying("The Wagon and the Objective are both in {zone}."),
    "open": _open,
    "read": _read,
    "rescue": _rescue,
    "bonus": _bonus,
    "light": _saying("Zombies that see a Light Beam get an extra Activation."),
    "reorganize": _reorganize,
    "trade": _trade,
    "eat": _eat,
    "end": _end,
    "get-in": _board,
    "get-out": _saying("From {zone}, {name} does better on foot."),
    "change-seat": _saying("{name} is of more use as the {}."),
    "reload": _saying("Loaded, it can fire again this turn."),
    "shove": _saying("The zombies in {zone} do less harm in {}."),
    "take": _saying("The Objective is right here in {zone}, and gives {name} Adrenaline."),
    "rally": _saying("A Companion dies to any Wound, and is safer with a Leader."),
    "loot": _saying("The crate is likely to hold a better weapon than {name} has."),
    "search": _saying("{zone} is clear, and the deck still has cards that {name} could use."),
    "rummage": _rummage,
    "volley": _attack,
    "bite": _attack,
    "combine": _combine,
    "discard": _saying("An Ultrared weapon is of no use below Red, and throwing it away gives {name} XP."),
    "heal": _for_a_friend("{} has a Wound, and healing it is free."),
    "lead": _for_a_friend("One more Action for {} costs nothing."),
    "pull": _saying("The team needs the switch in {zone} pulled to get any further."),
    "rotate": _saying("Turned {}, the gate opens the most of the way that is left."),
    "barricade": _saying("The mission needs the way to {} barricaded, and nobody is shut out by it."),
    "smash": _saying("The barricade towards {} stands in the team's way."),
    "pry": _saying("The way on leads through {}, and a Handyman opens it with no Noise."),
    "take-off": _saying("Everyone who can get a seat is aboard."),
    "land": _saying("{zone} is where the team needs to be."),
    "escape": _saying("The other goals are met, and the Exit is clear."),
}
