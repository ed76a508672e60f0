"""Starts the app on a Flet page, and decides which screen is showing."""

import asyncio
import contextvars
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.platform import Platform
from companion.settings import SETTINGS
from companion.storage.database import NewerFormat
from companion.storage.device import Device
from companion.storage.local_state import WATCHING
from companion.table.game.registry import Registry
from companion.ui.app import App
from companion.ui.catching_up import catch_up
from companion.ui.game_screens import screens_of
from companion.ui.going_on import follow
from companion.ui.kit.moments import Moments
from companion.ui.links import open_link
from companion.ui.screens.home import HomeScreen
from companion.ui.screens.join import ReplyScreen
from companion.ui.screens.languages import CHOSEN, fetch_language, use_language
from companion.ui.screens.lobby import LobbyScreen
from companion.ui.screens.new_table import first_offered
from companion.ui.screens.seat_picker import SeatPicker, WaitingScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_redraw, way_out
from companion.ui.widgets.controls import TOP_LEFT, warning
from companion.ui.widgets.enlarging import enlarge
from companion.ui.widgets.fitting import Room, fit_texts
from companion.ui.widgets.flet_internals import catch_errors, set_themes, skip_unset_fields
from companion.ui.widgets.navigator import HEAD_START_SECONDS
from companion.ui.widgets.window import Window
from companion.words import ENGLISH, LANGUAGES, best_language, language


async def start(page: ft.Page, platform: Platform, games: Registry) -> App | None:
    skip_unset_fields()
    page.title = SETTINGS.name
    set_themes(page, theme.make_theme(is_dark=False), theme.make_theme(is_dark=True))
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.padding, page.bgcolor = 0, theme.PAGE
    wanted = best_language(platform.languages)
    use_language(platform, await fetch_language(platform, wanted) or ENGLISH)
    try:
        app = page.data = App(platform, await Device.open(platform.shelf), games)
    except NewerFormat as error:
        page.add(warning(str(error)))
        platform.drawn()
        return None
    chosen = app.device.get(CHOSEN, wanted)
    if chosen in LANGUAGES.keys() - {wanted} and (new := await fetch_language(platform, chosen)):
        use_language(platform, new, is_chosen=True)

    def resize() -> None:
        if page.width and page.height:
            app.window = Window.of(page.width, page.height, platform.text_scale)
        app.redraw()

    def open_route(route: str) -> None:
        if route.strip("/"):
            app.run(open_link(app, route))
        else:
            app.go_home()

    resize()
    page.on_keyboard_event = lambda down: None if down.ctrl or down.meta else app.press(down.key)
    page.on_resize, app.on_news = resize, partial(follow, app)
    app.bounces.hears_every_touch = platform.watch_touches(app.bounces.touch)
    route = platform.listen(app.system_back, open_route)
    if route.strip("/"):
        await open_link(app, route)
    catch_errors(page, app.fail)
    page.render(_Root, app)
    platform.drawn()
    app.run(_get_ready(app))
    app.run(catch_up(app))
    platform.shelf.on_problems = app.redraw
    app.run(platform.shelf.keep_trying())
    return app


async def _get_ready(app: App) -> None:
    """Import what New table needs while Home is being drawn and read."""
    await asyncio.sleep(HEAD_START_SECONDS)
    if app.session is None:
        for game in app.games:
            app.games.rules(game)
            await asyncio.sleep(0)  # A tap goes first.
        screens_of(first_offered(app))


@ft.component
def _Root(app: App) -> ft.Control:
    redraw = use_redraw()
    app.keys.clear()
    app.on_redraw = ft.use_memo(lambda: _from_anywhere(redraw), [])
    # The key gives each screen, and each seat's sheet, a state of its own.
    top = app.stack[-1] if app.stack else app.session
    is_playing = app.session is not None and app.session.view.seating.has_started
    seat = app.session.seat if app.session and is_playing else None
    key = f"{id(top)} {seat and seat.id} {app.has_failed} {language().code}"
    screen = ft.Container(way_out() if app.has_failed else _Screen(app), key=key, expand=True)
    window = app.window
    names = tuple(app.session.view.seating.names) if app.session else ()
    room = Room(window.width, growth=window.growth, names=names, boost=window.boost)
    (enlarge if room.boost > 1 else fit_texts)(screen, room)
    # The padding is what the zoom pushes off the screen.
    beyond = window.zoom - 1
    padding = ft.Padding(0, 0, window.width * beyond, window.height * beyond)
    scale = ft.Scale(window.zoom, alignment=TOP_LEFT) if beyond else None
    layers: list[ft.Control] = [ft.Container(screen, padding=padding, scale=scale)]
    if (session := app.session) and is_playing and session.view.is_playable:
        moments = Moments(session, screens_of(session.view.rules.key).moment)
        fit_texts(moments, Room(window.width * window.zoom, names=names))
        layers.append(ft.Container(moments, key=session.code, ignore_interactions=True))
    return ft.SafeArea(ft.Stack(layers, fit=ft.StackFit.EXPAND, expand=True), expand=True)


def _from_anywhere(call: Callable[[], None]) -> Callable[[], None]:
    """Flet finds its page in the context, which a socket's or a timer's callback lacks."""
    context = contextvars.copy_context()
    return lambda: context.copy().run(call)


@component
def _Screen(app: App) -> ft.Control:
    session, app.step_back = app.session, None
    if app.stack:
        return app.stack[-1]()
    if session is None:
        return HomeScreen(app)
    if app.pairing and app.pairing.reply is not None:
        return ReplyScreen(app.pairing.reply, app.pairing.withdraw)
    seating = session.view.seating
    if seating.rules is None:
        return WaitingScreen(session)
    if not session.seats and not session.saved[WATCHING]:
        return SeatPicker(session)
    if not seating.has_started or not session.view.is_playable:
        return LobbyScreen(session)
    return screens_of(seating.rules.key).main(session)
