"""What the guide shows of Shady Pets."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, Exposed, Played, Reaction, Timed
from companion.games.shady_pets.rules.orders import cards_in
from companion.games.shady_pets.screens.action_card import CardScreen
from companion.games.shady_pets.screens.answer import answer_button, late_answers
from companion.games.shady_pets.screens.cards import Face, found_pet, pet_art
from companion.games.shady_pets.screens.chain import new_play, start_timer
from companion.games.shady_pets.screens.countdown import is_running, live_timer
from companion.games.shady_pets.screens.exchange import action_art
from companion.games.shady_pets.screens.guess import GuessScreen
from companion.games.shady_pets.screens.help import HEADINGS
from companion.games.shady_pets.screens.labels import is_translated
from companion.games.shady_pets.screens.pickers import own_faces, picker, public_faces
from companion.games.shady_pets.screens.prompts import Asked, WhichCardScreen, prompts, question
from companion.games.shady_pets.screens.setup import hand_row
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.screens.timer import timer_bar
from companion.games.shady_pets.wording.cards import card_name, meaning, with_meaning
from companion.games.shady_pets.wording.guide import card_lesson, orders
from companion.table.game.turns import Choice, ToldTurn
from companion.table.reading.seating import Seat
from companion.ui.app import current_app
from companion.ui.game_guide import Guide
from companion.ui.kit.guide import without_phones
from companion.ui.kit.turn_bar import guided, only
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, button, grid, hint, icon, panel, row, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr

_SIGNS = {
    "guess": ft.Icons.RECORD_VOICE_OVER_ROUNDED,
    "face_up": ft.Icons.VISIBILITY_OUTLINED,
    "action": ft.Icons.BOLT_ROUNDED,
    "wait": ft.Icons.TIMER_OUTLINED,
    "no_way": ft.Icons.BLOCK_ROUNDED,
    "facial": ft.Icons.THEATER_COMEDY_ROUNDED,
    "lost": ft.Icons.PAUSE_CIRCLE_ROUNDED,
    "right": ft.Icons.EMOJI_EVENTS_ROUNDED,
    "opened": ft.Icons.LOCK_OPEN_ROUNDED,
    "draw": ft.Icons.LAYERS_ROUNDED,
    "cross": ft.Icons.CLOSE_ROUNDED,
}


def _draw(session: Session, topic: str, size: float) -> ft.Control:
    if topic in _SIGNS:
        return icon(_SIGNS[topic], size, theme.BRAND)
    if topic in list(Pet):
        return pet_art(Pet(topic), session.game.options, size)
    if topic == "found":
        return found_pet(Pet.DOG, session.game.options, size)
    return action_art(Action(topic), size)


def _counting(session: Session) -> ActionCard | None:
    timer = live_timer(session)
    return timer.card if timer and is_running(session, timer) else None


def _entering(session: Session, player: str, choice: Choice) -> Screen:
    if choice.topic == "guess":
        return partial(GuessScreen, session, by=player)
    return partial(_PlayScreen if choice.topic == "action" else _TurnUpScreen, session, player)


def _tasks(session: Session, turn: ToldTurn) -> Sequence[ft.Control | None]:
    if card := _counting(session):
        return [answer_button(session, card, Look.GOLD), timer_bar(session)]
    tasks = [_paper_reminder(session, turn)]
    for card in cards_in(session.game, turn.moves):
        seat = session.view.seating.named(card.user or "")
        is_here = seat is None or seat.device in (None, session.device.id)
        if (card.steal and not card.user) or (
            is_here and session.game.round.flow.is_unfinished(card)
        ):
            tasks.append(
                button(
                    tr("Tell the app what happened"), opens(CardScreen, session, card.id), Look.GOLD
                )
            )
        if card is session.game.round.flow.answerable:
            tasks.append(answer_button(session, card, Look.PLAIN))
        tasks.append(late_answers(session, card))
    for seat in session.seats:
        mine = session.table.seat_view(seat)
        for asked in prompts(session, mine)[:1] if seat.name in session.game.players else ():

            def mark(seat: Seat = seat, asked: Asked = asked) -> None:
                session.show(seat)
                opens(WhichCardScreen, session, asked)()

            label = only(session, seat, question(asked, seat.name))
            tasks.append(button(label, mark, Look.GOLD, size=15))
    return tasks


def _paper_reminder(session: Session, turn: ToldTurn) -> ft.Control | None:
    """In the first turn of each player who has no phone."""
    found = guided(session)
    earlier = found[1].turns[found[1].taught_from : -1] if found else []
    is_first = not turn.moves and all(told.player != turn.player for told in earlier)
    if not (is_first and turn.player in without_phones(session)):
        return None
    words = tr(
        "{player}: on your paper sheet, secretly cross off your Pet Cards, the face-up ones, "
        "and any that you see later.",
        player=turn.player,
    )
    return panel(text(words, 15))


@component
def _PlayScreen(session: Session, player: str) -> ft.Control:
    """A card can be looked up here before it is played."""
    action, set_action = use_maybe(Action)
    if action is None:
        tiles = [
            button(
                f"{a.label}\n{meaning(a)}" if is_translated() else a.label,
                partial(set_action, a),
                name=with_meaning(a),
                picture=action_art(a, 44),
                height=64,
                lines=3,
            )
            for a in Action
        ]
        keep = hint(
            tr(
                "{no_way} and {facial} are not for your turn. Keep them to answer a card.",
                no_way=with_meaning(Reaction.NO_WAY),
                facial=with_meaning(Reaction.FACIAL),
            )
        )
        return page(tr("Which Action Card?"), grid(tiles, 2, gap=6), keep)

    def play() -> None:
        current_app().close_screens()
        session.enter(Played(id := new_play(), player, action))
        start_timer(session, Timed(id))

    lesson = card_lesson(ActionCard("", player, action), session.game.players)
    return page(
        with_meaning(action),
        text(
            tr("Lay it face up on the Play Pile, beside the Draw Pile. If nobody stops it in time:")
        ),
        row(action_art(action, 72), text(lesson.order, 19, bold=True, expand=True)),
        text(lesson.why),
        foot=button(tr("{player} plays it: start the timer", player=player), play, Look.MAIN),
        on_back=partial(set_action, None),
    )


@component
def _TurnUpScreen(session: Session, player: str) -> ft.Control:
    def pick(card: PetCard) -> None:
        if card in public_faces(session):
            words = tr("{card} is not in anyone's hand. Look again.", card=card_name(card))
            current_app().say(words, is_warning=True)
        else:
            current_app().close_screens()
            session.enter(Exposed(card, player))

    words = hint(
        tr("{player} lays one Pet Card on the table, face up. Tap it here.", player=player)
    )
    # Translators: a title, over the cards to pick from. To turn up is to lay face up.
    title = tr("{player} turns up...", player=player)
    return picker(session, title, words, public_faces(session), pick)


@component
def _FirstMarkScreen(session: Session) -> ft.Control:
    """It enters nothing, since the player has not really seen the card."""
    marks, set_marks = ft.use_state(list[PetCard]())
    faces = own_faces(session)
    crossed = {card: Face.SEEN for card in marks if marks.count(card) % 2 and card not in faces}
    words = tr("Your cards have a little hand. Try it: tap any other, as if you had seen it.")
    if crossed:
        words = tr("A crossed card is not the Mystery Pet. This was practice, so tap it again.")
    elif marks:
        words = tr("That's it! When only one card of a pet is left, guess it on your turn.")

    def tap(card: PetCard) -> None:
        if card not in faces:
            set_marks([*marks, card])

    done = button(tr("Done"), current_app().close_screens, Look.MAIN if marks else Look.PLAIN)
    return picker(session, tr("Your sheet"), text(words, 15, bold=True), faces | crossed, tap, done)


_GUESSING = Phrase("Or guess instead. Right wins points. Wrong loses them.")
_FREE_GUESSING = Phrase("Or guess instead. Right wins points. Wrong costs no points.")

GUIDE = Guide(
    pictures={
        Phrase("Four Mystery Pets are hiding. Name them to win points."): list[str](Pet),
        Phrase("Cross off cards you see. The one left is hiding."): ["face_up", "cross", "found"],
        Phrase("Each turn, draw. Then play an Action Card, or show a pet."): [
            "draw",
            "action",
            "face_up",
        ],
        _GUESSING: ["guess", "right"],
    },
    reworded=lambda session: (
        {_GUESSING: _FREE_GUESSING} if session.game.options.free_guesses else {}
    ),
    # Translators: the answer to who goes first.
    who_starts=Phrase("The youngest."),
    orders=lambda session, turns: orders(session.game, turns, _counting(session)),
    draw=_draw,
    entering=_entering,
    players=lambda session: session.game.players,
    play_screen=Phrase("My sheet"),
    cards={heading: card for card, heading in HEADINGS.items()},
    tasks=_tasks,
    # Translators: the paper score sheets that come in the game's box.
    no_phone=Phrase("No phone? Secretly mark your cards on the box's score sheet."),
    first_mark=_FirstMarkScreen,
    is_ready=lambda session, seat: (
        seat.name not in session.game.players or hand_row(session.table.seat_view(seat)) is not None
    ),
)
