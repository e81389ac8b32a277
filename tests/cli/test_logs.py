import logging

from pydantic import TypeAdapter

from bot.cli.logs import Discreet
from bot.ui import mishaps


def test_a_bug_is_logged_with_its_place_and_id_but_not_with_what_was_typed(caplog):
    typed = "".join(reversed("terces"))
    try:
        try:
            TypeAdapter(int).validate_python(typed)
        except ValueError as error:
            raise KeyError(typed) from error
    except KeyError as error:
        error_id = mishaps.report(error, "Game 3 failed.")

    [record] = caplog.records
    written = Discreet().format(record)

    assert (record.levelno, typed in written) == (logging.ERROR, False)
    assert all(part in written for part in ("Game 3 failed.", "ValidationError", "KeyError", __file__, error_id))
