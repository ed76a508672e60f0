"""Whose turn a tap on this device is about, where the entry itself doesn't say."""

from companion.session.session import AnySession
from companion.table.game.turns import Turns, turns_of

SECONDS_A_TURN = 15
"""Turns take longer than this, so a lap of the table can't have gone by in less."""


def likely_player(session: AnySession) -> str | None:
    """People with a phone enter their own turns, unless one of them is entering for the table."""
    turns, me = turns_of(session.game), session.player
    if me not in session.game.players:
        return turns.now if turns else None
    if turns is None or turns.now is None:
        others = (player for player in session.game.players if player != me)
        return me if all(has_own_phone(session, player) for player in others) else None
    is_mine = has_own_phone(session, turns.now) and not _is_keeping_up(session, turns)
    return me if is_mine and me not in turns.out else turns.now


def has_own_phone(session: AnySession, player: str) -> bool:
    """Whether another device, which is in touch, can enter for them."""
    seat = session.view.seating.named(player)
    is_elsewhere = seat is not None and seat.device not in (None, session.device.id)
    return bool(seat and is_elsewhere and session.has_host and not session.is_offline(seat))


def _is_keeping_up(session: AnySession, turns: Turns) -> bool:
    """Whether this device moved the marker last: just now, or for someone who has a phone."""
    row = session.view.row_of(turns.moved_by)
    if row is None or row.entry.device != session.device.id or row.entry.stamp is None:
        return False
    since = session.connection.clock.now() - row.entry.stamp.at
    is_for_another = turns.last is not None and has_own_phone(session, turns.last)
    return is_for_another or since < SECONDS_A_TURN * len(turns.in_order())
