"""Who is in a game, and its target, stay as they were whatever is struck out or corrected."""

import random
from dataclasses import replace

import pytest

from companion import replay
from companion.games.mystery_monster.rules.box import EXAMPLE
from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Guess as MonsterGuess
from companion.games.mystery_monster.rules.moves import Placed
from companion.games.scare_tactix.rules.moves import GhostJoined, Scared
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.moves import Exposed, Guess, NextRound, Revealed
from companion.table.game.reasons import NotCounted
from companion.table.log.arrangements import SeatRemoved, SeatsOrdered
from companion.table.reading.lineup import begins_play
from tests.support.tables import enter, right, seated
from tests.table.test_changes import result

OPTIONS = {"shady-pets": {}, "scare-tactix": {}, "mystery-monster": {"box": EXAMPLE.to_options()}}


def table_for(game, names=("Ann", "Bo", "Cy")):
    return seated(*names, game=game, options=OPTIONS[game])[0]


def leave(table, name):
    return table.arrange(SeatRemoved(table.view.seating.named(name).id))


def test_the_target_stays_when_the_scare_before_a_newcomer_is_struck_out():
    table = table_for("scare-tactix")
    first = enter(table, "scared", player="Ann", level=8)
    table.add_seat("Di")
    enter(table, "scared", player="Bo", level=38)
    table.strike_row(first, None)
    assert (result(table)["target"], table.view.winners) == (48, [])


def test_a_scare_that_was_taken_back_before_a_newcomer_fixes_no_target():
    table = table_for("scare-tactix")
    table.strike_row(enter(table, "scared", player="Ann", level=8), None)
    table.add_seat("Di")
    assert result(table)["target"] == 36


def test_a_leaver_cannot_score_or_win_until_they_are_back():
    table = table_for("scare-tactix")
    enter(table, "scared", player="Cy", level=40)
    leave(table, "Cy")
    assert enter(table, "scared", player="Cy", level=9).why == "Cy had left the table"
    assert (result(table)["scores"]["Cy"], table.view.winners) == (40, [])
    table.add_seat("Cy")
    enter(table, "scared", player="Cy", level=8)
    assert result(table)["winners"] == ["Cy"]


def test_a_record_in_which_a_leaver_scores_is_read_without_that_score():
    scare = {"kind": "scared", "player": "C", "level": 40}
    entries = [scare, {"kind": "changed", "players": ["A", "B"]}, scare]
    record = {"format": 2, "game": "scare-tactix", "players": [*"ABC"], "entries": entries}
    assert replay(record)["scores"] == {"A": 0, "B": 0, "C": 40}


def test_a_leaver_is_out_of_mystery_monster_and_their_cards_may_turn_up():
    table = table_for("mystery-monster")
    enter(table, "placed", victim="Cy", card="red/yeti", side="left")
    leave(table, "Cy")
    assert result(table)["alive"] == ["Ann", "Bo"]
    assert enter(table, "placed", victim="Bo", card="red/yeti", side="left").counts
    at_cy = enter(table, "guessed", player="Ann", victim="Cy", card="red/troll", correct=False)
    assert not at_cy.counts
    enter(table, "guessed", player="Bo", victim="Ann", card="red/troll", correct=False)
    assert result(table)["winners"] == ["Ann"]


def test_the_last_rival_leaving_wins_mystery_monster_and_can_be_undone():
    table = table_for("mystery-monster")
    enter(table, "guessed", player="Bo", victim="Ann", card="red/troll", correct=False)
    leaving = leave(table, "Cy")
    assert result(table)["winners"] == ["Ann"]
    table.strike([leaving.id], None)
    assert result(table)["alive"] == ["Ann", "Cy"]


def test_a_player_who_comes_back_to_mystery_monster_is_as_they_were():
    table = table_for("mystery-monster")
    enter(table, "placed", victim="Cy", card="red/yeti", side="left")
    before = result(table)
    leave(table, "Cy")
    table.add_seat("Cy")
    assert result(table) == before
    assert not table.view.play.sightings.can_turn_up(Card("red", "yeti"))


