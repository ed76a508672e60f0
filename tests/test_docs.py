import doctest
import json
import re
from dataclasses import fields

import pytest

from companion.table.game.history_hooks import HistoryHooks
from companion.table.game.rules import Kind
from companion.ui.game_screens import GameScreens
from tests.support.host import TOP

PAGES = [TOP / "README.md", TOP / "CHANGELOG.md", *sorted((TOP / "docs").glob("*.md"))]
ADDING_A_GAME = TOP / "docs/adding-a-game.md"
SOURCE_FOLDERS = [".ci", ".github", "assets", "benchmarks", "companion", "docs", "tests"]
SOURCES = [*TOP.iterdir(), *(path for name in SOURCE_FOLDERS for path in (TOP / name).rglob("*"))]
SOURCE_PATH = re.compile(r"(?:\.\w+/)?\w[\w.*/-]*(?:/|\.(?:py|js|html|toml|md|json|yml|png|svg))")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', prose(page)):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


def missing_paths(page):
    """A path may leave out its leading folders. A word in capitals stands for any name."""
    missing = []
    for path in filter(SOURCE_PATH.fullmatch, re.findall(r"`([^`]+)`", prose(page))):
        pattern = re.sub(r"\b[A-Z]+\b", "*", path)
        if not any(source.match(pattern) for source in SOURCES):
            missing.append(path)
    return missing


def test_the_record_formats_example_runs():
    path = TOP / "docs/record-format.md"
    record = json.loads(re.search(r"```json\n(.*?)```", path.read_text("utf-8"), re.S)[1])
    result = doctest.testfile(str(path), module_relative=False, globs={"record": record})
    assert result.attempted and not result.failed


@pytest.mark.parametrize("given", [Kind, HistoryHooks, GameScreens])
def test_every_field_that_a_game_can_give_is_explained(given):
    explained = re.findall(r"(?:\*\*|^\| )`(\w+)", prose(ADDING_A_GAME), re.M)
    assert [field.name for field in fields(given) if field.name not in explained] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_anchor_and_picture_is_there(page):
    assert broken_links(page) == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_path_is_there(page):
    assert missing_paths(page) == []


def test_the_checks_find_what_is_missing(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The coach's `odds`\n"
        "[a](#the-coachs-odds) [b](#gone) [c](page.md#lost) [d](other.md)\n"
        "`companion/cli.py` `games/GAME/rules/` `host/cli.py` `gone/` `red/dragon`\n"
    )
    assert broken_links(page) == ["#gone", "page.md#lost", "other.md"]
    assert missing_paths(page) == ["host/cli.py", "gone/"]
