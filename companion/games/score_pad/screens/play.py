"""The pad on a phone and on the table's display."""

import secrets
from functools import partial

import flet as ft

from companion.games.score_pad.rules.game import Game
from companion.games.score_pad.screens.keypad import KeypadScreen
from companion.games.score_pad.screens.sheet import Sheet
from companion.games.score_pad.screens.state import Session
from companion.games.score_pad.screens.timer import Dial, TimeLeft
from companion.games.score_pad.wording import name_of
from companion.table.game.turns import Turn
from companion.table.log.arrangements import Milestone
from companion.ui.app import current_app
from companion.ui.kit import bars
from companion.ui.kit.result import ResultScreen
from companion.ui.screens.faces import face
from companion.ui.screens.join import small_code
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, action, button, column, filled, row, text, warning
from companion.ui.widgets.frame import frame, page, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import commas, listed, sentences, tr, trc

_BESIDE = 220


def play_screen(session: Session) -> ft.Control:
    if session.is_over:
        return ResultScreen(session, partial(Sheet, session))
    game, is_wide = session.game, window().is_wide
    name = text(session.view.title, 26 if is_wide else 17, bold=True, lines=1)
    whole, *shorter = _how_it_stands(game)
    state = text(whole, 20 if is_wide else 12, colour=theme.SOFT_INK, lines=1, shorter=shorter)
    state.expand = is_wide or None
    words = row(name, state, gap=20) if is_wide else column(name, state, gap=0, tight=True)
    middle = ft.Container(words, padding=ft.Padding(8, 0, 0, 0), expand=True)
    top = bars.top_bar(session, middle, can_hide=False)
    foot = bars.news_line(session), _actions(session)

    def sheet(room: float) -> ft.Control:
        return ft.Container(Sheet(session, room), padding=ft.Padding(4, 0, 4, 0), expand=True)

    if not is_wide:
        return split_frame(top, sheet, _starter(session), *foot)
    joining = small_code(session, 140), text(tr("Scan to join"), 16, colour=theme.SOFT_INK)
    beside = column(
        Dial(session, _BESIDE - 20, False),
        _starter(session),
        *(() if session.seats else joining),
        centre=True,
        width=_BESIDE,
    )
    return frame(
        top, lambda room: row(sheet(room), beside, expand=True), *foot, width=window().width - 32
    )


def pick_starter(session: Session) -> None:
    current_app().close_screens()
    session.enter(Turn(secrets.choice(session.view.rules.playing(session.game)), is_first=True))


def _how_it_stands(game: Game) -> list[str]:
    """In full, and then with ever fewer sentences."""
    options, leaders = game.options, game.leaders
    best = tr("Lowest wins.") if options.lowest_wins else tr("Highest wins.")
    if game.is_at_its_end:
        last = tr("Fill in round {round} to end the game.", round=game.open_round)
        return [sentences(best, last), last]
    said = [best]
    if options.rounds:
        said.append(tr("Round {round} of {rounds}.", round=game.open_round, rounds=options.rounds))
    if options.target:
        said.append(tr("It ends at {points}.", points=options.target))
    if len(leaders) == 1 < len(game.playing):
        said.append(tr("In the lead: {players}.", players=name_of(game, leaders[0])))
    return [sentences(*said[:count]) for count in range(len(said), 0, -1)]


def _starter(session: Session) -> ft.Control | None:
    if (player := session.game.starter) is None:
        return None
    starts = tr("{player} starts", player=player)
    said = text(starts, 20, bold=True, colour=Look.GOLD.ink, lines=2, loose=True)
    drawn = row(face(session, player, 36), said, centre=True)
    return filled(drawn, Look.GOLD.fill, 12, height=56, margin=4, padding=4)


def _actions(session: Session) -> ft.Control:
    game = session.game
    round, waiting = game.open_round, game.waiting(game.open_round)
    own = [game.side_of.get(seat.name) for seat in session.seats]
    first = next((side for side in waiting if side in own), next(iter(waiting), game.sides[0]))
    if game.cells:
        other = action(
            trc("verb", "Finish"), ft.Icons.FLAG_ROUNDED, opens(_FinishScreen, session), width=64
        )
    else:
        pick = partial(pick_starter, session)
        other = action(tr("Who starts?"), ft.Icons.CASINO_ROUNDED, pick, width=84)
    # Translators: a button, which enters the scores of that round.
    score = tr("Score round {round}", round=round)
    return bars.action_row(
        session,
        ft.Container(TimeLeft(session, True), width=56),
        other,
        bars.wide_action(score, opens(KeypadScreen, session, round, first)),
    )


def _would_win(game: Game) -> str:
    names = listed([name_of(game, side) for side in game.leaders])
    if sum(len(game.members(side)) for side in game.leaders) > 1:
        return tr("{players} would win.", players=names)
    return tr("{player} would win.", player=names)


@component
def _FinishScreen(session: Session) -> ft.Control:
    app, game = current_app(), session.game
    gaps = [
        tr("{players} in round {round}", players=name_of(game, side), round=round)
        for round, side in game.gaps()
    ]

    def finish() -> None:
        app.close_screens()
        session.arrange(Milestone.STOPPED)

    cells = commas([*gaps[:6], "..." if len(gaps) > 6 else None])
    empty = tr("These have no score, and would count as 0: {cells}", cells=cells)
    return page(
        tr("Finish the game?"),
        text(_would_win(game), 20, bold=True) if game.leaders else None,
        warning(empty) if gaps else None,
        foot=column(
            button(tr("Yes, finish it"), finish if game.leaders else None, Look.MAIN),
            button(tr("No, play on"), app.back),
        ),
    )
