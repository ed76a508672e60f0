"""The coach's advice: a word or a line beside the sheet, and a screen with all of it."""

from collections.abc import Mapping

import flet as ft

from companion.games.shady_pets.coach.moment import Tip
from companion.games.shady_pets.coach.tips import Tips
from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.screens.coaching.thinking import use_tips
from companion.games.shady_pets.screens.pencil import MyHandScreen
from companion.games.shady_pets.screens.state import Mine, Session, sheet_of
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
from companion.words import Phrase, listed

_BULB = ft.Icons.LIGHTBULB_OUTLINE_ROUNDED
_TABS = ("My turn", "To show", "Who has", "Who's close")


@component
def CoachButton(session: Session, mine: Mine, is_line: bool) -> ft.Control:
    return _button(session, use_tips(session, mine), is_line)


def _button(session: Session, tips: Tips | None, is_line: bool) -> ft.Control:
    """It looks the same whatever it says, so that it gives nothing away across the table."""
    open_coach = opens(CoachScreen, session)
    tip = tips.headline if tips else Tip("Thinking...", "")
    do = tip.do + " (rough)" * bool(tips and tips.gaps)
    name = f"Coach: {do}. {tip.why}" if tips else "Coach: thinking"
    if not is_line:
        word = _in_a_word(tips) if tips else "..."
        said = column(icon(_BULB, 20), text(word, 12, bold=True, lines=1), gap=0, centre=True)
        return tappable(
            f"{name} ({word})" if tips else name,
            said,
            open_coach,
            width=theme.TARGET,
            height=theme.TARGET,
        )
    words = column(
        text(do, 14, bold=True, lines=1),
        text(tip.why, 12, colour=theme.SOFT_INK, lines=1),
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


def _in_a_word(tips: Tips) -> str:
    return "Tip" if tips.card else "Guess" if tips.should_guess else "Coach"


@component
def CardAdvice(session: Session, mine: Mine) -> ft.Control:
    """Beside an Action Card, a tip about anything else would read as what the card does."""
    tips = use_tips(session, mine)
    return _button(session, tips, is_line=True) if tips and tips.card else ft.Container()


@component
def CoachScreen(session: Session) -> ft.Control:
    mine = session.mine
    return _Advice(session, mine) if mine else page("Coach")


@component
def _Advice(session: Session, mine: Mine) -> ft.Control:
    chosen, set_tab = use_maybe(str)
    rival, set_rival = use_maybe(str)
    tips, options = use_tips(session, mine), mine.play.options
    card = tips.card if tips else None
    tab = chosen or ("To show" if card and not card.in_full else "My turn")
    rival = rival or (card.rival if card else None)
    tabs = choices({tab: tab for tab in _TABS}, tab, set_tab)
    if tips is None:
        return page("Coach", hint("Thinking..."), foot=tabs)
    rival = rival if rival in tips.safest else next(iter(tips.safest))
    body: list[ft.Control | None]
    if tab == "My turn":
        body = _my_turn(tips, options)
    elif tab == "To show":
        parts = tips.safest[rival].values()
        body = [
            hint("Who do you have to show or give a card to?"),
            player_choices(session, tips.safest, rival, set_rival, Phrase("Show {player}")),
            *(_tip(pet_art(p.card.pet, options, 32), Tip(str(p.card), p.why)) for p in parts),
        ]
    elif tab == "Who has":
        body = [hint("Do they hold a card that you haven't seen?"), _table(session, tips.holds)]
    else:
        body = [hint("How many cards might be left on their sheet?"), _table(session, tips.close)]
    hand = listed([str(card) for card in sorted(sheet_of(session, mine).hand.cards)])
    mend = button("Wrong hand? Put it right", opens(MyHandScreen, session), Look.PLAIN, size=14)
    held = [mend, hint(f"I think you hold {hand or 'no Pet Cards'}.")] if tab in _TABS[:2] else []
    return page("Coach", *body, *held, _gaps(tips), foot=tabs)


def _my_turn(tips: Tips, options: Options) -> list[ft.Control | None]:
    odds = (
        labelled(
            f"{pet.title()}: {words}",
            column(pet_art(pet, options, 30), text(words, 15, bold=True), gap=0, centre=True),
            expand=True,
        )
        for pet, words in tips.odds.items()
    )
    return [
        row(*odds, gap=0),
        _tip(icon(ft.Icons.BOLT_ROUNDED, 26), tips.card.in_full)
        if tips.card and tips.card.in_full
        else None,
        _tip(icon(ft.Icons.RECORD_VOICE_OVER_ROUNDED, 26), tips.guess),
        *(_tip(icon(ft.Icons.SWAP_HORIZ_ROUNDED, 26), ask) for ask in tips.asks[:2]),
        _tip(icon(ft.Icons.VISIBILITY_OUTLINED, 26), tips.expose) if tips.expose else None,
    ]


def _tip(picture: ft.Control, tip: Tip) -> ft.Control:
    words = column(text(tip.do, 17, bold=True), hint(tip.why), gap=0, expand=True)
    box = ft.Container(row(picture, words), bgcolor=theme.PANEL, border_radius=14, padding=9)
    return labelled(f"{tip.do}. {tip.why}", box)


def _table(session: Session, cells: Mapping[Pet, Mapping[str, Tip]]) -> ft.Control:
    """A row for each opponent, and a column for each shut holder."""
    options = session.game.options

    def cell(rival: str, pet: Pet) -> ft.Control:
        tip = cells[pet][rival]
        words = column(
            text(tip.do, 13, bold=True, lines=1),
            text(tip.why, 12, colour=theme.SOFT_INK, lines=1),
            gap=0,
            centre=True,
        )
        box = ft.Container(words, bgcolor=theme.PANEL, border_radius=10, height=42)
        return labelled(f"{rival}, {pet}: {tip.do}, {tip.why}", box, expand=True)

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
    words = " ".join(["My tips are rough.", *tips.gaps])
    said = row(icon(ft.Icons.INFO_OUTLINE_ROUNDED, 20), text(words, 13, expand=True))
    return labelled(words, said)
