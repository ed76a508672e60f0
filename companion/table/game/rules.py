"""What a game's rules must provide for a table or a record to run on them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from companion.table.game.history_hooks import HistoryHooks
from companion.table.log.arrangements import SEATING_KINDS
from companion.table.log.entry import Entry
from companion.table.log.fields import Body, Fields
from companion.words import Phrase

_RESERVED_KINDS = SEATING_KINDS | {"struck", "secret", "noted", "ruled", "changed"}
_RESERVED_FIELDS = {"kind", "entry", "again", "struck", "contested", "why"}

Move = TypeVar("Move")
Move_contra = TypeVar("Move_contra", contravariant=True)
Options = TypeVar("Options")


@dataclass(frozen=True)
class Kind:
    """How the table treats one kind of move. A field that it doesn't list can't be entered."""

    public: tuple[str, ...] = ()
    """The only fields that may leave a device."""
    secret: tuple[str, ...] = ()
    known_to: tuple[str, ...] = ()
    """The fields that name who knows the secret ones."""
    scores: bool = False
    """It changes the result, so a phone that was away may not slip it in or pull it out."""
    once: tuple[str, ...] = ()
    """Moves in one round that agree on these fields are the same event, entered twice."""
    recurs: str | None = None
    """Despite `once`, it can happen again on a later turn, when it has the flag of this name."""
    lasts: tuple[str, ...] = ()
    """It stays on the table for anyone to note, so moves that agree on these fields are one."""
    never_repeats: bool = False
    """It says how things stand, so each entry of it counts."""
    begins_play: bool = False
    """Like a move that scores, it shows that the deal is over."""
    adds_up: bool = False
    """Twice is more than once, so the table is asked about a possible repeat, as for a score."""
    label: str | None = None
    """A public field that is an id for what the move made. It doesn't tell two events apart."""
    ends_round: bool = False
    part_of: str | None = None
    """A public field with the id of a larger event. In that event it happens only once."""

    @property
    def is_private(self) -> bool:
        """The table doesn't learn even that it happened."""
        return bool(self.secret) and not self.public


NO_KIND = Kind()


class Play(Protocol[Move_contra]):
    """A game so far, as the table or one seat knows it."""

    @property
    def players(self) -> Sequence[str]:
        """Those who are dealt in. A move that names anyone else doesn't count."""

    @property
    def winners(self) -> Sequence[str]:
        """Empty until the game is over. No move is applied after that, unless `in_any_order`."""

    def describe(self, move: Move_contra) -> object:
        """What the move would mean if applied now, as a fact that never changes afterwards."""

    def apply(self, move: Move_contra) -> None:
        """Raise Contradiction, changing nothing, if it can't be. Secrets never cause one."""


Game = TypeVar("Game", bound=Play[Any])


@dataclass(frozen=True)
class Changed:
    """In the middle of a game, the seats or the settings changed, or the table stopped."""

    players: list[str] | None = None
    options: Any = None
    raw_options: Body | None = None
    in_play: bool = False
    """The deal was over by then, even if the moves that showed so were struck out later."""
    is_stop: bool = False


