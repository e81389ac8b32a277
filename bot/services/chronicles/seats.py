"""Joining a Chronicles campaign, handing Survivors on, and who is a GM."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from bot.campaign.team import Person
from bot.chronicles import creation, file
from bot.chronicles.character import Character
from bot.chronicles.creation import Draft
from bot.services.caller import RefusedError
from bot.services.chronicles.sitting import Sitting

_MOST_DRAFTS = 25


def join(sitting: Sitting, who: Character) -> None:
    creation.join(sitting.game, who)
    _take(sitting, who)


def bring_in(sitting: Sitting, name: str, raw: bytes) -> None:
    _take(sitting, file.bring_in(sitting.game, name, raw))


def draft(sitting: Sitting) -> Draft:
    if (found := sitting.table.affairs.drafts.get(sitting.caller.user)) is None:
        raise RefusedError("You have no Survivor in the making. Start one with /character create and an archetype.")
    return found


def start_draft(sitting: Sitting, archetype: str | None, bio: dict[str, str]) -> None:
    """Go on with the caller's draft, unless they name another archetype."""
    drafts, user = sitting.table.affairs.drafts, sitting.caller.user
    if archetype and (user not in drafts or drafts[user].archetype != archetype):
        if user not in drafts and len(drafts) >= _MOST_DRAFTS:
            del drafts[next(iter(drafts))]
        drafts[user] = Draft(archetype)
    redraft(sitting, lambda old: replace(old, bio={**old.bio, **bio}))


def redraft(sitting: Sitting, change: Callable[[Draft], Draft]) -> None:
    sitting.table.affairs.drafts[sitting.caller.user] = change(draft(sitting))


def finish_draft(sitting: Sitting, *, with_prologue: bool) -> None:
    join(sitting, who := creation.finished(draft(sitting)))
    del sitting.table.affairs.drafts[sitting.caller.user]
    if with_prologue:
        creation.prologue(sitting.game, who)


def order(sitting: Sitting, typed: str | None, given: Mapping[str, Any]) -> None:
    """Change the standing orders that are given. They are the player's, so no undo takes them back."""
    who = sitting.survivor(typed)
    who.orders = replace(who.orders, **{key: value for key, value in given.items() if value is not None})
    if not any(prompt.is_routine(sitting.game) for prompt in sitting.game.prompts.values()):
        sitting.undoable = False


def bench(sitting: Sitting, typed: str | None) -> None:
    who = sitting.survivor(typed)
    if sitting.game.fighter(who) and not sitting.is_gm:
        raise RefusedError(f"{who.name} is in a fight. Ask the GM, or use /away to have them played for you.")
    creation.bench(sitting.game, who)


def hand(sitting: Sitting, typed: str | None, to: Person) -> None:
    who = sitting.survivor(typed)
    if not sitting.is_gm and sitting.table.party.owner(who.id).id != sitting.caller.user:
        raise RefusedError(f"You only stand in for {who.name}'s player. Ask the GM.")
    sitting.seat(to.id, to.name, who.id)
    sitting.undoable = False
    sitting.game.tell("gm", f"is now played by {sitting.known(to).name}.", who)


def leave(sitting: Sitting) -> None:
    sitting.require_seat()
    unseat(sitting, sitting.caller.user, "leaves the campaign")


def unseat(sitting: Sitting, user: int, why: str) -> None:
    """Take a chair away. Its Survivors go to a GM, and sit out until they are handed on."""
    table, leaver = sitting.table, sitting.table.party.player(user)
    if leaver is None:
        raise RefusedError("They have left the campaign already.")
    if table.is_gm(user):
        _dismiss(sitting, user)
    heir = next(each for each in table.party.people if table.is_gm(each.id))
    for name in leaver.survivors:
        sitting.seat(heir.id, heir.name, name)
        if table.game[name].standing == "playing":
            creation.bench(table.game, table.game[name])
    table.affairs.party = replace(table.party, players=tuple(each for each in table.party.people if each.id != user))
    sitting.undoable = bool(table.game.lines)  # undo can bring their Survivors back, but not the player
    table.game.tell("gm", f"{leaver.name} {why}.")


def appoint(sitting: Sitting, person: Person) -> None:
    """Make someone a GM, or unmake them. A moderator may too, so that a campaign outlives its GM."""
    require_authority(sitting)
    if was_gm := sitting.table.is_gm(person.id):
        _dismiss(sitting, person.id)
    else:
        sitting.seat(person.id, person.name)
        sitting.table.affairs.gms.append(person.id)
    sitting.undoable, sitting.place = False, sitting.table.channel  # never in a thread that some cannot see
    role = "is no longer a GM" if was_gm else "is now a GM, and can read every secret"
    sitting.game.tell("gm", f"By the word of {sitting.caller.name}, {sitting.known(person).name} {role}.")


def end(sitting: Sitting) -> None:
    require_authority(sitting)
    sitting.table.live = sitting.undoable = False
    sitting.place = sitting.table.channel
    sitting.game.tell("scene", f"{sitting.game.title} has ended")
    sitting.game.tell("detail", "/chronicle export still gives its log, and /character export a Survivor.")


def _take(sitting: Sitting, who: Character) -> None:
    sitting.seat(sitting.caller.user, sitting.caller.name, who.id)
    sitting.game.tell("detail", f"{who.name} is played by {sitting.caller.name}.")


def _dismiss(sitting: Sitting, user: int) -> None:
    affairs = sitting.table.affairs
    if affairs.gms == [user]:
        raise RefusedError("A campaign needs a GM. Name another with /chronicle gm first, or use /chronicle end.")
    affairs.gms.remove(user)
    affairs.party = replace(affairs.party, host=affairs.gms[0])


def require_authority(sitting: Sitting) -> None:
    if not sitting.caller.moderator:
        sitting.require_gm()
