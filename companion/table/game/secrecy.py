"""Who may know what: the filter on all that leaves a device, and each seat's view of a move."""

from collections.abc import Iterable
from typing import Any

from companion.table.game.rules import Kind
from companion.table.log.entry import Entry
from companion.table.log.fields import Body, Fields


def outgoing(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """What may leave this device. Every socket, link and QR code is filled from here."""
    return [entry.to_dict() for entry in entries if not entry.is_private]


def split(body: Body, kind: Kind) -> tuple[Body | None, Body]:
    """A move's public part, if it has one, and its secret part. Other fields are in neither."""

    def only(*names: str) -> Body:
        return {name: body[name] for name in names if body.get(name) is not None}

    if kind.is_private:
        return None, only("kind", *kind.secret)
    return only("kind", *kind.public), only(*kind.secret)


def as_known_to(seat: str | None, move: Fields, kind: Kind) -> Body | None:
    """As much of a move as a seat knows; with no seat, as much as the whole table does."""
    if any(move.player(name) == seat for name in kind.known_to):
        return move.raw
    return split(move.raw, kind)[0]
