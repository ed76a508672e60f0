"""How one turn stands for the guide, from what has been entered in it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from companion.games.shady_pets.rules.action_cards import others
from companion.games.shady_pets.rules.chain import ActionCard, Outcome
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import (
    Action,
    Exposed,
    Guess,
    Peeked,
    Played,
    Reacted,
    Refuted,
    Skipped,
    Timed,
)
from companion.table.game.turns import ToldTurn


class Stage(Enum):
    MISSED = auto()
    CHOOSING = auto()
    MAY_GUESS_AGAIN = auto()
    SHOWING = auto()
    """An Action Card is bringing Pet Cards into sight."""
    PLAYED = auto()


class Stands(Enum):
    COUNTING = auto()
    BLOCKED = auto()
    STOLEN = auto()
    IN_USE = auto()
    """The table has said which card it is, and whose power."""


class OnCard(NamedTuple):
    stands: Stands
    card: ActionCard


class Scored(NamedTuple):
    guess: Guess
    value: int


Event = OnCard | Exposed | Scored


class TurnSoFar(NamedTuple):
    following: str
    stage: Stage
    events: Sequence[Event] = ()
    is_over: bool = False
    closing: Sequence[Skipped] = ()
    """The moves that going on from this turn enters."""


def turn_so_far(game: Game, turns: Sequence[ToldTurn], counting: ActionCard | None) -> TurnSoFar:
    """`counting` is a card whose seconds are still running."""
    player, moves = turns[-1]
    following, flow = others(game.players, player)[0], game.round.flow
    lap = (move for turn in turns[-len(game.players) - 1 : -1] for move in turn.moves)
    was_shown = any(_is_refuted(move, player) for move in lap)
    if was_shown and (player in flow.lost or Skipped(player) in moves):
        closing = [Skipped(player)] if player in flow.lost else []
        return TurnSoFar(following, Stage.MISSED, is_over=True, closing=closing)
    events = list(_events(game, moves, counting))
    # That a right guess earns another is old news once that one is made.
    events[:-1] = [e for e in events[:-1] if not (isinstance(e, Scored) and e.guess.is_right)]
    own = [move for move in moves if _takes_the_turn(game, move, player)]
    if not own:
        return TurnSoFar(following, Stage.CHOOSING, events)
    if isinstance(own[-1], Guess) and own[-1].is_right:
        return TurnSoFar(following, Stage.MAY_GUESS_AGAIN, events[-1:], is_over=True)
    is_open = any(map(flow.is_unfinished, cards := cards_in(game, moves)))
    is_peek = any(card.action is Action.SNEAK_PEEK for card in cards)
    stage = Stage.SHOWING if is_open and not (counting or is_peek) else Stage.PLAYED
    return TurnSoFar(following, stage, events, is_over=not (counting or is_open))


def cards_in(game: Game, moves: Sequence[object]) -> list[ActionCard]:
    plays = dict.fromkeys(m.play for m in moves if isinstance(m, Timed | Played | Reacted))
    return [game.round.flow.cards[play] for play in plays if play in game.round.flow.cards]


def _is_refuted(move: object, player: str) -> bool:
    return isinstance(move, Guess) and move.player == player and isinstance(move.outcome, Refuted)


def _takes_the_turn(game: Game, move: object, player: str) -> bool:
    """What names nobody may be a late entry from the turn before."""
    if isinstance(move, Exposed | Peeked) and move.play:
        return False
    is_a_turn = isinstance(move, Exposed | Peeked | Guess) or (
        isinstance(move, Played) and move.play in game.round.flow.cards
    )
    return is_a_turn and getattr(move, "player", None) == player


def _events(game: Game, moves: Sequence[object], counting: ActionCard | None) -> Iterator[Event]:
    for card in cards_in(game, moves):
        if card is counting:
            yield OnCard(Stands.COUNTING, card)
        elif card.outcome is Outcome.BLOCKED:
            yield OnCard(Stands.BLOCKED, card)
        else:
            if card.steal:
                yield OnCard(Stands.STOLEN, card)
            if card.action and card.user:
                yield OnCard(Stands.IN_USE, card)
    for move in moves:
        if isinstance(move, Exposed) and move.player and not move.play:
            yield move
        elif isinstance(move, Guess):
            yield Scored(move, next(v for g, v in game.round.guesses if g is move))
