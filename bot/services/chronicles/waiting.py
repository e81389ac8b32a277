"""Who owes what, and the defaults that are taken for those who do not come."""

from collections.abc import Collection, Iterator

from bot.chronicles import flow
from bot.chronicles.levels import Advancement
from bot.chronicles.state import GM, TEAM, Chronicle, Prompt
from bot.content.names import listed
from bot.pacing.waits import Call
from bot.render.markdown import plain
from bot.store.chronicles.table import GmTable, Owing

# A search that fails roll after roll must still end the step.
_MOST_DEFAULTS = 200


def owing(table: GmTable, *, secret: bool = False) -> list[Owing]:
    """Return the open prompts that everyone may see or, with `secret`, the others."""
    game = table.game
    return [
        Owing(
            number,
            {GM: "GM", TEAM: "Anyone"}.get(prompt.owner) or game[prompt.owner].name,
            _asked(table, prompt),
            prompt.text(game),
            tuple(prompt.options(game)),
            isinstance(prompt, Advancement),
        )
        for number, prompt in game.prompts.items()
        if prompt.secret == secret and table.live
    ]


def calls(table: GmTable, now: float) -> Iterator[Call]:
    """Yield a call for each user's choices that lapse, and one for those that never do.

    The team's prompts go by their matter, so that a Search does not ping everyone after each roll.
    """
    hands: dict[tuple[int, bool], list[str]] = {}
    for each in owing(table):
        prompt = table.game.prompts[each.number]
        for user in each.users:
            hand = hands.setdefault((user, _can_default(prompt)), [])
            hand.append(prompt.matter if prompt.owner == TEAM else str(each.number))
    pace, covers = table.affairs.pace, table.affairs.pace.covers and not table.affairs.covered
    for (user, lapses), hand in hands.items():
        yield Call(user, "play" if lapses else "decide", pace, lapses and covers, now, tuple(hand))


def place_of(table: GmTable, user: int) -> int:
    """Return where someone was last asked for what they owe."""
    places = (table.affairs.places.get(each.number) for each in reversed(owing(table)) if user in each.users)
    return next(filter(None, places), table.channel)


def absent(table: GmTable) -> list[str]:
    """Return the Survivors whom nobody is there to play, unless that is all of them."""
    unminded = [who.id for who in table.game.party if not table.party.minder(who.id).present]
    return unminded * (len(unminded) < len(table.game.party))


def cover(game: Chronicle, owners: Collection[str], why: str, *, rounds: int = 0) -> bool:
    """Take these owners' defaults, through this round of a fight and so many more. Return whether there were any."""
    last_round, covered = (game.fight.round if game.fight else 0) + rounds, list[str]()
    for _ in range(_MOST_DEFAULTS):
        owed = (
            number for number, each in reversed(game.prompts.items()) if each.owner in owners and _can_default(each)
        )
        if (number := next(owed, None)) is None or (game.fight and game.fight.round > last_round):
            break
        if (owner := game.prompts[number].owner) not in covered:
            covered.append(owner)
            game.tell("detail", f"{why} for {'the team' if owner == TEAM else game[owner].name}.")
        flow.answer(game, number)
        flow.advance(game)
    return bool(covered)


def chores(table: GmTable, user: int) -> str:
    """Say in Markdown what someone is waited for."""
    asked = ((table.game.prompts[each.number].owner, each) for each in owing(table) if user in each.users)
    words = {GM: "make a ruling", TEAM: "help the team decide"}
    return listed(dict.fromkeys(words.get(owner, f"play **{plain(each.who)}**") for owner, each in asked))


def _can_default(prompt: Prompt) -> bool:
    return prompt.owner != GM and not isinstance(prompt, Advancement)


def _asked(table: GmTable, prompt: Prompt) -> tuple[int, ...]:
    """Someone who is away is asked only if nobody else could be."""
    party, game = table.party, table.game
    if prompt.owner == GM:
        players = [each for each in party.people if table.is_gm(each.id)]
    elif prompt.owner == TEAM:
        volunteers = [each.survivor for each in prompt.options(game) if each.survivor]
        anyone = not volunteers or not prompt.options(game)[0].survivor
        players = [party.minder(name) for name in ([who.id for who in game.party] if anyone else volunteers)]
    else:
        players = [party.minder(prompt.owner)]
    return tuple(dict.fromkeys(each.id for each in [each for each in players if each.present] or players))
