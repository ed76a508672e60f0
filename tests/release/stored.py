"""The files in format-1, which README.md describes."""

import json
from pathlib import Path

import pytest

from tests.support.network import MemoryShelf

FOLDER = Path(__file__).parent / "format-1"


def read(path):
    return json.loads((FOLDER / path).read_bytes())


def shelf_from(folder):
    """A copy, so that nothing is written to the files."""
    shelf = MemoryShelf()
    shelf.texts = {
        path.stem: path.read_text(encoding="utf-8") for path in (FOLDER / folder).glob("*.json")
    }
    return shelf


def as_kept_today(history, lobby="", slack=10):
    """A lobby is no longer listed as a game, and times come from the log where it has any.

    Format 2 noted when an entry reached this phone, which is some seconds after it was made.
    """
    times = ("began", "seconds")
    games = [
        {**game, **{name: pytest.approx(game[name], abs=slack, rel=0) for name in times}}
        for game in history["list"]
        if game["id"] != lobby
    ]
    return {**history, "list": games}


LINKS = read("links.json")
HISTORY, TABLES = (read("results.json")[part] for part in ("history", "tables"))
HISTORY = as_kept_today(HISTORY, TABLES["lobby"]["id"], slack=0)
PLAYED = {name: table for name, table in TABLES.items() if "seats" in table}
"""The tables that the phone and the host have. The other one exists only as links."""
