"""The two quick entries: a card that is face up, and a Sneak Peek."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.moves import Action, Exposed, Peeked
from companion.games.shady_pets.screens.action_card import CardScreen
from companion.games.shady_pets.screens.cards import Face
from companion.games.shady_pets.screens.pickers import (
    is_peek_believable,
    own_faces,
    picker,
    public_faces,
    say_peeked,
)
from companion.games.shady_pets.screens.state import Session, is_anyone_coached, sheet_of
from companion.games.shady_pets.screens.timing import card_for, tell
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices, who_page
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Look, button, column, hint, text
from companion.ui.widgets.navigator import opens


@component
def FaceUpScreen(session: Session) -> ft.Control:
    game, mine, faces = session.game, session.mine, public_faces(session)
    chosen, set_chosen = use_maybe(str)
    owner = chosen or (None if game.lacks_face_up else game.round.flow.owner())

    def pick(card: PetCard) -> None:
        current_app().close_screens()
        if faces.get(card) is Face.FACE_UP:
            current_app().say(f"The table knows already that {card} is face up.")
            return
        is_mine = not chosen and mine is not None and card in sheet_of(session, mine).hand.cards
        whose = session.player if is_mine and is_asked else owner
        session.enter(Exposed(card, whose if whose in game.players else None))

    words: ft.Control = hint("Tap the card that was turned over. Everyone will see it.")
    if is_asked := bool(game.turns.now or owner or is_anyone_coached(session)):
        owners = player_choices(session, game.players, owner, set_chosen, "Turned up by")
        ask = text("Whose was it? Then tap the card.", 14, colour=theme.SOFT_INK, lines=1)
        words = column(ask, owners, gap=2)
    expose = partial(_enter_card, session, Action.EXPOSE, None)
    foot = button("An Expose: a card from everyone", expose, Look.PLAIN, size=15)
    return picker(session, "Which is face up?", words, faces, pick, foot)


@component
def PeekScreen(session: Session, player: str) -> ft.Control:
    def pick(card: PetCard) -> None:
        if not is_peek_believable(session, card):
            return
        current_app().close_screens()
        played, peek = card_for(session, Action.SNEAK_PEEK, player), Peeked(player, card.pet, card)
        if played and played.number in session.game.round.flow.cards:
            tell(session, played, peek)
        else:
            session.enter(peek)
        say_peeked(session, card.pet)

    words = hint("Tap the card that was in the holder. Only you will know which.")
    other = opens(_WhoScreen, session, Action.SNEAK_PEEK)
    foot = button("Someone else peeked", other, Look.PLAIN, size=15)
    return picker(session, "What did you see?", words, own_faces(session), pick, foot)


@component
def _WhoScreen(session: Session, action: Action) -> ft.Control:
    enter = partial(_enter_card, session, action)
    return who_page(session, f"Whose {action.label}?", session.game.players, enter, "Played by")


def _enter_card(session: Session, action: Action, user: str | None) -> None:
    card = card_for(session, action, user)
    if card is None:
        opens(_WhoScreen, session, action)()
    else:
        current_app().close_screens()
        tell(session, card)
        opens(CardScreen, session, card.number)()
