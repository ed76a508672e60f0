"""Showing a table's code and link."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import flet as ft

from companion.session.session import AnySession
from companion.storage.local_state import BY_CODES
from companion.sync.connection import State
from companion.sync.links import join_link, state_links
from companion.ui.app import current_app
from companion.ui.screens.copying import copy_button
from companion.ui.screens.scan import PasteScreen, ScanScreen, scan_button
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_task
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    choices,
    column,
    equal_row,
    heading,
    hint,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens, window
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.window import PANE
from companion.words import tr, trn

_NEW_CODE_SECONDS = 120
_HINT_SECONDS = 12
_SMALL: dict[str, Any] = {"size": 15, "padding": 2}


def sites(session: AnySession) -> list[str]:
    """The addresses that might bring another phone to this app, the likeliest first."""
    own, host = session.contact.site, session.connection.host
    # An address that this page came by is known to work, unless it only works on this machine.
    found = host.join_urls if host.is_given or _is_local(own) else [own, *host.join_urls]
    picked = current_app().device.get("site", "")
    return sorted(dict.fromkeys(found or [own]), key=lambda url: url != picked)


def small_code(session: AnySession, size: float) -> ft.Control:
    """The join code, which opens a larger one. With no host it is too dense to show small."""
    show = opens(JoinScreen, session)
    if not session.contact.has_server or session.connection.state is not State.ONLINE:
        return button(tr("Show the code"), show, shape=ft.Icons.QR_CODE_ROUNDED, width=size)
    code = qr_code(join_link(sites(session)[0], session.code), size)
    # Translators: the QR code that is scanned to join a table.
    return tappable(tr("Join code"), code, show, width=size, height=size)


@component
def JoinScreen(session: AnySession) -> ft.Control:
    if not session.contact.has_server:
        is_live = session.contact.can_invite and not session.saved[BY_CODES]
        return _InvitationScreen(session) if is_live else StateCodeScreen(session)
    app, (site, *others) = current_app(), sites(session)
    link = join_link(site, session.code)

    def pick(url: str) -> None:
        app.device.set("site", url)
        app.redraw()

    addresses = {url: urlsplit(url).netloc for url in sorted([site, *others])}
    return page(
        tr("Join this table"),
        unreachable(session),
        partial(_large_code, link, 134),
        hint(tr("Point a phone's camera here. It must be on the same Wi-Fi."), centre=True),
        text(link, 13, centre=True),
        heading(tr("Not opening? Try another address")) if others else None,
        choices(addresses, site, pick, across=1) if others else None,
        foot=_foot(link, button(tr("No Wi-Fi?"), opens(StateCodeScreen, session), **_SMALL)),
    )


@component
def StateCodeScreen(session: AnySession) -> ft.Control:
    app, site, order = current_app(), sites(session)[0], session.view.order
    # Made once: a code that changed under a camera would never scan.
    stamp = session.connection.clock.stamp
    links = ft.use_memo(lambda: state_links(site, session.code, order.entries, stamp()), [])
    part, set_part = ft.use_state(0)
    parts = {number: tr("Code {number}", number=number + 1) for number in range(len(links))}
    words = tr("Scan it to join, or to catch up. It has the scores, and nobody's secrets.")
    if len(links) > 1:
        words = trn(
            "This long game needs {count} code. Scan each one, in any order.",
            "This long game needs {count} codes. Scan each one, in any order.",
            len(links),
        )

    def go_live() -> None:
        app.hush()
        session.saved[BY_CODES] = False

    # Translators: a short button. It links the phones, so that scores arrive without scanning.
    live = button(tr("Go live"), go_live, Look.MAIN, width=104, height=theme.TARGET, margin=4)
    return page(
        tr("The game so far"),
        unreachable(session),
        partial(_large_code, links[part], 54),
        choices(parts, part, set_part, across=4) if len(links) > 1 else None,
        None if app.notice and app.notice.is_warning else hint(words, centre=True),
        corner=live if session.contact.can_invite and not session.contact.has_server else None,
        foot=_foot(links[part], button(tr("Paste a link"), opens(PasteScreen, app), **_SMALL)),
    )


@component
def _InvitationScreen(session: AnySession) -> ft.Control:
    app = current_app()
    link, set_link = ft.use_state("")
    play_by_codes = session.saved.setter(BY_CODES, True)

    async def invite() -> None:
        # Imported only when asked for, so that opening the app doesn't pay for it.
        from companion.ui.pairing import pairing_at

        try:
            while True:
                set_link(await pairing_at(app, session).invite(session, session.contact.site))
                await asyncio.sleep(_NEW_CODE_SECONDS)
        except OSError as error:
            words = tr(
                "Can't play live: {cause}. Join a Wi-Fi or another phone's hotspot, or play by "
                "codes.",
                cause=error,
            )
            app.say(words, is_warning=True, stays=True)
            play_by_codes()

    use_task(invite, [])
    return page(
        # Translators: with the phones linked, so that scores arrive without scanning.
        tr("Play live"),
        unreachable(session),
        partial(_large_code, link, 74),
        text(tr("1. They scan this, on the same Wi-Fi."), 15, centre=True),
        text(tr("2. You tap Scan a code, and scan their reply."), 15, centre=True),
        foot=_foot(link, button(tr("No Wi-Fi?"), play_by_codes, **_SMALL), Look.MAIN),
    )


@component
def ReplyScreen(reply: str, withdraw: Action) -> ft.Control:
    is_late, set_late = ft.use_state(False)

    async def wait() -> None:
        set_late(False)
        await asyncio.sleep(_HINT_SECONDS)
        set_late(True)

    use_task(wait, [reply])
    # Only the other phone knows when it has scanned this, and so when to give up.
    late = tr(
        "Scanned, and still here? Then the phones can't reach each other. Use one Wi-Fi (not a "
        "guest one) or a hotspot (not a player's iPhone), and scan again."
    )
    return page(
        tr("Show them this"),
        partial(_large_code, reply, 134),
        text(tr("Now they tap Scan a code on their phone, and point it here."), 15, centre=True),
        hint(late, centre=True) if is_late else None,
        foot=_foot(reply, None, Look.PLAIN),
        on_back=withdraw,
    )


def catch_up(session: AnySession) -> Action:
    """One tap to what brings this phone the others' scores."""
    app = current_app()
    if session.saved[BY_CODES] and app.platform.camera:
        words = tr(
            "Ask whoever keeps the scores to tap Menu, then Join code. Point this phone at it."
        )
        return opens(ScanScreen, app, app.platform.camera, words)
    return opens(JoinScreen, session)


def _foot(link: str, other: ft.Control | None, scan_look: Look = Look.SOFT) -> ft.Control:
    copy = copy_button(current_app(), tr("Copy the link"), link, **_SMALL)
    return equal_row(copy, other, scan_button(current_app(), scan_look, **_SMALL), gap=6)


def _large_code(link: str, words_height: float, room: float) -> ft.Control:
    """As large as leaves the words under it in sight, or on a phone's side as the page allows."""
    is_beside = window().has_two_panes
    # Larger words need taller lines, and more of them.
    height = room if is_beside else max(room - words_height * window().growth ** 2, room * 0.6)
    size = min(window().width - 24 - PANE * is_beside, height, theme.COLUMN - 24)
    return column(qr_code(link, size) if link else ft.Container(height=size), centre=True)


def unreachable(session: AnySession) -> ft.Control | None:
    words = tr("This address works only on this computer. Phones need it to be on their Wi-Fi.")
    return warning(words) if _is_local(sites(session)[0]) else None


def _is_local(url: str) -> bool:
    name = urlsplit(url).hostname or ""
    return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.")
