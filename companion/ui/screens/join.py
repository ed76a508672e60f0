"""Showing a table's code and link, and taking a link that is pasted."""

from functools import partial
from urllib.parse import urlsplit

import flet as ft

from companion.session.session import TableSession
from companion.sync.connection import State
from companion.sync.links import join_link, state_links
from companion.ui.app import App
from companion.ui.widgets import theme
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
from companion.ui.widgets.frame import PANE, component, has_two_panes, page
from companion.ui.widgets.qr import qr_code


def sites(session: TableSession) -> list[str]:
    """The addresses that might bring another phone to this app, the likeliest first."""
    own, host = session.site, session.connection.host
    # An address that this page came by is known to work, unless it only works on this machine.
    found = host.join_urls if host.is_given or _is_local(own) else [own, *host.join_urls]
    picked = session.app.device.get("site", "")
    return sorted(dict.fromkeys(found or [own]), key=lambda url: url != picked)


def small_code(session: TableSession, size: float) -> ft.Control:
    """The join code, which opens a larger one. With no host it is too dense to show small."""
    show = partial(session.app.push, partial(JoinScreen, session))
    if session.connection.state is not State.ONLINE:
        return button("Show the code", show, shape=ft.Icons.QR_CODE_ROUNDED, width=size)
    code = qr_code(join_link(sites(session)[0], session.table.code), size)
    return tappable("Join code", code, show, width=size, height=size)


@component
def JoinScreen(session: TableSession) -> ft.Control:
    if not session.has_host:
        return StateCodeScreen(session)
    app, (site, *others) = session.app, sites(session)
    link = join_link(site, session.table.code)

    def pick(url: str) -> None:
        app.device.set("site", url)
        app.redraw()

    addresses = {url: urlsplit(url).netloc for url in sorted([site, *others])}
    return page(
        app,
        "Join this table",
        unreachable(session),
        column(qr_code(link, _code_size(app, 250)), centre=True),
        hint("Point a phone's camera here. It must be on the same Wi-Fi.", centre=True),
        text(link, 13, centre=True),
        heading("Not opening? Try another address") if others else None,
        choices(addresses, site, pick, across=1) if others else None,
        foot=row(
            _copy_button(app, link),
            button(
                "No Wi-Fi?",
                partial(app.push, partial(StateCodeScreen, session)),
                Look.PLAIN,
                expand=True,
            ),
        ),
    )


@component
def StateCodeScreen(session: TableSession) -> ft.Control:
    app, site, order = session.app, sites(session)[0], session.view.order
    # Made once: a code that changed under a camera would never scan.
    links = ft.use_memo(lambda: state_links(site, session.table.code, order.entries), [])
    part, set_part = ft.use_state(0)
    parts = {number: f"Code {number + 1}" for number in range(len(links))}
    words = "Scan it to join, or to catch up. It has the scores, and nobody's secrets."
    if len(links) > 1:
        words = f"This long game needs {len(links)} codes. Scan each one, in any order."
    return page(
        app,
        "The game so far",
        unreachable(session),
        column(qr_code(links[part], _code_size(app, 170)), centre=True),
        choices(parts, part, set_part, across=4) if len(links) > 1 else None,
        hint(words, centre=True),
        foot=row(
            _copy_button(app, links[part]),
            button("Paste a link", partial(app.push, partial(PasteScreen, app)), expand=True),
        ),
    )


@component
def PasteScreen(app: App) -> ft.Control:
    link, set_link = ft.use_state("")

    def open_link() -> None:
        app.run(app.open_link(link))

    return page(
        app,
        "Paste a link",
        hint("A table's link joins it, or catches up with it."),
        field("Link", link, set_link, autofocus=True, on_submit=open_link),
        foot=button("Open the link", open_link, Look.MAIN),
    )


def _code_size(app: App, others: float) -> float:
    """As large as leaves `others` pixels of height, or on a phone's side as the page allows."""
    window = app.window
    room = window.height - (60 if has_two_panes(app) else min(others, window.height / 2))
    return min(window.width - 24 - PANE * has_two_panes(app), room, theme.COLUMN - 24)


def _copy_button(app: App, link: str) -> ft.Control:
    copy = ft.CopyToClipboard(link)
    return button("Copy the link", partial(app.say, "Copied."), expand=True, action=copy)


def unreachable(session: TableSession) -> ft.Control | None:
    words = "This address works only on this computer. Phones need it to be on their Wi-Fi."
    return warning(words) if _is_local(sites(session)[0]) else None


def _is_local(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.")
