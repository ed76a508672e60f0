"""Why storage failed. Each follows a colon, as in "This phone can't save: its storage is full"."""

import errno
from enum import Enum

from companion.words import Phrase


class Fault(Enum):
    """A shelf raises `OSError(fault)` for one of these."""

    FULL = Phrase("its storage is full")
    REFUSED = Phrase("the browser refuses storage")
    REPLACED = Phrase("the app is open in another tab")
    NEWER = Phrase("it needs a newer app")

    def __str__(self) -> str:
        return self.value()


Cause = Fault | str
"""Any other is in the system's own words."""


def cause_of(error: OSError) -> Cause:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Fault.FULL
    fault = next(iter(error.args), None)
    return fault if isinstance(fault, Fault) else error.strerror or str(error)


def write_cause(cause: Cause) -> str:
    return cause.name if isinstance(cause, Fault) else cause


def read_cause(text: str) -> Cause:
    return Fault.__members__.get(text, text)
