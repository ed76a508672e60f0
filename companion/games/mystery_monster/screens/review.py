"""A seat's review of a game, with its tracker as it stood at each step."""

import flet as ft

from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.screens.cards import card_chip
from companion.games.mystery_monster.screens.coach import chance_words
from companion.games.mystery_monster.screens.state import Mine
from companion.games.mystery_monster.wording.review import review
from companion.games.mystery_monster.wording.tracker import summed_up
from companion.ui.kit.review import ReviewScreen
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, column, filled, row, text
from companion.words import language, tr

_MOST_SHOWN = 4


@component
def GameReview(mine: Mine, on_back: Action | None) -> ft.Control:
    found = ft.use_memo(lambda: review(mine.play, mine.seat.name), [mine, language().code])
    return ReviewScreen(tr("My review"), found, _opponents, on_back)


def _opponents(tracker: Tracker, before: Tracker | None) -> ft.Control:
    # The winner's monster was never turned over, and the win may yet be undone.
    masked, game = Tracker(tracker.game, tracker.seat, with_monster=False), tracker.game
    chances = {drawn: odds(drawn) for drawn in (tracker, masked)}

    def one(victim: str) -> ft.Control:
        drawn = masked if tracker.gives_monster_away(victim) else tracker
        left = chances[drawn][victim]

        def chance(card: Card) -> ft.Control:
            said = text(chance_words(left[card]), 13, bold=True)
            return row(card_chip(game.deck, card), said, gap=3, tight=True)

        count = len(drawn.candidates(victim))
        one_of = text(tr("1 of {number}", number=count), 14)
        head = row(text(victim, bold=True, lines=1, expand=True), one_of)
        few = row(*map(chance, left), wrap=True, run_spacing=2) if count <= _MOST_SHOWN else None
        is_new = before is not None and before.game.placed[victim] != game.placed[victim]
        said = column(head, text(summed_up(drawn, victim), 14), few, gap=2)
        return filled(said, theme.TINT if is_new else theme.PANEL, 12, padding=8)

    return column(*map(one, tracker.opponents), gap=4)
