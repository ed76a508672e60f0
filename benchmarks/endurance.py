"""The long forms of what the tests check briefly.

python -m benchmarks.endurance schedules [COUNT]
python -m benchmarks.endurance kills [COUNT]
python -m benchmarks.endurance codes [COUNT]
"""

import asyncio
import random
import sys
import tempfile

from companion.sync.links import state_links
from companion.sync.packing import pack
from companion.table.game.secrecy import outgoing
from tests.support.host import HostProcess
from tests.support.long_game import long_game
from tests.support.schedules import run_schedule
from tests.support.wire import kill_while_writing


def schedules(count: int = 10_000) -> None:
    entries = 0
    for seed in range(count):
        try:
            entries += asyncio.run(run_schedule(seed))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    print(f"{count} schedules, {entries} public entries: all equal, none lost, no secret sent")


def kills(count: int = 200) -> None:
    with tempfile.TemporaryDirectory() as data:
        confirmed, cut_off = asyncio.run(kill_while_writing(HostProcess(data), count))
    print(f"{count} kills, {cut_off} inside a write: all {confirmed} confirmed entries were kept")


def codes(count: int = 50) -> None:
    site = "https://a-family-name.github.io/table-companion/"
    for length in (120, 200):
        tables = [long_game(random.Random(seed), length) for seed in range(count)]
        sizes = [len(pack(outgoing(table.log.order.entries), {})) for table in tables]
        links = (state_links(site, t.code, t.log.order.entries, t.log.stamp()) for t in tables)
        most = max(map(len, links))
        print(f"{length} entries: {min(sizes)} to {max(sizes)} bytes, in {most} codes at most")


if __name__ == "__main__":
    {"schedules": schedules, "kills": kills, "codes": codes}[sys.argv[1]](*map(int, sys.argv[2:]))
