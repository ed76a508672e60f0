"""Every game on a device. The tables are the truth, and the list of them is only a cache."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from companion.history.again import recent_of
from companion.history.export import backup_line, backup_text, record_of
from companion.history.past_game import PastGame, clean_note
from companion.history.people import People
from companion.history.play_times import OPENED, PlayTimes, game_id, times_of, write_times
from companion.history.reading import Arrival, File
from companion.history.summary import Summary, read_summary, summarise, write_summary
from companion.storage.database import Database, NewerFormat, Tables
from companion.storage.device import MAX_RECENT, Device
from companion.storage.local_state import Key
from companion.storage.shelf import Shelf
from companion.storage.stored_table import PREFIX, StoredTable
from companion.table.game.registry import Registry
from companion.table.log.entry import Entry
from companion.table.log.fields import Fields
from companion.table.reading.differences import differences
from companion.table.reading.view import AnyView
from companion.table.rematch import digest
from companion.words import Phrase, listed, sentences, tr, trn, without_full_stop

Item = TypeVar("Item")
_BATCH = 25
_MOST_REMARKS = 5
_NOTE = Key("note on the game", "")
_LIST = "games"
"""Change it when summaries are worked out differently, and every game is read again."""
_READING = Phrase("Reading game {number} of {total}...")
_DELETING = Phrase("Deleting game {number} of {total}...")
_CHECKING = Phrase("Checking game {number} of {total}...")
_SAVING = Phrase("Saving game {number} of {total}...")
# Translators: putting it into a backup file.
_PACKING = Phrase("Packing game {number} of {total}...")


@dataclass
class Imported:
    ids: list[str] = field(default_factory=list)
    new: int = 0
    updated: int = 0
    clashes: int = 0
    """Entries and notes that differ between the file and this device. The device's are kept."""
    remarks: list[str] = field(default_factory=list)
    waiting: list[Arrival] = field(default_factory=list)
    """Games that were here already, and that the file has more of. `accept` takes them."""
    would_change: list[str] = field(default_factory=list)
    """What that would do to their results."""
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """Merges in the file that bear on someone who was here already, and so were not made."""


@dataclass(frozen=True)
class Deleted:
    summary: Summary
    games: list[tuple[PastGame, str]]
    """Each with the text that was stored."""


