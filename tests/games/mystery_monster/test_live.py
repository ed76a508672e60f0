"""The rules at a live table, where two phones can enter the same thing."""

import json

from companion import replay
from companion.games.mystery_monster import RULES
from companion.games.mystery_monster.rules.box import EXAMPLE, Box
from companion.history.export import record_of
from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes
from companion.sync.links import state_links
from companion.table.game.secrecy import outgoing
from companion.table.reading.rows import Status
from tests.games.mystery_monster.simulation import play
from tests.support.tables import enter, own_seat, seated, summary, sync


def table_of(*names, box=EXAMPLE):
    return seated(*names, game="mystery-monster", options={"box": box.to_options()})


def test_what_two_phones_both_enter_counts_once():
    ann, bo, cy = table_of("Ann", "Bo", "Cy")
    for table in (ann, bo):
        enter(table, "placed", victim="Cy", card="unicorn", side="left")
        enter(table, "guessed", player="Ann", victim="Bo", card="red/yeti", correct=True)
    sync(ann, bo, cy)
    assert (len(cy.view.play.placed["Cy"]), cy.view.play.alive) == (1, ["Ann", "Cy"])
    assert not cy.view.unsettled
    # It is the other copy only if someone says so.
    late = enter(cy, "placed", victim="Cy", card="unicorn", side="left")
    assert len(cy.view.play.placed["Cy"]) == 1
    cy.enter(late.move, None, again=True)
    assert len(cy.view.play.placed["Cy"]) == 2


def test_two_phones_that_disagree_on_a_side_are_shown_it():
    ann, bo = table_of("Ann", "Bo")
    enter(ann, "placed", victim="Bo", card="red/yeti", side="left")
    enter(bo, "placed", victim="Bo", card="red/yeti", side="right")
    sync(ann, bo)
    [clash] = ann.view.unsettled
    assert clash.rival.status is Status.COUNTS
    ann.count_anyway(clash, own_seat(ann))
    sync(ann, bo)
    assert summary(ann) == summary(bo)
    assert bo.view.play.placed["Bo"] == [clash.move]


def test_an_export_lists_every_card_of_the_box():
    ann, _ = table_of("Ann", "Bo")
    record = record_of(PastGame("id", ann, PlayTimes(ann.code)))
    deck = record["options"]["deck"]
    assert (len(deck), deck[0], deck.count("unicorn")) == (32, "red/dragon", 2)
    assert replay(record | {"options": {"deck": deck}}) == RULES.result(ann.view.play, None)


def test_a_long_game_matches_its_record_keeps_its_secrets_and_fits_two_codes():
    box = Box(tuple(f"c{n}" for n in range(6)), tuple(f"b{n}" for n in range(9)), 1, 1)
    game = play(3, 6, [card.key for card in box.deck], guessing=0.03, turns=70)
    tables = dict(zip(game.players, table_of(*game.players, box=box), strict=True))
    for at, move in enumerate(game.entries):
        table = tables[move.get("player") or game.players[at % 6]]
        assert enter(table, **move, again=True).counts
        for other in tables.values():
            other.merge(table.log.order.entries[-1:])
    for name, table in tables.items():
        mine = table.seat_view(own_seat(table))
        assert RULES.result(mine.play, name) == replay(game.record(), name)
    entries = tables["Ann"].log.order.entries
    assert len(entries) > 120
    sent = json.dumps(outgoing(tables["Ann"].log.private.values()) + outgoing(entries))
    assert not any(word in sent for word in ('"monster"', "related_side", "drew"))
    assert len(state_links("http://192.168.1.20:8737/", tables["Ann"].code, entries)) <= 2
