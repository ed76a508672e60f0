"""What the home screen offers: tables to carry on with, and the same group again."""

from dataclasses import replace

from companion.history.past_game import PastGame
from companion.history.summary import Summary, summarise
from companion.storage.device import Device, Recent
from companion.table.evening import last_played
from companion.table.rematch import next_code


def table_after(device: Device, code: str, game: str, next_game: str) -> str:
    """The next table's code. It passes over one that was deleted, which would come back."""
    deleted = device.deleted
    while (code := next_code(code, game, next_game)) in deleted:
        game = deleted[code]
    return code


def to_play_again(device: Device, recent: list[Recent]) -> Recent | None:
    """The game that ended last, unless the one after it is under way."""
    last = next((table for table in recent if table.is_over), None)
    if last is None:
        return None
    following = table_after(device, last.code, last.game, last.next_game or last.game)
    return None if any(t.code == following and not t.is_over for t in recent) else last


def recent_of(code: str, game: Summary, opened_at: float) -> Recent:
    scores = [f"{p.name} {p.score}" for p in game.players if p.score is not None]
    is_over = game.is_over
    return Recent(code, game.game, game.names, is_over, opened_at, game.times.began, scores)


def remember(device: Device, game: PastGame, opened_at: float) -> None:
    """Keep an open table's place on the home screen up to date."""
    view, code, seating = game.view, game.table.code, game.view.seating
    if seating.moved_on and not seating.has_started:
        device.forget(code)
        return
    if view.is_over:
        opened_at = last_played(view) or game.times.began or 0
    table = recent_of(code, summarise(game), opened_at)
    name = "" if seating.next_game else view.rules.history.name(seating.options)
    device.remember(
        replace(
            table,
            began=table.began or int(opened_at),
            scores=table.scores if seating.has_started else [],
            next_game=seating.next_game.game if seating.next_game else "",
            name=name,
        )
    )
