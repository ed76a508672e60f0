"""Score sheets to print, which the opening screen offers when a browser can't run the app."""

from collections.abc import Iterable
from contextlib import suppress

from companion.site.cache import Contents

_ENDING = "-sheet.html"


def paper_sheets() -> Contents:
    # Imported here, since a host whose site is built already needs no game.
    from companion.games import GAMES
    from companion.history.paper import paper_sheet
    from companion.table.log.fields import Fields

    sheets = {}
    for rules in map(GAMES.rules, GAMES):
        # A game has none if it must first be told what is in the box.
        with suppress(ValueError):
            sheet = paper_sheet(rules, [""] * rules.players[-1], rules.read_options(Fields({})))
            sheets[rules.key + _ENDING] = sheet.encode()
    return sheets


def paper_titles(names: Iterable[str]) -> dict[str, str]:
    """The game of each sheet among some files, by the sheet's name."""
    sheets = sorted({name.rpartition("/")[2] for name in names if name.endswith(_ENDING)})
    return {name: name.removesuffix(_ENDING).replace("-", " ").title() for name in sheets}
