"""One seeded evening of play on a bad network. It raises AssertionError if anything is lost."""

import random

from companion.sync.links import read_link, state_links
from companion.table.log.arrangements import Opened, SeatTaken, SettingsChanged
from companion.table.reading.rows import Status
from tests.support.network import CODE, Network
from tests.support.tables import summary

# Secrets are all about reptiles, and nothing public ever names a reptile card.
SECRET_WORDS = ("reptile-", "dealt", "marked", "noted", "secret", "whisper")


async def run_schedule(seed, steps=24):
    rng, network = random.Random(seed), Network()
    phones = [
        await network.add_phone(f"phone{n}", rng.uniform(-600, 600))
        for n in range(rng.randint(2, 6))
    ]
    first = phones[0].table
    first.arrange(Opened("shady-pets", {"play_to": 100}))
    for number in range(min(5, len(phones))):
        first.add_seat(f"P{number}")
    await network.run(1)
    for phone, seat in zip(phones, first.view.seating.seats, strict=False):
        phone.table.arrange(SeatTaken(seat.id))

    written, links = {phone: set() for phone in phones}, []
    network.meddle = lambda batch: _meddle(rng, batch)
    for _ in range(steps):
        phone = rng.choice(phones)
        _act(rng, phone.table)
        written[phone] |= {*phone.table.log.public, *phone.table.log.private}
        await _mishap(rng, network, phone, links)

    network.meddle = lambda batch: batch
    for phone in phones:
        phone.is_cut_off = False
    for _ in range(15):
        await network.run(2)
        table = network.relay.tables.get(CODE)
        if table and all(_is_in_step(phone, table) for phone in phones):
            break

    everything = {id for ids in written.values() for id in ids if ".p" not in id}
    at_host = set(network.relay.tables[CODE].entries)
    assert everything <= at_host
    expected = summary(phones[0].table)
    for phone in phones:
        log = phone.table.log
        assert set(log.public) == at_host and summary(phone.table) == expected
        assert written[phone] <= {*log.public, *log.private}
        assert all(entry.device == phone.table.device for entry in log.private.values())
        assert not phone.connection.waiting
    left = "".join([*network.sent, *network.shelf.texts.values(), *map(repr, links)])
    assert not [word for word in SECRET_WORDS if word in left]
    return len(at_host)


def _is_in_step(phone, table):
    return phone.table.log.public.keys() == table.entries.keys() and not phone.connection.waiting


def _meddle(rng, batch):
    """Drops, repeats and reorders."""
    batch = [text for text in batch for _ in range(rng.choices([0, 1, 2], [1, 18, 1])[0])]
    if rng.random() < 0.2:
        rng.shuffle(batch)
    return batch


async def _mishap(rng, network, phone, links):
    roll = rng.random()
    if roll < 0.15:
        phone.is_cut_off = not phone.is_cut_off
    elif roll < 0.20:
        await phone.reload()
    elif roll < 0.25:
        network.restart_host(wipe=rng.random() < 0.5)
    elif roll < 0.30:
        log = phone.table.log
        shown = state_links("http://x/", CODE, [*log.order.entries, *log.private.values()])
        links.extend(map(read_link, shown))
        rng.choice(network.phones).table.merge(rng.choice(links).entries)
    await network.run(rng.choice([0, 0, 0.5, 0.5, 2]))


def _act(rng, table):
    view = table.view
    seat = next(iter(view.seating.on_device(table.device)), None)
    player, pet = rng.choice(view.seating.names), rng.choice(["dog", "cat", "hamster"])
    card, secret = f"{pet}-{rng.randint(1, 3)}", f"reptile-{rng.randint(1, 8)}"
    guess = {"kind": "guessed", "player": player, "card": card, "revealed": card}
    rows = [row for row in view.rows.by_id.values() if row.move is not None]
    row, roll = rng.choice(rows or [None]), rng.random()
    if roll < 0.25:
        table.enter(table.view.read(guess), seat)
    elif roll < 0.45:
        table.enter(
            table.view.read({"kind": "exposed", "card": f"{pet}-{rng.randint(3, 8)}"}), seat
        )
    elif roll < 0.52:
        table.enter(table.view.read({"kind": "next_round"}), seat)
    elif roll < 0.55:
        table.arrange(SeatTaken(rng.choice(view.seating.seats).id))
    elif roll < 0.57:
        table.arrange(SettingsChanged({"play_to": rng.choice([30, 100])}), seat)
    elif roll < 0.61 and view.unsettled:
        table.count_anyway(rng.choice(view.unsettled), seat)
    elif roll < 0.68 and row:
        (table.put_back if row.status is Status.STRUCK else table.strike_row)(row, seat)
    elif roll < 0.75 and row and row.entry.kind == "guessed":
        table.correct(row, table.view.read(guess), seat)
    elif seat:
        table.enter(table.view.read({"kind": "marked", "player": seat.name, "card": secret}), seat)
        table.enter(
            table.view.read(
                {"kind": "peeked", "player": seat.name, "pet": "reptile", "card": secret}
            ),
            seat,
        )
        table.enter(
            table.view.read({"kind": "dealt", "player": seat.name, "cards": [secret]}), seat
        )
        table.note("whisper", seat)
