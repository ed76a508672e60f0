"""The play screen: the private tracker of one opponent at a time, and the actions."""

from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Marked, Placed
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.screens.actions import (
    EMPTY_PILE,
    face_up_action,
    table_actions,
)
from companion.games.mystery_monster.screens.cards import CardGrid, card_banner
from companion.games.mystery_monster.screens.coach import CoachScreen
from companion.games.mystery_monster.screens.crosses import as_drawn, is_masked, tracked_faces
from companion.games.mystery_monster.screens.monster import MonsterScreen, own_doubt
from companion.games.mystery_monster.screens.place import SideScreen
from companion.games.mystery_monster.screens.sides import mat
from companion.games.mystery_monster.screens.state import TRACKING, Mine, Session
from companion.games.mystery_monster.wording.names import card_name, sided
from companion.games.mystery_monster.wording.tracker import no_fit, summed_up, why_not, why_not_if
from companion.storage.local_state import Key
from companion.table.log.arrangements import Assist
from companion.table.reading.rows import holds
from companion.ui.app import current_app
from companion.ui.kit.bars import action_row, news_line, top_bar
from companion.ui.screens.faces import face
from companion.ui.screens.log import LogScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    action,
    button,
    choices,
    column,
    filled,
    heading,
    hint,
    panel,
    row,
    tappable,
    text,
    warning,
)
from companion.ui.widgets.frame import frame, page, scrolling, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, tr, trc

_READINGS = {
    None: Phrase("Either side"),
    Side.LEFT: Phrase("If left is related"),
    Side.RIGHT: Phrase("If right is related"),
}
_KEY_UNTIL = 4
"""After this many cards on one player, they need the key's room."""


@component
def TrackerScreen(session: Session, mine: Mine) -> ft.Control:
    assist, game = session.assist, mine.play
    tracker = Tracker(game, mine.seat.name)
    tracking = TRACKING.of(mine.seat.id)
    seat = session.view.seating.by_id.get(session.saved[tracking])
    # The first release stored a name.
    tracked = seat.name if seat else session.saved[tracking]
    victim = tracked if tracked in tracker.opponents else tracker.opponents[0]
    # Each player picks their own side, so a reading is about one of them.
    readings, set_readings = ft.use_state(dict[str, Side | None]())
    about = session.seat_id(victim)
    reading = readings.get(about)
    is_paper, faces = assist is Assist.PAPER, tracked_faces(session, tracker, victim, reading)
    # Translators: L and R are your one letter for left and for right.
    key = tr("L or R: it fits if that side is related. Tap a cross for why.")
    if is_paper:
        key = tr("Tap a card to cross it off.")
    elif not game.placed[victim]:
        key = tr("Place cards on {player}, and this grid crosses itself off.", player=victim)
    # Later on only a Unicorn would still have this line.
    if not game.is_under_way and is_masked(session, tracker, victim):
        # Translators: "left open" is not crossed off.
        key += "\n" + tr("Your own monster is left open, so nobody can spot it.")
    doubt = own_doubt(tracker.notes)
    drawn = as_drawn(session, tracker, victim)
    clash = None if is_paper else no_fit(drawn, victim)
    has_words = game.placed[victim] and not (is_paper or clash)
    why = None if is_paper else partial(_why, session, victim)
    coach = action(tr("Coach"), ft.Icons.LIGHTBULB_OUTLINE_ROUNDED, opens(CoachScreen, session))
    own = action(
        trc("my monster", "Mine"),
        ft.Icons.LOCK_OUTLINE_ROUNDED,
        opens(MonsterScreen, session),
        name=tr("{subject}: {detail}", subject=tr("My monster"), detail=trc("my monster", "Mine")),
    )
    labels = {side: label() for side, label in _READINGS.items()}
    above = [
        _alert(doubt, partial(_mend_mine, session, tracker.notes)) if doubt else None,
        _alert(clash, opens(LogScreen, session)) if clash else None,
        None if game.draw_pile else hint(EMPTY_PILE(), centre=True),
        text(summed_up(drawn, victim, reading), 14, bold=True, centre=True) if has_words else None,
        None if is_paper else choices(labels, reading, lambda side: set_readings({about: side})),
    ]
    grid = CardGrid(game.deck, faces, partial(_tap, session, victim, reading), why)
    below = [
        None
        if len(game.placed[victim]) > _KEY_UNTIL
        else text(key, 12, colour=theme.SOFT_INK, centre=True),
        mat(session, victim, is_across=True),
    ]
    last = coach if assist is Assist.COACH else face_up_action(session)
    actions = action_row(session, *table_actions(session), own, last)
    foot = news_line(session), actions
    top = top_bar(session, _tabs(session, tracker, victim, tracking))
    if window().has_two_panes:
        beside = scrolling(*above, *below, gap=4)
        return split_frame(top, scrolling(grid, ends=0), beside, *foot)
    return frame(top, scrolling(*above, grid, *below, gap=4), *foot)


