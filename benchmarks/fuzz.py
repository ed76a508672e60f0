"""Coverage-guided fuzzing of our own parsers. A ValueError is an answer; all else is a crash.

pip install atheris
python -m benchmarks.fuzz message|link|pairing|record|stored [SECONDS]
"""

import asyncio
import json
import sys
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["companion"]):
    from companion.games import GAMES, replay
    from companion.relay.limits import Limits
    from companion.relay.relay import Relay
    from companion.storage.database import NewerFormat
    from companion.storage.stored_table import StoredTable, stored_name
    from companion.sync import packing, pairing_codes, sdp
    from companion.sync.links import read_link
    from companion.sync.messages import HostInfo
    from companion.table.game.secrecy import outgoing
    from companion.table.log.json_file import parse_file
    from companion.table.log.log import Log
    from companion.table.table import Table

    for game in ("shady-pets", "mystery-monster", "scare-tactix"):
        GAMES.rules(game)

from tests.support.host import TOP
from tests.support.network import CODE, End, MemoryShelf
from tests.support.wire import hello

LINK = (TOP / "tests/sync/link-format-1.txt").read_text()
LOOP = asyncio.new_event_loop()


def show(entries) -> None:
    """Whatever was accepted must then be playable."""
    table = Table(CODE, Log("fuzzer000000", entries), GAMES.rules)
    for entry in table.view.order.entries:
        table.view.describe(entry)
    for seat in table.view.seating.seats if table.view.play else []:
        table.seat_view(seat)


async def message(data: bytes) -> None:
    relay = Relay(MemoryShelf(), Limits(), lambda: 0, HostInfo)
    relay.pacer.is_hurried = True
    client = relay.connect(End([]))
    for text in (json.dumps(hello(CODE)), data.decode(errors="replace")):
        await relay.receive(client, text)
    show(relay.tables[CODE].entries.values())
    await relay.close()


async def link(data: bytes) -> None:
    # Deflated here as well, or the checksum would stop nearly every input.
    for read in (
        lambda: read_link(data.decode(errors="replace")).entries,
        lambda: packing.unpack(zlib.compress(data)),
    ):
        try:
            entries = read()
        except ValueError:
            continue
        show(entries)


async def pairing(data: bytes) -> None:
    text = data.decode(errors="replace")
    # Unsealed as well, or the seal would stop nearly every input.
    for read in (
        lambda: pairing_codes.read_invitation(text)[1],
        lambda: pairing_codes.read_reply(text, CODE, b""),
        lambda: pairing_codes._unpack(data),
    ):
        try:
            caller = read()
        except ValueError:
            continue
        assert pairing_codes._unpack(pairing_codes._pack(caller)) == caller
        for endpoint in caller.endpoints.values():
            written = sdp.write_sdp(caller.fingerprint, endpoint, is_offer=True)
            assert len(written.splitlines()) == 13 + len(endpoint.places)


async def record(data: bytes) -> None:
    for seat in (None, "North"):
        with suppress(ValueError):
            replay(parse_file(data), seat)


class Shelf(MemoryShelf):
    async def set_aside(self, name):
        del self.texts[name]


async def stored(data: bytes) -> None:
    shelf = Shelf()
    shelf.texts[stored_name(CODE)] = data.decode(errors="replace")
    with suppress(NewerFormat):
        show((await StoredTable.open(shelf, CODE)).entries)


def seeds(target: str) -> list[bytes]:
    entries = outgoing(read_link(LINK).entries)
    plain = zlib.decompressobj(zdict=packing._PRIMER).decompress(packing.pack(entries, {}))
    records = (
        path for path in (TOP / "tests/records").glob("*.json") if "expected" not in path.name
    )
    places = (sdp.Place("192.168.1.2", 5), sdp.Place("fd00::1", 6))
    caller = pairing_codes.Caller(
        "device00", bytes(32), {0: sdp.Endpoint("user", "p" * 24, places)}
    )
    return {
        "pairing": [
            pairing_codes.write_invitation("https://table.test/", CODE, caller).encode(),
            pairing_codes.write_reply(CODE, b"", caller).encode(),
            pairing_codes._pack(caller),
        ],
        "message": [json.dumps({"type": "entries", "entries": entries}).encode()],
        "link": [LINK.encode(), plain],
        "record": [path.read_bytes() for path in records if path.stat().st_size < 3000],
        "stored": [path.read_bytes() for path in (TOP / "tests/storage/format-1").glob("table-*")],
    }[target]


def main(target: str, seconds: str = "120") -> None:
    run = {
        "message": message,
        "link": link,
        "pairing": pairing,
        "record": record,
        "stored": stored,
    }[target]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds(target)):
            (Path(corpus) / str(number)).write_bytes(seed)
        caps = [f"-max_total_time={seconds}", "-rss_limit_mb=512", "-timeout=10"]
        atheris.Setup([sys.argv[0], corpus, *caps], lambda data: LOOP.run_until_complete(run(data)))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
