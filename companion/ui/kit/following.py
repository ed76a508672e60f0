"""How others follow the deal: each phone signals the step that it has come to."""

from contextlib import suppress
from typing import NamedTuple

from companion.session.session import AnySession
from companion.table.log.fields import Fields

_MOST = 10**9


class Progress(NamedTuple):
    step: int
    """From 0. It is past the last step once the deal is done."""
    skips: bool = False
    """That phone will not be shown the steps in later rounds."""


def tell(session: AnySession, progress: Progress) -> None:
    body = {"dealer": session.device.id, "round": session.view.round, **progress._asdict()}
    session.connection.signal(body)


def progresses(session: AnySession) -> list[Progress]:
    """Of the phones that have turned a page of this round's deal lately."""
    connection, latest = session.connection, {}
    for signal in connection.signals.recent(connection.clock.now()):
        with suppress(ValueError):
            fields = Fields(signal.body)
            if fields.whole("round", 1, _MOST) == session.view.round:
                progress = Progress(fields.whole("step", 0, _MOST), fields.flag("skips"))
                latest[fields.text("dealer")] = progress
    return list(latest.values())
