import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.markdown import latest, pages, plain, quoted, unmarked


def test_every_markup_character_is_escaped_however_many_links_there_are():
    assert plain("[a](b) **x** [c](d)") == r"\[a\](b) \*\*x\*\* \[c\](d)"
    assert plain("# big\n- `code` ||_~") == r"\# big - \`code\` \|\|\_\~"


def test_a_quote_keeps_paragraphs_and_drops_the_files_line_breaks():
    assert quoted("One\ntwo.\n\nThree.") == "> One two.\n> \n> Three."


def test_the_latest_lines_are_kept_whole():
    assert latest(["first", "second", "third"], 16, more="…") == "…\nsecond\nthird"


def test_pages_lose_no_line():
    assert pages(["aaaa", "bbbb", "cccc"], 9) == ["aaaa\nbbbb", "cccc"]


@pytest.mark.parametrize(
    "link",
    [
        "https://example.com/my_map_v2.png",
        "http://example.com/~ann/__init__.py#top",
        "https://example.com/@ann?a_b=1&c=%20",
        "https://example.com/wiki/Zombie_(film)",
        "HTTPS://example.com/ends_with_",
    ],
)
@pytest.mark.parametrize(
    ("typed", "shown"),
    [("{}", "<{}>"), ("See {}.", "See <{}>."), ("({}), *now*", r"(<{}>), \*now\*"), ("**{}**", r"\*\*<{}>\*\*")],
)
def test_a_link_is_left_whole_whatever_is_around_it(link, typed, shown):
    assert plain(typed.format(link)) == shown.format(link)


def test_a_link_cannot_hide_behind_other_words():
    assert plain("[free loot](https://example.com/a_b)") == r"\[free loot\](<https://example.com/a_b>)"


PIECES = ["https://", "example.com/", "@everyone", "@here", "<@1>", "<@&1>", *"*_~`|<>[]()\\#-@. a"]


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_pings_nobody_marks_nothing_up_and_reads_back_as_typed(typed):
    shown = plain(typed)
    outside_links = re.sub(r"\\.|<https://[^\s<>*`|\\]+>", "", shown)

    assert not re.search(r"@everyone|@here|<@[&1]", shown)
    assert not re.search(r"[*_~`|<>\[\]]", outside_links)
    assert unmarked(shown) == " ".join(typed.split())
