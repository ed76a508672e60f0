"""What a game's rules must provide for a table or a record to run on them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from companion.table.fields import Body, Fields
from companion.table.history_hooks import HistoryHooks

Move = TypeVar("Move")
Move_contra = TypeVar("Move_contra", contravariant=True)
Options = TypeVar("Options")


class Contradiction(ValueError):
    """A public move that cannot be true together with an earlier one, its `rival`."""

    def __init__(self, reason: str, rival: object = None) -> None:
        super().__init__(reason)
        self.rival = rival


@dataclass(frozen=True)
class Kind:
    """How the table treats one kind of move."""

    known_to: tuple[str, ...] = ()
    """The fields that name who knows its secret. Empty when it has none."""
    secret: tuple[str, ...] = ()
    """The secret fields of a public move. Empty, with `known_to`, when all of it is secret."""
    scores: bool = False
    """It changes the result, so a phone that was away may not slip it in or pull it out."""
    once: tuple[str, ...] = ()
    """Moves in one round that agree on these fields are the same event, entered twice."""
    ends_round: bool = False

    @property
    def is_private(self) -> bool:
        return bool(self.known_to) and not self.secret


class Play(Protocol[Move_contra]):
    """A game so far, as the table or one seat knows it."""

    @property
    def winners(self) -> Sequence[str]:
        """Empty until the game is over. No move is applied after that."""

    def describe(self, move: Move_contra) -> str:
        """What the move would mean if applied now, in words for the log."""

    def apply(self, move: Move_contra) -> None:
        """Raise Contradiction, changing nothing, if it can't be. Secrets never cause one."""


@dataclass(frozen=True)
class Rules(Generic[Move, Options]):
    key: str
    title: str
    players: range
    kinds: Mapping[str, Kind]
    player_fields: frozenset[str]
    """The fields, in any kind of move, that name a player."""
    read_options: Callable[[Fields], Options]
    read_move: Callable[[Fields, Options], Move]
    start: Callable[[Sequence[str], Options], Play[Move]]
    result: Callable[[Any, str | None], dict[str, Any]]
    """What `replay` returns for a play made by `start`, as the table or a seat sees it."""
    report: Callable[[Body], str]
    """That result as a readable sheet."""
    history: HistoryHooks = field(default_factory=HistoryHooks)


AnyRules = Rules[Any, Any]
FindRules = Callable[[str], AnyRules]
"""A game's rules by its key. Raises ValueError for an unknown game."""
