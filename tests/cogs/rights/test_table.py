"""Holds the bot to the table of rights."""

import pytest
from discord import app_commands

from bot.ui.controls import Control, Kind
from tests.club import Member
from tests.cogs.rights import scenes
from tests.cogs.rights.table import ANYONE_ANYWHERE, PARTS, RIGHTS


def every_command(club):
    return [each for each in club.server.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]


def leaked(text, role):
    return [secret for secret, readers in scenes.SECRETS.items() if secret in text and role not in readers]


async def test_every_command_and_every_kind_of_control_has_a_row(club):
    assert {row.name for row in RIGHTS if not row.on} == {each.qualified_name for each in every_command(club)}
    assert {row.name for row in RIGHTS if row.on} == set(Kind)


async def faults(stage, row):
    """Try a row as everyone whom it names, and yield whatever goes otherwise than it says."""
    await stage.set(row.scene)
    may, before = row.who.may.split(), stage.stored()
    kind = Kind.ACT if row.name is Kind.TRADE else row.name  # which opens the form
    control = Control(kind, *await row.on(stage), row.value) if row.on else None
    first = stage.cast[may[0]]
    tries = [
        (role, stage.cast.get(role) or Member(first.actor, stage.next_door), control, False)
        for role in row.who.may_not.split()
    ]
    if control and control.game:
        tries.append((f"{may[0]}, with an old control", first, control._replace(game=scenes.BYGONE), False))
    tries += [(role, stage.cast[role], control, True) for role in may]
    for role, member, used, allowed in tries:
        answer = await (stage.click(member, used, row.given) if used else stage.command(member, row.name, row.given))
        changed = stage.stored() != before
        if answer.refused == allowed:
            yield f"{role} is {'refused' if allowed else 'let through'}: {answer.text[:200]}"
        if changed and (row.who.looks or not allowed):
            yield f"{role} changes the database"
        for secret in leaked(answer.everything, role):
            yield f"{role} learns {secret}"
        if changed:
            await stage.set(row.scene)


@pytest.mark.parametrize("part", PARTS)
async def test_those_who_may_can_and_the_others_are_refused_change_nothing_and_learn_no_secret(stage, part):
    found = [f"{'' if row.on else '/'}{row.name}: {fault}" for row in PARTS[part] async for fault in faults(stage, row)]

    assert not found, "\n".join(found)
    assert leaked("".join(str(post.parts) for post in stage.posts), "the channel") == []


async def test_outside_a_server_there_are_just_the_commands_for_anyone_anywhere_and_they_work(stage):
    rows = [row for row in RIGHTS if row.who is ANYONE_ANYWHERE and not row.on]
    installable = [each for each in stage.server.bot.tree.get_commands() if 1 in installs(stage, each)]
    user = stage.cast["onlooker"].actor.user

    assert set(user.available_commands()) == {row.name for row in rows}
    assert {each.name for each in installable} == {row.name.split()[0] for row in rows}
    for row in rows:
        await stage.set(row.scene)
        assert not stage.answer(await user.slash(row.name, **row.given)).refused, row.name


def installs(stage, command):
    """Return how Discord is told that a command can be installed: 0 to a server, 1 to a user."""
    return command.to_dict(stage.server.bot.tree)["integration_types"]


async def suggested(stage, role, typed):
    """Return all that any option of any command suggests to someone."""
    options = [
        (command.qualified_name, option.display_name)
        for command in every_command(stage)
        for option in command.parameters
        if option.autocomplete
    ]
    return {f"/{' '.join(each)}": await stage.cast[role].suggestions(*each, typed) for each in options}


async def test_autocomplete_suggests_the_gms_secrets_to_the_gm_alone_and_changes_nothing(stage):
    await stage.set(scenes.BOTH_GAMES)
    before = stage.stored()

    for role in ("other", "moderator"):
        found = await suggested(stage, role, scenes.STEM)
        assert [option for option in found if leaked(str(found[option]), role)] == []
    for option in (("gm npc", "name"), ("gm group", "name"), ("gm reveal", "step"), ("gm undo", "step")):
        assert scenes.GM_NOTE in str(await stage.ann.suggestions(*option, scenes.STEM))
    assert stage.stored() == before


async def test_autocomplete_suggests_a_rival_neither_the_other_teams_plans_nor_its_moves(stage):
    await stage.set(scenes.DUEL)

    assert leaked(str(await suggested(stage, "other", scenes.STEM)), "other") == []
    assert await stage.cat.suggestions("act", "action") == {}
    assert await stage.cat.suggestions("move", "zone", survivor="Amy") == {}
    assert "B1" in await stage.ann.suggestions("move", "zone", survivor="Amy")


async def test_autocomplete_suggests_nothing_of_another_server_nor_games_that_one_has_no_say_over(stage):
    await stage.set(scenes.NOTHING)
    untouched = await suggested(stage, "foreigner", "")

    await stage.set(scenes.BOTH_GAMES)

    assert await suggested(stage, "foreigner", "") == untouched
    assert [await stage.cat.suggestions(command, "game") for command in ("setup end", "game move")] == [{}, {}]
    assert len(await stage.cast["moderator"].suggestions("setup end", "game")) == 2
    assert "Street" in await stage.cast["onlooker"].suggestions("mission show", "name")
