"""The coach's advice: a word or a line beside the sheet, and a screen with all of it."""

from collections.abc import Callable, Mapping
from typing import TypeVar

import flet as ft

from companion.games.shady_pets.coach.tips import Tips
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.coaching.thinking import use_tips
from companion.games.shady_pets.screens.labels import is_translated
from companion.games.shady_pets.screens.pencil import MyHandScreen
from companion.games.shady_pets.screens.state import Mine, Session, sheet_of
from companion.games.shady_pets.wording.cards import card_name, pet_name
from companion.games.shady_pets.wording.tips import (
    GAPS,
    Said,
    closeness_words,
    likelihood,
    odds_words,
    tip_words,
    why_words,
)
from companion.ui.kit.players import player_choices
from companion.ui.screens.faces import face
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import (
    Look,
    button,
    choices,
    column,
    hint,
    icon,
    labelled,
    row,
    tappable,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from companion.ui.widgets.text_metrics import narrowest
from companion.words import Phrase, commas, full_stop, listed, sentences, tr

_BULB = ft.Icons.LIGHTBULB_OUTLINE_ROUNDED
_WIDEST_BUTTON = 52
"""It leaves five players' scores a whole tap target each."""
_TIP = Phrase("Tip", "a piece of advice, on a tiny button")
_GUESS = Phrase("Guess", "advice to guess now, on a tiny button")
_COACH = Phrase("Coach")
_TABS = {
    "turn": Phrase("My turn", "the coach's tab"),
    "show": Phrase("To show", "the coach's tab"),
    "has": Phrase("Who has", "the coach's tab"),
    "close": Phrase("Who's close", "the coach's tab"),
}

Cell = TypeVar("Cell")


@component
def CoachButton(session: Session, mine: Mine, is_line: bool) -> ft.Control:
    return _button(session, use_tips(session, mine), is_line)


def _button(session: Session, tips: Tips | None, is_line: bool) -> ft.Control:
    """It looks the same whatever it says, so that it gives nothing away across the table."""
    open_coach = opens(CoachScreen, session)
    do, why = tip_words(tips.headline) if tips else (tr("Thinking..."), "")
    if tips and tips.gaps:
        # Translators: the coach lacks some facts, so its tip may be off.
        do = tr("{tip} (rough)", tip=do)
    name = tr("Coach: {tip}. {reason}", tip=do, reason=why) if tips else tr("Coach: thinking")
    if not is_line:
        word = _in_a_word(tips) if tips else "..."
        said = column(icon(_BULB, 20), text(word, 12, bold=True, lines=1), gap=0, centre=True)
        return tappable(
            f"{name} ({word})" if tips else name,
            said,
            open_coach,
            width=button_width(),
            height=theme.TARGET,
        )
    words = column(
        text(do, 14, bold=True, lines=1),
        text(why, 12, colour=theme.SOFT_INK, lines=1),
        gap=0,
        tight=True,
        expand=True,
    )
    return tappable(
        name,
        row(icon(_BULB), words, gap=6),
        open_coach,
        height=theme.TARGET,
        bgcolor=theme.PANEL,
        margin=ft.Margin(6, 2, 6, 2),
        padding=ft.Padding(6, 0, 4, 0),
    )


def button_width() -> float:
    """Enough for any of its words, so that the scores beside it stay still."""
    widest = max(narrowest(word()) for word in (_TIP, _GUESS, _COACH))
    return max(theme.TARGET, min(_WIDEST_BUTTON, widest))


def _in_a_word(tips: Tips) -> str:
    return (_TIP if tips.card else _GUESS if tips.should_guess else _COACH)()


@component
def CardAdvice(session: Session, mine: Mine) -> ft.Control:
    """Beside an Action Card, a tip about anything else would read as what the card does."""
    tips = use_tips(session, mine)
    return _button(session, tips, is_line=True) if tips and tips.card else ft.Container()


@component
def CoachScreen(session: Session) -> ft.Control:
    mine = session.mine
    return _Advice(session, mine) if mine else page(tr("Coach"))


@component
def _Advice(session: Session, mine: Mine) -> ft.Control:
    chosen, set_tab = use_maybe(str)
    rival, set_rival = use_maybe(str)
    tips, options = use_tips(session, mine), mine.play.options
    card = tips.card if tips else None
    tab = chosen or ("show" if card and not card.in_full else "turn")
    rival = rival or (card.rival if card else None)
    tabs = choices({tab: label() for tab, label in _TABS.items()}, tab, set_tab)
    if tips is None:
        return page(tr("Coach"), hint(tr("Thinking...")), foot=tabs)
    rival = rival if rival in tips.safest else next(iter(tips.safest))
    body: list[ft.Control | None]
    if tab == "turn":
        body = _my_turn(tips, options)
    elif tab == "show":
        parts = tips.safest[rival].values()
        body = [
            hint(tr("Who do you have to show or give a card to?")),
            player_choices(session, tips.safest, rival, set_rival, Phrase("Show {player}")),
            *(
                _tip(pet_art(p.card.pet, options, 32), Said(card_name(p.card), why_words(p.why)))
                for p in parts
            ),
        ]
    elif tab == "has":
        question = tr("Do they hold a card that you haven't seen?")
        body = [hint(question), _table(session, tips.holds, likelihood)]
    else:
        question = tr("How many cards might be left on their sheet?")
        body = [hint(question), _table(session, tips.close, closeness_words)]
    hand = listed([card_name(card) for card in sorted(sheet_of(session, mine).hand.cards)])
    holds = (
        tr("I think you hold {cards}.", cards=hand)
        if hand
        else tr("I think you hold no Pet Cards.")
    )
    mend = button(tr("Wrong hand? Put it right"), opens(MyHandScreen, session), Look.PLAIN, size=14)
    held = [mend, hint(holds)] if tab in ("turn", "show") else []
    return page(tr("Coach"), *body, *held, _gaps(tips), foot=tabs)


def _my_turn(tips: Tips, options: Options) -> list[ft.Control | None]:
    def odds(pet: Pet) -> ft.Control:
        words = odds_words(tips.odds[pet])
        return labelled(
            tr("{subject}: {detail}", subject=pet_name(pet), detail=words),
            column(pet_art(pet, options, 30), text(words, 15, bold=True), gap=0, centre=True),
            expand=True,
        )

    signed = [
        (ft.Icons.BOLT_ROUNDED, tips.card.in_full if tips.card else None),
        (ft.Icons.RECORD_VOICE_OVER_ROUNDED, tips.guess),
        *((ft.Icons.SWAP_HORIZ_ROUNDED, ask) for ask in tips.asks[:2]),
        (ft.Icons.VISIBILITY_OUTLINED, tips.expose),
    ]
    shown = (_tip(icon(sign, 26), tip_words(tip)) for sign, tip in signed if tip)
    return [row(*map(odds, Pet), gap=0), *shown]


def _tip(picture: ft.Control, said: Said) -> ft.Control:
    words = column(text(said.head, 17, bold=True), hint(said.detail), gap=0, expand=True)
    box = ft.Container(row(picture, words), bgcolor=theme.PANEL, border_radius=14, padding=9)
    return labelled(sentences(full_stop(said.head), said.detail), box)


def _table(
    session: Session, cells: Mapping[Pet, Mapping[str, Cell]], say: Callable[[Cell], Said]
) -> ft.Control:
    """A row for each opponent, and a column for each shut holder."""
    options, height = session.game.options, 56 if is_translated() else 42

    def cell(rival: str, pet: Pet) -> ft.Control:
        said = say(cells[pet][rival])
        words = column(
            text(said.head, 13, bold=True, centre=True, lines=2),
            text(said.detail, 12, colour=theme.SOFT_INK, lines=1),
            gap=0,
            centre=True,
        )
        box = ft.Container(words, bgcolor=theme.PANEL, border_radius=10, height=height)
        name = tr(
            "{subject}: {detail}", subject=commas([rival, pet_name(pet)]), detail=commas(said)
        )
        return labelled(name, box, expand=True)

    lines: list[ft.Control] = [
        row(*(ft.Container(pet_art(pet, options, 30), expand=True) for pet in cells), gap=4)
    ]
    for rival in next(iter(cells.values()), ()):
        who = row(face(session, rival, 18), text(rival, 14, bold=True, lines=1, expand=True), gap=4)
        lines += [who, row(*(cell(rival, p) for p in cells), gap=4)]
    return column(*lines, gap=3)


def _gaps(tips: Tips) -> ft.Control | None:
    if not tips.gaps:
        return None
    words = sentences(tr("My tips are rough."), *(GAPS[gap]() for gap in tips.gaps))
    said = row(icon(ft.Icons.INFO_OUTLINE_ROUNDED, 20), text(words, 13, expand=True))
    return labelled(words, said)
