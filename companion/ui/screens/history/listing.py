"""The list of games."""

from functools import partial

import flet as ft

from companion.history.summary import Summary
from companion.ui.app import App
from companion.ui.screens.badges import game_badge
from companion.ui.screens.faces import draw_face
from companion.ui.screens.history.backup_prompt import backup_prompt
from companion.ui.screens.history.exporting import BackupScreen
from companion.ui.screens.history.game import show_game
from companion.ui.screens.history.importing import ImportScreen
from companion.ui.screens.history.state import PAGE_OF_GAMES, HistoryState
from companion.ui.screens.history.statistics import StatisticsScreen
from companion.ui.screens.history.words import outcome, title, when, who
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, art, button, column, equal_row, row, tappable, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import statements, tr, trn


def open_history(app: App) -> None:
    history = HistoryState(app)
    app.push(partial(HistoryScreen, history))
    history.start(history.load, only_reads=True)


@component
def HistoryScreen(history: HistoryState) -> ft.Control:
    app, listed = history.app, history.library.games
    first = history.first if history.first < len(listed) else 0
    last = min(first + PAGE_OF_GAMES, len(listed))

    def turn(label: str, to: int) -> ft.Control:
        def go() -> None:
            history.first = to
            app.kept.clear()
            app.redraw()

        return button(label, go if 0 <= to < len(listed) else None)

    def leave() -> None:
        if not (app.stack or app.session):
            app.hush()

    ft.on_unmounted(leave)
    # Translators: the page before and the page after, in a list of games.
    pages = equal_row(
        turn(tr("Newer"), first - PAGE_OF_GAMES), turn(tr("Older"), first + PAGE_OF_GAMES)
    )
    nothing = tr("No games yet. Each game that you play is kept here.")
    is_free = history.is_loaded and history.busy is None
    has_games = is_free and bool(listed)
    counted = trn("History: {count} game", "History: {count} games", len(listed))
    screen = page(
        counted if listed else tr("History"),
        history.unreadable(),
        backup_prompt(history) if history.is_loaded else None,
        column(art("icon", 96), text(nothing, centre=True), centre=True)
        if is_free and not listed
        else None,
        column(*(_line(history, game) for game in listed[first:last]), gap=6),
        pages if len(listed) > PAGE_OF_GAMES else None,
        _lobbies(history),
        foot=column(
            history.progress(),
            _undo(history),
            equal_row(
                button(tr("Statistics"), opens(StatisticsScreen, history) if has_games else None),
                button(tr("Export all"), opens(BackupScreen, history) if has_games else None),
                button(tr("Import"), opens(ImportScreen, history) if is_free else None),
                gap=6,
            ),
        ),
    )
    # A new key starts each page at its top.
    return column(ft.Container(screen, key=str(first), expand=True), expand=True)


def _line(history: HistoryState, game: Summary) -> ft.Control:
    faces = (draw_face(player.face, 20) for player in game.players if player.face)
    words = column(
        text(outcome(game), 17, bold=True, lines=1),
        row(*faces, gap=2 if len(game.players) < 10 else 0),
        text(who(game), 14),
        text(statements(title(game), when(game)), 13, colour=theme.SOFT_INK, lines=2),
        text(game.note, 13, colour=theme.SOFT_INK, lines=1) if game.note else None,
        gap=2,
        expand=True,
        tight=True,
    )
    return tappable(
        statements(f"{title(game)}: {outcome(game)}", who(game), when(game), game.note),
        row(game_badge(game.game, 48), words, gap=10),
        history.action(partial(show_game, history, game.id)),
        bgcolor=Look.PLAIN.fill,
        padding=10,
    )


def _lobbies(history: HistoryState) -> ft.Control | None:
    async def delete() -> None:
        for lobby in history.library.lobbies:
            history.deleted.append(await history.library.delete(lobby.id))

    clear = button(
        tr("Delete tables that never began"), history.action(delete), Look.PLAIN, size=14
    )
    return clear if history.library.lobbies else None


def _undo(history: HistoryState) -> ft.Control | None:
    if not history.deleted:
        return None

    async def put_back() -> None:
        await history.library.restore(history.deleted[-1])
        history.deleted.pop()

    game = history.deleted[-1].summary
    said = text(tr("Deleted: {game}. {date}", game=title(game), date=when(game)), 14, expand=True)
    undo = button(
        tr("Undo"), history.action(put_back), Look.MAIN, shape=ft.Icons.UNDO_ROUNDED, width=128
    )
    return row(ft.Semantics(live_region=True, container=True, expand=True, content=row(said)), undo)
