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
from companion.games.mystery_monster.wording.names import card_name
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, column, heading, hint, labelled, panel, row, text
from companion.ui.widgets.frame import page
from companion.words import Phrase, commas, full_stop, percent, sentences, tr, trc


def chance_words(chance: float) -> str:
    """Never rounded to nothing or to a certainty."""
    if 1e-12 < chance < 0.01:
        return f"<{percent(0.01)}"
    return f">{percent(0.99)}" if 0.99 < chance < 1 - 1e-12 else percent(chance)


@component
def CoachScreen(session: Session) -> ft.Control:
    mine = session.mine
    card, set_card = use_maybe(Card)
    if mine is None:
        return page(tr("Coach"), hint(tr("Take a seat first.")))
    game, seat = mine.play, mine.seat.name
    if card is None or card not in game.deck:
        guesses = best_guesses(odds(Tracker(game, seat)))
        return page(
            tr("Coach"),
            column(
                heading(tr("If you guess now")),
                *(_guess_line(game.deck, g) for g in guesses),
                gap=4,
            ),
            column(
                heading(tr("Or play a card")), hint(tr("Tap one to see who to give it to.")), gap=0
            ),
            CardGrid(game.deck, table_faces(session), set_card),
        )
    found, said = clues(game, seat, card), card_name(card)
    if found:
        said = tr("Give {card} to {player}", card=said, player=found[0].victim)
    return page(
        tr("Who should get it?"),
        card_banner(session.game.deck, card, said),
        *(_clue_panel(session, game, clue, clue is found[0]) for clue in found),
        hint(tr("The best clue is a card that could go either way.")),
        on_back=partial(set_card, None),
    )


def _guess_line(deck: Deck, guess: BestGuess) -> ft.Control:
    said = tr("{subject}: {detail}", subject=guess.victim, detail=card_name(guess.card))
    risk = tr("{chance} risk", chance=chance_words(guess.risk))
    line = row(
        card_art(deck, guess.card, 24),
        text(said, 15, expand=True),
        text(risk, bold=True),
    )
    return labelled(commas([said, risk]), line)


def _clue_panel(session: Session, game: Game, clue: Clue, is_best: bool) -> ft.Control:
    if not game.placed[clue.victim]:
        worth = trc("what giving a card is worth", "a start")
        why = tr("A first card tells nothing yet, but the next one will.")
    else:
        worth = next(words for least, words in _WORTH if clue.bits >= least)()
        left, right = chance_words(clue.goes_left), chance_words(1 - clue.goes_left)
        # Translators: the chances that the card is put on each side, such as 40%.
        why = tr("It goes left {left}, right {right}.", left=left, right=right)
    look = Look.SOFT if is_best else Look.PLAIN
    bar = ft.ProgressBar(min(1.0, clue.bits), bar_height=8, border_radius=4, bgcolor=theme.LINE)
    said = tr("{subject}: {detail}", subject=clue.victim, detail=worth)
    who = row(face(session, clue.victim, 26), text(said, bold=True, colour=look.ink, expand=True))
    drawn = panel(who, bar, text(why, 14, colour=look.ink), look=look)
    return labelled(sentences(full_stop(said), why), drawn)


_WORTH = (
    (0.75, Phrase("a big clue")),
    (0.35, Phrase("a fair clue")),
    (0.005, Phrase("a small clue")),
    (0, Phrase("no clue")),
)