def _alert(words: str, on_fix: Action) -> ft.Control:
    fix = button(tr("Fix it"), on_fix, size=14, width=76, padding=2)
    return row(ft.Container(warning(words), expand=True), fix, gap=4)


def _mend_mine(session: Session, notes: Notes) -> None:
    wrong = None if notes.is_monster_in_doubt else session.view.row_of(notes.misplaced[0])
    if wrong and holds(wrong, Placed):
        opens(SideScreen, session, wrong.move.victim, wrong.move.card, wrong)()
    else:
        opens(MonsterScreen, session)()


def _tabs(session: Session, tracker: Tracker, chosen: str, tracking: Key[str]) -> ft.Control:
    is_roomy = window().width - 2 * theme.TARGET >= 62 * len(tracker.opponents)

    def tab(victim: str) -> ft.Control:
        if session.assist is Assist.PAPER:
            left = sum((victim, card) not in tracker.notes.marks for card in tracker.game.deck)
        else:
            left = len(as_drawn(session, tracker, victim).candidates(victim))
        look = Look.MAIN if victim == chosen else Look.PLAIN
        # Translators: the monster is one of this many cards. It must be very short.
        one_of = tr("1 of {number}", number=left)
        count = text(
            one_of if is_roomy else str(left), 12, colour=look.ink, lines=1, shorter=[str(left)]
        )
        words = column(
            text(victim, 14, bold=True, colour=look.ink, lines=1),
            row(face(session, victim, 16), count, gap=2, centre=True),
            gap=0,
            centre=True,
        )
        return tappable(
            tr("Track {player}: 1 of {number}", player=victim, number=left),
            filled(words, look.fill, 10, centre=True),
            session.saved.setter(tracking, session.seat_id(victim)),
            selected=victim == chosen,
            expand=True,
            padding=2,
        )

    tabs = row(*map(tab, tracker.opponents), gap=0)
    return ft.Container(tabs, padding=ft.Padding(4, 0, 0, 0), expand=True)


def _tap(session: Session, victim: str, reading: Side | None, card: Card) -> None:
    # Asked for afresh: a quick second tap can come before the screen is redrawn.
    mine = session.mine
    if mine is None:
        return
    tracker, mark = Tracker(mine.play, mine.seat.name), Marked(mine.seat.name, victim, card)
    if (victim, card) in tracker.notes.marks:
        current_app().hush()
        session.writes.clear(mark)
    elif session.assist is Assist.PAPER:
        session.enter(mark)
    elif as_drawn(session, tracker, victim).fits(victim, card, reading):
        # Where the app does the crossing off, a tap may have been meant to pick the card.
        session.enter(mark)
        current_app().say(tr("You crossed that off. Tap it again to bring it back."))
    else:
        _why(session, victim, card)


def _why(session: Session, victim: str, card: Card) -> None:
    current_app().push(partial(_WhyScreen, session, victim, card))


@component
def _WhyScreen(session: Session, victim: str, card: Card) -> ft.Control:
    mine = session.mine
    if mine is None or victim not in mine.play.players:
        return page(tr("Why?"), hint(tr("Take a seat first.")))
    tracker = as_drawn(session, Tracker(mine.play, mine.seat.name), victim)
    can, cannot = Phrase("{player} can be {card}"), Phrase("{player} can't be {card}")
    verdict = (can if tracker.readings(victim, card) else cannot)(
        player=victim, card=card_name(card)
    )
    if reason := why_not(tracker, victim, card):
        reasons = [panel(text(reason))]
    else:
        left, right = (
            Phrase("If {player}'s left is related"),
            Phrase("If {player}'s right is related"),
        )
        reasons = [
            panel(
                heading(sided(side, left, right, player=victim)),
                text(why_not_if(tracker, victim, card, side)),
            )
            for side in Side
        ]
    return page(
        tr("Why?"),
        card_banner(session.game.deck, card, verdict),
        *reasons,
        mat(session, victim, is_across=True),
    )
