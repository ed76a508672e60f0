"""A game that is over: the podium, tonight's standings, and the ways on to the next game."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.history.highlights import result_text
from companion.session.session import AnySession
from companion.settings import SETTINGS
from companion.ui.app import current_app
from companion.ui.kit.bars import (
    action_row,
    closing_actions,
    news_line,
    title,
    top_bar,
    winner_banner,
)
from companion.ui.kit.podium import HEIGHT, podium, story
from companion.ui.screens.badges import game_badge
from companion.ui.screens.copying import copy_button
from companion.ui.screens.lobby import RematchScreen
from companion.ui.screens.reviews import review_button
from companion.ui.screens.standings import tonight
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, row, text, zoomed
from companion.ui.widgets.fitting import size_of
from companion.ui.widgets.frame import frame, page, scrolling, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import date_words, tr, trc

_PICTURE_ZOOM = 3.0
"""Flet's WebAssembly client refuses a whole number here."""


@component
def ResultScreen(
    session: AnySession, details: Callable[[], ft.Control] | None = None
) -> ft.Control:
    """`details` is the game's own account, such as the scores of each round."""
    top = top_bar(session, title(session.view.title), can_hide=False)
    foot = news_line(session), action_row(session, *closing_actions(session))
    more = details() if details else None
    if session.view.question:
        return split_frame(top, scrolling(winner_banner(session), more, side=12), *foot)
    picture = opens(PictureScreen, session)
    players = None if session.view.seating.moved_on else opens(RematchScreen, session)
    buttons: ft.Control = row(
        button(
            # Translators: a short button. It makes a picture of the result.
            tr("Picture"),
            picture,
            Look.PLAIN,
            shape=ft.Icons.PHOTO_CAMERA_ROUNDED,
            expand=True,
        ),
        copy_button(
            current_app(),
            tr("Copy result"),
            result_text(session.view),
            look=Look.PLAIN,
            expand=True,
        ),
        button(tr("Change players"), players, Look.PLAIN, expand=True),
        gap=4,
    )
    if (stop := session.view.seating.stop) and session.view.is_stopped and players:
        buttons = column(
            buttons,
            button(tr("Play on after all"), partial(session.writes.strike, stop), Look.PLAIN),
            gap=4,
        )
    review = review_button(session.as_past_game())
    if not window().is_wide:
        won = winner_banner(session), podium(session, 1)
        rest = story(session, 1), review, tonight(session, least=2), buttons, more
        if window().has_two_panes:
            return split_frame(top, scrolling(*won, side=12), scrolling(*rest, side=12), *foot)
        return split_frame(top, scrolling(*won, *rest, gap=8, side=12), *foot)

    width = window().width - 24

    def halves(room: float) -> ft.Control:
        # Nobody is there to scroll, so the figures shrink to fit.
        half = width / 2 - 12
        told = story(session, 1.4)
        scale = min((room - size_of(told)[1] - 48) / HEIGHT, half / 280)
        left = column(podium(session, scale), told, width=half)
        taps = column(review, buttons)
        figures = column(more, tonight(session, 1.2))
        tall = size_of(figures)[1] + 40
        zoom = min(1.3, (room - size_of(taps)[1] - 16) / tall)
        right = column(zoomed(figures, half / zoom, tall, zoom), taps, width=half)
        return row(left, right, gap=24, expand=True, down="start")

    banner = ft.Container(winner_banner(session, 1.6), height=84)
    return frame(top, banner, halves, *foot, width=width)


@component
def PictureScreen(session: AnySession) -> ft.Control:
    app, view = current_app(), session.view
    picker, sharer = ft.use_memo(lambda: (ft.FilePicker(), ft.Share()), [])
    if not view.is_over or view.question:
        return page(tr("Picture"), text(tr("This game has no result yet.")))
    began = session.as_past_game().times.began or time.time()
    day = date_words(began, is_long=True)
    name = f"{view.rules.key}-{time.strftime('%Y-%m-%d', time.localtime(began))}.png"
    about = column(
        text(view.title, 20, bold=True, lines=1),
        # Translators: under the game's title on a picture. {app} is this app's name.
        text(tr("{date}, with {app}", date=day, app=SETTINGS.name), 12, lines=2),
        gap=0,
        expand=True,
    )
    card = column(
        row(game_badge(view.rules.key, 40), about),
        winner_banner(session),
        podium(session, 1),
        story(session, 1),
    )
    shot = ft.Screenshot(ft.Container(card, bgcolor=theme.PAGE, padding=12))

    async def save(data: bytes) -> None:
        if await picker.save_file(file_name=name, src_bytes=data) or picker.page.web:
            app.say(tr("Look for {file} in your files.", file=name))

    async def share(data: bytes) -> None:
        file = ft.ShareFile.from_bytes(data, mime_type="image/png", name=name)
        try:
            await sharer.share_files([file])
        except RuntimeError:  # Many browsers can't share, and none can over plain http.
            await save(data)

    async def hand_over(how: Callable[[bytes], Awaitable[None]]) -> None:
        try:
            await how(await shot.capture(_PICTURE_ZOOM))
        except (RuntimeError, TimeoutError) as error:
            app.say(tr("That didn't work: {cause}", cause=error), is_warning=True)

    def offer(label: str, how: Callable[[bytes], Awaitable[None]], look: Look) -> ft.Control:
        return button(label, lambda: app.run(hand_over(how)), look, expand=True)

    foot = row(
        offer(trc("send to someone", "Share"), share, Look.SOFT),
        offer(tr("Save the picture"), save, Look.MAIN),
    )
    return page(tr("Picture"), shot, foot=foot)
