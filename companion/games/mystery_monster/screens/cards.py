"""A deck as a grid, a row for each beast: for the tracker, and for picking a card."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

import flet as ft

from companion.games.mystery_monster.rules.cards import UNICORN, Card
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.screens.looks import CardLook, look_of
from companion.games.mystery_monster.wording.names import beast_name, card_name, colour_name
from companion.ui.widgets import theme
from companion.ui.widgets.component import Handlers, component, steady, use_handlers, use_room
from companion.ui.widgets.controls import CENTRE, art, column, filled, icon, row, tappable, text
from companion.ui.widgets.text_metrics import narrowest
from companion.words import commas, tr

ACROSS = 6
"""The most colours in one row. More would make a card too narrow to tap."""
_NAME, _HEAD = 64, 15
PLAIN_UNICORN = Card(None, UNICORN)


@dataclass(frozen=True)
class Face:
    """How a card is drawn."""

    sign: str = ""
    """Shown in place of its picture or, if it is one letter, beside it."""
    spoken: str = ""
    """Follows its name for screen readers."""
    is_out: bool = False
    is_own: bool = False
    """The player crossed it off, and not the app."""
    is_picked: bool = False
    repeats: bool = False
    """It is meant to be tapped again and again."""


def card_art(deck: Deck, card: Card, size: float) -> ft.Image:
    return drawing(look_of(deck, card), size)


def drawing(look: CardLook, size: float) -> ft.Image:
    return art(f"mystery_monster/{look.shape}", size, look.paint)


def card_chip(deck: Deck, card: Card, size: float = 13, *, is_short: bool = False) -> ft.Control:
    """One that `is_short` leaves the beast to its drawing."""
    short = colour_name(card.colour) if card.colour else card_name(card)
    words = short if is_short else card_name(card)
    look, name = look_of(deck, card), text(words, size, lines=1, loose=True, shorter=[short])
    return ft.Container(
        row(drawing(look, size * 1.3), name, gap=3, tight=True),
        bgcolor=theme.faded(look.paint, 0.3),
        border_radius=6,
        padding=ft.Padding(3, 2, 5, 2),
    )


def card_banner(deck: Deck, card: Card, words: str, size: float = 44) -> ft.Control:
    return row(card_art(deck, card, size), text(words, 20, bold=True, expand=True))


@component
def CardGrid(
    deck: Deck,
    faces: Mapping[Card, Face],
    on_tap: Callable[[Card], object],
    on_hold: Callable[[Card], object] | None = None,
) -> ft.Control:
    handlers = use_handlers(on_tap, on_hold)
    room = use_room()

    def line(beast: str, cards: Sequence[Card | None], is_named: bool = True) -> ft.Control:
        cells = [(c, look_of(deck, c), faces.get(c, Face())) if c else None for c in cards]
        return _Line(beast_name(beast), look_of(deck, Card(None, beast)), cells, handlers, is_named)

    lines = []
    blocks = ceil(len(deck.colours) / ACROSS)
    for block in range(blocks):
        across = ceil(len(deck.colours) / blocks)
        colours = deck.colours[block * across : (block + 1) * across]
        left = _NAME if _has_heads(room.width, across) else 0
        each = (room.width - left) / across
        is_named = room.boost > 1 or all(narrowest(colour_name(c)) <= each - 2 for c in colours)
        if not is_named:
            lines.append(_colour_heads(deck, colours, left, each, room.width))
        for beast in deck.beasts:
            cards = [card if (card := Card(c, beast)) in deck else None for c in colours]
            if any(cards):
                lines.append(line(beast, cards + [None] * (across - len(cards)), is_named))
    if PLAIN_UNICORN in deck:
        lines.append(line(UNICORN, [PLAIN_UNICORN]))
    return column(*lines, gap=0)


def _has_heads(width: float, across: int) -> bool:
    """Whether a beast's name goes beside its cards, and not over them."""
    return width >= _NAME + across * theme.TARGET


def _colour_heads(
    deck: Deck, colours: Sequence[str], left: float, each: float, width: float
) -> ft.Control:
    """Names that are too long for the cards. They take turns on two lines, over their columns."""
    stems, names = [], []
    for at, colour in enumerate(colours):
        paint, name = look_of(deck, Card(colour, deck.beasts[0])).paint, colour_name(colour)
        middle, top = left + (at + 0.5) * each, at % 2 * _HEAD
        wide = min(2 * each, max(each - 3, narrowest(name) + 4))
        start = max(0, min(middle - wide / 2, width - wide))
        said = text(name, 12, centre=True, lines=1)
        names.append(filled(said, theme.faded(paint, 0.3), 5, left=start, top=top, width=wide))
        stem = ft.Container(bgcolor=paint, left=middle - 1, top=top + _HEAD - 1, bottom=0, width=2)
        stems.append(stem)
    heads = ft.Stack([*stems, *names], height=2 * _HEAD + 2)
    return ft.Semantics(exclude_semantics=True, content=heads)


@steady
def _Line(
    label: str,
    plain: CardLook,
    cells: list[tuple[Card, CardLook, Face] | None],
    handlers: Handlers[Card],
    is_named: bool,
) -> ft.Control:
    name = ft.Semantics(exclude_semantics=True, content=text(label, 13, bold=True, lines=1))
    drawn = (
        _cell(*cell, handlers, is_named) if cell else ft.Container(expand=True) for cell in cells
    )
    width, height = use_room().width, 46 if is_named else theme.TARGET
    if not _has_heads(width, len(cells)):
        return column(name, row(*drawn, gap=0, height=height), gap=0)
    head = column(drawing(plain, 22), name, gap=0, centre=True, width=_NAME)
    return row(head, *drawn, gap=0, height=60 if width > 480 else height)


def _cell(
    card: Card, look: CardLook, face: Face, handlers: Handlers[Card], is_named: bool
) -> ft.Control:
    fill: str | None = theme.faded(look.paint, 0.3)
    ink = theme.INK
    if face.is_out:
        fill, ink = None, theme.SOFT_INK
        cross = ft.Icons.CANCEL_ROUNDED if face.is_own else ft.Icons.CLOSE_ROUNDED
        sign: ft.Control = icon(cross, 22, theme.BRAND if face.is_own else ink)
    elif face.is_picked:
        fill, ink = theme.BRAND, theme.ON_BRAND
        sign = (
            text(face.sign, 17, colour=ink) if face.sign else icon(ft.Icons.CHECK_ROUNDED, 22, ink)
        )
    elif len(face.sign) == 1:
        sign = row(drawing(look, 22), text(face.sign, 15, bold=True), gap=1, centre=True)
    elif face.sign:
        sign = text(face.sign, 17 if len(face.sign) < 4 else 13, bold=True, lines=1)
    else:
        sign = drawing(look, 27)
    said = colour_name(card.colour) if card.colour else tr("No colour")
    colour = text(said, 12, colour=ink, lines=1) if is_named else None
    drawn = ft.Container(
        column(sign, colour, gap=0, centre=True),
        bgcolor=fill,
        border=ft.Border.all(1, theme.LINE) if face.is_out else None,
        border_radius=9,
        alignment=CENTRE,
    )
    return tappable(
        commas([card_name(card), face.spoken, None if card.colour else tr("no colour")]),
        drawn,
        handlers.tap(card),
        on_hold=handlers.hold(card),
        repeats=face.repeats,
        expand=True,
        padding=1.5,
    )
