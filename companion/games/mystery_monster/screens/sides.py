"""A player's two sides, drawn as they lie on the table, so that nobody has to work them out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import flet as ft

from companion.games.mystery_monster.rules.cards import Side
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.screens.cards import card_chip
from companion.games.mystery_monster.screens.state import Session
from companion.games.mystery_monster.wording.names import card_name
from companion.ui.screens.faces import away_sign, face
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, art, column, labelled, row, tappable, text
from companion.ui.widgets.navigator import window
from companion.words import Phrase, listed, tr, trc, trn

PURPLE = "#8A6BD8"
"""Shows on a light page and on a dark one."""
MIDDLE = 120
"""The width of a monster and its owner's name on a wide screen."""
_MY = {Side.LEFT: Phrase("My left"), Side.RIGHT: Phrase("My right")}
# Translators: one player's side, when their name is too long to fit.
_THEIR = {Side.LEFT: Phrase("Their left"), Side.RIGHT: Phrase("Their right")}
_NAMED = {Side.LEFT: Phrase("{player}'s left"), Side.RIGHT: Phrase("{player}'s right")}
_LARGE = {Side.LEFT: Phrase("LEFT", "side"), Side.RIGHT: Phrase("RIGHT", "side")}


def screen_order(is_across: bool) -> Sequence[Side]:
    """Someone across the table has their right hand on your left."""
    return (Side.RIGHT, Side.LEFT) if is_across else (Side.LEFT, Side.RIGHT)


def side_picker(
    game: Game,
    player: str,
    on_pick: Callable[[Side], object],
    *,
    is_mine: bool,
    is_across: bool,
    marked: Side | None = None,
) -> ft.Control:
    """A figure with a hand over each side, and the cards that lie there already."""
    # Translators: whose side it is, above LEFT or RIGHT. "Me", or the name alone, will do.
    whose = trc("whose side", "My") if is_mine else trc("whose side", "{player}'s", player=player)

    def side_button(side: Side) -> ft.Control:
        cards = game.beside(player, side)
        look = Look.GOLD if side is marked else Look.SOFT
        chips = (
            ft.Container(card_chip(game.deck, card, 12), bgcolor=theme.PAGE, border_radius=6)
            for card in cards[-3:]
        )
        more = trn("and {count} more", "and {count} more", len(cards) - 3)
        content = column(
            text(whose, 14, colour=look.ink, centre=True, lines=1 if cards[1:] else 2),
            text(_LARGE[side](), 24, bold=True, colour=look.ink),
            *chips,
            text(more, 12, colour=look.ink) if len(cards) > 3 else None,
            gap=2,
            centre=True,
        )
        tap = partial(on_pick, side)
        box: dict[str, Any] = {"bgcolor": look.fill, "height": 150, "padding": 4}
        name = _MY[side]() if is_mine else _NAMED[side](player=player)
        return tappable(name, content, tap, selected=side is marked, expand=True, **box)

    first, second = map(side_button, screen_order(is_across))
    sides = row(first, art("mystery_monster/mystery", 48, PURPLE), second, gap=6)
    figure = art(f"mystery_monster/{'facing' if is_across else 'behind'}", 230, PURPLE)
    figure.height = 100
    person = None if window().is_sideways else row(figure, centre=True)
    return column(person, sides, gap=0) if is_across else column(sides, person, gap=0)


def mat(session: Session, player: str, *, is_across: bool, scale: float = 1) -> ft.Control:
    """A monster, face down, between the cards on its two sides."""
    game = session.game

    def pile(side: Side) -> ft.Control:
        cards = game.beside(player, side)
        named = _NAMED[side](player=player)
        label = _MY[side]() if not is_across else named if len(player) <= 10 else _THEIR[side]()
        name = text(label, 12 * scale, colour=theme.SOFT_INK, lines=1)
        # The newest first, since a long pile runs off a phone's screen.
        is_short = len(cards) > 2 and not window().is_wide
        size = (12 if is_short else 13) * scale
        chips = (card_chip(game.deck, card, size, is_short=is_short) for card in reversed(cards))
        lying = row(*chips, gap=2, centre=True, wrap=True, run_spacing=2)
        names = listed([*map(card_name, cards)]) or tr("no cards")
        spoken = tr("{subject}: {detail}", subject=named, detail=names)
        return labelled(spoken, column(name, lying, gap=2, centre=True), expand=True)

    first, second = map(pile, screen_order(is_across))
    middle = column(
        row(
            away_sign(session, session.view.seats_by_name[player], 26 * scale)
            or face(session, player, 30 * scale),
            art("mystery_monster/mystery", 30 * scale, PURPLE),
            gap=2,
            centre=True,
        ),
        text(player, 14 * scale, bold=True, centre=True, lines=1 if window().is_wide else 2),
        gap=0,
        centre=True,
        width=(MIDDLE if window().is_wide else 72 if len(player) <= 10 else 100) * scale,
    )
    sides = row(first, middle, second, gap=2, down="start")
    return ft.Container(sides, bgcolor=theme.PANEL, border_radius=12, padding=6)
