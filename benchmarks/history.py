"""What stored games cost, in Chromium and below the screens, and how `replay` grows.

Run from the project's root: python -m benchmarks.history [--no-browser | --statistics]
Each ratio is to a baseline in the same run. Turns alternate, and the median is taken.
"""

import asyncio
import gc
import json
import platform
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from companion import replay
from companion.history.export import backup_line, backup_text, record_of
from companion.history.past_game import PastGame
from companion.history.people import People
from companion.history.play_times import PlayTimes, game_id
from companion.history.scope import Period, Scope
from companion.history.stats import by_game, rivalries, statistics, wins_over_time
from companion.history.summary import write_summary
from companion.storage.stored_table import PREFIX
from tests.games.mystery_monster import simulation
from tests.support.history import open_library, played_live, true_record
from tests.support.host import HostProcess
from tests.support.network import MemoryShelf
from tests.support.phone import Phone, chromium
from tests.support.seasons import MERGES, NOW, summaries
from tests.support.shady_games import random_game
from tests.support.shady_table import enter_hand, face_up, open_table
from tests.support.tables import own_seat

SIZES = (0, 100, 1000)
OPENINGS = 5
CARD_GAMES = ("shady-pets", "mystery-monster", "scare-tactix")
misses: list[str] = []


def report(name: str, seconds: dict[int, float], limit: float | None = None) -> None:
    base, *others = seconds.values()
    cells = [f"{size}: {s * 1000:.2f} ms ({s / base:.2f}x)" for size, s in seconds.items()]
    print(f"{name:<44}" + "   ".join(cells) + (f"   limit {limit}x" if limit else ""), flush=True)
    if limit and max(others) > limit * base:
        misses.append(name)


def race(jobs: dict[int, Callable[[], object]], turns: int) -> dict[int, float]:
    """In processor time, so that a busy machine matters less."""
    times: dict[int, list[float]] = {size: [] for size in jobs}
    for _ in range(turns):
        for size, job in jobs.items():
            start = time.process_time()
            job()
            times[size].append(time.process_time() - start)
    return {size: median(taken) for size, taken in times.items()}


def backups() -> dict[int, bytes]:
    """30 simulated games, a third of each kind, stored again and again under new codes."""
    rng = random.Random(1)
    tables = [played_live(rng, true_record(rng, game))[0] for game in CARD_GAMES * 10]
    lines = []
    for night in range(SIZES[-1]):
        table, code = tables[night % len(tables)], f"{night:022}"
        game = PastGame(game_id(code), table, PlayTimes(code))
        lines.append(backup_line(record_of(game, own_seat(table), with_code=True)))
    entries = sum(len(table.log.public) + len(table.log.private) for table in tables) // len(tables)
    print(f"A stored game has {entries} entries on average.")
    return {size: backup_text(lines[:size], []).encode() for size in SIZES}


def below_the_screens(files: dict[int, bytes]) -> None:
    with asyncio.Runner() as runner:
        shelves = {size: MemoryShelf() for size in SIZES[1:]}
        for size, shelf in shelves.items():
            runner.run(runner.run(open_library(shelf)).take_in(files[size]))
            stored, backup = sum(map(len, shelf.texts.values())) / 1e6, len(files[size]) / 1e6
            print(f"{size} games: {stored:.1f} MB stored, {backup:.1f} MB backup")

        def tally(shelf: MemoryShelf) -> None:
            library = runner.run(open_library(shelf))
            statistics(library.games, library.people)

        jobs = {size: partial(tally, shelf) for size, shelf in shelves.items()}
        report("Load the list, then statistics", race(jobs, 15), SIZES[2] / SIZES[1])


def all_statistics() -> None:
    """From the stored list to every figure of the Statistics screens, for each period."""

    def listing(size: int) -> MemoryShelf:
        """The tables are empty, since a list that is up to date spares reading them."""
        shelf, games = MemoryShelf(), summaries(size)
        documents = dict(enumerate(map(write_summary, games), 1))
        shelf.texts = {PREFIX + game.id: "" for game in games}
        shelf.texts["history"] = json.dumps({"format": {"1": {"version": 3}}, "games": documents})
        return shelf

    def work(shelf: MemoryShelf) -> None:
        library = runner.run(open_library(shelf))
        games, people = library.games, People(MERGES)
        assert games and not library.unreadable
        for period in Period:
            chosen = Scope(None, period).of(games, NOW)
            statistics(chosen, people), by_game("Ann", chosen, people)
            rivalries("Ann", chosen, people), wins_over_time(["Ann", "Bo"], chosen, people)
        people.opponents("Ann", games)

    with asyncio.Runner() as runner:
        jobs = {size: partial(work, listing(size)) for size in (500, 5000)}
        # Or a full collection would walk Playwright and Flet, and be charged to the larger case.
        gc.collect(), gc.freeze()
        report("Load the list, then every statistic", race(jobs, 9), 12)


