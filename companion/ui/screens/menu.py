"""Everything that is a tap away from a play screen."""

import asyncio
from functools import partial
from typing import Any

import flet as ft

from companion.session.session import AnySession
from companion.session.troubles import troubles
from companion.table.game.turns import Guiding, Turn
from companion.table.log.arrangements import Milestone
from companion.table.reading.guidance import guidance
from companion.table.reading.seat_view import SeatView
from companion.table.table import MAX_NOTE
from companion.ui.app import current_app
from companion.ui.game_screens import MenuItem, screens_of
from companion.ui.screens import reviews
from companion.ui.screens.assists import AssistsScreen, assist_words, has_levels
from companion.ui.screens.join import JoinScreen
from companion.ui.screens.lobby import PlayersScreen
from companion.ui.screens.log import LogScreen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.widgets.component import component, use_kept, use_redraw
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    field,
    grid,
    heading,
    hint,
    panel,
    row,
    text,
    use_typed,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import tr

MOST_BUTTONS = 8
NOTE_PAUSE_SECONDS = 1.0


@component
def MenuScreen(session: AnySession) -> ft.Control:
    app, view = current_app(), session.view
    screens = screens_of(view.rules.key)
    is_unfolded, set_unfolded = use_kept("is unfolded", False)
    rules = MenuItem(tr("Rules"), ft.Icons.MENU_BOOK_ROUNDED, opens(RulesScreen, session), False)
    note = MenuItem(tr("My note"), ft.Icons.EDIT_NOTE_ROUNDED, opens(NoteScreen, session))
    paper = MenuItem(tr("Paper sheet"), ft.Icons.PRINT_ROUNDED, opens(_paper, session))
    assists = MenuItem(tr("Help level"), ft.Icons.SCHOOL_ROUNDED, opens(AssistsScreen, session))
    review = reviews.opens_review(session.as_past_game())
    items = [
        *_ways_to_a_sheet(session),
        *([rules] if screens.help else []),
        # Translators: the list of all that was entered in this game.
        MenuItem(tr("Log"), ft.Icons.HISTORY_ROUNDED, opens(LogScreen, session), False),
        *screens.menu(session),
        MenuItem(tr("Join code"), ft.Icons.QR_CODE_ROUNDED, opens(JoinScreen, session), False),
        MenuItem(tr("Players"), ft.Icons.GROUPS_ROUNDED, opens(PlayersScreen, session), False),
        *([note] if session.mine else []),
        *([MenuItem(reviews.LABEL(), reviews.SHAPE, review)] if review else []),
        *([assists] if has_levels(session) else []),
        MenuItem(tr("Settings"), ft.Icons.TUNE_ROUNDED, opens(SettingsScreen, session)),
        # Translators: a button, to save the game as a file.
        MenuItem(tr("Export"), ft.Icons.IOS_SHARE_ROUNDED, opens(_export, session)),
        *([paper] if view.rules.history.paper else []),
    ]
    stop = MenuItem(
        tr("Stop here"), ft.Icons.FLAG_ROUNDED, partial(session.arrange, Milestone.STOPPED)
    )
    ways_out = [
        *([] if view.is_over else [stop]),
        MenuItem(tr("Home"), ft.Icons.HOME_ROUNDED, app.go_home),
    ]
    first = [item for item in items if not item.is_rare][: MOST_BUTTONS - 1 - len(ways_out)]
    more = MenuItem(tr("More"), ft.Icons.MORE_HORIZ_ROUNDED, partial(set_unfolded, True))
    rest = [item for item in items if item not in first] if is_unfolded else [more]
    shown = [*first, *ways_out, *rest]
    buttons = grid([button(i.label, i.action, shape=i.icon, height=46) for i in shown], 2, gap=6)
    return page(
        view.title,
        *(warning(trouble.words) for trouble in troubles(session)),
        buttons,
        hint(assist_words(session), centre=True) if has_levels(session) else None,
    )


def _ways_to_a_sheet(session: AnySession) -> list[MenuItem]:
    """Not every screen has a curtain, and a note or an export of secrets needs its seat."""
    if session.seat and len(session.seats) > 1:
        return [MenuItem(tr("Hide my sheet"), ft.Icons.VISIBILITY_OFF_ROUNDED, session.hide, False)]
    hidden = [] if session.seat else session.seats
    shape = ft.Icons.LOCK_OPEN_ROUNDED
    return [
        MenuItem(tr("I'm {player}", player=seat.name), shape, partial(session.show, seat), False)
        for seat in hidden
    ]


def _export(session: AnySession) -> ft.Control:
    # Imported only when asked for, so that opening a table doesn't pay for it.
    from companion.ui.screens.history.exporting import TableExportScreen

    return TableExportScreen(session)


def _paper(session: AnySession) -> ft.Control:
    from companion.ui.screens.history.paper import TablePaperScreen

    return TablePaperScreen(session)


@component
def RulesScreen(session: AnySession, *, at_the_cards: bool = False) -> ft.Control:
    screens = screens_of(session.view.rules.key)
    guide = screens.guide
    chapters = {
        chapter(): {name(): words() for name, words in topics.items()}
        for chapter, topics in screens.help.items()
    }
    cards = {name(): topic for name, topic in guide.cards.items()} if guide else {}
    first = next(iter(chapters))
    of_cards = next((name for name, topics in chapters.items() if topics.keys() & cards), first)
    chapter, set_chapter = ft.use_state(of_cards if at_the_cards else first)
    # The cards follow on the page that opens, so that they are never more than two taps away.
    topics = {**chapters[chapter], **chapters[of_cards if chapter == first else chapter]}

    def topic(name: str, words: str) -> ft.Control:
        picture = guide.draw(session, cards[name], 44) if guide and name in cards else None
        return panel(row(picture, column(heading(name), text(words, 15), gap=2, expand=True)))

    def teach() -> None:
        current_app().close_screens()
        session.enter(Turn(None, guiding=Guiding.LESSONS))

    told = guidance(session.view)
    is_on = not (session.is_over or session.view.rules.is_between_rounds(session.game))
    can_teach = guide and is_on and not (told and told.explains)
    return page(
        tr("Rules: {chapter}", chapter=chapter),
        button(tr("Teach us, turn by turn"), teach, Look.GOLD) if can_teach else None,
        column(*(topic(*about) for about in topics.items()), key=chapter),
        foot=choices({name: name for name in chapters}, chapter, set_chapter),
    )


@component
def NoteScreen(session: AnySession) -> ft.Control:
    mine = session.mine
    return _Note(session, mine) if mine else page(tr("My note"), hint(tr("Take a seat first.")))


@component
def _Note(session: AnySession, mine: SeatView[Any, Any]) -> ft.Control:
    words, redraw = use_typed(mine.note), use_redraw()
    round = ft.use_memo(lambda: session.view.round, [])

    def save() -> None:
        if session.view.round == round and words.text != session.table.seat_view(mine.seat).note:
            session.table.note(words.text, mine.seat)

    async def save_after_a_pause() -> None:
        await asyncio.sleep(NOTE_PAUSE_SECONDS)
        save()

    ft.use_effect(save_after_a_pause, [words.text])
    ft.on_unmounted(save)
    return page(
        tr("My note"),
        hint(tr("Only you can see it. It is cleared with your sheet.")),
        # Translators: the label of a box for a player's own notes.
        field(tr("Note"), words, redraw, multiline=True, min_lines=4, max_length=MAX_NOTE),
        foot=button(tr("Done"), current_app().close_screens, Look.MAIN),
    )
