"""One past game: its result, its rounds and its log."""

from functools import partial

import flet as ft

from companion.history.past_game import MAX_NOTE, PastGame, round_scores, steps
from companion.history.summary import Standing, Summary, summarise
from companion.sync.links import Link
from companion.ui.screens.faces import draw_face
from companion.ui.screens.history import figures
from companion.ui.screens.history.chart import ScoreChart
from companion.ui.screens.history.exporting import ExportScreen
from companion.ui.screens.history.state import HistoryState
from companion.ui.screens.history.words import outcome, when
from companion.ui.screens.reviews import review_button
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import (
    Look,
    button,
    column,
    equal_row,
    field,
    heading,
    hint,
    icon,
    icon_button,
    panel,
    row,
    tappable,
    text,
    use_typed,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.ui.widgets.shortening import cut_to
from companion.words import statements, tr, trc

PAGE_OF_ROWS = 40
MOST_ROUNDS = 50
_LABEL = 72


async def show_game(history: HistoryState, id: str) -> None:
    shown_from = history.app.stack[-1:]
    game = await history.library.game(id)
    if history.app.stack and history.app.stack[-1:] == shown_from:
        history.app.push(partial(GameScreen, history, game))


@component
def GameScreen(history: HistoryState, game: PastGame) -> ft.Control:
    app, summary = history.app, ft.use_memo(lambda: summarise(game), [])
    look = Look.GOLD if summary.winners else Look.SOFT

    async def delete() -> None:
        history.deleted.append(await history.library.delete(game.id))
        if len(app.stack) > 1:
            del app.stack[2:]
            app.back()

    async def sit() -> None:
        code = game.times.code or await history.library.copy(game.id)
        app.run(app.open_table(Link(code)))

    seats = game.own_seats(app.device.id)
    seat = seats[0] if len(seats) == 1 else None
    export = opens(ExportScreen, app, game, seat, history.library.people)
    is_copy = not game.times.code and not summary.is_over
    # Translators: go to this game's table, to see it or to play on.
    label = tr("Open it") if summary.is_over else tr("Carry on")
    go = button(label, history.action(sit), Look.MAIN)
    return page(
        game.view.title,
        panel(
            text(outcome(summary), 22, bold=True, colour=look.ink),
            text(when(summary), 14, colour=look.ink),
            look=look,
        ),
        warning(tr("This result may be wrong. Open the table to say what happened."))
        if game.view.question or game.view.unsettled
        else None,
        hint(tr("This is a copy. To join the others, scan their table's code."))
        if is_copy
        else None,
        review_button(game),
        _note(history, game.id) if summary.is_over or game.note else None,
        *_story(game, summary),
        corner=icon_button(
            tr("Delete this game"), ft.Icons.DELETE_OUTLINE_ROUNDED, history.action(delete)
        ),
        foot=equal_row(
            button(tr("Log"), opens(PastLogScreen, history, game)),
            button(tr("Export"), export),
            go if game.times.code or is_copy else None,
            gap=6,
        ),
    )


def _note(history: HistoryState, id: str) -> ft.Control:
    note, edit = history.library.note_on(id), opens(NoteScreen, history, id)
    if not note:
        return button(tr("Add a note"), edit, Look.PLAIN, shape=ft.Icons.EDIT_ROUNDED, height=44)
    shown = row(text(note, 15, expand=True), icon(ft.Icons.EDIT_ROUNDED, 20))
    return tappable(tr("Note: {note}", note=note), shown, edit, bgcolor=Look.PLAIN.fill, padding=12)


@component
def NoteScreen(history: HistoryState, id: str) -> ft.Control:
    """It is saved as it is typed, so no way out of the screen loses it."""
    library = history.library
    typed = use_typed(library.note_on(id))

    async def write() -> None:
        written = library.note_on(id)
        while typed.text != written:
            await library.write_note(id, written := typed.text)

    def done() -> None:
        history.start(write)
        history.app.back()

    save = history.action(write)
    return page(
        tr("Note on this game"),
        field(
            trc("noun", "Note"),
            typed,
            save,
            multiline=True,
            min_lines=3,
            max_length=MAX_NOTE,
            autofocus=True,
        ),
        hint(tr("It stays on this phone and in your backups.")),
        foot=button(tr("Done"), done, Look.MAIN),
        on_back=done,
    )


def _story(game: PastGame, summary: Summary) -> list[ft.Control | None]:
    history, names, story = game.view.rules.history, summary.names, list(steps(game.view))
    # A phone has room for six columns, or for fewer of long numbers.
    digits = max(len(str(player.score or 0)) for player in summary.players)
    across = max(2, min(6, 26 // digits))
    groups = (summary.players[at : at + across] for at in range(0, len(names), across))
    tables = [_table(game, summary, players) for players in groups]
    if not story:
        return [*tables]
    if history.scores:
        return [ScoreChart(names, story), *tables]
    told = (text(step.row.text, 15) for step in story[-PAGE_OF_ROWS:])
    return [*tables, heading(tr("How it went")), *told]


def _table(game: PastGame, summary: Summary, players: list[Standing]) -> ft.Control:
    history, names = game.view.rules.history, [player.name for player in players]
    lines = [_Heads(game, names)]
    if history.scores:
        rounds = list(enumerate(round_scores(game.view), 1)) if summary.rounds > 1 else []
        for round, scores in rounds[-MOST_ROUNDS:]:
            cells = {name: figures.rounded(scores[name]) for name in names}
            lines.append(figures.line(tr("Round {round}", round=round), cells, _LABEL))
        totals = {player.name: figures.rounded(player.score) for player in players}
        lines.append(figures.line(tr("Total"), totals, _LABEL, True))
    if history.guess:
        if history.scores:
            lines.append(ft.Divider(height=1, color=theme.LINE))
        lines.append(figures.line(tr("Right guesses"), {p.name: p.right for p in players}, _LABEL))
        lines.append(figures.line(tr("Wrong guesses"), {p.name: p.wrong for p in players}, _LABEL))
    return panel(*lines)


@component
def _Heads(game: PastGame, names: list[str]) -> ft.Control:
    width = (use_room().width - _LABEL) / len(names) - 2

    def head(name: str) -> ft.Control:
        said = text(cut_to(width, 12, name, names), 13, bold=True, colour=theme.SOFT_INK, lines=1)
        picture = draw_face(game.view.seats_by_name[name].face, 26)
        return column(picture, said, gap=0, centre=True, expand=True)

    line = row(ft.Container(width=_LABEL), *map(head, names), gap=2)
    return ft.Semantics(exclude_semantics=True, content=line)


@component
def PastLogScreen(history: HistoryState, game: PastGame) -> ft.Control:
    shown, set_shown = ft.use_state(PAGE_OF_ROWS)
    view, rows = game.view, list(game.view.rows.by_id.values())
    lines: list[ft.Control] = []
    round = 0
    for entry in rows[:shown]:
        if entry.round > round and view.round > 1:
            round = entry.round
            lines.append(heading(tr("Round {round}", round=round)))
        author = tr("Entered by {player}", player=view.author(entry.first))
        details = statements(author, entry.why)
        lines.append(column(text(entry.text, 15, struck=not entry.counts), hint(details), gap=0))
    more = button(tr("Show more"), partial(set_shown, shown + PAGE_OF_ROWS), Look.PLAIN)
    return page(tr("Log"), *lines, more if len(rows) > shown else None)
