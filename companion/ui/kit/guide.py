"""The guide: a few pictures, and then a page for each real turn. It is told every turn."""

from functools import partial

import flet as ft

from companion.session.session import AnySession
from companion.storage.local_state import Key
from companion.table.game.turns import Choice, Guiding, Lesson, Orders, Turn
from companion.table.reading.guidance import Guidance
from companion.ui.app import current_app
from companion.ui.game_guide import Guide
from companion.ui.game_screens import screens_of
from companion.ui.kit.bars import action_row, news_line, title, top_bar, wide_action
from companion.ui.kit.turn_bar import (
    WhoseTurnScreen,
    ask_for,
    at_the_guide,
    draw_the_curtain,
    guided,
    next_button,
    only,
    turn_back,
    turn_goes_to,
    whose_turn,
)
from companion.ui.screens.faces import face
from companion.ui.screens.menu import RulesScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    action,
    announced,
    button,
    column,
    hint,
    panel,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page, scrolling, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import statements, tr, trc

_PICTURE = Key("guide picture", 0)
_HAS_MARKED = Key("first mark", False)
_LAPS_TO_LEARN = 2
"""After this many turns each, the choices lose their hints."""


def offer(session: AnySession) -> ft.Control | None:
    """For the first step of the deal. Going on declines it, so it costs no tap."""
    device, game = session.device, session.view.rules.key
    has_played = any(table.game == game and table.is_over for table in device.recent)
    if has_played or device.get(f"knows {game}", False) or guided(session):
        return None
    yes = partial(ask_for, session, Guiding.LESSONS)
    teach = wide_action(tr("New to this game? Teach us"), yes, Look.GOLD)
    bar = ft.Container(row(teach, down="stretch"), height=48, padding=ft.Padding(4, 0, 4, 0))
    return bar if screens_of(game).guide else None


def stop_offering(session: AnySession) -> None:
    if not session.device.get(name := f"knows {session.view.rules.key}", False):
        session.device.set(name, True)


def introduction(session: AnySession) -> ft.Control | None:
    """The pictures, until this phone has been through them."""
    if not (found := _showing(session)):
        return None
    guide, told = found
    at = session.saved[_PICTURE.of(told.asked.id)]
    return _Picture(session, guide, told, at) if at < len(guide.pictures) else None


def turn_page(session: AnySession) -> ft.Control | None:
    """None while the usual play screen should show."""
    if not (found := _showing(session)):
        return None
    guide, told = found
    if told.turns:
        return ft.Container(_Turn(session, guide, told), key=told.tellings[0].id, expand=True)
    # A shared phone goes round first.
    is_ready = all(guide.is_ready(session, seat) for seat in session.seats)
    return _WhoStarts(session, guide, told) if is_ready else None


def is_teaching(session: AnySession) -> bool:
    return _showing(session) is not None


def without_phones(session: AnySession) -> list[str]:
    seats = session.view.seating.seats
    return [seat.name for seat in seats if not seat.device and seat.name in session.game.players]


def _showing(session: AnySession) -> tuple[Guide, Guidance] | None:
    found = guided(session)
    is_open = found and found[1].explains and session.saved[at_the_guide(session, found[1])]
    return found if is_open else None


@component
def _Picture(session: AnySession, guide: Guide, told: Guidance, at: int) -> ft.Control:
    usual, topics = list(guide.pictures.items())[at]
    words = str(guide.reworded(session).get(usual, usual))
    key, size = _PICTURE.of(told.asked.id), min(120, 280 / len(topics), window().height / 4)
    drawn = row(
        *(guide.draw(session, topic, size) for topic in topics),
        centre=True,
        height=window().height * 0.4,
    )
    back = tr("Previous"), session.saved.setter(key, at - 1)
    current_app().step_back = back[1] if at else None
    buttons = (
        wide_action(
            *(back if at else (tr("End the guide"), partial(ask_for, session, None))), Look.PLAIN
        ),
        wide_action(tr("Next"), session.saved.setter(key, at + 1)),
    )
    heading = tr("How to play: {number}/{total}", number=at + 1, total=len(guide.pictures))
    return split_frame(
        top_bar(session, title(heading), can_hide=False),
        scrolling(
            panel(drawn), announced(text(words, 24, bold=True, centre=True)), gap=16, side=12
        ),
        ft.Container(row(*buttons, gap=0, down="stretch"), height=56, padding=4),
    )


@component
def _WhoStarts(session: AnySession, guide: Guide, told: Guidance) -> ft.Control:
    is_first = told.is_from_the_deal

    def one(name: str) -> ft.Control:
        go = partial(turn_goes_to, session, Turn(name, is_first))
        label = (
            tr("{player} starts", player=name) if is_first else tr("{player}'s turn", player=name)
        )
        return button(label, go, picture=face(session, name, 32), size=18, height=52)

    words = text(guide.who_starts(), 18, centre=True) if is_first else None
    on_paper = guide.no_phone() if guide.no_phone and without_phones(session) else None
    return split_frame(
        top_bar(
            session,
            title(tr("Who starts?") if is_first else tr("Whose turn is it?")),
            can_hide=False,
        ),
        scrolling(
            panel(text(on_paper, 17, bold=True)) if on_paper else None,
            words,
            *map(one, guide.players(session)),
            side=12,
        ),
        _actions(session, guide, told),
    )


