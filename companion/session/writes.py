"""What people enter and mend on this device. Each tap is one step of Undo."""

from collections.abc import Callable, Sequence
from typing import Generic

from companion.session.changes import Change, Notice
from companion.storage.stored_table import StoredTable
from companion.table.game.rules import Game, Move
from companion.table.log.arrangements import Arrangement, Milestone, SeatRemoved, SettingsChanged
from companion.table.log.entry import Entry
from companion.table.log.log import Since
from companion.table.reading.differences import differences
from companion.table.reading.rows import AnyRow, Status
from companion.table.reading.rulings import Ruling, Verdict
from companion.table.reading.seating import Seat
from companion.table.table import Table
from companion.table.trials import slips
from companion.table.undo import Deed, Undo
from companion.words import Phrase, tr


class Writes(Generic[Move, Game]):
    def __init__(
        self,
        table: Table[Move, Game],
        stored: StoredTable,
        seat: Callable[[], Seat | None],
        announce: Callable[[Change | Notice], None],
    ) -> None:
        self._table, self._stored, self._seat, self._announce = table, stored, seat, announce
        self.undo = Undo(table, stored.local)

    def arrange(self, change: Arrangement) -> None:
        entry = self._table.arrange(change, self._seat())
        if isinstance(change, SettingsChanged):
            self._did(Deed.CHANGED_SETTINGS, [entry])
        elif change is Milestone.STOPPED:
            self._did(Deed.STOPPED, [entry])
        elif isinstance(change, SeatRemoved):
            self._did(Deed.REMOVED, [entry], change.seat)

    def enter(
        self,
        *moves: Move,
        in_place_of: AnyRow | None = None,
        again: bool = False,
        since: Since | None = None,
    ) -> None:
        """A correction is one move. `again` says that it is none of the like in the log.

        If others have scored `since` its screen was opened, nobody has said which came first.
        """
        table, by, old = self._table, self._seat(), in_place_of
        if old and not old.is_gap:
            written = table.correct(old, moves[0], by)
            self._settle(old.id, Deed.CORRECTED, written)
            return
        since = since if since and not old and self.was_overtaken(since, moves[0]) else None
        again = again or old is not None
        written = [new for move in moves for new in table.enter(move, by, again=again, since=since)]
        if old:
            written.append(table.rule(Ruling(Verdict.MOVED, written[0].id, old.id), by))
        self._settle(written[0].id, Deed.ENTERED, written)

    def was_overtaken(self, since: Since, move: Move | None = None) -> bool:
        """Whether a score has come in meanwhile, other than the like of this move."""
        view = self._table.view
        like = {row for event in view.like(move) for row in event} if move else ()
        new = (row for row in view.counted() if row.id not in since.order.position)
        return any(view.rules.kind(row.entry).scores and row not in like for row in new)

    def move_before(self, row: AnyRow, other: AnyRow) -> None:
        reply = tr("Moved. The scores stay as they were.")
        self._rule(Deed.MOVED, reply, Ruling(Verdict.MOVED, row.id, other.id), about=row.id)

    def answer(self, *rulings: Ruling) -> None:
        self._rule(Deed.ANSWERED, tr("Thanks. The scores stay as they were."), *rulings)

    def add_secret(self, row: AnyRow, move: Move) -> None:
        """`move` is the row's own, with what this seat knows of it."""
        self._did(Deed.ADDED_SECRET, self._table.correct(row, move, self._seat()), row.id)

    def strike(self, *rows: AnyRow) -> None:
        self._did(Deed.STRUCK, self._strike(*rows), rows[0].id)

    def clear(self, move: Move) -> None:
        """Take a private move off this round's sheet, however often it was entered."""
        if seat := self._seat():
            rows = [row for row in self._table.seat_view(seat).moves if row.move == move]
            self._did(Deed.CLEARED, self._strike(*rows), rows[0].id if rows else "")

    def put_back(self, row: AnyRow) -> None:
        self._did(Deed.PUT_BACK, self._table.put_back(row, self._seat()), row.id)

    def count_anyway(self, row: AnyRow) -> None:
        self._did(Deed.COUNTED, self._table.count_anyway(row, self._seat()), row.id)

    def take_back(self) -> None:
        self._report(Phrase("Took back: {entry}"), self.undo.undo(self._seat()))

    def redo(self) -> None:
        self._report(Phrase("Put back: {entry}"), self.undo.redo(self._seat()))

    def _settle(self, id: str, deed: Deed, written: Sequence[Entry]) -> None:
        """Say what came of a move that was just written."""
        table, by = self._table, self._seat()
        mistakes = slips(table, id, by)
        written = [*written, *self._strike(*mistakes)]
        row = table.rows_around(id, by).by_id.get(id)
        self._did(deed, written, id)
        for slip in mistakes.values():
            # Translators: the reason is a whole sentence. A slip is a mistaken tap.
            words = tr("{reason}, so that is struck out. A slip? Undo.", reason=slip)
            self._announce(Notice(words, is_warning=True))
        if row is None or row.counts or table.view.question:
            return
        if row.status is Status.REPEAT:
            self._announce(Notice(tr("That was entered already. It counts once.")))
        else:
            # Translators: the reason is a whole sentence, such as "The game was already won".
            words = tr("{reason}, so it is not counted.", reason=row.why)
            self._announce(Notice(words, is_warning=True))

    def _rule(self, deed: Deed, reply: str, *rulings: Ruling, about: str = "") -> None:
        before = self._table.view
        self._did(deed, [self._table.rule(ruling, self._seat()) for ruling in rulings], about)
        changed = differences(before, self._table.view)
        self._announce(Notice(changed or reply))

    def _strike(self, *rows: AnyRow) -> list[Entry]:
        return [entry for row in rows for entry in self._table.strike_row(row, self._seat())]

    def _did(self, deed: Deed, entries: Sequence[Entry], about: str = "") -> None:
        self.undo.did(deed, entries, about)
        self._stored.save_local()
        self._announce(Change.ACTED)

    def _report(self, report: Phrase, text: str | None) -> None:
        if text is not None:
            self._stored.save_local()
            self._announce(Notice(report(entry=text)))
