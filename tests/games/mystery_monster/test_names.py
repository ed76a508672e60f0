"""A deck stores the offered words in English, and each phone shows them in its own language."""

from gettext import NullTranslations

import pytest

from companion.games.mystery_monster import RULES
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.wording.names import as_stored, as_typed, paint_names
from companion.ui.kit.paints import PAINTS
from companion.words import Language, speaking

SPANISH = {
    "Red": "Rojo",
    "Lime": "Lima",
    "Wolf": "Lobo",
    "Unicorn": "Unicornio",
    "{colour} {kind}": "{kind} ({colour})",
}


class Catalogue(NullTranslations):
    def pgettext(self, context, message):
        return SPANISH.get(message, message)


@pytest.fixture
def spanish():
    with speaking(Language("es", Catalogue())):
        yield


def test_only_the_offered_words_are_translated(spanish):
    cards = [Card("red", "wolf"), Card("lime", "imp"), Card(None, "unicorn")]
    assert [*map(RULES.words, cards)] == ["Lobo (Rojo)", "Imp (Lime)", "Unicornio"]
    assert str(cards[0]) == "Red Wolf"


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (["red", "lime"], ["Rojo", "lime"]),
        (["red", "rojo"], ["red", "rojo"]),
        (["rojo", "rojo"], ["rojo", "rojo"]),
    ],
)
def test_a_list_is_typed_in_the_phones_language_and_stored_with_ids(spanish, stored, typed):
    assert as_typed("colours", stored) == typed
    assert as_stored("colours", typed) == stored


def test_every_paint_has_a_name():
    assert [paint_names(paint) for paint in PAINTS] == [(p.title(), p) for p in PAINTS]
