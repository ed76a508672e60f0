"""The quiet prompt for which card it was, on the phones of the players who know."""

from functools import partial

import flet as ft

from companion.games.shady_pets.rules import moves
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.hand import with_card
from companion.games.shady_pets.rules.moves import (
    Grabbed,
    Move,
    Passed,
    Peeked,
    Played,
    Reacted,
    Showed,
    Taken,
    Timed,
)
from companion.games.shady_pets.screens.action_card import CardScreen
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.countdown import is_running, live_timer
from companion.games.shady_pets.screens.exchange import action_art
from companion.games.shady_pets.screens.pickers import card_picker
from companion.games.shady_pets.screens.state import Mine, Session, is_passed, sheet_of
from companion.games.shady_pets.wording.cards import with_meaning
from companion.storage.local_state import Key
from companion.table.game.turns import Turn
from companion.table.reading.rows import Row, holds
from companion.ui.app import current_app
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Action, column, icon, row, tappable, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens, window
from companion.words import Phrase, sentences, tr

Asked = Row[Passed | Peeked]
RECENT = 6
"""A prompt that is ignored goes after this many public moves."""
_ROOM_FOR_TWO = 350
_SKIPPED = Key("skipped prompts", list[str]())
_TITLES = {
    Pet.DOG: Phrase("Which dog?"),
    Pet.CAT: Phrase("Which cat?"),
    Pet.HAMSTER: Phrase("Which hamster?"),
    Pet.REPTILE: Phrase("Which reptile?"),
    None: Phrase("Which card?"),
}
_WHICH = {
    Pet.DOG: Phrase("Which dog", "direct object that opens a question"),
    Pet.CAT: Phrase("Which cat", "direct object that opens a question"),
    Pet.HAMSTER: Phrase("Which hamster", "direct object that opens a question"),
    Pet.REPTILE: Phrase("Which reptile", "direct object that opens a question"),
}


def prompts(session: Session, mine: Mine) -> list[Asked]:
    """Newest first. One that is ignored soon goes, though the log can still take its card."""
    skipped, rows = session.saved[_SKIPPED], _recent(mine)
    secrets = [
        row
        for row in rows
        if is_passed(row) or holds(row, Peeked)
        if f"{mine.seat.id} {row.id}" not in skipped
    ]
    if not secrets:
        return []
    sheet = sheet_of(session, mine)

    def is_blank(move: Passed | Peeked) -> bool:
        if not isinstance(move, Grabbed) and move.pet in mine.play.round.solved:
            return False
        if isinstance(move, Peeked):
            return move.player == mine.seat.name and move.pet not in sheet.peeks
        return any(move is blank for blank in sheet.hand.blanks)

    blanks = [row for row in secrets if is_blank(row.move)]
    # The halves of a double grab stay in order, since a tap on the sheet fits only the latest grab.
    last_at = {row.move: at for at, row in enumerate(blanks)}
    return sorted(blanks, key=lambda row: -last_at[row.move])


def answered_by_tap(session: Session, mine: Mine, card: PetCard) -> Asked | None:
    """A tap on a card answers a prompt, if there is just one that it can be about."""
    asked = prompts(session, mine)
    if not asked:
        return None
    blanks = [row.move for row in asked]
    move = sheet_of(session, mine).hand.answered_by(card, blanks, _recent(mine)[-1].move)
    return None if move is None else asked[blanks.index(move)]


def answer_with_tap(session: Session, mine: Mine, card: PetCard) -> bool:
    if asked := answered_by_tap(session, mine, card):
        session.writes.add_secret(asked, with_card(asked.move, card))
    return asked is not None


def prompt_button(session: Session, mine: Mine) -> ft.Control | None:
    """Which card it was, or else the way to enter an Action Card whose power is mine."""
    if asked := next(iter(prompts(session, mine)), None):
        pet = _pet(asked)
        picture = (
            pet_art(pet, mine.play.options, 26) if pet else action_art(moves.Action.GRAB_BAG, 26)
        )
        name, answer = question(asked, mine.seat.name), opens(WhichCardScreen, session, asked)
        which = _prompt(name, picture, _TITLES[pet](), answer)
        if pet or window().width < _ROOM_FOR_TWO:
            return which
        # A grab often takes an Action Card, which is nowhere on the sheet.
        no_pet = partial(_answer, session, asked, "action")
        bolt = icon(ft.Icons.BOLT_ROUNDED, 24)
        # Translators: a narrow button, with room for two short words.
        label = tr("No pet")
        other = _prompt(tr("No pet: it was an Action Card"), bolt, label, no_pet, 50)
        return row(which, other, gap=0)
    card = _my_card(session, mine)
    if card is None or card.action is None:
        return None
    name = tr("Your {card}", card=with_meaning(card.action))
    enter = opens(CardScreen, session, card.id)
    # Translators: a narrow button: this Action Card is yours to carry out.
    return _prompt(name, action_art(card.action, 34), tr("Yours!"), enter)


