"""The Coach: the risk of guessing now, and whom to play a card on."""

from functools import partial

import flet as ft

from companion.games.mystery_monster.coach.advice import BestGuess, Clue, best_guesses, clues
from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.deck import Deck
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.screens.cards import CardGrid, card_art, card_banner
from companion.games.mystery_monster.screens.place import table_faces
from companion.games.mystery_monster.screens.state import Session
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, column, heading, hint, labelled, panel, row, text
from companion.ui.widgets.frame import page


def percent(chance: float) -> str:
    """Never rounded to nothing or to a certainty."""
    if 1e-12 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-12 else f"{chance:.0%}"


@component
def CoachScreen(session: Session) -> ft.Control:
    mine = session.mine
    card, set_card = use_maybe(Card)
    if mine is None:
        return page("Coach", hint("Take a seat first."))
    game, seat = mine.play, mine.seat.name
    if card is None or card not in game.deck:
        guesses = best_guesses(odds(Tracker(game, seat)))
        return page(
            "Coach",
            column(
                heading("If you guess now"), *(_guess_line(game.deck, g) for g in guesses), gap=4
            ),
            column(heading("Or play a card"), hint("Tap one to see who to give it to."), gap=0),
            CardGrid(game.deck, table_faces(session), set_card),
        )
    found = clues(game, seat, card)
    return page(
        "Who should get it?",
        card_banner(
            session.game.deck, card, f"Give {card} to {found[0].victim}" if found else str(card)
        ),
        *(_clue_panel(session, game, clue, clue is found[0]) for clue in found),
        hint("The best clue is a card that could go either way."),
        on_back=partial(set_card, None),
    )


def _guess_line(deck: Deck, guess: BestGuess) -> ft.Control:
    said, risk = f"{guess.victim}: {guess.card}", f"{percent(guess.risk)} risk"
    line = row(
        card_art(deck, guess.card, 24),
        text(said, 15, expand=True),
        text(risk, bold=True),
    )
    return labelled(f"{said}, {risk}", line)


def _clue_panel(session: Session, game: Game, clue: Clue, is_best: bool) -> ft.Control:
    if not game.placed[clue.victim]:
        worth, why = "a start", "A first card tells nothing yet, but the next one will."
    else:
        worth = next(words for least, words in _WORTH if clue.bits >= least)
        why = f"It goes left {percent(clue.goes_left)}, right {percent(1 - clue.goes_left)}."
    look = Look.SOFT if is_best else Look.PLAIN
    bar = ft.ProgressBar(min(1.0, clue.bits), bar_height=8, border_radius=4, bgcolor=theme.LINE)
    said = f"{clue.victim}: {worth}"
    who = row(face(session, clue.victim, 26), text(said, bold=True, colour=look.ink, expand=True))
    drawn = panel(who, bar, text(why, 14, colour=look.ink), look=look)
    return labelled(f"{said}. {why}", drawn)


_WORTH = ((0.75, "a big clue"), (0.35, "a fair clue"), (0.005, "a small clue"), (0, "no clue"))