def long_record(game: str, size: int) -> dict:
    """Every entry counts: nobody wins before the end."""
    if game == "shady-pets":
        return random_game(random.Random(1), 4, 10**6, size).record(size)
    if game == "mystery-monster":
        deck = simulation.make_deck(6, 9, copies=size // 50)
        return simulation.play(1, 4, deck, guessing=0, turns=size // 2).record(size)
    moves = [
        {"kind": "ghost", "player": "Ann", "power": 3},
        {"kind": "ghost_changed", "player": "Ann", "ghost": 0, "power": 2},
    ]
    return {"format": 1, "game": game, "players": ["Ann", "Bo"], "entries": moves * (size // 2)}


def replays() -> None:
    for game, usual in zip(CARD_GAMES, (150, 100, 50), strict=True):
        records = {size: long_record(game, size) for size in (usual, 10 * usual)}
        assert all(len(record["entries"]) == size for size, record in records.items())
        for seat in (None, records[usual]["players"][0]):
            jobs = {size: partial(replay, record, seat) for size, record in records.items()}
            report(f"replay {game}{', with a seat' if seat else ''}", race(jobs, 9), 15)


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and seconds of the browser's processor time."""

    def used() -> dict[int, float]:
        found = {}
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "chrom" in process.name():
                    found[process.pid] = sum(process.cpu_times()[:2])
        return found

    before, start = used(), time.perf_counter()
    job()
    taken = time.perf_counter() - start
    return taken, sum(now - before.get(pid, 0) for pid, now in used().items())


def prepare(phone: Phone, url: str, size: int, backup: Path) -> None:
    phone.context.set_default_timeout(1_200_000)
    phone.open(url).tap("History").sees("No games yet").tap("Import")
    start = time.perf_counter()
    phone.upload("Choose a file", backup).find(re.compile("Added|Nothing new")).first.wait_for()
    taken = time.perf_counter() - start
    phone.sees(f"History: {size} games" if size else "No games yet").tap("Back").sees("New table")
    session = phone.context.new_cdp_session(phone.page)
    use = session.send("Storage.getUsageAndQuota", {"origin": url.rstrip("/")})
    room = f"{use['usage'] / 1e6:.1f} MB of {use['quota'] / 1e6:.0f} MB"
    print(f"{size} games: imported in {taken:.0f} s, and the browser holds {room}", flush=True)
    open_table(phone, ["Ann", "Bo", "Cy", "Di"])
    phone.tap("Play Ann on this phone", "Start the game", "Skip the steps")
    enter_hand(phone, "D1 D2 D3 C1 C2 H1 R1")
    face_up(phone, "Cat 7")
    phone.page.close()


def in_a_browser(files: dict[int, bytes]) -> None:
    times: dict[str, dict[int, list[tuple[float, float]]]] = {}

    def measure(name: str, size: int, job: Callable[[], object]) -> None:
        times.setdefault(name, {}).setdefault(size, []).append(timed(job))

    def two_entries(phone: Phone) -> None:
        phone.tap("Undo").sees("Cats: 6 hiding").tap("Redo").sees("Cats: 5 hiding")

    def open_statistics(phone: Phone) -> None:
        phone.tap("History").sees("Export all", " games").tap("Statistics").sees("Plays")

    with (
        tempfile.TemporaryDirectory() as folder,
        HostProcess(folder) as host,
        chromium() as browser,
    ):
        phones = {size: Phone(browser) for size in SIZES}
        for size, phone in phones.items():
            (backup := Path(folder) / "backup.json").write_bytes(files[size])
            prepare(phone, host.url, size, backup)
        for _ in range(OPENINGS):
            for size, phone in phones.items():
                measure("Open the app", size, partial(phone.new_tab().open, host.url))
                if size:
                    measure("Open history, then statistics", size, partial(open_statistics, phone))
                    phone.tap("Back").sees("Export all").tap("Back")
                phone.tap("Carry on with Shady Pets: Ann, Bo, Cy and Di").sees("Cats: 5 hiding")
                for _ in range(3):
                    measure("Make two public entries", size, partial(two_entries, phone))
                assert not phone.errors
                phone.page.close()
    for name, by_size in times.items():
        limit = 1.2 if 0 in by_size else SIZES[2] / SIZES[1]
        for at, unit in enumerate(("clock", "processor")):
            medians = {size: median(pair[at] for pair in pairs) for size, pairs in by_size.items()}
            report(f"{name}, {unit}", medians, limit)


def main() -> int:
    print(f"Python {platform.python_version()}, {platform.machine()}, {psutil.cpu_count()} cores")
    all_statistics()
    if "--statistics" in sys.argv:
        return bool(misses)
    replays()
    files = backups()
    below_the_screens(files)
    if "--no-browser" not in sys.argv:
        in_a_browser(files)
    print(f"Over the limit: {'; '.join(misses)}" if misses else "All within the limits.")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
