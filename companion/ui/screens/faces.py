"""A player's picture on their colour, and the form that changes them."""

from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.table.log.arrangements import FaceChosen
from companion.table.log.faces import COLOURS, PICTURES, Face, face_for
from companion.table.reading.seating import Seat
from companion.ui.widgets import theme
from companion.ui.widgets.controls import (
    art,
    column,
    filled,
    grid,
    heading,
    icon,
    row,
    tappable,
    text,
)
from companion.ui.widgets.navigator import window
from companion.ui.widgets.text_metrics import most_across, narrowest
from companion.words import Phrase, tr

_PAINTS = {
    "red": "#FF8A80",
    "blue": "#6EC1FF",
    "yellow": "#FFD54A",
    "green": "#A5E07B",
    "purple": "#C5A3FF",
    "orange": "#FFB066",
    "teal": "#4FD6CB",
    "pink": "#FFA6D5",
}
_NAMES = {
    "fox": Phrase("Fox", "a player's picture"),
    "panda": Phrase("Panda", "a player's picture"),
    "frog": Phrase("Frog", "a player's picture"),
    "owl": Phrase("Owl", "a player's picture"),
    "penguin": Phrase("Penguin", "a player's picture"),
    "lion": Phrase("Lion", "a player's picture"),
    "rabbit": Phrase("Rabbit", "a player's picture"),
    "pig": Phrase("Pig", "a player's picture"),
    "monkey": Phrase("Monkey", "a player's picture"),
    "robot": Phrase("Robot", "a player's picture"),
    "koala": Phrase("Koala", "a player's picture"),
    "chick": Phrase("Chick", "a player's picture"),
    "red": Phrase("Red", "colour"),
    "blue": Phrase("Blue", "colour"),
    "yellow": Phrase("Yellow", "colour"),
    "green": Phrase("Green", "colour"),
    "purple": Phrase("Purple", "colour"),
    "orange": Phrase("Orange", "colour"),
    "teal": Phrase("Teal", "colour"),
    "pink": Phrase("Pink", "colour"),
}
ON_PAINT = "#221A33"
"""Ink that can be read on any player's colour."""


def face(session: AnySession, player: str, size: float) -> ft.Control:
    return draw_face(_face_of(session, player), size)


def player_heading(session: AnySession, player: str, words: str = "") -> ft.Control:
    return row(face(session, player, 24), ft.Container(heading(words or player), expand=True))


def away_sign(
    session: AnySession, seat: Seat, size: float, colour: str = theme.SOFT_INK
) -> ft.Control | None:
    signs = {"left": ft.Icons.LOGOUT_ROUNDED, "offline": ft.Icons.WIFI_OFF_ROUNDED}
    absence = session.contact.absence(seat)
    return icon(signs[absence], size, colour) if absence else None


def colour_of(session: AnySession, player: str) -> str:
    return _PAINTS[_face_of(session, player).colour]


def draw_face(look: Face, size: float) -> ft.Control:
    return art(f"faces/{look.picture}", size, _PAINTS[look.colour])


def face_form(session: AnySession, seat: Seat) -> ft.Control:
    """What another player has can't be chosen."""
    own, others = seat.face, [s.face for s in session.view.seating.seats if s is not seat]

    def choice(name: str, look: Face, is_taken: bool, drawn: ft.Control) -> ft.Control:
        choose = partial(session.arrange, FaceChosen(seat.id, *look))
        return tappable(
            # Translators: another player has this picture or colour.
            tr("{choice}, taken", choice=_NAMES[name]) if is_taken else _NAMES[name](),
            drawn,
            None if is_taken else choose,
            selected=look == own,
            bgcolor=theme.BRAND if look == own else None,
            opacity=0.25 if is_taken else 1,
            height=48,
        )

    def picture(name: str) -> ft.Control:
        look = own._replace(picture=name)
        return choice(name, look, any(o.picture == name for o in others), draw_face(look, 40))

    def colour(name: str) -> ft.Control:
        word = text(_NAMES[name](), 14, bold=True, colour=ON_PAINT, lines=1)
        width = max(76, narrowest(word.value) + 4)
        spot = filled(word, _PAINTS[name], 18, centre=True, width=width, height=36)
        return choice(name, own._replace(colour=name), any(o.colour == name for o in others), spot)

    across = most_across((name() for name in _NAMES.values()), window().width - 24, 4, 12)
    colours = grid([*map(colour, COLOURS)], across, 2)
    return column(grid([*map(picture, PICTURES)], 6, 2), colours, gap=4)


def _face_of(session: AnySession, player: str) -> Face:
    seat = session.view.seats_by_name.get(player)
    return seat.face if seat else face_for(player, ())
