"""The form in which a table describes its box, and says who plays next."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import flet as ft

from companion.games.mystery_monster import RULES
from companion.games.mystery_monster.rules.box import (
    EXAMPLE,
    MAX_COPIES,
    Box,
    box_of,
    read_box,
    split_list,
)
from companion.games.mystery_monster.rules.cards import UNICORN, Card
from companion.games.mystery_monster.rules.deal import is_too_small
from companion.games.mystery_monster.rules.respelling import carried_over
from companion.games.mystery_monster.screens.cards import drawing
from companion.games.mystery_monster.screens.deck_details import Copies, Paints
from companion.games.mystery_monster.screens.deck_words import WordTiles
from companion.games.mystery_monster.screens.looks import CardLook
from companion.games.mystery_monster.screens.sides import PURPLE
from companion.games.mystery_monster.wording.deal import too_small
from companion.games.mystery_monster.wording.names import OFFERED, as_stored, as_typed
from companion.table.log.fields import Body, Fields
from companion.ui.app import current_app
from companion.ui.kit.paints import PAINTS
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Look,
    art,
    button,
    choices,
    column,
    field,
    heading,
    hint,
    panel,
    row,
    text,
    use_typed,
    warning,
)
from companion.ui.widgets.stepper import stepper
from companion.words import Phrase, commas, sentences, tr, trn

_COUNTS = {
    "copies": (Phrase("Copies of each card"), 1),
    "colour_unicorns": (Phrase("Unicorns in each colour"), 0),
    "plain_unicorns": (Phrase("Unicorns with no colour"), 0),
}
_LISTS = {
    "colours": Phrase("Colours, with commas between"),
    "beasts": Phrase("Beasts, with commas between"),
}
_COUNTED = {"colour_unicorns": (True, True), "plain_unicorns": (True, False)}
"""Which cards each count is of: whether they are Unicorns, and whether they have a colour."""


def three_monsters(size: float) -> ft.Control:
    dragon, kraken = (CardLook("dragon", PAINTS["green"]), CardLook("kraken", PAINTS["pink"]))
    mystery = art("mystery_monster/mystery", size, PURPLE)
    return row(drawing(dragon, size), mystery, drawing(kraken, size), centre=True)


@component
def OptionsForm(raw: Body, on_change: Callable[[Body], None]) -> ft.Control:
    """`raw` may be half typed. The screen around the form says what is wrong with it."""
    described = raw.get("box") if "deck" not in raw else None
    described = described or box_of(RULES.read_options(Fields(raw)).deck).to_options()
    typed = {n: use_typed(commas(as_typed(n, described.get(n, [])))) for n in _LISTS}
    shows_odd, set_shows_odd = ft.use_state(bool(described.get("odd")))
    is_typing, set_is_typing = ft.use_state(_was_typed(described))
    box = None
    with suppress(ValueError):
        box = read_box(Fields(described))
        described = {**described, "plain_unicorns": box.counts[Card(None, UNICORN)]}
    others = {name: value for name, value in raw.items() if name != "deck"}
    # Words are matched with those from before the typing began, not with a half-typed one.
    (before, typed_to), set_typing = ft.use_state((others | {"box": described}, raw))
    if box and raw != typed_to:
        before = others | {"box": described}

    def save(new: Body) -> None:
        on_change(others | {"box": new})

    def change(name: str, value: Any) -> None:
        new = {**described, name: value}
        if box and box.odd:
            # A new count of Unicorns holds for them all.
            counted = _COUNTED.get(name)
            odd = (card for card in box.odd if counted != (card.is_unicorn, bool(card.colour)))
            new["odd"] = {card.key: box.odd[card] for card in odd}
        save(new)

    def change_words(name: str, words: list[str], old: Body = before) -> None:
        new = others | {"box": {**described, name: words}}
        with suppress(ValueError):
            new = carried_over(old, new, has_entries=current_app().session is not None)
        set_typing((dict(old), new))
        on_change(new)

    def tap_words(name: str, words: list[str]) -> None:
        # In mid-game, a word that is tapped in place of another corrects it in every entry.
        session = current_app().session
        is_afresh = box and not (session and session.view.seating.has_started)
        change_words(name, words, others | {"box": described} if is_afresh else before)
        typed[name].put(commas(as_typed(name, words)))

    def tiles(name: str, asked: str) -> ft.Control:
        drawn = WordTiles(name, described.get(name, []), paints, partial(tap_words, name))
        return column(hint(asked), drawn, gap=4, key=f"tiles of {name}")

    def words(name: str) -> ft.Control:
        def retype() -> None:
            own = before["box"].get(name, [])
            change_words(name, as_stored(name, split_list(typed[name].text), own))

        label = _LISTS[name]()
        drawn = field(label, typed[name], retype, multiline=True, max_length=250, counter="")
        # The keys keep the fields, and the cursor, when what is above them changes.
        return ft.Container(drawn, key=name, padding=ft.Padding(0, 4, 0, 0))

    counts = (
        stepper(
            label(), described.get(name, least), range(least, MAX_COPIES + 1), partial(change, name)
        )
        for name, (label, least) in _COUNTS.items()
    )
    paints = raw.get("paints") or {}
    example = tr("This deck is only an example. Change it to match the cards in your box.")
    # The note keeps its place, or the first tap would move every tile from under the finger.
    has_note = ft.use_memo(lambda: box == EXAMPLE, []) or box == EXAMPLE
    note = (
        example
        if box == EXAMPLE
        else tr("Keep going until this deck matches the cards in your box.")
    )
    odd = button(
        tr("Some cards have more or fewer"), partial(set_shows_odd, True), Look.PLAIN, size=14
    )
    type_them = button(tr("Type other names"), partial(set_is_typing, True), Look.PLAIN, size=14)
    return column(
        heading(tr("Your deck")),
        panel(text(note, 14, colour=Look.GOLD.ink), look=Look.GOLD) if has_note else None,
        tiles("colours", tr("Tap the colours in your box.")),
        tiles("beasts", tr("Tap its beasts. Unicorns are counted below.")),
        *(map(words, typed) if is_typing else [type_them]),
        column(*counts, gap=0),
        _size_line(box) if box else None,
        (Copies(box, paints, lambda new: save(new.to_options())) if shows_odd else odd)
        if box
        else None,
        Paints(box, paints, lambda new: on_change({**raw, "paints": new})) if box else None,
        heading(tr("Who plays next?")),
        choices(
            {False: tr("Clockwise"), True: tr("The victim")},
            bool(raw.get("victim_plays_next")),
            lambda is_victim: on_change({**raw, "victim_plays_next": is_victim}),
        ),
    )


def _was_typed(described: Body) -> bool:
    """Whether a list has a word that is not offered, or has one twice."""
    lists = ((described.get(name, []), offered) for name, offered in OFFERED.items())
    return any(len(words) > len({*words} & {*offered}) for words, offered in lists)


def _size_line(box: Box) -> ft.Control:
    deck = box.deck
    most = max((n for n in RULES.players if not is_too_small(deck.size, n)), default=None)
    if most is None:
        return warning(too_small(deck.size, RULES.players[0]))
    size = tr(
        "{subject}: {detail}",
        subject=trn("{count} card", "{count} cards", deck.size),
        # Translators: it follows "32 cards:".
        detail=trn("enough for {count} player.", "enough for {count} players.", most),
    )
    unicorns = trn("{count} of them is a Unicorn.", "{count} of them are Unicorns.", box.unicorns)
    return text(sentences(size, unicorns), bold=True)