def _my_card(session: Session, mine: Mine) -> ActionCard | None:
    flow, timer = session.game.round.flow, live_timer(session)
    timed = timer.card if timer and is_running(session, timer) else None
    own = (card for card in flow.recent_cards if card.user == mine.seat.name and card is not timed)
    return next(filter(flow.is_unfinished, own), None)


def _prompt(
    name: str, picture: ft.Control, words: str, on_tap: Action, width: float = 70
) -> ft.Control:
    said = text(words.replace(" ", "\n", 1), 13, bold=True, colour=theme.ON_TINT, centre=True)
    inside = column(picture, said, gap=0, centre=True)
    margin = ft.Margin(6, 2, 0, 2)
    return tappable(name, inside, on_tap, bgcolor=theme.TINT, width=width, margin=margin)


@component
def WhichCardScreen(session: Session, asked: Asked, *, is_next: bool = False) -> ft.Control:
    app, mine = current_app(), session.mine
    if mine is None:
        return page(tr("Which card?"))

    def answer(card: Taken) -> None:
        app.close_screens()
        if card is None:
            skipped = session.saved[_SKIPPED][-5 * RECENT :]
            session.saved[_SKIPPED] = [*skipped, f"{mine.seat.id} {asked.id}"]
        elif _answer(session, asked, card) and (rest := prompts(session, session.mine or mine)):
            # On the sheet, a second question would look as if the answer had failed.
            opens(WhichCardScreen, session, rest[0], is_next=True)()

    words = question(asked, mine.seat.name)
    return card_picker(
        session,
        mine,
        sentences(tr("One more."), words) if is_next else sentences(words, tr("It stays secret.")),
        answer,
        title=_TITLES[_pet(asked)](),
        pet=_pet(asked),
        is_from_me=isinstance(asked.move, Passed) and asked.move.giver == mine.seat.name,
        is_grab=isinstance(asked.move, Grabbed),
        is_peek=isinstance(asked.move, Peeked),
    )


def _answer(session: Session, asked: Asked, card: Taken) -> bool:
    now = session.row(asked.id)
    if not (now and now.counts and now.entry is asked.entry):
        current_app().say(tr("That entry has just been changed. Look in the log."), is_warning=True)
        return False
    session.writes.add_secret(asked, with_card(asked.move, card))
    return True


def _recent(mine: Mine) -> list[Row[Move]]:
    public = (row for row in mine.moves if not row.first.is_private)
    return [row for row in public if not isinstance(row.move, Timed | Played | Reacted | Turn)][
        -RECENT:
    ]


def _pet(asked: Asked) -> Pet | None:
    return None if isinstance(asked.move, Grabbed) else asked.move.pet


def question(asked: Asked, me: str) -> str:
    move = asked.move
    if isinstance(move, Grabbed):
        if move.taker == me:
            return tr("Which card did you grab from {giver}?", giver=move.giver)
        return tr("Which card did {taker} grab from you?", taker=move.taker)
    which = _WHICH[move.pet]()
    if isinstance(move, Peeked):
        # Translators: {which_pet} is "Which dog", "Which cat" and so on.
        return tr("{which_pet} did you peek at?", which_pet=which)
    if isinstance(move, Showed):
        if move.taker == me:
            return tr("{which_pet} did {giver} show you?", which_pet=which, giver=move.giver)
        return tr("{which_pet} did you show {taker}?", which_pet=which, taker=move.taker)
    if move.taker == me:
        return tr("{which_pet} did {giver} give you?", which_pet=which, giver=move.giver)
    return tr("{which_pet} did you give {taker}?", which_pet=which, taker=move.taker)
