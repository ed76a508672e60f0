"""The two quick entries: a card that is face up, and a Sneak Peek."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.moves import Action, Exposed, Peeked, Played
from companion.games.shady_pets.screens.action_card import CardScreen
from companion.games.shady_pets.screens.cards import Face
from companion.games.shady_pets.screens.chain import new_play
from companion.games.shady_pets.screens.labels import whose
from companion.games.shady_pets.screens.pickers import (
    is_peek_believable,
    own_faces,
    picker,
    public_faces,
    say_peeked,
)
from companion.games.shady_pets.screens.state import Session, is_anyone_coached
from companion.games.shady_pets.wording.cards import card_name, with_meaning
from companion.ui.app import current_app
from companion.ui.kit.players import player_choices, who_page
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, equal_row, hint, text
from companion.ui.widgets.navigator import opens
from companion.words import Phrase, tr


@component
def FaceUpScreen(session: Session) -> ft.Control:
    game, faces = session.game, public_faces(session)
    me = session.player if session.mine else None
    # Only the coach needs to know whose it was.
    is_asked = is_anyone_coached(session) and not game.lacks_face_up
    owner, set_owner = ft.use_state(me)

    def pick(card: PetCard) -> None:
        current_app().close_screens()
        if faces.get(card) is Face.FACE_UP:
            current_app().say(
                tr("The table knows already that {card} is face up.", card=card_name(card))
            )
        else:
            session.enter(Exposed(card, owner if is_asked and owner in game.players else None))

    words: ft.Control = hint(tr("Tap the card that was turned over. Everyone will see it."))
    title = tr("Which is face up?")
    if is_asked:
        owners = player_choices(
            session, game.players, owner, set_owner, Phrase("Turned up by {player}")
        )
        ask = text(tr("Whose was it? Then tap the card."), 14, colour=theme.SOFT_INK, lines=1)
        words = column(ask, owners, gap=2)
        if owner and owner == me:
            # Translators: a title, which the card that is tapped face up completes.
            title = tr("I turned up...")
        elif owner:
            # Translators: a title, which the card that is tapped face up completes.
            title = tr("{player} turned up...", player=owner)
    going_on = _going_on(session, Action.EXPOSE)
    user = going_on.user if going_on else me
    own = partial(_enter_card, session, Action.EXPOSE, user) if user else None
    other = opens(_WhoScreen, session, Action.EXPOSE)
    expose = with_meaning(Action.EXPOSE)
    foot = equal_row(
        button(whose(session, user, expose), own, Look.PLAIN, size=15) if own else None,
        button(tr("Someone's {card}", card=expose), other, Look.PLAIN, size=15, padding=2),
    )
    return picker(session, title, words, faces, pick, foot)


@component
def PeekScreen(session: Session, player: str) -> ft.Control:
    def pick(card: PetCard) -> None:
        if is_peek_believable(session, card):
            current_app().close_screens()
            played = _going_on(session, Action.SNEAK_PEEK, player)
            session.enter(Peeked(player, card.pet, card, played.id if played else None))
            say_peeked(session, card.pet)

    words = hint(tr("Tap the card that was in the holder. Only you will know which."))
    other = opens(_WhoScreen, session, Action.SNEAK_PEEK)
    foot = button(tr("Someone else peeked"), other, Look.PLAIN, size=15)
    return picker(session, tr("What did you see?"), words, own_faces(session), pick, foot)


@component
def _WhoScreen(session: Session, action: Action) -> ft.Control:
    enter = partial(_enter_card, session, action)
    title = tr("Whose {card}?", card=with_meaning(action))
    return who_page(session, title, session.game.players, enter, Phrase("Played by {player}"))


def _going_on(session: Session, action: Action, user: str | None = None) -> ActionCard | None:
    """Such a card that has been named, and still has something to enter."""
    flow = session.game.round.flow
    named = (c for c in flow.recent_cards if c.action is action and user in (None, c.user))
    return next(filter(flow.is_unfinished, named), None)


def _enter_card(session: Session, action: Action, user: str) -> None:
    card = _going_on(session, action, user)
    play = card.id if card else new_play()
    current_app().close_screens()
    if card is None:
        session.enter(Played(play, user, action))
    opens(CardScreen, session, play)()
