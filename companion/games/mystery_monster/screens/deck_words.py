"""The colours and beasts that a deck can be tapped together from."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.box import MAX_WORDS
from companion.games.mystery_monster.rules.cards import spelling_key
from companion.games.mystery_monster.screens.cards import drawing
from companion.games.mystery_monster.screens.looks import CardLook, shapes_for
from companion.games.mystery_monster.screens.sides import PURPLE
from companion.games.mystery_monster.wording.names import OFFERED, word_name
from companion.ui.app import current_app
from companion.ui.kit.paints import paints_for
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import column, filled, grid, icon, row, tappable, text
from companion.ui.widgets.text_metrics import most_across
from companion.words import commas, tr


@component
def WordTiles(
    name: str,
    words: Sequence[str],
    paints: Mapping[str, str],
    on_change: Callable[[list[str]], None],
) -> ft.Control:
    """`name` is "colours" or "beasts". A word that was typed gets a tile too."""
    chosen = {spelling_key(word): word for word in words}
    offered = {spelling_key(word): word for word in OFFERED[name]}
    # One that is tapped off keeps its tile, so that it can be tapped on again.
    dropped = ft.use_memo(dict[str, str], [])
    tiles = offered | dropped | chosen

    def flip(key: str) -> None:
        if key in chosen:
            dropped[key] = chosen[key]
            on_change([word for word in words if spelling_key(word) != key])
        elif len(chosen) < MAX_WORDS:
            on_change([*words, tiles[key]])
        else:
            full = tr("{number} is the most. Take one away first.", number=MAX_WORDS)
            current_app().say(full, is_warning=True)

    def picture(key: str) -> ft.Control:
        # As it is drawn in this deck, or would be.
        word, deck = tiles[key], [*chosen.values()][:MAX_WORDS]
        deck = deck if word in deck else [word]
        if name == "beasts":
            return drawing(CardLook(shapes_for(deck).get(word, "monster"), PURPLE), 26)
        return filled(None, paints_for(deck, paints)[word], 11, width=22, height=22, margin=2)

    def tile(key: str) -> ft.Control:
        is_on, word = key in chosen, word_name(name, tiles[key])
        tick = icon(ft.Icons.CHECK_ROUNDED, 18, theme.BRAND) if is_on else None
        ink = theme.ON_TINT if is_on else theme.SOFT_INK
        said = text(word, 13, bold=is_on, colour=ink, lines=1)
        return tappable(
            commas([word, tr("in the box") if is_on else tr("not in the box")]),
            column(row(picture(key), tick, gap=0, centre=True), said, gap=0, centre=True),
            partial(flip, key),
            selected=is_on,
            bgcolor=theme.TINT if is_on else None,
            border=ft.Border.all(2 if is_on else 1, theme.BRAND if is_on else theme.LINE),
            height=52,
        )

    labels, width = (word_name(name, word) for word in OFFERED[name]), use_room().width
    across = most_across(labels, width, 6 if width >= 440 else 4, 7)
    return grid([*map(tile, tiles)], across, gap=4)
