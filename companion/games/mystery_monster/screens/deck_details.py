"""The finer parts of the deck form: each card's copies, and each colour's paint."""

from collections.abc import Callable, Mapping
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.box import MAX_COPIES, Box
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.screens.cards import CardGrid, Face, drawing
from companion.games.mystery_monster.screens.looks import CardLook
from companion.games.mystery_monster.wording.names import colour_name, paint_names
from companion.ui.kit.paints import PAINTS, paints_for
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe, use_room
from companion.ui.widgets.controls import Look, button, choices, column, grid, hint, tappable, text
from companion.ui.widgets.text_metrics import most_across
from companion.words import tr, trn


@component
def Copies(box: Box, paints: Mapping[str, str], on_change: Callable[[Box], None]) -> ft.Control:
    step, set_step = ft.use_state(1)
    counts = box.counts
    deck = Deck(counts)
    deck.paints = paints

    def tap(card: Card) -> None:
        if 0 <= counts[card] + step <= MAX_COPIES and sum(counts.values()) + step:
            on_change(box.with_copies(card, counts[card] + step))

    faces = {
        card: Face(
            f"x{n}", trn("{count} in the box", "{count} in the box", n), is_out=not n, repeats=True
        )
        for card, n in counts.items()
    }
    return column(
        hint(tr("Tap a card until it shows how many you have.")),
        choices({1: tr("A tap adds one"), -1: tr("A tap takes one")}, step, set_step),
        CardGrid(deck, faces, tap),
    )


@component
def Paints(
    box: Box, chosen: Mapping[str, str], on_change: Callable[[dict[str, str]], None]
) -> ft.Control:
    colour, set_colour = use_maybe(str)
    paints = paints_for(box.colours, chosen)

    def sample(name: str) -> ft.Control:
        return button(
            colour_name(name),
            partial(set_colour, None if name == colour else name),
            Look.SOFT if name == colour else Look.PLAIN,
            picture=drawing(CardLook("monster", paints[name]), 26),
            name=tr("Paint for {colour}", colour=colour_name(name)),
            size=14,
            padding=4,
        )

    def pot(name: str, paint: str) -> ft.Control:
        others = {c: p for c, p in chosen.items() if p != paint and c in box.colours}
        spot = ft.Container(width=28, height=28, border_radius=14, bgcolor=PAINTS[paint])
        is_chosen = paints[name] == PAINTS[paint]
        label, in_sentence = paint_names(paint)
        return tappable(
            tr("Use {colour} paint", colour=in_sentence),
            column(spot, text(label, 12, lines=1), gap=0, centre=True),
            partial(on_change, {**others, name: paint}),
            selected=is_chosen,
            bgcolor=theme.TINT if is_chosen else None,
            height=48,
        )

    pots = [pot(colour, paint) for paint in PAINTS] if colour and colour in paints else []
    width, labels = use_room().width, (paint_names(paint)[0] for paint in PAINTS)
    across = most_across(map(colour_name, box.colours), width, 3, 38)
    return column(
        hint(tr("Tap a colour to change how it is drawn.")),
        grid([*map(sample, box.colours)], across, gap=4),
        grid(pots, most_across(labels, width, 6, 1), gap=2) if pots else None,
    )
