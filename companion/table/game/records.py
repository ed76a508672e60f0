"""The game record: reading one, and playing it through the same rules as the screens."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from companion.table.game.reasons import NotCounted
from companion.table.game.rules import AnyRules, Changed, FindRules
from companion.table.game.secrecy import as_known_to
from companion.table.log.arrangements import IN_PLAY, Milestone
from companion.table.log.entry import FORMAT
from companion.table.log.fields import Body, Fields, find_player, quoted
from companion.table.log.names import clean_name, name_key
from companion.words import ENGLISH, speaking, tr

CHANGED = "changed"
"""The kind of entry, new in format 2, that changes the seats or the settings in mid-game."""
MAX_ENTRIES = 50_000
MAX_RECORD_NAME = 200
MAX_EVERYONE = 50


@dataclass(frozen=True)
class Record:
    rules: AnyRules
    players: list[str]
    options: Any
    raw_options: Body
    entries: list[Any]

    @cached_property
    def everyone(self) -> list[str]:
        """The first players, and then those who joined."""
        names = {name_key(name): name for name in self.players}
        for raw in self.entries:
            with suppress(ValueError):
                if is_change(fields := Fields(raw)) and fields.has("players"):
                    for name in _read_players(fields.texts("players"), self.rules):
                        names.setdefault(name_key(name), name)
        return list(names.values())[:MAX_EVERYONE]


def read_record(raw: object, find_rules: FindRules) -> Record:
    fields = Fields(raw)
    if fields.has("backup") and not fields.has("format"):
        raise ValueError("this is a backup of many games, not one game's record")
    version = fields.value("format")
    if type(version) is int and version > FORMAT:
        raise ValueError(
            tr(
                "format {number} is newer than this app reads: update the app",
                number=quoted(version),
            )
        )
    fields.whole("format", 1, FORMAT)
    rules = find_rules(fields.text("game"))
    entries = fields.items("entries")
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"a record may have {MAX_ENTRIES} entries at most")
    players = _read_players(fields.texts("players"), rules)
    options = fields.inner("options")
    return Record(rules, players, rules.read_options(options), options.raw, entries)


@speaking(ENGLISH)
def play_record(record: Record, seat: str | None) -> dict[str, Any]:
    if seat is not None:
        seat = find_player(seat, record.everyone, "seat")
    play, is_stopped = _play(record, seat)
    stop = {"winners": record.rules.leaders(play), "stopped": True} if is_stopped else {}
    return record.rules.result(play, seat) | stop


def counts(entry: Fields) -> bool:
    return not (entry.flag("struck") or entry.flag("contested"))


def is_change(entry: Fields) -> bool:
    return entry.raw.get("kind") in (CHANGED, Milestone.STOPPED)


def read_change(entry: Fields, record: Record) -> Changed:
    if entry.raw["kind"] == Milestone.STOPPED:
        return Changed(is_stop=True)
    if entry.has("players") == entry.has("options"):
        raise ValueError("a change needs either 'players' or 'options', and not both")
    if entry.has("players"):
        names = _read_players(entry.texts("players"), record.rules)
        players = [find_player(name, record.everyone) for name in names]
        return Changed(players, in_play=entry.flag(IN_PLAY))
    options = entry.inner("options")
    return Changed(None, record.rules.read_options(options), options.raw)


def write_change(change: Changed) -> Body:
    if change.is_stop:
        return {"kind": Milestone.STOPPED.value}
    what = {"players": change.players} if change.players else {"options": change.raw_options}
    return {"kind": CHANGED, **what, **({IN_PLAY: True} if change.in_play else {})}


def play_through(record: Record, seat: str | None) -> Any:
    return _play(record, seat)[0]


def _play(record: Record, seat: str | None) -> tuple[Any, bool]:
    """The game, and whether the table stopped it early."""
    rules, is_stopped = record.rules, False
    play = rules.start(record.players, record.options)
    for number, raw in enumerate(record.entries, 1):
        try:
            fields = Fields(raw, record.everyone)
            if not counts(fields):
                continue
            if is_change(fields):
                change = read_change(fields, record)
                if not (play.winners or is_stopped):
                    rules.apply(play, change)
                    is_stopped = change.is_stop
                continue
            kind = rules.kinds[fields.choice("kind", rules.kinds)]
            move = rules.read_move(fields, record.options)
            # The rules never get another seat's secret, so no result can depend on one.
            known = as_known_to(seat, fields, kind)
            if known is None or (not rules.in_any_order and (play.winners or is_stopped)):
                continue
            if known is not fields.raw and kind.secret:
                move = rules.read_move(Fields(known, record.everyone), record.options)
            has_strangers = len(rules.playing(play)) < len(record.everyone)
            if has_strangers and (stranger := rules.stranger(play, rules.write_move(move))):
                if stranger in play.players:
                    continue  # They have left. Older exports have such moves.
                raise ValueError(NotCounted.NOT_DEALT_IN.words(player=stranger))
            play.apply(move)
        except ValueError as error:
            raise ValueError(f"entry {number}: {error}") from None
    return play, is_stopped


def _read_players(names: list[str], rules: AnyRules) -> list[str]:
    if len(names) not in rules.players:
        raise ValueError(
            f"too {'few' if len(names) < rules.players[0] else 'many'} players: {rules.title} "
            f"takes {rules.players[0]} to {rules.players[-1]}, not {len(names)}"
        )
    players: list[str] = []
    for number, name in enumerate(names, 1):
        try:
            players.append(clean_name(name, players, MAX_RECORD_NAME))
        except ValueError as error:
            raise ValueError(f"player {number}: {error}") from None
    return players
