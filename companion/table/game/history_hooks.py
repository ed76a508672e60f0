"""What a game may add to its rules for history, statistics and a paper sheet."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Move = TypeVar("Move")
Options = TypeVar("Options")
Game = TypeVar("Game")


def tidy(points: float) -> float:
    """Scores may have halves. A whole one must be an int, or it would be shown as 3.0."""
    return int(points) if points == int(points) else points


@dataclass(frozen=True)
class Grid:
    """One part of a paper sheet."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    """A row that is shorter than `columns` ends in empty boxes."""
    note: str = ""
    is_small: bool = False
    """Two fit across the page."""


@dataclass(frozen=True)
class HistoryHooks(Generic[Move, Options, Game]):
    scores: Callable[[Game], Mapping[str, float]] | None = None
    """Each player's total in a play, made `tidy`. None for a game without points."""
    rounds: Callable[[Game], Sequence[Mapping[str, float | None]]] | None = None
    """Each round's scores, for a game that numbers its own rounds. None is an empty cell."""
    lowest_wins: Callable[[Game], bool] = lambda game: False
    teams: Callable[[Game], Sequence[Sequence[str]]] = lambda game: ()
    """Those who share a total and a win. Each of them has that whole total as their score."""
    name: Callable[[Options], str] = lambda options: ""
    """What a table calls its game, if not by the title of the rules."""
    badge: tuple[str, str] = ("icon", "#000")
    """A drawing under assets/art that stands for the game, and its colour."""
    merit: Callable[[Game], Mapping[str, int]] | None = None
    """For the podium of a game without points: more is better."""
    highlights: Callable[[Game], Iterable[object]] = lambda game: ()
    """Facts about a finished game, the most telling first."""
    guess: Callable[[Move], tuple[str, bool] | None] | None = None
    """If a move is a guess: who made it, and whether it was right."""
    card_key: Callable[[str, Options], str] | None = None
    """A card as typed, spelled as a record has it under some options. Or ValueError."""
    paper: Callable[[Sequence[str], Options], Sequence[Grid]] | None = None
    """A sheet to print, for some players and options. Names may be blank."""
    record_options: Callable[[Options], Mapping[str, Any]] = lambda options: {}
    """What an exported record must spell out, where a table stores its options in short."""
