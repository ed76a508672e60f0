"""Devices with a history, and untidy live games of each kind to put in it."""

import base64
import json

from companion.games import GAMES
from companion.history.export import record_of, record_text
from companion.history.library import Library
from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes, game_id, write_times
from companion.storage.device import Device
from companion.storage.stored_table import StoredTable
from companion.table.log.arrangements import Milestone, Opened, SeatTaken
from tests.games.mystery_monster import simulation
from tests.support.host import TOP
from tests.support.shady_games import random_game
from tests.support.tables import device, own_seat, sync
from tests.support.true_games import true_game

DECK = simulation.make_deck(5, 6, unicorns=["unicorn"] * 2)
EVENING = 1_780_000_000


def sample(name):
    return json.loads((TOP / f"tests/records/{name}.json").read_bytes())


def as_file(value):
    return json.dumps(value).encode()


def true_record(rng, game):
    """A whole game, with everyone's secrets."""
    if game == "shady-pets":
        return random_game(rng, play_to=rng.choice([50, 50, None])).record()
    if game == "mystery-monster":
        return simulation.play(rng.random(), rng.randint(2, 5), DECK).record()
    if game == "score-pad":
        players, options, events, _ = true_game(rng, game)
        entries = [GAMES.rules(game).write_move(move) for _, move in events]
        record = {"format": 3, "game": game, "players": players, "options": options}
        return {**record, "entries": entries}
    assert game == "scare-tactix", f"no simulated game of {game}"
    players = ["Zoë", "Иван", "Sam"][: rng.randint(2, 3)]
    entries = [{"kind": "ghost", "player": player, "power": 3} for player in players]
    for player in rng.choices(players, k=24):
        entries += [
            {"kind": "ghost_changed", "player": player, "ghost": 0, "power": rng.randint(0, 5)},
            {"kind": "scared", "player": player, "level": rng.randint(3, 12)},
        ]
    return {"format": 1, "game": game, "players": players, "options": {}, "entries": entries}


def played_live(rng, record, slips=0.06):
    """Each player's table after a game with races, double entries, strikes and notes."""
    code = base64.urlsafe_b64encode(rng.randbytes(18)).decode()[:22]
    tables = {name: device(f"phone{n}", code) for n, name in enumerate(record["players"])}
    phones = first, *_ = list(tables.values())
    first.arrange(Opened(record["game"], record["options"]))
    seats = [first.add_seat(name) for name in tables]
    first.arrange(Milestone.STARTED)
    for table, seat in zip(phones, seats, strict=True):
        sync(*phones)
        table.arrange(SeatTaken(seat.id))
    sync(*phones)
    for move in record["entries"]:
        kind = GAMES.rules(record["game"]).kinds[move["kind"]]
        table = tables[move[rng.choice(kind.known_to)]] if kind.known_to else rng.choice(phones)
        if table is not first and rng.random() > slips:
            table.merge(first.log.public.values())
        seat, roll = own_seat(table), rng.random() / slips
        written = table.enter(table.view.read(move), seat)
        if roll < 1:
            table.strike([written[0].id], seat)
        elif roll < 2 and not kind.known_to:
            rng.choice(phones).enter(table.view.read(move), None)
        elif roll < 3 and not kind.is_private:
            row = table.view.rows.by_id[written[0].id]
            table.strike_row(row, seat)
            table.put_back(row, seat)
        elif roll < 4:
            table.note(f"whisper of {seat.name}", seat)
        first.merge(table.log.public.values())
    sync(*phones)
    return phones


def game_at(table):
    return PastGame(game_id(table.code), table, PlayTimes(table.code))


def exported(table, *, secrets=False):
    seat = own_seat(table) if secrets else None
    return record_text(record_of(game_at(table), seat, with_code=secrets)).encode()


async def store(shelf, table):
    stored, game = await StoredTable.open(shelf, table.code), game_at(table)
    stored.add(game.entries)
    write_times(stored, game.noted)
    await stored.database.close()


async def open_library(shelf, device_id=None):
    """As after a restart."""
    phone = await Device.open(shelf)
    phone.id = device_id or phone.id
    await phone.database.flush()
    library = Library(GAMES, shelf, phone)
    await library.load()
    return library