@pytest.mark.parametrize("rounds", [0, 1])
def test_a_leaver_stays_in_their_round_when_the_guess_before_is_struck_out(rounds):
    table = table_for("shady-pets")
    for _ in range(rounds):
        enter(table, "next_round")
    first = right(table, "Ann", "dog-1")
    leave(table, "Cy")
    right(table, "Cy", "cat-1")
    table.strike_row(first, None)
    assert result(table)["scores"] == {"Ann": 0, "Bo": 0, "Cy": 5}


def test_a_scare_cannot_be_moved_to_before_its_player_joined():
    table = table_for("scare-tactix")
    enter(table, "scared", player="Ann", level=8)
    table.add_seat("Di")
    by_di, by_bo = (enter(table, "scared", player=player, level=5) for player in ("Di", "Bo"))
    assert (table.view.move_before(by_di), table.view.move_before(by_bo).id) == (None, by_di.id)


def any_move(rng, view):
    game, (player, other) = view.play, rng.sample(view.players_for(None), 2)
    if view.rules.key == "scare-tactix":
        return GhostJoined(player, 3) if rng.random() < 0.2 else Scared(player, rng.randint(1, 19))
    if view.rules.key == "mystery-monster":
        (player, other), card = rng.sample(game.alive, 2), rng.choice([*game.deck])
        is_guess = rng.random() < 0.15
        return (
            MonsterGuess(player, other, card, False) if is_guess else Placed(other, card, Side.LEFT)
        )
    shut = [pet for pet in Pet if pet not in game.round.solved]
    if not shut or rng.random() < 0.2:
        return NextRound()
    card, *others = CARDS_OF[rng.choice(shut)]
    return (
        Guess(player, card, Revealed(card)) if rng.random() < 0.6 else Exposed(rng.choice(others))
    )


def change_seats(rng, table):
    view = table.view
    seats, roll = view.seating.seats, rng.random()
    absent = [name for name in "ABCDE" if not view.seating.named(name)]
    if roll < 0.45 and absent:
        table.add_seat(rng.choice(absent))
    elif roll < 0.85 and len(seats) > 2:
        leave(table, rng.choice(seats).name)
    else:
        table.arrange(SeatsOrdered([seat.id for seat in rng.sample(seats, len(seats))]))


def conditions(view):
    """For each move up to the win: who was in the game, and any target."""
    rows = [row for rows in view.rounds for row in rows if begins_play(row, view.rules)]
    games = {row.id: view.game_before(row) for row in rows}
    if view.rules.key == "scare-tactix":
        return {id: (view.rules.playing(game), game.target) for id, game in games.items()}
    return {id: game.players for id, game in games.items()}


def mend(rng, table, row):
    players, move = table.view.players_for(row), row.move
    if rng.random() < 0.6 or isinstance(move, Exposed):
        table.strike_row(row, None)
    elif isinstance(move, Placed | MonsterGuess):
        victim = rng.choice([player for player in players if player != move.player])
        table.correct(row, replace(move, victim=victim), None)
    else:
        table.correct(row, replace(move, player=rng.choice(players)), None)


@pytest.mark.parametrize("game", list(OPTIONS))
def test_a_correction_changes_its_entry_and_what_follows_from_the_rules(game):
    compared, outside = 0, (NotCounted.NOT_DEALT_IN, NotCounted.HAD_LEFT)
    for seed in range(40):
        rng = random.Random(seed)
        table = table_for(game, "ABCD"[: rng.randint(2, 4)])
        for _ in range(18):
            view, roll = table.view, rng.random()
            moves = [r for rows in view.rounds for r in rows if r.counts]
            moves = [row for row in moves if not isinstance(row.move, NextRound)]
            if roll < 0.25 and moves:
                before, row = conditions(view), rng.choice(moves)
                mend(rng, table, row)
                after = conditions(table.view)
                for id in before.keys() & after.keys():
                    assert before[id] == after[id], seed
                    compared += len(table.view.seating.stages) > len(view.first_players) + 1
                for id in (*before, row.id):
                    assert table.view.rows.by_id[id].reason not in outside, seed
            elif view.winners:
                continue
            elif roll < 0.55:
                change_seats(rng, table)
            else:
                table.enter(any_move(rng, view), None, again=True)
        result(table)
    assert compared > 50
