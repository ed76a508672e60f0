"""Correcting the deck's spelling in mid-game leaves every entry as it was."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion import replay
from companion.games.mystery_monster.rules.box import read_box
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.respelling import carried_over
from companion.table.log.fields import Fields
from tests.support.three_seats import seat_three


def retype(phone, label, *stages):
    phone.tap("Menu", "More", "Settings")
    if phone.buttons("Type other"):
        phone.tap("Type other")
    for words in stages:
        phone.type(label, words)
    return phone.tap("Save for everyone")


def test_entries_marks_and_the_winner_follow_a_new_spelling(room):
    ann, bo = room.phone(), room.phone()
    ann.open(room.host.url).tap("New table", "Mystery Monster", "Type other")
    ann.type("Colours", "read, blue, green, pink").tap("Open the table")
    seat_three(ann, bo)
    ann.tap("Skip the steps", "Read Troll", "My left", "Read Kraken")
    bo.tap("Skip the steps", "Not now", "Place", "Card for Cy", "Read Yeti", "Cy's left").cut_off()

    retype(ann, "Colours", "blue, green, pink", "", "r, blue", "red, blue, green, pink, grey")
    retype(ann, "Beasts", "dragon, yeti, trolls, kraken, griffin")
    ann.sees("Red Kraken, crossed off").tap("My monster", "Show my").sees("Red Trolls").back()
    # Bo has not heard, and still spells it the old way.
    bo.tap("Guess", "Cy's monster", "Read Dragon", "Right!").reconnect()
    ann.sees("Bo guessed Cy is Red Dragon").tap("Guess", "Bo's monster", "Red Griffin", "Right!")
    retype(bo.sees("Ann wins"), "Colours", "scarlet, blue, green, pink, grey")
    ann.sees("Ann wins").tap("Menu", "Log").sees("Cy put Red Yeti").lacks("can't read")

    record = json.loads(ann.tap("Back", "More", "Export").download("Save").data)
    assert replay(record)["winners"] == ["Ann"]
    assert [entry["card"] for entry in record["entries"]] == [
        "red/yeti",
        "red/dragon",
        "red/griffin",
    ]


def respell(options, colours):
    new = {**options, "box": {**options["box"], "colours": colours}}
    return carried_over(options, new, has_entries=True)


def ids(options):
    box = read_box(Fields(options["box"]))
    return [box.id_of(Card(colour, "yeti")).colour for colour in box.colours]


OLD = {"box": {"colours": ["read", "blu"], "beasts": ["yeti"], "odd": {"read/yeti": 3}}}


@pytest.mark.parametrize(
    ("colours", "expected"),
    [
        (["Red", "blue"], ["read", "blu"]),
        (["blue", "red"], ["blu", "read"]),
        (["pink", "red", "blu"], ["pink", "read", "blu"]),
        (["scarlet", "navy"], ["read", "blu"]),
        (["blu", "read"], ["blu", "read"]),
    ],
)
def test_a_word_takes_the_id_of_the_one_that_it_replaces(colours, expected):
    assert ids(respell(OLD, colours)) == expected


def test_odd_cards_and_paint_follow_and_an_old_spelling_can_be_a_new_colour():
    new = respell(respell({**OLD, "paints": {"read": "pink"}}, ["red"]), ["red", "read"])
    assert (new["box"]["odd"], new["paints"]) == ({"red/yeti": 3}, {"red": "pink"})
    assert ids(new) == ["read", "read 2"]


@given(st.lists(st.lists(st.sampled_from(["a", "b", "ab", "a 2", "c"]), min_size=1, unique=True)))
def test_a_word_that_stays_keeps_its_id_and_no_two_share_one(changes):
    options = OLD
    for colours in changes:
        before = dict(zip(options["box"]["colours"], ids(options), strict=True))
        options = respell(options, colours)
        assert len(set(ids(options))) == len(colours)
        assert all(
            before.get(word, id) == id for word, id in zip(colours, ids(options), strict=True)
        )


@pytest.mark.parametrize(
    "bad", [{"read": "blu"}, {"read": "a/b"}, {"read": ""}, {"read": "unicorn"}]
)
def test_ids_that_clash_are_refused(bad):
    with pytest.raises(ValueError, match="id of its own"):
        read_box(Fields({**OLD["box"], "colour_ids": bad}))