@dataclass(frozen=True)
class Rules(Generic[Move, Options, Game]):
    key: str
    title: str
    players: range
    kinds: Mapping[str, Kind]
    player_fields: frozenset[str]
    """The fields, in any kind of move, that name a player."""
    read_options: Callable[[Fields], Options]
    read_move: Callable[[Fields, Options], Move]
    write_move: Callable[[Move], Body]
    """A field that is None is left out."""
    start: Callable[[Sequence[str], Options], Game]
    result: Callable[[Game, str | None], dict[str, Any]]
    """What `replay` returns, as the table or a seat sees the game."""
    report: Callable[[Body], str]
    """That result as a readable sheet."""
    name: Phrase | None = None
    """What players call it, if its title is not a proper name."""
    words: Callable[[Any], str] = str
    """Any of the game's facts, in this device's language."""
    with_ids: Callable[[Body, Options], Body] = lambda body, options: body
    """A move as an entry stores it, if the options name things whose names can be changed."""
    with_names: Callable[[Body, Options], Body] = lambda body, options: body
    """The reverse: an entry's move as a record has it."""
    is_between_rounds: Callable[[Game], bool] = lambda game: False
    history: HistoryHooks[Move, Options, Game] = field(default_factory=HistoryHooks)
    reseat: Callable[[Game, Sequence[str]], None] | None = None
    """Tells a game who is at the table now. Without it, a change waits for the next game."""
    reseat_in_play: Callable[[Game, Sequence[str]], None] | None = None
    """Used in place of `reseat`, if given, for a change that was made after the deal."""
    is_under_way: Callable[[Game], bool] = lambda game: False
    """Whether a later round's deal is over, where no move that `begins_play` shows it."""
    left: Callable[[Game], Collection[str]] = lambda game: ()
    """Those who were dealt in, but can't play on or win because they have left the table."""
    reset: Callable[[Game, Options], None] | None = None
    """Gives a game new options from now on. Without it, they apply from its start."""
    in_any_order: bool = False
    """Its moves fill in a grid, so their order means nothing, and they count after a win too."""
    remembered: Callable[[Move, str], Move | None] = lambda move, player: None
    """The private move that keeps what a player learnt from a move, if that is struck out."""

    story: Callable[[Game, str], object] = lambda game, id: None
    """All that came of the event which some moves are `part_of`, as a fact, or None."""
    last_player: Callable[[Game], str | None] = lambda game: None
    """Who made the latest move, if its entry says."""

    @property
    def shown_title(self) -> str:
        return self.name() if self.name else self.title

    def kind(self, entry: Entry) -> Kind:
        """What is not one of the game's moves has a kind with no traits."""
        return self.kinds.get(entry.kind, NO_KIND)

    def apply(self, game: Game, step: Move | Changed) -> None:
        if not isinstance(step, Changed):
            game.apply(step)
        elif step.players is not None and self.reseat:
            ((step.in_play and self.reseat_in_play) or self.reseat)(game, step.players)
        elif step.raw_options is not None and self.reset:
            self.reset(game, step.options)

    def playing(self, game: Game) -> list[str]:
        left = self.left(game)
        return [player for player in game.players if player not in left]

    def leaders(self, game: Game) -> list[str]:
        """Who wins if the table stops now. In a game without points, nobody does."""
        left, scores = self.left(game), self.history.scores(game) if self.history.scores else {}
        totals = {player: score for player, score in scores.items() if player not in left}
        best = (min if self.history.lowest_wins(game) else max)(totals.values(), default=None)
        return [player for player, score in totals.items() if score == best]

    def stranger(self, game: Game, body: Body) -> str | None:
        """A player whom a move names, but who is not dealt in or has left."""
        named, playing = (body.get(name) for name in sorted(self.player_fields)), self.playing(game)
        return next((name for name in named if name and name not in playing), None)

    def __post_init__(self) -> None:
        for name, kind in self.kinds.items():
            fields = {*kind.public, *kind.secret}
            faults = {
                "has a name that the table uses": name in _RESERVED_KINDS,
                "has a field whose name the table uses": bool(fields & _RESERVED_FIELDS),
                "has a field that is public and secret": bool({*kind.public} & {*kind.secret}),
                "must say who knows its secret": bool(kind.secret) != bool(kind.known_to),
                "is known to what is not a player": not {*kind.known_to} <= self.player_fields,
                "names a field that it lacks": not {*kind.known_to, *kind.once} <= fields,
            }
            for fault in filter(faults.get, faults):
                raise TypeError(f"In {self.title}, the move {name!r} {fault}.")


AnyRules = Rules[Any, Any, Any]
FindRules = Callable[[str], AnyRules]
"""A game's rules by its key. Raises ValueError for an unknown game."""
