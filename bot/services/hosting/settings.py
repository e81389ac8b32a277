"""What whoever hosts the bot has decided."""

from typing import NamedTuple

from bot.services.hosting.limits import Limits
from bot.store.vault import Vault


class Hosting(NamedTuple):
    """With no `vault` there are no backups. A server's data is kept for so many days after it removes the bot."""

    limits: Limits = Limits()
    vault: Vault | None = None
    operator_channel: int | None = None
    days_after_removal: int = 30
    contact: str = ""
