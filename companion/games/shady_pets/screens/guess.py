"""Entering or correcting a guess: who, which card, and how it ended. Never the points."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, Pet, PetCard
from companion.games.shady_pets.rules.moves import Guess, Refuted, Revealed
from companion.games.shady_pets.screens.cards import Face, pet_art
from companion.games.shady_pets.screens.pickers import own_faces, picker, public_faces
from companion.games.shady_pets.screens.state import Session, players_for, sheet_of
from companion.games.shady_pets.wording.cards import card_name
from companion.games.shady_pets.wording.doubts import doubt_words
from companion.table.log.log import Since
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.entering import enter_or_ask, use_since
from companion.ui.kit.players import player_choices, who_page
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    button,
    column,
    grid,
    heading,
    hint,
    row,
    text,
    warning,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import window
from companion.words import Phrase, sentences, tr, trc

_ASK_FIRST = Phrase("Ask the table who has it. Open the holder only if nobody does.")
_OPEN_ALREADY = {
    Pet.DOG: Phrase("The dog holder is already open."),
    Pet.CAT: Phrase("The cat holder is already open."),
    Pet.HAMSTER: Phrase("The hamster holder is already open."),
    Pet.REPTILE: Phrase("The reptile holder is already open."),
}
_WAS_RIGHT = {
    # Translators: a button: my guess at the dog was right. Likewise for the other pets.
    Pet.DOG: Phrase("My dog was right!"),
    Pet.CAT: Phrase("My cat was right!"),
    Pet.HAMSTER: Phrase("My hamster was right!"),
    Pet.REPTILE: Phrase("My reptile was right!"),
}


@component
def GuessScreen(
    session: Session, wrong: Row[Guess] | None = None, by: str | None = None
) -> ft.Control:
    """With `wrong`, the guess entered here takes that one's place."""
    app, game, flow = current_app(), session.game, session.game.round.flow
    player, set_player = ft.use_state(wrong.move.player if wrong else by or session.player)
    card, set_card = use_maybe(PetCard)
    names, since = players_for(session, wrong), use_since(session)

    def pick(picked: PetCard) -> None:
        if wrong is None and picked.pet in game.round.solved:
            app.say(_OPEN_ALREADY[picked.pet](), is_warning=True)
        else:
            app.hush()
            set_card(picked)

    if not player or player not in names:
        return who_page(
            session, tr("Who is guessing?"), names, set_player, Phrase("Guess by {player}")
        )
    if card is None:
        known_faces = own_faces if session.player == player else public_faces
        faces = {} if wrong else known_faces(session)
        if wrong and not wrong.is_gap:
            faces = {wrong.move.card: Face.PICKED}
        doubt = None if wrong else doubt_words(flow.doubt(player))
        above = column(
            text(doubt, 14, bold=True, colour=theme.ALERT, lines=1) if doubt else None,
            player_choices(session, names, player, set_player, Phrase("Guess by {player}")),
            gap=2,
            tight=True,
        )
        foot = None if wrong else _sure_guesses(session, player, since)
        return picker(session, tr("{player} guesses", player=player), above, faces, pick, foot)
    return _outcomes(session, player, card, wrong, since, partial(set_card, None))


def _sure_guesses(session: Session, player: str, since: Since) -> ft.Control | None:
    """One tap for a pet that my own sheet has solved. It names no card, as others may look."""
    flow, mine, value = session.game.round.flow, session.mine, _worth(session, since)
    if mine is None or mine.seat.name != player:
        return None

    def right(card: PetCard) -> ft.Control:
        def score() -> None:
            current_app().close_screens()
            session.enter(Guess(player, card, Revealed(card)), since=since)

        label = _with_points(_WAS_RIGHT[card.pet](), value)
        return button(label, score, Look.MAIN, expand=True, size=15, padding=2)

    sure = [
        card
        for card in sheet_of(session, mine).sure_of()
        if card not in public_faces(session) and not flow.has_just_peeked(player, card.pet)
    ]
    # Translators: if nobody has the card, open its holder. Two lines of 12 letters.
    ask = hint(tr("Nobody has it? Open up."))
    # The words take the place of Guess, so that a second tap there scores nothing.
    words = ft.Container(ask, width=84)
    return row(words, *map(right, sure[:2]), gap=4) if sure else None


def _worth(session: Session, since: Since) -> int | None:
    """None if another guess has come in meanwhile: the table will say which was first."""
    return None if session.writes.was_overtaken(since) else session.game.round.next_value


