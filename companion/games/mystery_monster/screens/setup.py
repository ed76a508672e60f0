"""The start of a game: a deck that is big enough, the dealer's steps, then each monster."""

from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.deal import FACE_UP, HAND, cards_dealt, is_too_small
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.screens.monster import PickMonsterScreen
from companion.games.mystery_monster.screens.state import DEALT, MONSTER_ASKED, SMALL_DECK, Session
from companion.games.mystery_monster.wording.deal import too_small
from companion.storage.local_state import SKIPS_THE_DEAL
from companion.ui.kit.bars import wide_action
from companion.ui.kit.dealer import Dealer, DealStep, card_group, little_card, table_picture
from companion.ui.kit.layouts import step_screen
from companion.ui.screens.new_table import SettingsScreen
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, Look, button, column, warning
from companion.ui.widgets.navigator import opens
from companion.words import sentences, tr, trn


def setup_screen(session: Session) -> ft.Control | None:
    """The step that this device has come to, or None once it is ready to play."""
    game, mine = session.game, session.mine
    size, players = game.deck.size, len(game.players)
    if is_too_small(size, players) and not game.is_under_way and not session.saved[SMALL_DECK]:
        return step_screen(
            session,
            tr("Not enough cards"),
            warning(too_small(size, players)),
            button(tr("Change the deck"), opens(SettingsScreen, session), Look.MAIN),
            foot=wide_action(tr("Play anyway"), session.saved.setter(SMALL_DECK, True), Look.PLAIN),
            can_hide=False,
        )
    if not (game.is_under_way or session.saved[DEALT] or session.saved[SKIPS_THE_DEAL]):
        return DealerScreen(session, session.saved.setter(DEALT, True))
    if mine and mine.seat.name in game.alive and not session.saved[MONSTER_ASKED.of(mine.seat.id)]:
        return None if Notes(mine.play, mine.seat.name).monster else PickMonsterScreen(session)
    return None


@component
def DealerScreen(session: Session, on_done: Action) -> ft.Control:
    game = session.game
    turns = (
        tr("Whoever gets a card plays next.")
        if game.options.victim_plays_next
        else tr("Turns go clockwise.")
    )
    words = [
        (
            tr("Deal the monsters"),
            tr("Shuffle. Give everyone 1 card, face down. Look only at your own."),
        ),
        (
            trn("Deal {count} more each", "Deal {count} more each", HAND),
            # Translators: {number} is always 3.
            tr("These {number} cards are your hand. Keep them to yourself.", number=HAND),
        ),
        (
            trn("Turn {count} face up", "Turn {count} face up", FACE_UP),
            tr("Lay them in the middle. The rest is the draw pile."),
        ),
        (tr("Pick a side"), tr("In secret, choose left or right for related cards.")),
        (tr("Who starts?"), sentences(tr("Agree on a player."), turns)),
    ]
    steps = [
        DealStep(title, said, partial(_picture, game, stage))
        for stage, (title, said) in enumerate(words)
    ]
    return Dealer(session, steps, on_done)


def _picture(game: Game, stage: int) -> ft.Control:
    def cards_each() -> list[ft.Control]:
        return [little_card("?", stage in (0, 3)), little_card(str(HAND), stage == 1)][: stage + 1]

    eyes = (little_card(ft.Icons.VISIBILITY, stage == 2) for _ in range(FACE_UP))
    left = max(0, game.deck.size - cards_dealt(len(game.players)))
    middle = column(
        card_group(tr("Face up"), *eyes) if stage >= 2 else None,
        card_group(
            tr("Draw pile: {number}", number=left) if stage >= 2 else tr("The deck"),
            little_card(ft.Icons.LAYERS_ROUNDED, stage == 2, 40),
        ),
        centre=True,
    )
    return table_picture(game.players, cards_each, middle)
