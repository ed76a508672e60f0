"""Why a host refuses or warns. It sends a code, and each phone puts that into its own words."""

from enum import StrEnum
from typing import NamedTuple

from companion.storage.faults import read_cause
from companion.table.log.fields import Fields
from companion.words import sentences, tr, trn


class Code(StrEnum):
    OTHER_APP = "other_app"
    OLD_HOST = "old_host"
    TOO_FAST = "too_fast"
    BAD_MESSAGE = "bad_message"
    CANNOT_OPEN = "cannot_open"
    CANNOT_SAVE = "cannot_save"
    OPEN_TABLES = "open_tables"
    STORED_TABLES = "stored_tables"
    DEVICES = "devices"
    ENTRIES = "entries"
    TOO_LONG = "too_long"
    """A phone finds this one by itself."""


class Problem(NamedTuple):
    code: str
    """A `Code`, unless the host is newer."""
    cause: str = ""
    """The name of a storage fault, or else a technical detail."""
    most: int = 0
    kilobytes: int = 0

    @classmethod
    def read(cls, fields: Fields) -> "Problem":
        limits = (fields.whole(name, 0, 10**9) for name in ("most", "kilobytes"))
        return cls(fields.text("code"), fields.text("cause"), *limits)

    @property
    def words(self) -> str:
        cause = read_cause(self.cause)
        match self.code:
            case Code.OTHER_APP:
                return tr(
                    "This phone has another version of the app. Reload the page: nothing is lost."
                )
            case Code.OLD_HOST:
                return tr("A newer version of the host saved this table. Update the host.")
            case Code.TOO_FAST:
                return tr("This phone is sending too fast.")
            case Code.BAD_MESSAGE:
                return tr("The host could not read a message: {cause}.", cause=cause)
            case Code.CANNOT_OPEN:
                return sentences(
                    tr("The host can't open this table just now ({cause}).", cause=cause),
                    tr("Play on: this phone keeps trying."),
                )
            case Code.CANNOT_SAVE:
                return tr(
                    "The host can't save ({cause}). The phones still have the game.", cause=cause
                )
            case Code.OPEN_TABLES:
                return trn(
                    "This host is full: {count} table at once at most.",
                    "This host is full: {count} tables at once at most.",
                    self.most,
                )
            case Code.STORED_TABLES:
                return trn(
                    "This host is full: it keeps {count} table at most.",
                    "This host is full: it keeps {count} tables at most.",
                    self.most,
                )
            case Code.DEVICES:
                return trn(
                    "This table is full: {count} device at most.",
                    "This table is full: {count} devices at most.",
                    self.most,
                )
            case Code.ENTRIES:
                return sentences(
                    trn(
                        "This table is full: {count} entry or {number} KB at most.",
                        "This table is full: {count} entries or {number} KB at most.",
                        self.most,
                        number=self.kilobytes,
                    ),
                    tr("Some entries are not on every phone, so the scores may differ."),
                    tr("Start a new table."),
                )
            case Code.TOO_LONG:
                return sentences(
                    tr("This game is too long to share."),
                    tr("Other phones don't have its scores, but this one does."),
                )
        return tr("The host has a problem: {cause}.", cause=self.code)