def _with_points(label: str, value: int | None) -> str:
    return f"{label} +{value}" if value else label


def _losses(player: str, value: int | None, is_free: bool) -> tuple[str, str]:
    """What a wrong guess costs if its card is shown, and if the holder is opened."""
    if is_free:
        return (
            tr("{player} loses a turn, but no points.", player=player),
            tr("{player} loses no points.", player=player),
        )
    if value:
        return (
            # Translators: {points} is a bare number of points.
            tr("{player} loses {points}, and a turn.", player=player, points=value),
            tr("{player} loses {points}.", player=player, points=value),
        )
    return (
        tr("{player} loses the points, and a turn.", player=player),
        tr("{player} loses the points.", player=player),
    )


def _face_up_label(cost: int | None, is_again: bool) -> str:
    if not cost:
        return tr("It is already face up")
    if is_again:
        return tr("It is already face up: another -{points}", points=cost)
    return tr("It is already face up: -{points}", points=cost)


def _outcomes(
    session: Session,
    player: str,
    card: PetCard,
    wrong: Row[Guess] | None,
    since: Since,
    go_back: partial[None],
) -> ft.Control:
    game = session.game
    value = None if wrong else _worth(session, since)
    is_free = (session.view.game_before(wrong) if wrong else game).options.free_guesses
    if_shown, if_opened = _losses(player, value, is_free)
    lying = {} if wrong else game.round.face_up

    def score(outcome: Refuted | Revealed) -> None:
        guess = Guess(player, card, outcome)

        def enter(again: bool) -> None:
            current_app().close_screens()
            session.enter(guess, in_place_of=wrong, again=again, since=since)

        if wrong:
            enter(False)
        else:
            enter_or_ask(session, guess, enter)

    others = [
        button(
            str(c.number),
            partial(score, Revealed(c)),
            Look.PLAIN if c in lying else Look.SOFT,
            shape=ft.Icons.VISIBILITY_OUTLINED if c in lying else None,
            name=tr("It was {card}, though it is face up", card=card_name(c))
            if c in lying
            else tr("It was {card}", card=card_name(c)),
            size=12 if c in lying else 20,
            padding=0,
        )
        for c in CARDS_OF[card.pet]
        if c != card
    ]
    showers = [
        button(
            name,
            partial(score, Refuted(name)),
            name=trc("of a guessed card", "{player} showed it", player=name),
            picture=face(session, name, 28),
        )
        for name in players_for(session, wrong)
        if name != player
    ]
    has_room = len(showers) < 4 and max(map(len, game.players)) <= 8
    is_face_up = card in lying
    is_again = not wrong and bool(session.view.like(Guess(player, card, Refuted(None))))
    face_up = button(
        _face_up_label(None if is_free else value, is_again),
        partial(score, Refuted(None)),
        Look.MAIN if is_face_up else Look.PLAIN,
    )
    look, is_beside = Look.PLAIN if is_face_up else Look.MAIN, window().has_two_panes
    doubt = None if wrong else doubt_words(game.round.flow.doubt(player, card.pet))
    is_me = player == session.player
    said = tr("I was right!") if is_me else tr("{player} was right!", player=player)
    label = _with_points(said, value)
    name = sentences(trc("correct", "Right!"), label)
    right = button(label, partial(score, Revealed(card)), look, name=name, size=22, height=60)
    says = tr("{player} says {card}", player=player, card=card_name(card))
    return page(
        tr("What happened?"),
        row(
            pet_art(card.pet, game.options, 44),
            column(
                text(says, 22, bold=True, lines=1),
                None if wrong else text(_ASK_FIRST(), 14, bold=True),
                gap=0,
                expand=True,
            ),
        ),
        warning(sentences(doubt, tr("You decide."))) if doubt else None,
        face_up if is_face_up else None,
        column(
            heading(tr("Wrong: who showed it?")),
            hint(if_shown),
            grid(showers, min(len(showers), 3 if has_room else 2), gap=4),
            gap=4,
        ),
        column(
            heading(tr("Wrong: what was in the holder?")),
            hint(if_opened),
            grid(others, 7 if window().width >= 350 else 4, gap=3),
            gap=4,
        ),
        None if is_face_up or is_beside else face_up,
        foot=column(face_up if is_beside and not is_face_up else None, right),
        on_back=go_back,
        lead=2,
    )
