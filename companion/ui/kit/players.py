"""Choosing a player, by their face and their name."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.ui.screens.faces import face
from companion.ui.widgets.controls import button, choices
from companion.ui.widgets.frame import page


def who_page(
    session: AnySession,
    title: str,
    players: Iterable[str],
    on_pick: Callable[[str], object],
    about: str,
) -> ft.Control:
    """`about` goes before each name for screen readers."""

    def one(name: str) -> ft.Control:
        pick, picture = partial(on_pick, name), face(session, name, 36)
        return button(name, pick, name=f"{about} {name}", picture=picture, size=18, height=56)

    return page(title, *map(one, players))


def player_choices(
    session: AnySession,
    players: Iterable[str],
    chosen: str | None,
    on_choose: Callable[[str], object],
    about: str = "",
    across: int = 6,
) -> ft.Control:
    names = {name: name for name in players}
    pictures = {name: face(session, name, 22) for name in names}
    return choices(names, chosen, on_choose, across=across, about=about, pictures=pictures)
