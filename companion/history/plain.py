"""A record with only the base fields, as the entries that a table would have written.

The same record always gives the same entries and the same code, however it was typed. So
importing it again adds nothing.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.history.past_game import PastGame
from companion.history.play_times import PlayTimes, game_id
from companion.table.game.records import Record, counts, is_change, read_change, write_change
from companion.table.game.registry import Registry
from companion.table.game.secrecy import split
from companion.table.log.arrangements import (
    Arrangement,
    Milestone,
    Opened,
    SeatAdded,
    SeatRemoved,
    SeatsOrdered,
    SettingsChanged,
    write_arrangement,
)
from companion.table.log.entry import Entry, read_entry
from companion.table.log.fields import Body, Fields, to_json
from companion.table.log.names import MAX_NAME, name_key
from companion.table.reading.lineup import IN_ITS_PLACE
from companion.table.reading.repeats import event_of
from companion.table.reading.seat_view import SECRET
from companion.table.rematch import digest

_WRITER = "importedfile"


def plain_game(registry: Registry, record: Record) -> PastGame:
    """The record must have been played through, so that all that counts in it is readable."""
    rules, writer = record.rules, _Writer()
    options = _Watched(record.raw_options)
    rules.read_options(Fields(options))
    try:
        writer.public(write_arrangement(Opened(rules.key, options.used)))
    except ValueError as error:
        raise ValueError(f"'options' won't fit at a table: {error}") from None
    names = dict(zip(record.everyone, seat_names(record.everyone), strict=True))
    seats = {p: writer.public(write_arrangement(SeatAdded(names[p]))) for p in record.players}
    seated = record.players
    writer.public(write_arrangement(Milestone.STARTED))
    story: list[object] = [rules.key, options.used, [name_key(name) for name in names.values()]]

    events: set[str] = set()
    for raw in record.entries:
        if not counts(Fields(raw)):
            continue
        if is_change(Fields(raw)):
            change = read_change(Fields(raw), record)
            story.append(write_change(change))
            if change.is_stop:
                writer.change(Milestone.STOPPED)
            elif change.players and rules.reseat:
                for player in (player for player in seated if player not in change.players):
                    writer.change(SeatRemoved(seats[player]), change.in_play)
                for player in (player for player in change.players if player not in seated):
                    seats.setdefault(
                        player, writer.change(SeatAdded(names[player]), change.in_play)
                    )
                seated = change.players
                writer.change(SeatsOrdered([seats[player] for player in seated]), change.in_play)
            elif change.raw_options is not None and rules.reset:
                rules.read_options(Fields(options := _Watched(change.raw_options)))
                writer.change(SettingsChanged(options.used))
            continue
        move = _tidy(raw, record, seats)
        kind = rules.kinds[move["kind"]]
        public, secret = split(move, kind)
        if public is not None:
            story.append(public)
            # A table takes a second entry of one event for a slip. In a record it counts.
            event = event_of(move, kind)
            about = writer.public({**public, "again": True} if event in events else public)
            if kind.once:
                events.add(event)
            secret = secret and {"kind": SECRET, "entry": about, **secret}
        for name in kind.known_to if secret else ():
            writer.private(secret, move[name])
        if kind.ends_round:
            writer.round += 1
            events.clear()
    code = digest(to_json(story))[:22]
    return PastGame.of(registry, game_id(code), writer.entries, PlayTimes(code))


def seat_names(players: list[str]) -> list[str]:
    """A record's names may be longer than a table's. Those are cut, and kept apart by a number."""
    taken = {name_key(name) for name in players if len(name) <= MAX_NAME}
    names = []
    for name in players:
        if len(name) > MAX_NAME:
            numbered = (f"{name[: MAX_NAME - 3].strip()} {number}" for number in range(2, 100))
            cuts = (name[:MAX_NAME].strip(), *numbered)
            name = next(cut for cut in cuts if name_key(cut) not in {"", *taken})
            taken.add(name_key(name))
        names.append(name)
    return names


class _Writer:
    """One chain of entries. `Log.write` would put the whole log in order for each."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.round = 1
        self._counts: dict[str | None, int] = {}
        self._after: tuple[str, ...] = ()

    def public(self, body: Body) -> str:
        self._after = (self._write(f"{_WRITER}.", body, None),)
        return self._after[0]

    def change(self, change: Arrangement, in_play: bool = False) -> str:
        id = self.public(write_arrangement(change, in_play=in_play))
        self.entries[-1] = replace(self.entries[-1], stamp=IN_ITS_PLACE)
        return id

    def private(self, body: Body, seat: str) -> None:
        # Each seat counts apart, so that two players' copies of one game merge.
        self._write(f"{_WRITER[:8]}{seat.rpartition('.')[2]:0>4}.p", body, seat)

    def _write(self, prefix: str, body: Body, by: str | None) -> str:
        count = self._counts[by] = self._counts.get(by, 0) + 1
        entry = Entry(f"{prefix}{count}", count, self._after, self.round, by, body)
        self.entries.append(read_entry(entry.to_dict()))
        return entry.id


class _Watched(Mapping[str, Any]):
    """Notes which fields the rules read. The others are unknown, and might hold a secret."""

    def __init__(self, raw: Body) -> None:
        self._raw = raw
        self.used: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        self.used[name] = self._raw[name]
        return self.used[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._raw)

    def __len__(self) -> int:
        return len(self._raw)


def _tidy(raw: Body, record: Record, seats: Mapping[str, str]) -> Body:
    rules, watched = record.rules, _Watched(raw)
    fields = Fields(watched, record.everyone)
    kind = fields.choice("kind", rules.kinds)
    rules.read_move(fields, record.options)

    def spelled(value: Any) -> Any:
        if isinstance(value, list):
            return list(dict.fromkeys(map(spelled, value)))
        if not isinstance(value, str):
            return int(value) if isinstance(value, float) and value.is_integer() else value
        if rules.history.card_key:
            with suppress(ValueError):
                return rules.history.card_key(value, record.options)
        return name_key(value)

    move = {
        name: seats[fields.player(name)] if name in rules.player_fields else spelled(value)
        for name, value in list(watched.used.items())
        if value is not None
    }
    return rules.with_ids({**move, "kind": kind}, record.options)
