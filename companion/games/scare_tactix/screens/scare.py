"""Entering or correcting a scare: the human's level, and whether the team can match it."""

from functools import partial

import flet as ft

from companion.games.scare_tactix.rules.moves import Scared
from companion.games.scare_tactix.rules.team import Attempt
from companion.games.scare_tactix.screens.pictures import human
from companion.games.scare_tactix.screens.state import Session
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.entering import entered_elsewhere, same_or_another, use_since
from companion.ui.kit.players import player_choices, who_page
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    announced,
    button,
    column,
    filled,
    grid,
    hint,
    row,
    text,
)
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import window
from companion.ui.widgets.stepper import stepper
from companion.words import Phrase, tr

LEVELS, MORE_LEVELS = range(1, 24), range(1, 61)
MODIFIERS = range(-30, 31)
# Translators: names the button that says who scared a human.
SCARE_BY = Phrase("Scare by {player}")


@component
def ScareScreen(session: Session, scarer: str, wrong: Row[Scared] | None = None) -> ft.Control:
    """With `wrong`, the scare entered here takes that one's place."""
    app = current_app()
    game = session.game
    player, set_player = ft.use_state(scarer)
    level, set_level = ft.use_state(wrong.move.level if wrong and not wrong.is_gap else 0)
    has_more, set_has_more = ft.use_state(level > LEVELS[-1])
    enhancements, set_enhancements = ft.use_state(0)
    strength, set_strength = ft.use_state(0)
    players, since = session.view.players_for(wrong), use_since(session)
    if player not in players:
        return who_page(session, tr("Who scared the human?"), players, set_player, SCARE_BY)
    team = game.teams[player]
    # A correction is not checked: the team may have changed since.
    attempt = team.attempt(level, enhancements + strength) if team.ghosts and not wrong else None

    scare = Scared(player, level)
    like = session.view.like(scare) if level and not wrong else []

    def score() -> None:
        app.close_screens()
        session.enter(scare, in_place_of=wrong, again=bool(like), since=since)

    def key(number: int) -> ft.Control:
        look = Look.PLAIN if attempt and number > attempt.fear else Look.SOFT
        return button(
            str(number),
            partial(set_level, number),
            Look.MAIN if number == level else look,
            name=tr("Level {level}", level=number),
            selected=number == level,
            size=20,
            height=theme.TARGET + 2,
            padding=0,
        )

    keys = list(map(key, MORE_LEVELS if has_more else LEVELS))
    if not has_more:
        more, plus = partial(set_has_more, True), f"{LEVELS.stop}+"
        name = tr("Higher levels: {level}+", level=LEVELS.stop)
        keys.append(button(plus, more, Look.PLAIN, name=name, height=46, padding=0))
    modifiers = column(
        stepper(tr("Enhancements"), enhancements, MODIFIERS, set_enhancements),
        # Translators: what is added or taken away for this kind of human.
        stepper(tr("Strong or weak against it"), strength, MODIFIERS, set_strength),
        gap=0,
    )
    is_short = bool(attempt and attempt.short_by)
    label = _label(scare, is_short, bool(like)) if level else tr("Tap a level")
    ending: list[ft.Control | None] = [
        _verdict(attempt) if attempt else None,
        button(label, score if level else None, Look.SOFT if is_short else Look.MAIN, size=20),
    ]
    if like and entered_elsewhere(session, scare):
        ending = [same_or_another(session, scare, tr("Another +{points}", points=level), score)]
    return page(
        tr("{player} scares...", player=player),
        player_choices(session, players, player, set_player, SCARE_BY),
        column(hint(tr("What level is on the human's card?")), grid(keys, 6, gap=4), gap=4),
        modifiers if attempt and not window().has_two_panes else None,
        foot=column(
            modifiers if attempt and window().has_two_panes else None,
            *ending,
            gap=6,
        ),
    )


def _label(scare: Scared, is_short: bool, is_another: bool) -> str:
    # Translators: a button starts with one of these. Scared! says that the scare worked.
    call = tr("Count it anyway") if is_short else tr("Scared!")
    if is_another:
        gain = tr("Another +{points} for {player}", points=scare.level, player=scare.player)
    else:
        gain = tr("+{points} for {player}", points=scare.level, player=scare.player)
    return f"{call} {gain}"


def _verdict(attempt: Attempt) -> ft.Control:
    fear, level, short = attempt.fear, attempt.level, attempt.short_by
    if not level:
        return _line(tr("The team has {power} Fear Power.", power=fear), Look.PLAIN)
    if short:
        # Translators: the team's Fear Power is {number} too low.
        words = tr(
            "{number} short: {power} Fear against level {level}.",
            number=short,
            power=fear,
            level=level,
        )
        return _line(words, Look.WARNING)
    return _line(
        tr("Enough: {power} Fear against level {level}!", power=fear, level=level), Look.GOLD
    )


def _line(words: str, look: Look) -> ft.Control:
    said = row(human(32), text(words, 15, bold=True, colour=look.ink, lines=2, expand=True))
    return announced(filled(said, look.fill, 12, padding=ft.Padding(10, 6, 10, 6)))
