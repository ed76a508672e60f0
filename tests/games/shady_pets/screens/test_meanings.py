"""The cards are printed in English, so a phone in another language says what each one does."""

from languages import catalogues
from tests.support.cut_words import cut_words
from tests.support.shady_table import three_phones


def test_only_a_phone_in_another_language_says_what_a_card_does(room):
    ann, bo, _ = three_phones(room)
    # With nothing translated, its buttons keep their English names.
    ann.languages, ann.catalogue = ["de"], lambda code: catalogues.compiled(catalogues.empty(code))
    with cut_words() as cut:
        ann.reload().tap("Start 10 seconds", "My Sneak Peek (Peek)").sees("No Way (Block)")
    assert not cut
    bo.tap("My No Way")
    ann.sees("Take off Bo's No Way (Block)").tap("Back").sees("Bo blocks it. No Way (Block)")
    assert not bo.shows("(Block)")
    room.wait(16)
    ann.sees("Facial (Steal) to Ann's Sneak Peek")
