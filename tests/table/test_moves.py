"""What every game's moves must do: read back as written, and keep their secrets."""

import random
from dataclasses import replace

import pytest

from companion.games import GAMES
from companion.games.shady_pets import RULES
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.moves import Peeked
from companion.table.game.records import read_record
from companion.table.game.secrecy import split
from companion.table.log.fields import Fields
from companion.table.table import Table
from tests.support.history import true_record
from tests.support.tables import own_seat, public, seated


@pytest.mark.parametrize("game", ["shady-pets", "mystery-monster", "scare-tactix"])
def test_a_move_reads_back_as_it_was_written(game):
    for seed in range(5):
        record = read_record(true_record(random.Random(seed), game), GAMES.rules)
        rules = record.rules
        for raw in record.entries:
            move = rules.read_move(Fields(raw, record.players), record.options)
            written = rules.write_move(move)
            assert rules.read_move(Fields(written, record.players), record.options) == move
            kind = rules.kinds[written["kind"]]
            assert written.keys() <= {"kind", *kind.public, *kind.secret}


def test_a_misspelt_secret_is_refused_and_nothing_is_written():
    def misspell(move):
        return {"cards" if k == "card" else k: v for k, v in RULES.write_move(move).items()}

    ann, _ = seated("Ann", "Bo")
    before = public(ann)
    table = Table(ann.code, ann.log, lambda key: replace(RULES, write_move=misspell))
    with pytest.raises(TypeError, match="'cards' as neither public nor secret"):
        table.enter(Peeked("Ann", Pet.DOG, PetCard(Pet.DOG, 7)), own_seat(table))
    assert public(table) == before


def test_only_fields_declared_public_are_in_the_public_part():
    peek = {"kind": "peeked", "player": "Ann", "pet": "dog"}
    assert split({**peek, "cards": "dog-7"}, RULES.kinds["peeked"]) == (peek, {})