class Library:
    """Use it only while no table is open. Failing storage raises OSError, naming the cause."""

    def __init__(self, registry: Registry, shelf: Shelf, device: Device) -> None:
        self._registry = registry
        self._shelf, self._device = shelf, device
        self._summaries: dict[str, Summary] = {}
        self.people = People()
        self.unreadable = 0
        """Stored games that are damaged, or that a newer app saved."""
        self.on_progress: Callable[[str], None] = lambda words: None

    async def load(self) -> None:
        """Only tables opened since the last time are read."""
        known = await _read(self._shelf, "history", read_summary, _LIST)
        self.people = await read_people(self._shelf)
        names = await self._shelf.names()
        stored, opened = _after(PREFIX, names), _after(OPENED, names)
        self._summaries = {s.id: s for s in known if s.id in stored and s.id not in opened}
        is_current = len(self._summaries) == len(known)
        self.unreadable = 0
        async for id in self._counted(_READING, sorted(stored - self._summaries.keys())):
            with suppress(ValueError):
                self._summaries[id], is_current = summarise(await self.game(id)), False
        # With storage full the list can't be kept, but it must still show: deleting makes room.
        with suppress(OSError):
            if not is_current:
                await self._save_list()
            for id in opened:
                await self._shelf.remove(OPENED + id)

    @property
    def games(self) -> list[Summary]:
        """The latest first, and those with no date last. A lobby is not a game."""
        return [table for table in self.tables if table.rounds]

    @property
    def lobbies(self) -> list[Summary]:
        """The tables that wait on the home screen, and never began."""
        waiting = {table.code for table in self._device.recent}
        return [table for table in self.tables if not table.rounds and table.times.code in waiting]

    @property
    def tables(self) -> list[Summary]:
        shown = (
            s
            for s in self._summaries.values()
            if s.game in self._registry and not self._is_copied(s)
        )
        return sorted(shown, key=lambda summary: (-(summary.times.began or 0), summary.id))

    async def game(self, id: str) -> PastGame:
        """Raises ValueError, and takes the game off the list, if it can't be read."""
        try:
            stored = await self._open(id)
            if stored.database.was_damaged:
                raise ValueError(tr("This game was damaged, and is set aside."))
        except (NewerFormat, ValueError) as error:
            self._summaries.pop(id, None)
            self.unreadable += 1
            raise ValueError(str(error)) from None
        return PastGame.of(
            self._registry, id, stored.entries, times_of(stored), stored.flags[_NOTE]
        )

    def note_on(self, id: str) -> str:
        return self._summaries[id].note if id in self._summaries else ""

    async def write_note(self, id: str, note: str) -> None:
        stored, note = await self._open(id), clean_note(note)
        await self._shelf.write(OPENED + id, "")
        stored.flags[_NOTE] = note
        await _close(stored.database)
        self._summaries[id] = replace(self._summaries[id], note=note)

    async def delete(self, id: str) -> Deleted:
        deleted = await self._delete(id)
        await self._finish([])
        return deleted

    async def delete_all(self, ids: Sequence[str]) -> None:
        async for id in self._counted(_DELETING, ids):
            await self._delete(id)
        await self._finish([])

    async def _delete(self, id: str) -> Deleted:
        summary = self._summaries[id]
        originals = [s for s in self._summaries.values() if self._is_copied(s, to=id)]
        games = []
        for gone in [*originals, summary]:
            games.append((await self.game(gone.id), await self._shelf.read(PREFIX + gone.id) or ""))
            await self._shelf.remove(PREFIX + gone.id)
            del self._summaries[gone.id]
        if summary.times.code:
            self._device.delete(summary.times.code, summary.game)
        return Deleted(summary, games)

    async def restore(self, deleted: Deleted) -> None:
        for game, text in deleted.games:
            # It may have been imported since, perhaps with more in it.
            if game.id in self._summaries:
                await self._merge(game.id, game.entries, game.noted, Imported(), game.note)
            else:
                await self._shelf.write(PREFIX + game.id, text)
                self._summaries[game.id] = summarise(game)
        await self._finish([deleted.summary.id])

    async def copy(self, id: str) -> str:
        """A table at which to carry on a game that came without its code. Returns the code."""
        game, code = await self.game(id), _copy_code(id)
        await self._merge(game_id(code), game.entries, replace(game.noted, code=code), Imported())
        return code

    async def take_in(self, data: bytes) -> Imported:
        """It only adds games and people. What would change those that are here is handed back.

        All of a file is checked first, so one that raises ValueError has changed nothing.
        """
        file = File(self._registry, data)
        games = file.games()
        arrivals: list[Arrival] = [
            next(games) async for _ in self._counted(_CHECKING, file.records)
        ]
        pairs, people = file.same, self.people
        del file, games
        known = {people.key(name) for game in self.games for name in game.names}
        known |= {people.key(name) for name, _ in people.pairs}
        done = await self.accept(arrivals, may_change=False)
        here = self.games
        for old, new in pairs:
            if not {people.key(old), people.key(new)} & known:
                people.add([(old, new)])
            elif people.may_merge(old, new, here):
                done.pairs.append((old, new))
        if pairs:
            await self.save_people()
        return done

    async def accept(self, arrivals: Sequence[Arrival], *, may_change: bool = True) -> Imported:
        done = Imported()
        try:
            async for game in self._counted(_SAVING, arrivals):
                if not await self._merge(
                    game.id, game.entries, game.times, done, game.note, may_change=may_change
                ):
                    done.waiting.append(game)
                elif game.remark and game.remark not in done.remarks:
                    done.remarks.append(game.remark)
        except (OSError, NewerFormat) as error:
            words = trn(
                "{cause}. {number} of {count} games came in",
                "{cause}. {number} of {count} games came in",
                len(arrivals),
                cause=without_full_stop(str(error)),
                number=len(done.ids),
            )
            raise OSError(words) from None
        finally:
            await self._finish(done.ids)
        return done

    async def backup(self, *, with_secrets: bool) -> tuple[str, int]:
        """The text, and how many games' secrets were left out because they are several people's."""
        lines, shared = [], 0
        async for summary in self._counted(_PACKING, self.games):
            try:
                game = await self.game(summary.id)
            except ValueError:
                continue
            seats = game.own_seats(self._device.id) if with_secrets else []
            shared += len(seats) > 1 and bool(game.table.log.private)
            seat = seats[0] if len(seats) == 1 else None
            lines.append(backup_line(record_of(game, seat, with_code=True, with_note=True)))
        return backup_text(lines, self.people.pairs), shared

    async def save_people(self) -> None:
        pairs = [{"name": old, "is": new} for old, new in self.people.pairs]
        await _write(self._shelf, "people", pairs, "people")

    async def _merge(
        self,
        id: str,
        entries: list[Entry],
        times: PlayTimes,
        done: Imported,
        note: str = "",
        *,
        may_change: bool = True,
    ) -> bool:
        """False if it would have changed a game that is here, and may not."""
        stored = await self._open(id)
        here = {entry.id: entry for entry in stored.entries}
        new = [entry for entry in entries if entry.id not in here]
        done.clashes += sum(here.get(entry.id, entry) != entry for entry in entries)
        if here:
            times = replace(times_of(stored), code=times_of(stored).code or times.code)
        own_note = stored.flags[_NOTE]
        done.clashes += bool(own_note and note not in ("", own_note))
        note = own_note or note
        if new or note != own_note or times != times_of(stored):
            merged = PastGame.of(self._registry, id, [*stored.entries, *new], times, note)
            before = PastGame.of(self._registry, id, stored.entries, times)
            if here and (new or note != own_note) and not may_change:
                _remark(done.would_change, before.view, merged.view)
                return False
            if here:
                # If the list is not saved after this, the next load still reads the game again.
                await self._shelf.write(OPENED + id, "")
            stored.add(new)
            stored.flags[_NOTE] = note
            write_times(stored, times)
            await _close(stored.database)
            self._summaries[id] = summarise(merged)
            _remark(done.remarks, before.view, merged.view)
            done.new += not here
            done.updated += bool(here)
        done.ids.append(id)
        return True

    async def _finish(self, ids: Iterable[str]) -> None:
        """Put the games on the home screen's list, as far as it has room."""
        known = {table.code: table.opened_at for table in self._device.recent}
        wanted = set(ids)
        games = [game for game in self.tables if game.id in wanted and game.times.code]
        games.sort(key=lambda game: (game.times.code not in known, game.is_over))
        for game in reversed(games[:MAX_RECENT]):
            code = str(game.times.code)
            opened_at = known.get(code, game.times.began or 0)
            self._device.remember(recent_of(code, game, opened_at))
        await self._device.database.flush()
        with suppress(OSError):
            await self._save_list()

    def _is_copied(self, summary: Summary, to: str | None = None) -> bool:
        if summary.times.code or summary.is_over:
            return False
        copy = game_id(_copy_code(summary.id))
        return copy in self._summaries and to in (None, copy)

    async def _counted(self, doing: Phrase, items: Sequence[Item]) -> AsyncIterator[Item]:
        for at, item in enumerate(items):
            if at and at % _BATCH == 0:
                self.on_progress(doing(number=at, total=len(items)))
                await asyncio.sleep(0)
            yield item

    async def _open(self, id: str) -> StoredTable:
        stored = await StoredTable.open_named(self._shelf, PREFIX + id)
        if stored.database.problem:
            raise OSError(stored.database.problem)
        return stored

    async def _save_list(self) -> None:
        await _write(self._shelf, "history", [*map(write_summary, self._summaries.values())], _LIST)


