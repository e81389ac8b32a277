"""Whether one more game may start: by a server's house rules, and within the host's limits."""

from bot.services.caller import Caller, RefusedError
from bot.services.hosting.limits import Limits
from bot.services.tables import Tables
from bot.store.servers import HouseRules


async def require_room(tables: Tables, caller: Caller) -> None:
    """Refuse a new game, campaign or chronicle. One that is on is never stopped by this."""
    rules, limits = await tables.games.servers.rules(caller.guild), tables.limits
    require_allowed_channel(rules, caller)
    if rules.roles and not (caller.moderator or {*rules.roles} & {*caller.roles}):
        raise RefusedError(
            "On this server only some roles may start a game, though anyone may join one. /setup show names them."
        )
    hosts, size = await tables.games.servers.usage(caller.guild)
    hosts.pop(caller.channel, None)
    if len(hosts) >= (most := most_games(rules, limits)):
        raise RefusedError(
            f"This server has as many games on as it may, which is {most}. Wait for one to finish, or ask a "
            "moderator to end one with /setup end."
        )
    if [*hosts.values()].count(caller.user) >= limits.games_a_user:
        raise RefusedError(
            f"You host as many games on this server as one person may, which is {limits.games_a_user}. /games lists "
            "them. End one, or have a friend start this one."
        )
    if size >= limits.megabytes_a_server << 20:
        raise RefusedError(
            f"This server's games fill the {limits.megabytes_a_server} MB that it may store. A moderator can delete "
            "the finished ones with /setup clear."
        )


def require_allowed_channel(rules: HouseRules, caller: Caller) -> None:
    if rules.channels and {caller.channel, caller.parent}.isdisjoint(rules.channels):
        raise RefusedError("This server keeps its games to some channels, and this is not one. /setup show names them.")


def most_games(rules: HouseRules, limits: Limits) -> int:
    return min(rules.most_games or limits.games_a_server, limits.games_a_server)
