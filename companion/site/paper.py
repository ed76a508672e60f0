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


def paper_links(folder: str, names: Iterable[str]) -> str:
    games = (name.removesuffix(_ENDING) for name in names if name.endswith(_ENDING))
    link = '<a href="{}/{}{}">{} sheet</a>'
    return " ".join(link.format(folder, g, _ENDING, g.replace("-", " ").title()) for g in games)
