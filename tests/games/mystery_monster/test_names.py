"""A deck stores the offered words in English, and each phone shows them in its own language."""

from functools import partial
from gettext import NullTranslations

import pytest

from companion.games.mystery_monster import RULES
from companion.games.mystery_monster.rules.box import split_list
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.wording.names import OFFERED, as_stored, as_typed, paint_names
from companion.ui.kit.paints import PAINTS
from companion.words import LANGUAGES, Language, commas, speaking
from tests.support.languages import read_language, words_in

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
    assert as_stored("colours", typed, []) == stored


def test_every_paint_has_a_name():
    assert [paint_names(paint) for paint in PAINTS] == [(p.title(), p) for p in PAINTS]


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", OFFERED)
def test_every_offered_word_comes_back_from_a_text_field(code, name):
    with speaking(read_language(code)):
        typed = split_list(commas(as_typed(name, OFFERED[name])))
        assert as_stored(name, typed, []) == OFFERED[name]


def test_typing_on_a_french_phone_leaves_the_decks_own_french_words(room):
    ann = room.phone().open(room.host.url).tap("New table", "Mystery Monster", "Type other names")
    ann.type("Colours", "rouge, vert").tap("Open the table")
    ann.languages = ["fr"]
    french = partial(words_in, "fr")
    ann.reload().tap(french("Table settings"))
    ann.type(french("Colours, with commas between"), "rouge, vert, bleu")
    ann.tap(french("Save for everyone"))
    box = ann._page.session.page.data.session.view.seating.raw_options["box"]
    assert box.get("colour_ids") is None and box["colours"] == ["rouge", "vert", "blue"]