@component
def _Turn(session: AnySession, guide: Guide, told: Guidance) -> ft.Control:
    turns, turn = told.turns, told.turns[-1]
    ft.use_effect(lambda: draw_the_curtain(session), [session.player])
    orders = guide.orders(session, turns)
    earlier = [
        (turns[at - 1].player, lesson.topic)
        for at in range(told.taught_from + 1, len(turns))
        for lesson in guide.orders(session, turns[:at]).lessons
    ]
    taught = {topic for _, topic in earlier}
    # A move's steps show only on the phone that taps it, so each player gets them once.
    tried = {topic.partition(" ")[0] for player, topic in earlier if player == turn.player}
    has_learnt = len(turns) - told.taught_from > _LAPS_TO_LEARN * len(guide.players(session))

    def choice(offered: Choice) -> ft.Control:
        screen = guide.entering(session, turn.player, offered)
        if screen is None or (offered.how and offered.topic.partition(" ")[0] not in tried):
            screen = partial(_HowScreen, session, guide, turn.player, orders, offered)
        said = column(
            text(offered.label, 17, bold=True, colour=theme.ON_TINT),
            None if has_learnt else text(offered.hint, 13, colour=theme.ON_TINT),
            gap=0,
            expand=True,
        )
        return tappable(
            offered.label if has_learnt else f"{offered.label}. {offered.hint}",
            row(guide.draw(session, offered.topic, 40), said),
            opens(screen),
            bgcolor=theme.TINT,
            padding=ft.Padding(8, 5, 8, 5),
        )

    def lesson(said: Lesson) -> ft.Control:
        order = text(said.order, 17, bold=True, expand=True)
        why = text(said.why, 15) if said.why and said.topic not in taught else None
        return announced(panel(row(guide.draw(session, said.topic, 48), order), why))

    words = whose_turn(told, orders)
    name = row(face(session, turn.player, 32), text(words, 20, bold=True, lines=1, expand=True))
    other = opens(WhoseTurnScreen, session)
    spoken = statements(words, trc("whose turn it is", "Change"))
    head = tappable(spoken, name, other, expand=True, padding=ft.Padding(12, 0, 0, 0))
    less = partial(ask_for, session, Guiding.TURNS)
    look = Look.MAIN if orders.is_over else Look.PLAIN
    return split_frame(
        top_bar(session, head, can_hide=False),
        scrolling(
            *map(lesson, orders.lessons),
            *map(choice, orders.choices[: orders.lead_at]),
            text(orders.lead, 16, bold=True) if orders.lead else None,
            *map(choice, orders.choices[orders.lead_at :]),
            *guide.tasks(session, turn),
            _first_mark(session, guide),
            hint(orders.note, centre=True) if orders.note and not has_learnt else None,
            button(tr("Got it! Just say whose turn it is"), less, Look.PLAIN)
            if has_learnt
            else None,
            side=8,
        ),
        news_line(session),
        ft.Container(next_button(session, orders, look, size=18), padding=ft.Padding(6, 0, 6, 2)),
        _actions(session, guide, told),
    )


def _first_mark(session: AnySession, guide: Guide) -> ft.Control | None:
    """A shared phone asks each of its players in turn."""
    waiting = (s for s in session.seats if s.name in guide.players(session))
    seat = next((s for s in waiting if not session.saved[_HAS_MARKED.of(s.id)]), None)
    if not (seat and (screen := guide.first_mark)):
        return None

    def begin() -> None:
        session.saved[_HAS_MARKED.of(seat.id)] = True
        session.show(seat)
        opens(screen, session)()

    label = only(session, seat, guide.first_mark_label())
    return button(label, begin, Look.GOLD, shape=ft.Icons.EDIT_ROUNDED, size=15)


def _actions(session: AnySession, guide: Guide, told: Guidance) -> ft.Control:
    def leave() -> None:
        session.saved[at_the_guide(session, told)] = False
        draw_the_curtain(session)

    back = partial(turn_back, session, told) if told.turns else None
    cards = opens(RulesScreen, session, at_the_cards=True)
    return action_row(
        session,
        action(
            # Translators: a narrow button, of 7 letters at most.
            trc("to the turn before", "Back"),
            ft.Icons.SKIP_PREVIOUS_ROUNDED,
            back,
            name=tr("Back a turn"),
            width=52,
        ),
        action(guide.play_screen(), ft.Icons.GRID_ON_ROUNDED, leave),
        # Translators: a narrow button, of 7 letters at most.
        action(tr("Cards"), ft.Icons.STYLE_ROUNDED, cards, width=56),
        # Translators: a narrow button, of 11 letters at most.
        action(tr("End guide"), ft.Icons.CLOSE_ROUNDED, partial(ask_for, session, None)),
    )


@component
def _HowScreen(
    session: AnySession, guide: Guide, player: str, orders: Orders, choice: Choice
) -> ft.Control:
    if screen := guide.entering(session, player, choice):
        # Translators: a button, to enter the move that was made with the real cards.
        foot = button(tr("Tell the app"), partial(current_app().push, screen), Look.MAIN)
    else:
        foot = next_button(session, orders, Look.MAIN)
    drawn = row(guide.draw(session, choice.topic, 72), centre=True)
    return page(choice.label, drawn, *(text(step, 17) for step in choice.how), foot=foot)
