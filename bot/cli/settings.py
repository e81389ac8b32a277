"""Settings, from the environment or from a `.env` file in the working folder."""

import re
from pathlib import Path
from typing import Annotated, Literal

from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from rapidfuzz import fuzz, process

from bot.cli.failure import Failure

_FILE = Path(".env")
_ENCODING = "utf-8-sig"  # Windows editors often start a UTF-8 file with a byte-order mark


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
