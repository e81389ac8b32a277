"""Whatever the GM starts and whichever buttons are pressed, the campaign stays whole and comes to rest."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.chronicles import creation, flow, hazards, missions, opposed, overrides, people, recovery, rolls, tasks, travel
from bot.chronicles.character import Orders
from bot.chronicles.combat import assault, hordes
from bot.chronicles.combat.fight import FIGHT
from bot.chronicles.combat.glance import glance
from bot.chronicles.naming import RuleError
from bot.chronicles.pools import Check
from bot.chronicles.shelter import phase
from bot.chronicles.state import Chronicle
from bot.chronicles.world import Goal
from bot.content.chronicles.book import book
from bot.content.chronicles.pieces import ACTIONS
from bot.content.model import LEVELS
from bot.engine.chance import Chance

STEPS = 150
STORED = TypeAdapter(Chronicle)


def deeds(game, random):
    def one(among):
        return random.choice(list(among))

    who, other = one(game.characters.values()), one(game.characters.values())
    staging = hordes.Staging(surprised=random.random() < 0.3, advantage=one([0, 0, 1]), ambush=True)
    mutation = one(["", "", *book().mutations])
    return [
        lambda: hordes.meet(game, hordes.horde(game, 1, one([0, 1, 4]), one(["walker", "dogz"]), mutation), staging),
        lambda: hordes.meet(game, hordes.pack_of(one(["walker", "brute"]), 2, mutation, [one(book().abilities)])),
        lambda: assault.begin(game, hordes.horde(game, 2, 1, mutation=mutation), staging),
        lambda: people.confront(game, one(["tough", "harmless", "teegan"]), 2, staging),
        lambda: travel.set_off(game, one(book().districts)),
        lambda: tasks.search(game, None, None),
        lambda: tasks.begin(game, "security", [Goal("The vault", 3)]),
        lambda: recovery.camp(game),
        lambda: recovery.treat(game, Check(who.id, "heal"), other),
        lambda: missions.draw_up(game, missions.Brief()),
        lambda: missions.achieve(game, game.mission.objectives[0].name if game.mission else ""),
        lambda: phase.come_home(game, 12),
        lambda: phase.settle_in(game),
        lambda: hazards.expose(game, who, one(hazards.HAZARDS), 2),
        lambda: opposed.oppose(game, who, other, "fight"),
        lambda: rolls.make(game, who, one(ACTIONS), rolls.Circumstances()),
        lambda: rolls.call_for(game, game.able, one(ACTIONS), rolls.Circumstances()),
        lambda: overrides.grant(game, who, one(book().gear), {}, broken=False),
        lambda: overrides.set_figure(game, who, "hp", "9"),
        lambda: overrides.set_figure(game, who, "adrenaline", "+20"),
        lambda: creation.bench(game, who),
    ]


def campaign(random):
    game = Chronicle("Random", Chance(str(random.random())))
    for archetype in random.sample(list(book().archetypes), random.randint(1, 5)):
        who = creation.ready_made(archetype, {})
        who.skills = dict(zip(LEVELS, ([skill] for skill in random.sample(list(book().skills), 4)), strict=True))
        who.orders = random.choice([Orders(), Orders("needed", 1, "always"), Orders("ask", 0, "ask", "ask", "ask")])
        creation.join(game, who)
    return game


def play(seed, steps):
    random = Random(seed)
    game = campaign(random)
    for _ in range(steps):
        flow.advance(game)
        yield game
        game.lines.clear()
        if game.prompts and random.random() < 0.85:
            number = random.choice(list(game.prompts))
            chosen = random.choice([None, random.choice(game.prompts[number].options(game)).value])
            with suppress(RuleError):
                flow.answer(trial := deepcopy(game) if game.prompts[number].secret else game, number, chosen)
                game = trial
        else:
            with suppress(RuleError):
                random.choice(deeds(trial := deepcopy(game), random))()
                game = trial


@pytest.mark.parametrize("seed", range(6))
def test_random_play_keeps_the_rules(seed):
    for game in play(seed, STEPS):
        for who in game.characters.values():
            assert 0 <= who.hp <= who.max_hp
            assert 0 <= who.stress <= who.max_stress
        items = [item.id for held in (game.loose, *(who.items for who in game.characters.values())) for item in held]
        assert len(items) == len(set(items))
        for prompt in game.prompts.values():
            values = [option.value for option in prompt.options(game)]
            assert prompt.text(game)
            assert prompt.default(game) in values
            assert len(set(values)) == len(values)
        assert not game.fight or (game.is_open(FIGHT) and glance(game))
        assert STORED.validate_json(STORED.dump_json(game)) == game