def _remark(remarks: list[str], before: AnyView, now: AnyView) -> None:
    """A result that was here must not change unannounced."""
    said = differences(before, now)
    if now.question:
        said = sentences(said, tr("Open that table: it has a question."))
    if said and len(remarks) < _MOST_REMARKS:
        game = tr("{game} with {players}", game=now.title, players=listed(now.players))
        remarks.append(tr("{subject}: {detail}", subject=game, detail=said))


async def read_people(shelf: Shelf) -> People:
    return People(await _read(shelf, "people", _read_pair, "people"))


def _read_pair(raw: object) -> tuple[str, str]:
    return Fields(raw).text("name"), Fields(raw).text("is")


async def _read(shelf: Shelf, name: str, read: Callable[[object], Item], table: str) -> list[Item]:
    """Empty if the database was damaged."""
    items: list[Item] = []

    def take(tables: Tables) -> None:
        # Each document goes as soon as it is read, so that a long list is never held twice.
        documents = tables.get(table, {})
        items.extend([read(documents.pop(number)) for number in list(documents)])

    database = Database(shelf, name)
    await database.load(take)
    if database.problem:
        raise OSError(database.problem)
    return items


async def _write(shelf: Shelf, name: str, documents: list[dict[str, Any]], table: str) -> None:
    database = Database(shelf, name)
    database.tiny.table(table).insert_multiple(documents)
    await _close(database)


async def _close(database: Database) -> None:
    await database.close()
    if database.problem:
        raise OSError(database.problem)


def _after(prefix: str, names: Iterable[str]) -> set[str]:
    return {name.removeprefix(prefix) for name in names if name.startswith(prefix)}


def _copy_code(id: str) -> str:
    return digest(f"copy {id}")[:22]
