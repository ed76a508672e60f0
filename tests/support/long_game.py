"""A long 5-player game as it would really be stored: random ids, reloads, races, corrections."""

import base64
from functools import partial

from companion.games import GAMES
from companion.table.log.arrangements import Assist, Milestone, Opened, SeatTaken
from companion.table.log.entry import Stamp
from companion.table.log.log import Log
from companion.table.reading.rows import STRUCK
from companion.table.table import Table
from tests.support.shady_games import random_game
from tests.support.tables import sync

NAMES = ["Grandma", "Oliver", "Amelia", "Mohammed", "Zoë"]


def long_game(rng, size, assist="auto"):
    """One of its devices, holding exactly `size` public entries."""

    def token(length):
        return base64.urlsafe_b64encode(rng.randbytes(length * 3 // 4 + 1)).decode()[:length]

    code = token(22)
    tables = [Table(code, Log(token(12)), GAMES.rules) for _ in NAMES]
    first, now = tables[0], [1_800_000_000]

    def stamp():
        now[0] += 1 + round(rng.expovariate(1 / 25))
        return Stamp(now[0], 1)

    for table in tables:
        table.log.stamp = stamp
    first.arrange(Opened("shady-pets", {"play_to": 1000}, Assist(assist)))
    for name, table in zip(NAMES, tables, strict=True):
        table.merge(first.log.public.values())
        table.arrange(SeatTaken(table.add_seat(name).id))
        sync(*tables)
    first.arrange(Milestone.STARTED)
    sync(*tables)

    game = random_game(rng, 5, play_to=1000, most=2 * size)
    renamed = dict(zip(game.players, NAMES, strict=True))
    # Written straight to the logs: a table would play the whole game again for each entry.
    view, round_ = first.view, 1
    seats = {seat.name: seat.id for seat in view.seating.seats}
    for move in game.entries:
        if len(first.log.public) >= size:
            break
        kind = view.rules.kinds[move["kind"]]
        if kind.is_private:
            continue
        body = {k: seats.get(renamed.get(v), v) for k, v in move.items() if k not in kind.secret}
        log, by = rng.choice(
            [(t.log, seat) for t, seat in zip(tables, seats.values(), strict=True)]
        )
        if rng.random() < 0.025:
            log.writer = log.writer[:8] + token(4)
        is_race = rng.random() < 0.05 and not kind.ends_round
        if not is_race:
            log.merge(first.log.public.values())
        write = partial(log.write, round=round_, by=by)
        written = [write(body)]
        if rng.random() < 0.04 and len(first.log.public) < size - 2:
            written += write({"kind": STRUCK, "entry": written[0].id}), write(body)
        first.merge(written)
        round_ += kind.ends_round
    assert len(first.log.public) == size and first.view.round == round_
    return first
