"""The start of a game: the dealer's steps, who goes first, then the first ghosts."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.deal import DRAW_CARDS_EACH, FIELD, GHOSTS_EACH
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.screens.state import DEALT, Session, has_skipped_ghosts
from companion.games.scare_tactix.screens.team import DealtGhostsScreen, TeamScreen
from companion.storage.local_state import SKIPS_THE_DEAL
from companion.ui.kit.dealer import Dealer, DealStep, card_group, little_card, table_picture
from companion.ui.kit.guide import is_teaching, without_phones
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, column, row
from companion.words import tr, trc, trn


def setup_screen(session: Session) -> ft.Control | None:
    """The step that this device has come to, or None once it is ready to play."""
    game = session.game
    if game.is_under_way or session.is_over:
        return None
    if not (session.saved[DEALT] or session.saved[SKIPS_THE_DEAL]):
        return DealerScreen(session, session.saved.setter(DEALT, True))
    if is_teaching(session):
        players = [*(seat.name for seat in session.seats), *without_phones(session)]
        is_wanted = any(_is_asked(session, player) for player in players)
        return DealtGhostsScreen(session, players) if is_wanted else None
    for seat in session.seats:
        if _is_asked(session, seat.name):
            return ft.Container(TeamScreen(session, seat.name), key=seat.id, expand=True)
    return None


def _is_asked(session: Session, player: str) -> bool:
    team = session.game.teams[player]
    return (team.may_swap or not team.is_dealt) and not has_skipped_ghosts(session, player)


@component
def DealerScreen(session: Session, on_done: Action) -> ft.Control:
    game = session.game
    steps = [
        DealStep(
            trn("Deal {count} ghost each", "Deal {count} ghosts each", GHOSTS_EACH),
            tr(
                "Shuffle the grey-edged cards. Deal face up. The rest is the ghost pile. "
                "Both Fear Power 1? You may swap one for the top card."
            ),
            partial(_picture, game, 0),
        ),
        DealStep(
            # Translators: draw cards are all the cards that are not ghosts.
            trn("Deal {count} draw card each", "Deal {count} draw cards each", DRAW_CARDS_EACH),
            tr("Shuffle the orange-edged cards. Deal face down. Only you see your hand."),
            partial(_picture, game, 1),
        ),
        DealStep(
            tr("Turn {number} face up", number=FIELD),
            tr(
                "Use orange-edged cards. They are the field. "
                "Pile up the rest, with room for discards."
            ),
            partial(_picture, game, 2),
        ),
        DealStep(
            tr("Who starts?"),
            # Translators: a pushover is someone who gives in easily.
            tr("The biggest pushover! Turns go counter-clockwise, to the player on your right."),
            partial(_picture, game, 3),
        ),
    ]
    return Dealer(session, steps, on_done)


def _picture(game: Game, stage: int) -> ft.Control:
    def cards_each() -> list[ft.Control]:
        ghosts = little_card(str(GHOSTS_EACH), stage == 0)
        return [ghosts, little_card(f"+{DRAW_CARDS_EACH}", stage == 1)][: stage + 1]

    def pile(label: str, is_new: bool) -> ft.Control:
        return card_group(label, little_card(ft.Icons.LAYERS_ROUNDED, is_new, 40))

    middle = pile(trc("noun", "Draw cards") if stage else tr("Ghosts"), False)
    if stage >= 2:
        eyes = [little_card(ft.Icons.VISIBILITY, stage == 2) for _ in range(FIELD)]
        # Translators: the face-up cards in the middle of the table.
        named = card_group(tr("The field"), *eyes[3:])
        field = column(row(*eyes[:3], gap=4, centre=True), named, gap=4)
        middle = column(field, pile(tr("Draw pile"), stage == 2), centre=True)
    return table_picture(game.players, cards_each, middle)
