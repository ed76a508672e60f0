"""Showing a table's code and link, and taking a link that is pasted."""

from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.session.session import AnySession
from companion.sync.connection import State
from companion.sync.links import join_link, state_links
from companion.ui.app import App, current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    field,
    heading,
    hint,
    row,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens, window
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.window import PANE


def sites(session: AnySession) -> list[str]:
    """The addresses that might bring another phone to this app, the likeliest first."""
    own, host = session.site, session.connection.host
    # An address that this page came by is known to work, unless it only works on this machine.
    found = host.join_urls if host.is_given or _is_local(own) else [own, *host.join_urls]
    picked = current_app().device.get("site", "")
    return sorted(dict.fromkeys(found or [own]), key=lambda url: url != picked)


def small_code(session: AnySession, size: float) -> ft.Control:
    """The join code, which opens a larger one. With no host it is too dense to show small."""
    show = opens(JoinScreen, session)
    if session.connection.state is not State.ONLINE:
        return button("Show the code", show, shape=ft.Icons.QR_CODE_ROUNDED, width=size)
    code = qr_code(join_link(sites(session)[0], session.code), size)
    return tappable("Join code", code, show, width=size, height=size)


@component
def JoinScreen(session: AnySession) -> ft.Control:
    if not session.has_host:
        return StateCodeScreen(session)
    app, (site, *others) = current_app(), sites(session)
    link = join_link(site, session.code)

    def pick(url: str) -> None:
        app.device.set("site", url)
        app.redraw()

    addresses = {url: urlsplit(url).netloc for url in sorted([site, *others])}
    return page(
        "Join this table",
        unreachable(session),
        partial(_large_code, link, 134),
        hint("Point a phone's camera here. It must be on the same Wi-Fi.", centre=True),
        text(link, 13, centre=True),
        heading("Not opening? Try another address") if others else None,
        choices(addresses, site, pick, across=1) if others else None,
        foot=row(
            _copy_button(app, link),
            button(
                "No Wi-Fi?",
                opens(StateCodeScreen, session),
                Look.PLAIN,
                expand=True,
            ),
        ),
    )


@component
def StateCodeScreen(session: AnySession) -> ft.Control:
    app, site, order = current_app(), sites(session)[0], session.view.order
    # Made once: a code that changed under a camera would never scan.
    stamp = session.connection.clock.stamp
    links = ft.use_memo(lambda: state_links(site, session.code, order.entries, stamp()), [])
    part, set_part = ft.use_state(0)
    parts = {number: f"Code {number + 1}" for number in range(len(links))}
    words = "Scan it to join, or to catch up. It has the scores, and nobody's secrets."
    if len(links) > 1:
        words = f"This long game needs {len(links)} codes. Scan each one, in any order."
    return page(
        "The game so far",
        unreachable(session),
        partial(_large_code, links[part], 54),
        choices(parts, part, set_part, across=4) if len(links) > 1 else None,
        hint(words, centre=True),
        foot=row(
            _copy_button(app, links[part]),
            button("Paste a link", opens(PasteScreen, app), expand=True),
        ),
    )


@component
def PasteScreen(app: App) -> ft.Control:
    link, set_link = ft.use_state("")

    def open_link() -> None:
        app.run(app.open_link(link))

    return page(
        "Paste a link",
        hint("A table's link joins it, or catches up with it."),
        field("Link", link, set_link, autofocus=True, on_submit=open_link),
        foot=button("Open the link", open_link, Look.MAIN),
    )


def _large_code(link: str, words_height: float, room: float) -> ft.Control:
    """As large as leaves the words under it in sight, or on a phone's side as the page allows."""
    is_beside = window().has_two_panes
    height = room if is_beside else max(room - words_height, room * 0.6)
    size = min(window().width - 24 - PANE * is_beside, height, theme.COLUMN - 24)
    return column(qr_code(link, size), centre=True)


def _copy_button(app: App, link: str) -> ft.Control:
    copy = ft.CopyToClipboard(link)
    return button("Copy the link", partial(app.say, "Copied."), expand=True, action=copy)


def unreachable(session: AnySession) -> ft.Control | None:
    words = "This address works only on this computer. Phones need it to be on their Wi-Fi."
    return warning(words) if _is_local(sites(session)[0]) else None


def _is_local(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.")
