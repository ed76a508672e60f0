"""Choosing a game and its settings, for a new table or for the one that is open."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.storage.device import Device
from companion.table.log.arrangements import Assist, Opened, SettingsChanged
from companion.table.log.fields import Body, Fields
from companion.table.log.names import name_key
from companion.table.trials import consequences
from companion.ui.app import App, current_app
from companion.ui.game_screens import screens_of
from companion.ui.screens.badges import game_badge
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_kept
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    choices,
    column,
    filled,
    grid,
    heading,
    hint,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.words import tr, trn

_NAMED_ACROSS, _MOST_NAMED = 3, 18


def first_offered(app: App) -> str:
    last = app.device.get("game", "")
    return last if last in app.games else next(iter(app.games))


@component
def NewTableScreen(app: App) -> ft.Control:
    return GameChooser(
        tr("New table"),
        first_offered(app),
        # Translators: it starts a new table, which the other players then join.
        tr("Open the table"),
        lambda opened: app.run(app.new_table(opened)),
    )


@component
def GameChooser(
    title: str,
    first: str,
    go: str,
    on_choose: Callable[[Opened], None],
    players: int = 0,
    level: Assist = Assist.AUTO,
) -> ft.Control:
    """`players` and `level` are those of a table that is moving on to another game."""
    app = current_app()
    game, set_game = ft.use_state(first)
    edited, set_edited = use_kept("options", dict[str, Body](), is_draft=True)
    wanted, set_assist = ft.use_state(level)
    recalled, set_recalled = ft.use_state(0)
    screens = screens_of(game)
    options = edited[game] if game in edited else last_options(app.device, game)
    assist = wanted if wanted in screens.assists else Assist.AUTO
    fault, most = _fault(game, options), app.games.rules(game).players[-1]
    if players > most:
        fault = trn(
            "This game is for {count} player at most. Take someone off the table first.",
            "This game is for {count} players at most. Take someone off the table first.",
            most,
        )

    def open_table() -> None:
        app.device.set("game", game)
        _keep_options(app.device, game, options)
        edited.pop(game, None)
        on_choose(Opened(game, options, assist))

    def tile(key: str) -> ft.Control:
        name, look = app.games.rules(key).shown_title, Look.MAIN if key == game else Look.PLAIN
        badge = filled(game_badge(key, 44), theme.PAGE, 16, padding=4)
        words = text(name, 15, bold=True, colour=look.ink, centre=True, lines=2)
        return tappable(
            name,
            column(badge, words, gap=2, centre=True),
            partial(set_game, key),
            selected=key == game,
            bgcolor=look.fill,
            height=104,
            padding=4,
        )

    def known(key: str, name: str, kept: Body) -> ft.Control:
        def recall() -> None:
            set_game(key)
            set_edited({**edited, key: kept})
            set_recalled(recalled + 1)

        is_chosen = (key, kept) == (game, options)
        look = Look.MAIN if is_chosen else Look.PLAIN
        return button(name, recall, look, selected=is_chosen, size=15, height=theme.TARGET)

    named = [
        known(key, *pair)
        for key in app.games
        for pair in _named(app.device, key)[: _MOST_NAMED if key == game else _NAMED_ACROSS]
    ]
    form = _settings(
        game, options, lambda new: set_edited({**edited, game: new}), assist, set_assist
    )
    return page(
        title,
        grid([tile(key) for key in app.games], min(4, len(app.games.packages)), gap=4),
        grid(named, _NAMED_ACROSS, gap=4) if named else None,
        # The key has the form's fields filled in afresh.
        ft.Container(form, key=recalled),
        foot=_foot(go, open_table, fault),
        lead=2,
    )


@component
def SettingsScreen(session: AnySession) -> ft.Control:
    app, seating, game = current_app(), session.view.seating, session.view.rules.key
    draft = f"options {session.code}"
    options, set_options = use_kept(draft, seating.raw_options, is_draft=True)
    assist, set_assist = ft.use_state(seating.assist)
    change = SettingsChanged(options, assist)

    def leave() -> None:
        app.drafts.pop(draft, None)
        app.close_screens()

    def save() -> None:
        leave()
        if (options, assist) != (seating.raw_options, seating.assist):
            _keep_options(app.device, game, options)
            session.arrange(change)

    def ask_or_save() -> None:
        if words := consequences(session.table, change):
            app.push(partial(_AreYouSureScreen, words, save, leave))
        else:
            save()

    is_changed = options != seating.raw_options
    unsaved = button(tr("Drop my changes"), leave, Look.PLAIN, size=14) if is_changed else None
    return page(
        tr("Table settings"),
        hint(tr("This game is over, so a change is for the next one."))
        if session.is_over
        else None,
        _settings(game, options, set_options, assist, set_assist),
        foot=column(unsaved, _foot(tr("Save for everyone"), ask_or_save, _fault(game, options))),
    )


@component
def _AreYouSureScreen(consequences: str, save: Action, leave: Action) -> ft.Control:
    return page(
        tr("Change the game?"),
        text(tr("With these settings:")),
        warning(consequences),
        foot=column(
            button(tr("Yes, change it"), save, Look.WARNING),
            button(tr("No, leave it"), leave, Look.MAIN),
        ),
    )


def _foot(label: str, on_tap: Action, fault: str | None) -> ft.Control:
    if fault:
        return column(warning(fault), button(label, None))
    return column(button(label, on_tap, Look.MAIN))


def _settings(
    game: str,
    options: Body,
    set_options: Callable[[Body], None],
    assist: Assist,
    set_assist: Callable[[Assist], None],
) -> ft.Control:
    screens = screens_of(game)
    form = ft.Container(screens.options(options, set_options), key=game)
    if len(screens.assists) < 2:
        return form
    levels = column(
        heading(tr("How much help?")),
        choices({level: level.label for level in screens.assists}, assist, set_assist),
        hint(str(screens.assists.get(assist, ""))),
    )
    return column(levels, form, gap=14)


def last_options(device: Device, game: str) -> Body:
    options: Body = device.get(f"options {game}", {})
    return options if options and not _fault(game, options) else screens_of(game).first_options


def _named(device: Device, game: str) -> list[tuple[str, Body]]:
    """The settings that this device has used under a name of their own, the latest first."""
    kept = device.get(f"named {game}", list[Body]())
    return [(_name(game, options), options) for options in kept if not _fault(game, options)]


def _keep_options(device: Device, game: str, options: Body) -> None:
    device.set(f"options {game}", options)
    if name := _name(game, options):
        others = (kept for old, kept in _named(device, game) if name_key(old) != name_key(name))
        device.set(f"named {game}", [options, *others][:_MOST_NAMED])


def _name(game: str, options: Body) -> str:
    rules = current_app().games.rules(game)
    return rules.history.name(rules.read_options(Fields(options)))


def _fault(game: str, options: Body) -> str | None:
    try:
        current_app().games.rules(game).read_options(Fields(options))
    except ValueError as error:
        return str(error)
    return None
