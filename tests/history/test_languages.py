"""What a player reads follows their phone. What is stored, sent or exported has no language."""

import json
import random

import pytest

from companion.games import GAMES, replay
from companion.history.highlights import result_text
from companion.history.paper import paper_sheet
from companion.history.people import People
from companion.history.results import bg_stats_link, results_csv
from companion.history.summary import summarise, write_summary
from companion.storage.faults import Fault, write_cause
from companion.sync import messages
from companion.sync.problems import Code, Problem
from companion.table.log.fields import Fields
from companion.table.undo import Deed, Undo
from companion.words import Language, speaking
from tests.support.history import exported, game_at, played_live, sample, true_record
from tests.support.tables import enter, own_seat, seated


class Marking:
    def gettext(self, message):
        return f"«{message}»"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


FOREIGN = Language("fr", Marking())


def played(game):
    rng = random.Random(1)
    return played_live(rng, true_record(rng, game), slips=0.2)[0]


@pytest.mark.parametrize("game", list(GAMES))
def test_a_log_that_was_read_in_english_follows_a_new_language(game):
    view = played(game).view
    rows = view.rows.by_id.values()
    assert not any("«" in row.text + row.why for row in rows)
    with speaking(FOREIGN):
        assert all("«" in row.text and (row.counts or "«" in row.why) for row in rows)
        assert all("«" in view.describe(entry) for entry in view.order.entries)
        assert "«" in result_text(view)


@pytest.mark.parametrize("game", list(GAMES))
def test_what_is_kept_or_exported_is_the_same_in_any_language(game):
    table = played(game)

    def files():
        summary, record = summarise(game_at(table)), exported(table, secrets=True)
        result = replay(json.loads(record), own_seat(table).name)
        sheet = results_csv(GAMES, [summary], People())
        return (
            record,
            write_summary(summary),
            sheet,
            bg_stats_link(GAMES, summary, People()),
            result,
        )

    with speaking(FOREIGN):
        foreign = files()
    assert foreign == files() and b'"why"' in foreign[0]


def test_a_records_error_is_english_in_any_language():
    record = sample("shady-pets-2-one-round")
    guess = {
        "kind": "guessed",
        "player": record["players"][0],
        "card": "dog-1",
        "revealed": "dog-1",
    }
    with speaking(FOREIGN), pytest.raises(ValueError, match=r"^entry 2: the dog holder is already"):
        replay({**record, "entries": [guess, guess]})


def test_a_paper_sheet_says_which_language_it_is_in():
    rules = GAMES.rules("shady-pets")
    with speaking(FOREIGN):
        sheet = paper_sheet(rules, ["Ann", "Bo"], rules.read_options(Fields({})))
    assert '<html lang="fr">' in sheet and "«Print»" in sheet


def test_undo_stores_no_words_and_names_a_corrected_entry_as_it_was():
    table, local = seated("Ann", "Bo")[0], {}
    seat, row = own_seat(table), enter(table, "exposed", card="dog-1")
    move = table.view.read({"kind": "exposed", "card": "dog-2"})
    with speaking(FOREIGN):
        Undo(table, local).did(Deed.CORRECTED, table.correct(row, move, seat), row.id)
    undo = Undo(table, json.loads(json.dumps(local)))
    assert undo.undo(seat) == undo.redo(seat) == "your change to: Dog 1 is face up"


@pytest.mark.parametrize("code", [*Code, "from_a_newer_host"])
def test_a_hosts_refusal_is_put_into_words_by_the_phone(code):
    with speaking(FOREIGN):
        sent = messages.write_message(
            messages.Refused(Problem(code, write_cause(Fault.FULL)), True)
        )
        words = messages.read_from_host(sent).problem.words
    assert "«" not in json.dumps(json.loads(sent), ensure_ascii=False)
    assert words.startswith("«") and "FULL" not in words
