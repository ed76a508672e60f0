"""The rules and the reference card, in the app's own words. The field is the face-up cards."""

import flet as ft

from companion.games.scare_tactix.rules.deal import FIELD, GHOST_COST, HAND_LIMIT
from companion.games.scare_tactix.screens.state import Session
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import column, icon, row, text
from companion.ui.widgets.frame import page
from companion.words import Phrase, tr

_REFERENCE = {
    Phrase("Buy a ghost"): (
        ft.Icons.ADD_CIRCLE_ROUNDED,
        Phrase(
            "One ghost costs {cost}. A purchase card pays what it says. Any other card pays 1.",
            cost=GHOST_COST,
        ),
    ),
    Phrase("Draw 2 cards"): (
        ft.Icons.STYLE_ROUNDED,
        Phrase(
            "From the pile, the field, or one of each. A face-up purchase card is your whole draw. "
            "Fill the field back up to {number}.",
            number=FIELD,
        ),
    ),
    Phrase("Scare a human"): (
        ft.Icons.SENTIMENT_VERY_DISSATISFIED_ROUNDED,
        Phrase(
            "From the field or your hand. Your Fear Power must reach its level. A human is used "
            "for its power or scared, never both."
        ),
    ),
    Phrase("Sabotage"): (
        ft.Icons.TRENDING_DOWN_ROUNDED,
        Phrase(
            "Weakening someone's ghost takes your turn. Spoiling their move on their turn costs "
            "you no turn."
        ),
    ),
    Phrase("Then keep {number} at most", number=HAND_LIMIT): (
        ft.Icons.BACK_HAND_ROUNDED,
        # Translators: {number} is always 7.
        Phrase(
            "End your turn with no more than {number} cards. Discard the rest.", number=HAND_LIMIT
        ),
    ),
}

HELP = {
    Phrase("A turn"): {
        Phrase("The idea"): Phrase(
            "Build a team of ghosts and scare humans. On your turn, do just one of "
            "these four things."
        ),
        **{name: words for name, (_, words) in _REFERENCE.items()},
        Phrase("No cards to draw?"): Phrase("Shuffle the discards into a new pile."),
    },
    Phrase("Cards"): {
        Phrase("Ghosts"): Phrase(
            "Each has a Fear Power from 1 to 5, in its bottom right corner. Add them up "
            "for your team's Fear Power."
        ),
        Phrase("Enhancements"): Phrase(
            "The white draw cards. Do what one says, then discard it. Use as many "
            "as you like in a scare. Some work only on some humans."
        ),
        Phrase("Purchase cards"): Phrase(
            "The grey draw cards. All they do is help you pay for a ghost."
        ),
        Phrase("Humans"): Phrase(
            "The orange draw cards. Some have a power that you can play like an "
            "enhancement. Then you discard them, and score nothing."
        ),
        Phrase("Spoiling a move"): Phrase(
            "Some cards stop a purchase or an enhancement. Play them right away, "
            "out of turn. Your card and the ones it stopped are all discarded."
        ),
    },
    Phrase("Winning"): {
        Phrase("Points"): Phrase(
            "A human you scare is worth its level. Keep it face up in front of you. Its "
            "power can't be used any more."
        ),
        Phrase("The target"): Phrase(
            "2 players: 60 points.\n3 players: 48 points.\n4 to 6 players: 36 points."
            "\nThe first to get there wins at once."
        ),
        Phrase("The table decides"): Phrase(
            "The app adds up your ghosts to help you. If you all agree that a "
            "scare worked, tap Count it anyway."
        ),
    },
}


@component
def ReferenceScreen(session: Session) -> ft.Control:
    def line(name: Phrase, shape: ft.IconData, words: Phrase) -> ft.Control:
        said = column(text(name(), 17, bold=True), text(words(), 14), gap=2, expand=True)
        return row(icon(shape, 30, theme.BRAND), said, gap=10)

    lines = (line(name, *about) for name, about in _REFERENCE.items())
    return page(tr("A turn is one of these four"), column(*lines, gap=16))
