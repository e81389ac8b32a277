import re
from pathlib import Path

import pytest

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def test_the_engine_example_runs():
    [example] = re.findall(r"```python\n(.*?)```", Path("docs/architecture.md").read_text(encoding="utf-8"), re.DOTALL)

    assert "assert" in example
    exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_to_files_that_exist(page):
    targets = re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []
