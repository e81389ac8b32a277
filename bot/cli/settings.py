"""Settings, from the environment or from a `.env` file in the working folder."""

import re
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, PositiveInt, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from rapidfuzz import fuzz, process

from bot.cli.failure import Failure
from bot.services.hosting.limits import Limits
from bot.services.hosting.settings import Hosting
from bot.store.vault import DAYS_KEPT, Vault

PLAYGROUND = "playground.sqlite3"
_FILE = Path(".env")
_ENCODING = "utf-8-sig"  # Windows editors often start a UTF-8 file with a byte-order mark
_USUAL = Hosting()
_Days = Annotated[int, Field(ge=1, le=3650)]


class Settings(BaseSettings):
    """`.env.example` explains each of these."""

    model_config = SettingsConfigDict(
        env_file=_FILE, env_file_encoding=_ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    data_dir: Path = Path("data")
    playground_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: level.strip().upper())
    ] = "INFO"
    operator_channel: Annotated[int, Field(ge=1, lt=2**63)] | None = None
    operator_contact: Annotated[str, Field(max_length=200)] = ""
    backup_dir: Path | None = None
    backup_days: _Days = DAYS_KEPT
    days_after_removal: _Days = _USUAL.days_after_removal
    max_taps_per_user: PositiveInt = _USUAL.limits.taps_a_user
    max_taps_per_server: PositiveInt = _USUAL.limits.taps_a_server
    max_games_per_user: PositiveInt = _USUAL.limits.games_a_user
    max_games_per_server: PositiveInt = _USUAL.limits.games_a_server
    max_mb_per_server: PositiveInt = _USUAL.limits.megabytes_a_server
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @property
    def hosting(self) -> Hosting:
        limits = Limits(
            taps_a_user=self.max_taps_per_user,
            taps_a_server=self.max_taps_per_server,
            games_a_user=self.max_games_per_user,
            games_a_server=self.max_games_per_server,
            megabytes_a_server=self.max_mb_per_server,
        )
        return Hosting(limits, self.vault(), self.operator_channel, self.days_after_removal, self.operator_contact)

    def vault(self, *, playground: bool = False) -> Vault:
        """The playground has a file of its own, since simulated ids must never mix with real ones."""
        database = self.data_dir / (PLAYGROUND if playground else "zombicide.sqlite3")
        return Vault(database, self.backup_dir or self.data_dir / "backups", self.backup_days)

    def vault_in_use(self) -> Vault:
        """Return the real one, unless only the playground has ever run here."""
        real, playground = self.vault(), self.vault(playground=True)
        return playground if not (self.discord_token or real.is_used()) and playground.is_used() else real

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _ranges(cls, typed: str | None, others: ValidationInfo) -> list[int] | None:
        if typed is None:
            return None
        parts = [re.fullmatch(r"\s*([0-9]{1,5})(?:\s*[-–]\s*([0-9]{1,5}))?\s*", part) for part in typed.split(",")]
        ranges = [range(int(part[1]), int(part[2] or part[1]) + 1) if part else range(0) for part in parts]
        if not all(ranges):
            raise ValueError("it takes numbers and rising ranges, such as 0-3,8")
        shards = sorted({shard for each in ranges for shard in each})
        if shards[-1] >= (others.data.get("shard_count") or 0):
            raise ValueError(f"shards count from 0, so SHARD_COUNT must be set to more than {shards[-1]}")
        return shards

    @field_validator("discord_token", mode="before")
    @classmethod
    def _shaped_like_a_token(cls, token: str | None) -> str | None:
        """Catch the portal's other secrets, which are easily copied instead, before they cost a login."""
        if token and not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token.strip()):
            raise ValueError(
                "it is not a bot token, which has three parts with dots between. Copy it from the Bot page"
            )
        return token and token.strip()


def load_settings() -> Settings:
    try:
        _check_lines()
        return Settings()
    except UnicodeDecodeError as error:
        raise Failure(".env is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise Failure(f".env cannot be read: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise Failure(f"{str(first['loc'][0]).upper()} is wrong: {cause[0].lower()}{cause[1:]}.") from None


def _check_lines() -> None:
    """Refuse a line that would be passed over in silence, and so start the playground instead of the bot."""
    if not _FILE.is_file():
        return
    names = [name.upper() for name in Settings.model_fields]
    with _FILE.open(encoding=_ENCODING) as stream:
        for line in parse_stream(stream):
            if line.error or (line.key and line.value is None):
                raise Failure(f"{_FILE}:{line.original.line}: This line must look like NAME=value.")
            near = line.key and process.extractOne(line.key.upper(), names, scorer=fuzz.ratio, score_cutoff=85)
            if near and near[1] < 100:
                raise Failure(f"{_FILE} sets {line.key}, which is not a setting. Did you mean {near[0]}?")
