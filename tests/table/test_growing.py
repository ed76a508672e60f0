"""A view that grew by one entry equals one that is worked out afresh."""

import random

import pytest

from companion.table.log.entry import Stamp
from companion.table.reading.view import TableView
from tests.support.tables import Clock, own_seat, public, seated, summary, sync
from tests.support.true_games import true_game


def facts(table):
    order, view = table.view.rulings.order, table.view
    places = [(entry.id, order.span(entry), list(order.missed(entry))) for entry in order.entries]
    rounds = [[row.id for row in rows] for rows in view.rounds]
    return summary(table), places, rounds, dict(view.scores), [row.id for row in view.unsettled]


@pytest.mark.parametrize("game", ["shady-pets", "mystery-monster", "scare-tactix"])
def test_with_repeats_races_strikes_and_answers(game, monkeypatch):
    grown, results = TableView.grown, []
    monkeypatch.setattr(TableView, "grown", lambda *a: results.append(grown(*a)) or results[-1])
    for seed in range(12):
        rng = random.Random(seed)
        names, options, events, _ = true_game(rng, game)
        tables = seated(*names, options=options, game=game)
        for table in tables:
            table.log.stamp = lambda rng=rng: Stamp(
                Clock.stamp().at + rng.choice([0, 0, 0, -9, 40]), rng.choice([1, 1, 1, 20, None])
            )
        for _, move in (event for event in events[:40] for _ in range(1 + (rng.random() < 0.2))):
            table, roll = rng.choice(tables), rng.random()
            (entry,) = table.enter(move, own_seat(table), again=roll < 0.1)
            if roll > 0.95:
                table.strike([entry.id], None)
            elif roll > 0.5 and table.view.question:
                table.rule(table.view.question.ruling(rng.random() < 0.5), None)
            if rng.random() < 0.8:
                sync(*tables)
            for each in (table, tables[0]):
                fresh = each.copy()
                assert public(fresh) == public(each) and facts(fresh) == facts(each)
    assert sum(view is not None for view in results) > 20
