"""Entering or correcting a guess: who, which card, and how it ended. Never the points."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import CARDS_OF, PetCard
from companion.games.shady_pets.rules.moves import Exposed
from companion.games.shady_pets.rules.scoring import Game
from companion.games.shady_pets.screens.cards import Face, pet_art
from companion.games.shady_pets.screens.pickers import own_faces, picker, public_faces
from companion.session.session import TableSession
from companion.table.names import short
from companion.table.rows import Row
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    grid,
    heading,
    hint,
    row,
    text,
)
from companion.ui.widgets.frame import component, has_two_panes, page, use_maybe


@component
def GuessScreen(session: TableSession, wrong: Row | None = None) -> ft.Control:
    """With `wrong`, the guess entered here takes that one's place."""
    app, game = session.app, session.view.play
    guesser: str | None = (
        wrong.move.player if wrong else session.seat.name if session.seat else None
    )
    player, set_player = ft.use_state(guesser)
    card, set_card = use_maybe(PetCard)
    names = {name: name for name in game.players}

    def pick(picked: PetCard) -> None:
        if wrong is None and picked.pet in game.round.solved:
            app.say(f"The {picked.pet} holder is already open.", is_warning=True)
        else:
            app.hush()
            set_card(picked)

    if not player or player not in names:
        who = [button(name, partial(set_player, name), name=f"Guess by {name}") for name in names]
        return page(app, "Who is guessing?", *who)
    if card is None:
        who_chips = choices(names, player, set_player, across=6, about="Guess by")
        is_mine = session.seat is not None and session.seat.name == player
        known_faces = own_faces if is_mine else public_faces
        faces = {wrong.move.card: Face.PICKED} if wrong else known_faces(session)
        return picker(session, f"{short(player)} guesses", who_chips, faces, pick)
    return _outcomes(session, player, card, wrong, partial(set_card, None))


def _outcomes(
    session: TableSession, player: str, card: PetCard, wrong: Row | None, go_back: partial[None]
) -> ft.Control:
    app = session.app
    game: Game = session.view.play
    value = None if wrong else game.round.next_value
    won, lost = (f" +{value}", f" loses {value}") if value else ("", " loses the points")
    lying = {} if wrong else game.round.face_up

    def score(revealed: PetCard | None = None, **outcome: str | bool) -> None:
        move = {"kind": "guessed", "player": player, "card": card.key, **outcome}
        if revealed:
            move["revealed"] = revealed.key
        app.close_screens()
        if wrong:
            session.correct(wrong, move)
        else:
            # An open holder is proof, so a card entered as face up by mistake can't block it.
            mistakes = [
                row
                for row in session.view.rounds[-1]
                if row.counts and isinstance(row.move, Exposed) and row.move.card == revealed
            ]
            session.enter(move, striking=mistakes)
            if mistakes:
                words = f"{revealed} was entered as face up, so that is struck out. A slip? Undo."
                app.say(words, is_warning=True)

    others = [
        button(
            str(c.number),
            partial(score, c),
            Look.PLAIN if c in lying else Look.SOFT,
            shape=ft.Icons.VISIBILITY_OUTLINED if c in lying else None,
            name=f"It was {c}{', though it is face up' * (c in lying)}",
            expand=True,
            size=12 if c in lying else 20,
            padding=0,
        )
        for c in CARDS_OF[card.pet]
        if c != card
    ]
    showers = [
        button(name, partial(score, refuted_by=name), name=f"{name} showed it", expand=True)
        for name in game.players
        if name != player
    ]
    is_face_up = card in lying
    face_up = button(
        "It is already face up" + f": -{value}" * bool(value),
        partial(score, face_up=True),
        Look.MAIN if is_face_up else Look.PLAIN,
    )
    look, is_beside = Look.PLAIN if is_face_up else Look.MAIN, has_two_panes(app)
    right = button(f"Right!{won}", partial(score, card), look, size=22, height=60)
    return page(
        app,
        "What happened?",
        row(
            pet_art(card.pet, game.options, 44),
            text(f"{short(player)} says {card}", 22, bold=True, lines=1, expand=True),
        ),
        face_up if is_face_up else None,
        column(
            heading("Wrong: who showed it?"),
            hint(f"{short(player)}{lost}, and a turn."),
            grid(showers, len(showers) if len(showers) < 4 else 2, gap=4),
            gap=4,
        ),
        column(
            heading("Wrong: what was in the holder?"),
            hint(f"{short(player)}{lost}."),
            grid(others, 7 if app.window.width >= 350 else 4, gap=3),
            gap=4,
        ),
        None if is_face_up or is_beside else face_up,
        foot=column(face_up if is_beside and not is_face_up else None, right),
        on_back=go_back,
    )
