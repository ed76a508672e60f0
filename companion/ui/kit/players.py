"""Choosing a player, by their face and their name."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.ui.screens.faces import face
from companion.ui.widgets.controls import button, choices
from companion.ui.widgets.frame import page
from companion.words import Phrase


def who_page(
    session: AnySession,
    title: str,
    players: Iterable[str],
    on_pick: Callable[[str], object],
    about: Phrase,
) -> ft.Control:
    """`about` names each {player} for screen readers."""

    def one(name: str) -> ft.Control:
        pick, picture = partial(on_pick, name), face(session, name, 36)
        return button(name, pick, name=about(player=name), picture=picture, size=18, height=56)

    return page(title, *map(one, players))


def player_choices(
    session: AnySession,
    players: Iterable[str],
    chosen: str | None,
    on_choose: Callable[[str], object],
    about: str | Phrase = "",
    across: int = 6,
) -> ft.Control:
    """For screen readers, `about` is the heading that is shown, or names each {player}."""
    names = {name: name for name in players}
    spoken = about if isinstance(about, str) else lambda name: about(player=name)
    pictures = {name: face(session, name, 22) for name in names}
    return choices(names, chosen, on_choose, across=across, about=spoken, pictures=pictures)
