import re
from pathlib import Path

import pytest

from bot.cli.failure import Failure
from bot.cli.settings import Settings, load_settings

EXAMPLE = Path(".env.example").resolve()
TOKEN = "MTIz.abc_d.ef-gh"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


def test_the_example_names_every_setting_and_works_as_it_is(env_file):
    env_file.write_bytes(EXAMPLE.read_bytes())

    assert re.findall(r"(?m)^#?(\w+)=", env_file.read_text()) == [name.upper() for name in Settings.model_fields]
    assert load_settings().discord_token is None


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeffDISCORD_TOKEN={TOKEN}\r\n",
        f'discord_token = "{TOKEN}"  # mine',
        f"export DISCORD_TOKEN=' {TOKEN} '\nOTHER=1\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_token(env_file, saved):
    env_file.write_bytes(saved.encode())

    assert load_settings().discord_token.get_secret_value() == TOKEN


def test_the_environment_wins_over_the_file(env_file, monkeypatch):
    env_file.write_text("DATA_DIR=from-file\nLOG_LEVEL=debug")
    monkeypatch.setenv("DATA_DIR", "from-environment")

    assert (load_settings().data_dir, load_settings().log_level) == (Path("from-environment"), "DEBUG")


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        (b"DISCORD_TOKEN=s3cret", "DISCORD_TOKEN is wrong: it is not a bot token"),
        (b"PLAYGROUND_PORT=eighty", "PLAYGROUND_PORT is wrong: input should be a valid integer"),
        (b"LOG_LEVEL=loud", "LOG_LEVEL is wrong: input should be 'DEBUG', 'INFO', 'WARNING' or 'ERROR'."),
        (f"DISCORD_TOKEN={TOKEN}".encode("utf-16"), ".env is not UTF-8 text. Save it as UTF-8."),
        (
            f"DISCORD_TOKN={TOKEN}".encode(),
            ".env sets DISCORD_TOKN, which is not a setting. Did you mean DISCORD_TOKEN?",
        ),
        (f"# mine\nDISCORD_TOKEN: {TOKEN}".encode(), ".env:2: This line must look like NAME=value."),
        (TOKEN.encode(), ".env:1: This line must look like NAME=value."),
    ],
)
def test_a_wrong_setting_is_one_line_that_shows_no_secret(env_file, saved, line):
    env_file.write_bytes(saved)

    with pytest.raises(Failure) as failure:
        load_settings()

    assert str(failure.value).startswith(line)
    assert not any(part in str(failure.value) for part in ("\n", "s3cret", TOKEN))


@pytest.mark.parametrize(("typed", "shards"), [("0-3", [0, 1, 2, 3]), ("7", [7]), ('" 4 - 5, 0,4"', [0, 4, 5])])
def test_shards_are_numbers_and_ranges(env_file, typed, shards):
    env_file.write_text(f"SHARD_COUNT=8\nSHARD_IDS={typed}")

    assert load_settings().shard_ids == shards


@pytest.mark.parametrize(("typed", "cause"), [("3-1", "rising ranges"), ("all", "such as 0-3"), ("8", "more than 8")])
def test_wrong_shards_are_explained(env_file, typed, cause):
    env_file.write_text(f"SHARD_COUNT=8\nSHARD_IDS={typed}")

    with pytest.raises(Failure, match=f"SHARD_IDS is wrong: .*{cause}"):
        load_settings()


def test_the_example_gives_the_real_defaults(env_file):
    defaults = load_settings().hosting
    env_file.write_text(re.sub(r"(?m)^#(\w+=)", r"\1", EXAMPLE.read_text()))

    assert load_settings().hosting == defaults
