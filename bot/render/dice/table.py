"""Attacks, Keep rolls and Armor rolls as they fell."""

from collections.abc import Iterator, Sequence

from bot.content.names import counted
from bot.dice.pools import ArmorRoll, AttackRoll, Boost, KeepRoll, TableRoll, Throw
from bot.render.markdown import plain
from bot.render.wording import ALL_OUT, FULL_STEAM, dice_row, keep_row, risk_row

MARKS = {Boost.ALL_OUT: ALL_OUT.sign, Boost.STEAM: FULL_STEAM.sign}
FATES = {Boost.ALL_OUT: "broken", Boost.STEAM: "Depleted"}


def tell(roll: TableRoll, throws: Sequence[Throw]) -> str:
    match roll:
        case AttackRoll():
            headline, *lines = _attack(roll, throws[0])
        case KeepRoll():
            headline, *lines = _keep(roll, throws)
        case ArmorRoll():
            headline, *lines = _armor(roll, throws[0])
    label = f" · {plain(roll.label)}" * bool(roll.label)
    return "\n".join([f"## {headline}{label}", *lines, *(f"-# {note}" for note in roll.notes)])


def attack_name(roll: AttackRoll) -> str:
    pair, boost = roll.pool.weapons > 1, {Boost.ALL_OUT: ", All-Out", Boost.STEAM: ", Full Steam", None: ""}
    weapon = f"{'Dual ' * pair}{roll.weapon}" if roll.weapon else "Dual attack" if pair else "Attack"
    return f"{weapon}{boost[roll.boost]}"


def attack_figures(roll: AttackRoll) -> str:
    pool = roll.pool
    risk = f" + {pool.risk} {roll.boost.value}" if roll.boost else ""
    damage = f", Damage {roll.damage}" if roll.damage else ""
    return f"{counted(pool.dice, 'die', 'dice')}{risk} at {pool.accuracy}+{damage}"


def _attack(roll: AttackRoll, throw: Throw) -> Iterator[str]:
    boost, accuracy = roll.boost, roll.pool.accuracy
    hits = f"🎯 {counted(throw.hits, 'hit')}" if throw.hits else "No hits"
    yield f"{hits} · {_mishaps(boost, throw.mishaps)}" if boost and throw.mishaps else hits
    yield f"**{attack_name(roll)}**: {attack_figures(roll)}"
    if throw.standard:
        yield f"🎲 {dice_row(throw.standard, accuracy)}"
    if boost:
        yield f"{boost.value}: {risk_row(throw.risky, accuracy, MARKS[boost])}"
    if boost and throw.lost:
        weapon = roll.weapon or "weapon"
        which = "Both are" if throw.lost > 1 else f"{'One' if roll.pool.weapons > 1 else 'The'} {weapon} is"
        after = ": the hits count, then discard." if boost is Boost.ALL_OUT else " until Refilled. The hits count."
        yield f"**{which} {FATES[boost]}**{after}"


def _mishaps(boost: Boost, count: int) -> str:
    return f"{MARKS[boost]} {counted(count, 'Break') if boost is Boost.ALL_OUT else f'{count} Depleted'}"


def _keep(roll: KeepRoll, throws: Sequence[Throw]) -> Iterator[str]:
    kept = sum(throw.kept for throw in throws)
    yield f"🎒 {kept} of {len(throws)} kept" if len(throws) > 1 else "🎒 Kept" if kept else f"{MARKS[roll.boost]} Lost"
    for (name, keep), throw in zip(roll.cards, throws, strict=True):
        dice = keep_row(throw.risky, MARKS[roll.boost])
        card = card_name(name, keep)
        yield f"✅ **{card}**: {dice}" if throw.kept else f"❌ ~~{card}~~: {dice or 'no Keep value'}"


def card_name(name: str, keep: int) -> str:
    return f"{name} (Keep {keep})" if name and keep else name or f"Keep {keep}"


def _armor(roll: ArmorRoll, throw: Throw) -> Iterator[str]:
    attacks = roll.pool.dice
    yield f"🛡️ {throw.hits} of {counted(attacks, 'attack')} stopped"
    yield f"**Armor {roll.pool.accuracy}+** 🎲 {dice_row(throw.standard, roll.pool.accuracy)}"
