"""A campaign's sheets, in tables that a person can query."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from bot.campaign.posse import Offer, Trade
from bot.campaign.team import Keep, Page, Person, Team
from bot.rules.sheets import Sheet


def read_team(transaction: sqlite3.Connection, campaign: sqlite3.Row) -> Team:
    def rows(table: str) -> list[sqlite3.Row]:
        sql = f"SELECT * FROM {table} WHERE campaign_id = ? ORDER BY rowid"  # noqa: S608 (the names are below)
        return transaction.execute(sql, (campaign["id"],)).fetchall()

    skills, kept, achieved, posses = (defaultdict[int | None, tuple[str, ...]](tuple) for _ in range(4))
    rolls = defaultdict[int, tuple[Keep, ...]](tuple)
    for row in rows("campaign_skills"):
        skills[row["sheet"]] += (row["skill"],)
    for row in rows("equipment_kept"):
        kept[row["sheet"]] += (row["card"],)
    for row in rows("achievements"):
        achieved[row["sheet"]] += (row["name"],) * row["count"]
    for row in rows("posse_members"):
        posses[row["sheet"]] += (row["survivor"],)
    for row in rows("keep_rolls"):
        rolls[row["sheet"]] += (Keep(row["card"], tuple(map(int, row["dice"].split()))),)

    def page(row: sqlite3.Row) -> Page:
        at, holder = row["sheet"], Person(row["holder_id"], row["holder_name"]) if row["holder_id"] else None
        sheet = Sheet(row["cxp"], skills[at], row["bonus_actions"], kept=kept[at], marks=achieved[at], posse=posses[at])
        return Page(at, row["survivor"], holder, sheet, rolls[at])

    dead, won = tuple(row["survivor"] for row in rows("dead")), tuple(campaign["won"].split())
    return Team(tuple(map(page, rows("sheets"))), achieved[None], won, dead, campaign["leader"])


def write_team(transaction: sqlite3.Connection, campaign: int, team: Team) -> None:
    def insert(table: str, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            sql = f"INSERT INTO {table} VALUES (?{', ?' * len(row)})"  # noqa: S608 (the names are below)
            transaction.execute(sql, (campaign, *row))

    for table in ("sheets", "achievements", "dead"):
        transaction.execute(f"DELETE FROM {table} WHERE campaign_id = ?", (campaign,))  # noqa: S608
    for page in team.pages:
        at, sheet = page.number, page.sheet
        insert("sheets", [(at, page.survivor, *(page.holder or (None, None)), sheet.cxp, sheet.bonus)])
        insert("campaign_skills", ((at, skill) for skill in sheet.skills))
        insert("equipment_kept", ((at, card) for card in sheet.kept))
        insert("achievements", ((at, *counted) for counted in Counter(sheet.marks).items()))
        insert("posse_members", ((at, member) for member in sheet.posse))
        insert("keep_rolls", ((at, roll.card, " ".join(map(str, roll.dice))) for roll in page.rolls))
    insert("achievements", ((None, name, 1) for name in team.achievements))
    insert("dead", ((survivor,) for survivor in team.dead))


def read_offers(transaction: sqlite3.Connection, campaign: int) -> tuple[Offer, ...]:
    sql = "SELECT number, user_id, member, giver, taker, swap FROM posse_offers WHERE campaign_id = ? ORDER BY number"
    return tuple(Offer(number, by, Trade(*trade)) for number, by, *trade in transaction.execute(sql, (campaign,)))


def write_offers(transaction: sqlite3.Connection, campaign: int, offers: Iterable[Offer]) -> None:
    transaction.execute("DELETE FROM posse_offers WHERE campaign_id = ?", (campaign,))
    rows = [(campaign, number, by, *trade) for number, by, trade in offers]
    transaction.executemany("INSERT INTO posse_offers VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
