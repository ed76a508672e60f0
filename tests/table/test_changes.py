"""A change of seats or settings applies from then on, and never to a game that is won."""

import random

import pytest

from companion import replay
from companion.games import GAMES
from companion.games.mystery_monster.rules.box import Box
from companion.history.export import record_of
from companion.history.plain import plain_game
from companion.history.summary import summarise
from companion.table.game.records import read_record
from companion.table.log.arrangements import (
    SeatAdded,
    SeatRemoved,
    SeatRenamed,
    SeatsOrdered,
    SettingsChanged,
)
from companion.table.trials import consequences
from tests.support.history import game_at
from tests.support.tables import enter, own_seat, right, seated, sync
from tests.support.true_games import true_game


def result(table):
    """As the screens, the record and that record imported again all have it."""
    view, record = table.view, record_of(game_at(table))
    imported = plain_game(GAMES, read_record(record, GAMES.rules)).view
    assert view.rules.result(view.play, None) == replay(record)
    assert view.rules.result(imported.play, None) == replay(record)
    return replay(record)


def test_a_newcomer_to_scare_tactix_starts_at_0_and_the_target_stays():
    ann, _ = seated("Ann", "Bo", game="scare-tactix")
    enter(ann, "scared", player="Ann", level=50)
    enter(ann, "scared", player="Bo", level=55)
    ann.add_seat("Cy")
    enter(ann, "scared", player="Cy", level=3)
    found = result(ann)
    assert (found["scores"], found["target"], found["winners"]) == (
        {"Ann": 50, "Bo": 55, "Cy": 3},
        60,
        [],
    )


def test_before_anyone_scores_a_newcomer_changes_the_target():
    ann, _ = seated("Ann", "Bo", game="scare-tactix")
    enter(ann, "ghost", player="Ann", power=2)
    ann.add_seat("Cy")
    assert result(ann)["target"] == 48


def test_a_lower_target_counts_from_now_and_says_what_it_would_do():
    ann, _ = seated("Ann", "Bo")
    for card in ("dog-1", "cat-1", "hamster-1"):
        right(ann, "Ann", card)
    enter(ann, "guessed", player="Ann", card="reptile-1", refuted_by="Bo")
    right(ann, "Bo", "reptile-2")
    enter(ann, "next_round")
    # Ann once had 30, but has 10 now.
    assert consequences(ann, SettingsChanged({"play_to": 25})) == ""
    assert consequences(ann, SettingsChanged({"play_to": 20})) == "Bo wins."
    ann.arrange(SettingsChanged({"play_to": 25}))
    assert result(ann)["winners"] == []
    right(ann, "Bo", "dog-2")
    assert result(ann)["winners"] == ["Bo"]


def test_players_come_and_go_between_deals_and_keep_their_scores():
    ann, bo, _, di = seated("Ann", "Bo", "Cy", "Di")
    right(ann, "Di", "dog-1")
    ann.arrange(SeatRemoved(own_seat(di).id))
    assert ann.view.play.players == ("Ann", "Bo", "Cy", "Di")
    enter(ann, "next_round")
    assert (ann.view.play.deal.hand_sizes[0], result(ann)["scores"]["Di"]) == (8, 5)
    right(ann, "Ann", "dog-1")
    ann.add_seat("Ed")
    assert not right(ann, "Ed", "cat-1").counts
    enter(ann, "next_round")
    right(ann, "Ed", "cat-1")
    assert result(ann)["scores"] == {"Ann": 5, "Bo": 0, "Cy": 0, "Di": 5, "Ed": 5}
    assert [p.score for p in summarise(game_at(ann)).players] == [5, 0, 0, 5, 5]
    sync(ann, bo)
    assert bo.seat_view(own_seat(bo)).play.players == ("Ann", "Bo", "Cy", "Ed")


def test_a_record_may_not_have_a_move_by_someone_who_is_not_dealt_in():
    guess = {"kind": "guessed", "card": "dog-1", "face_up": True}
    entries = [
        {**guess, "player": "A"},
        {"kind": "changed", "players": ["A", "B", "C"]},
        {**guess, "player": "C"},
    ]
    with pytest.raises(ValueError, match="entry 3: C was not dealt in"):
        replay({"format": 2, "game": "shady-pets", "players": ["A", "B"], "entries": entries})


def test_a_newcomer_to_mystery_monster_waits_for_the_next_game():
    box = Box(("red", "blue", "green"), ("yeti", "troll", "imp", "orc"))
    ann, _ = seated("Ann", "Bo", game="mystery-monster", options={"box": box.to_options()})
    enter(ann, "placed", victim="Bo", card="red/yeti", side="left")
    ann.add_seat("Cy")
    enter(ann, "guessed", player="Ann", victim="Bo", card="red/imp", correct=True)
    assert (result(ann)["winners"], ann.view.seating.names) == (["Ann"], ["Ann", "Bo", "Cy"])


@pytest.mark.parametrize("game", list(GAMES))
@pytest.mark.parametrize("seed", range(8))
def test_no_change_of_seats_names_or_settings_alters_a_won_game(game, seed):
    rng = random.Random(seed)
    players, options, events, _ = true_game(rng, game)
    table, *_ = seated(*players, game=game, options=options)
    for _, move in events:
        table.enter(move, None, again=True)

    def standings():
        seats, summary = table.view.seats_by_name, summarise(game_at(table))
        return [(seats[p.name].id, p.won, p.score, p.right, p.wrong) for p in summary.players]

    won = standings()
    assert any(has_won for _, has_won, *_ in won)
    for step in range(8):
        ids = [seat.id for seat in table.view.seating.seats]
        id = rng.choice([*table.view.seating.by_id])
        box = Box((f"colour{step}",), ("imp",)).to_options()
        name = rng.choice([*players, f"New {step}"])
        changes = [
            SeatAdded(name),
            SeatRemoved(id),
            SeatRenamed(id, name),
            SeatsOrdered(rng.sample(ids, len(ids))),
            SettingsChanged({"play_to": rng.choice([5, 500, None]), "box": box}),
        ]
        table.arrange(rng.choice(changes))
        assert standings() == won
        assert replay(record_of(game_at(table)))["winners"] == table.view.winners
