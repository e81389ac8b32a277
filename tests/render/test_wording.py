import pytest

from bot.render.markdown import latest, pages, plain, quoted
from bot.render.wording import percent


def test_every_markup_character_is_escaped_however_many_links_there_are():
    assert plain("[a](b) **x** [c](d)") == r"\[a\](b) \*\*x\*\* \[c\](d)"
    assert plain("# big\n- `code` ||_~") == r"\# big - \`code\` \|\|\_\~"


def test_a_quote_keeps_paragraphs_and_drops_the_files_line_breaks():
    assert quoted("One\ntwo.\n\nThree.") == "> One two.\n> \n> Three."


def test_the_latest_lines_are_kept_whole():
    assert latest(["first", "second", "third"], 16, more="…") == "…\nsecond\nthird"


def test_pages_lose_no_line():
    assert pages(["aaaa", "bbbb", "cccc"], 9) == ["aaaa\nbbbb", "cccc"]


@pytest.mark.parametrize(("chance", "shown"), [(0, "0%"), (0.001, "1%"), (0.75, "75%"), (0.999, "99%"), (1, "100%")])
def test_a_chance_never_rounds_to_certainty(chance, shown):
    assert percent(chance) == shown
