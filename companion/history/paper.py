"""A score sheet to print, as a page that needs nothing else."""

from collections.abc import Sequence
from html import escape
from typing import Any

from companion.settings import SETTINGS
from companion.table.game.history_hooks import Grid
from companion.table.game.rules import AnyRules
from companion.words import language, tr

_STYLE = """
@page { margin: 12mm }
body { font: 11pt system-ui, sans-serif; color: #000; background: #fff;
       max-width: 186mm; margin: 0 auto }
header { display: flex; justify-content: space-between; align-items: baseline }
h1 { font-size: 20pt; margin: 0 0 3mm }
h2 { font-size: 12pt; margin: 0; overflow-wrap: anywhere }
p { font-size: 9pt; margin: 0 0 1mm }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm 6mm }
section { break-inside: avoid; min-width: 0 }
.wide { grid-column: 1 / -1 }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { border: .3mm solid #000; height: 7mm; padding: 0; text-align: center;
         overflow-wrap: anywhere }
th { border-bottom-width: .7mm; font-size: 10pt }
.tight th, .tight td { font-size: 6.5pt; font-weight: normal }
footer { font-size: 8pt; margin-top: 3mm }
@media screen { body { padding: 4mm } }
@media print { .screen { display: none } }
"""


def paper_sheet(rules: AnyRules, players: Sequence[str], options: Any) -> str:
    if rules.history.paper is None:
        raise ValueError(f"{rules.title} has no paper sheet.")
    grids = "\n".join(map(_section, rules.history.paper(players, options)))
    title, button = rules.shown_title, tr("Print")
    tab = tr("{game} score sheet", game=title)
    # Translators: on a paper sheet, each before a line to write on.
    blanks = tr("Name {line} Date {other}", line="_" * 18, other="_" * 10)
    footer = tr("An unofficial sheet from {app}.", app=SETTINGS.name)
    return f"""<!DOCTYPE html>
<html lang="{language().code}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{escape(tab)}</title><style>{_STYLE}</style></head><body>
<p class="screen">
<button onclick="print()" style="font-size: 14pt; padding: 3mm 8mm">{escape(button)}</button>
<header><h1>{escape(title)}</h1><span>{escape(blanks)}</span></header>
<main>{grids}</main>
<footer>{escape(footer)}</footer>
</body></html>
"""


def _section(grid: Grid) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        padded = [*cells, *[""] * (len(grid.columns) - len(cells))]
        return "<tr>" + "".join(f'<{tag} dir="auto">{escape(c)}</{tag}>' for c in padded) + "</tr>"

    size = "small" if grid.is_small else "wide"
    if len(grid.columns) > (5 if grid.is_small else 10):
        size += " tight"
    rows = line("th", grid.columns) + "".join(line("td", row) for row in grid.rows)
    words = f"<h2>{escape(grid.title)}</h2><p>{escape(grid.note)}</p>"
    return f'<section class="{size}">{words}<table>{rows}</table></section>'
