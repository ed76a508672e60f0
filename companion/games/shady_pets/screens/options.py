"""The form for a table's target and its pets' colours."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import COLOURS, Pet
from companion.games.shady_pets.rules.options import DEFAULT_TARGET, Options, read_options
from companion.games.shady_pets.screens.cards import pet_art
from companion.games.shady_pets.wording.cards import pet_name
from companion.table.log.fields import Body, Fields
from companion.ui.widgets import theme
from companion.ui.widgets.component import component, use_room
from companion.ui.widgets.controls import (
    Look,
    checkbox,
    choices,
    column,
    grid,
    heading,
    hint,
    icon_button,
    row,
    tappable,
    text,
)
from companion.ui.widgets.text_metrics import most_across
from companion.words import Phrase, sentences, tr, trn

STEP = 5
_SEVERAL_ROUNDS = 30
"""A round has 50 points to share out, so a lower target is often reached in one."""
_COLOURS = {
    "red": Phrase("red", "colour"),
    "green": Phrase("green", "colour"),
    "blue": Phrase("blue", "colour"),
    "yellow": Phrase("yellow", "colour"),
    "orange": Phrase("orange", "colour"),
    "purple": Phrase("purple", "colour"),
    "pink": Phrase("pink", "colour"),
    "brown": Phrase("brown", "colour"),
    None: Phrase("not set", "colour"),
}


def four_pets(size: float) -> ft.Control:
    return row(*(pet_art(pet, Options(), size) for pet in Pet), centre=True)


def _how_long(target: int | None) -> str:
    round = tr("A round takes 15 to 20 minutes.")
    if target is None:
        return round
    if target < _SEVERAL_ROUNDS:
        # Translators: only one round.
        game = trn("{count} point may take only one.", "{count} points may take only one.", target)
    else:
        # Translators: several rounds.
        game = trn(
            "{count} point usually takes several.", "{count} points usually takes several.", target
        )
    return sentences(round, game)


@component
def OptionsForm(raw: Body, on_change: Callable[[Body], None]) -> ft.Control:
    options = read_options(Fields(raw))
    target = options.play_to

    def set_target(points: int | None) -> None:
        on_change({**raw, "play_to": points})

    def recolour(pet: Pet) -> None:
        now = options.colours.get(pet)
        following = COLOURS[(COLOURS.index(now) + 1) % len(COLOURS)] if now else COLOURS[2]
        on_change({**raw, "colours": {**(raw.get("colours") or {}), pet.value: following}})

    def swatch(pet: Pet) -> ft.Control:
        colour = _COLOURS[options.colours.get(pet)]()
        return tappable(
            tr("{pet} colour: {colour}", pet=pet_name(pet), colour=colour),
            row(pet_art(pet, options, 24), text(colour, 12, lines=1), gap=3, centre=True),
            partial(recolour, pet),
            bgcolor=Look.PLAIN.fill,
            height=theme.TARGET,
        )

    fit_in_a_row = most_across((name() for name in _COLOURS.values()), use_room().width, 4, 30) == 4
    is_free = options.free_guesses
    switch = partial(on_change, {**raw, "free_guesses": not is_free})
    points = target or DEFAULT_TARGET
    lower = partial(set_target, points - STEP) if target and target > STEP else None
    higher = partial(set_target, points + STEP) if target else None
    labels = {points: tr("First to {points}", points=points), None: tr("One round")}
    lengths = choices(labels, target, set_target)
    return column(
        heading(tr("How long?")),
        row(
            icon_button(tr("Lower the target"), ft.Icons.REMOVE_ROUNDED, lower),
            icon_button(tr("Raise the target"), ft.Icons.ADD_ROUNDED, higher),
            ft.Container(lengths, expand=True),
            gap=0,
        ),
        hint(_how_long(target)),
        row(checkbox(tr("Young players: a wrong guess costs no points"), is_free, switch, size=14)),
        hint(tr("If you like, tap a pet until its colour matches your cards.")),
        grid([*map(swatch, Pet)], 4 if fit_in_a_row else 2, gap=4),
    )
