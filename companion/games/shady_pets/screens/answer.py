"""The guide's way to enter anyone's No Way or Facial, in time or late."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import PlayId, Reacted, Reaction
from companion.games.shady_pets.screens.chain import chain_cards, start_timer
from companion.games.shady_pets.screens.countdown import Countdown, is_running, live_timer
from companion.games.shady_pets.screens.labels import unbroken, whose
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.cards import with_meaning
from companion.ui.app import current_app
from companion.ui.screens.faces import face
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, equal_row, hint
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.words import tr


def answer_button(session: Session, card: ActionCard, look: Look) -> ft.Control:
    label = tr("Someone played No Way or Facial")
    return button(label, opens(_AnswerScreen, session, card.id), look, key="answer")


def late_answers(session: Session, card: ActionCard) -> ft.Control | None:
    if not any(reacted.is_late for reacted in card.reactions):
        return None
    words = tr("Entered late. If the card was played too late, tap it to take it off.")
    return column(hint(words), chain_cards(session, card), gap=4)


@component
def _AnswerScreen(session: Session, play: PlayId) -> ft.Control:
    """One tap says both who and which card, since the clock is running."""
    card = session.game.round.flow.cards.get(play) or ActionCard(play)

    def answer(player: str, reaction: Reaction) -> None:
        is_late = card.is_timed and not is_running(session, live_timer(session))
        current_app().close_screens()
        start_timer(session, Reacted(play, card.next_place, reaction, player, is_late))

    def one(player: str, reaction: Reaction) -> ft.Control:
        is_used = reaction is Reaction.FACIAL and card.facial is not None
        can_play = not is_used and card.victim(reaction) != player
        name = whose(session, player, with_meaning(reaction))
        return button(
            unbroken(name, reaction.label),
            partial(answer, player, reaction) if can_play else None,
            Look.GOLD,
            name=name,
            picture=face(session, player, 24),
            size=15,
            height=60,
            padding=4,
        )

    rows = (equal_row(*(one(p, r) for r in Reaction), gap=6) for p in session.game.players)
    # Translators: a title. To answer is to play a No Way or a Facial.
    return page(tr("Who answered?"), *rows, corner=ft.Container(Countdown(session), width=48))
