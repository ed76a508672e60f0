"""One whole game of each kind, in real browsers and through a real host."""

from tests.games.mystery_monster.screens import whole_game as mystery_monster
from tests.games.scare_tactix.screens import whole_game as scare_tactix
from tests.games.shady_pets.screens import whole_game as shady_pets


def test_shady_pets_over_plain_http(host, new_phone):
    ann, *_ = shady_pets.play(host, new_phone)
    assert ann.page.evaluate("isSecureContext") is False


def test_mystery_monster(host, new_phone):
    mystery_monster.play(host, new_phone)


def test_scare_tactix(host, new_phone):
    scare_tactix.play(host, new_phone)
