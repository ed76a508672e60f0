"""What a session announces to whoever shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from companion.table.log.entry import Entry
from companion.table.reading.differences import differences
from companion.table.reading.view import AnyView
from companion.words import Phrase, sentences, tr

# Translators: this phone now has the scores that it had missed.
CAUGHT_UP = Phrase("Caught up.")


class Change(Enum):
    LOCAL = auto()
    """A secret, a choice or the connection."""
    PUBLIC = auto()
    """The table has new entries."""
    ACTED = auto()
    """The player has done something or has a seat again, so the last notice is stale."""
    ENDED = auto()
    """The game is over. A score that is being entered may still have come before that."""
    SCENE = auto()
    """Whatever was being entered belongs to a round, a game or a seat that has gone."""


@dataclass(frozen=True)
class Notice:
    text: str
    is_warning: bool = False
    stays: bool = False


def play_resumes(before: AnyView, now: AnyView) -> bool:
    """Whether sheets come back after the scores of a round or of the game."""
    return before.round != now.round or (_is_paused(before) and not _is_paused(now))


def _is_paused(view: AnyView) -> bool:
    return view.is_playable and (view.is_over or view.rules.is_between_rounds(view.play))


def news(
    before: AnyView, now: AnyView, device: str, entries: Sequence[Entry]
) -> Iterator[Change | Notice]:
    """What new public entries mean for one device."""
    kept = {seat.id for seat in now.seating.on_device(device)}
    lost = [seat.id for seat in before.seating.on_device(device) if seat.id not in kept]
    is_stopped = before.is_playable and not now.is_playable
    # A screen that is half filled in knows its players by name.
    names = {seat.id: seat.name for seat in before.seating.seats}
    is_renamed = any(names.get(seat.id, seat.name) != seat.name for seat in now.seating.seats)
    is_outdated = is_renamed and now.seating.has_started and entries[-1].device != device
    if before.round != now.round or lost or is_stopped or is_outdated:
        yield Change.SCENE
    elif now.is_over and not before.is_over:
        yield Change.ENDED
    if kept - {seat.id for seat in before.seating.on_device(device)}:
        yield Change.ACTED
    for seat in filter(None, map(now.seating.by_id.get, lost)):
        if seat.device not in (None, device):
            words = tr("{player}'s seat is on another phone now.", player=seat.name)
            yield Notice(words, is_warning=True)
        elif (
            seat not in now.seating.seats
            and (row := now.seating.stages[-1].row).first.device != device
        ):
            author = now.author(row.first)
            words = tr("{player} took {other} off the table.", player=author, other=seat.name)
            yield Notice(words, is_warning=True, stays=True)
    if before.round < now.round and entries[-1].device != device:
        author = now.author(now.rounds[-2][-1].entry)
        yield Notice(tr("Round {round} was begun by {player}.", round=now.round, player=author))
    if _is_catching_up(now, device, entries) and (said := differences(before, now)):
        yield Notice(sentences(CAUGHT_UP(), said), is_warning=True)


def _is_catching_up(now: AnyView, device: str, entries: Sequence[Entry]) -> bool:
    """Whether entries came late, so that the line of news would not account for the scores."""
    theirs = [entry for entry in entries if entry.device != device and not entry.is_private]
    return len(theirs) > 1 or (bool(theirs) and len(now.order.heads) > 1)
