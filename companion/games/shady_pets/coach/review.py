"""A finished round as one seat saw it. It reads only that seat's own view of the round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.deal import DEALS
from companion.games.shady_pets.rules.facts import Made
from companion.games.shady_pets.rules.game import Round
from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    Holds,
    Marked,
    Move,
    Passed,
    Peeked,
    Pencilled,
    Player,
)
from companion.games.shady_pets.rules.sheet import Crossing, Mark, Sheet


class Crossed(NamedTuple):
    card: PetCard
    crossing: Crossing


Happening = Crossed | Made


@dataclass(frozen=True)
class Step:
    happened: tuple[Happening, ...]
    """Nothing, for the deal."""
    move: Move | None
    sheet: Sheet
    value: int | None
    """What a guess was worth after it."""
    untold: frozenset[Pet]
    """The pets of which the seat may have seen a card, and not said which."""

    def odds(self, pet: Pet) -> int | None:
        """A guess was right one time in so many, if that can be told."""
        return None if pet in self.untold else len(self.sheet.candidates(pet)) or None


class Slipped(NamedTuple):
    step: int
    pet: Pet
    is_a_peek: bool


class Knew(NamedTuple):
    step: int
    pet: Pet
    worth: int | None
    won: int | None


class Chanced(NamedTuple):
    step: int
    odds: int
    is_right: bool


class Clue(NamedTuple):
    step: int
    pet: Pet
    was: int
    now: int


Moment = Slipped | Knew | Chanced | Clue


class LookBack(NamedTuple):
    steps: Sequence[Step]
    moments: Sequence[Sequence[Moment]]
    """Those of each kind, with the best first."""


def look_back(round: Round, seat: Player) -> LookBack | None:
    """None if the seat entered too little to tell what it knew."""
    steps = list(_steps(round, seat))
    crossings = steps[-1].sheet.crossings
    own = {
        card for step in steps for card, c in step.sheet.crossings.items() if c.mark is Mark.SEEN
    }
    dealt = {card for move in round.moves if isinstance(move, Dealt) for card in move.cards}
    later = (move for move in round.moves if _is_own(move, seat) and not isinstance(move, Dealt))
    has_kept_up = any(getattr(move, "card", None) for move in later)
    if len(own | dealt) < DEALS[len(round.scores)].each or not has_kept_up:
        return None
    slips = {pet: at for pet, card in round.solved.items() if (at := _slip(steps, card)) >= 0}
    # Only an open holder shows that a sheet was right, and after a slip its counts mean nothing.
    sound = [pet for pet in round.solved if pet not in slips]
    sound += [
        pet
        for pet in Pet
        if pet not in round.solved
        and not any(c.is_bare_mark for card, c in crossings.items() if card.pet == pet)
    ]
    moments = (
        [Slipped(at, pet, isinstance(steps[at].move, Peeked)) for pet, at in slips.items()],
        _known(steps, round, seat, sound),
        list(_guesses(steps, seat, sound)),
        _clues(steps, sound),
    )
    return LookBack(steps, moments)


def _steps(round: Round, seat: Player) -> Iterator[Step]:
    """The deal, and then each move that told the seat something."""
    so_far = Round(dict.fromkeys(round.scores, 0), round.flow)
    # A hand was seen from the start, however late it was entered.
    moves = sorted(round.moves, key=lambda move: not isinstance(move, Dealt))
    face_up = DEALS[len(round.scores)].face_up
    last = Step((), None, Sheet(so_far, seat), so_far.next_value, frozenset())
    for move in moves:
        value = None
        so_far.moves.append(move)
        if isinstance(move, Exposed):
            so_far.expose(move.card, move)
        elif isinstance(move, Guess):
            _, value = round.guesses[len(so_far.guesses)]
            so_far.guess(move)
            value = round.guesses[len(so_far.guesses) - 1][1]
        elif not _is_own(move, seat):
            continue
        sheet = Sheet(replace(so_far, solved=dict(so_far.solved)), seat)
        new = sorted(sheet.crossings.keys() - last.sheet.crossings.keys())
        untold = last.untold | _untold(sheet.hand.moves[-1], seat)
        is_dealt = isinstance(move, Exposed) and not move.player and len(so_far.face_up) <= face_up
        if last.move is None and (is_dealt or isinstance(move, Dealt)):
            last = replace(last, sheet=sheet)
            continue
        is_a_peek = isinstance(move, Peeked) and move.card
        happened: tuple[Happening, ...] = (Made(move, value),)
        if new and not (is_a_peek or isinstance(move, Exposed | Guess)):
            happened = tuple(Crossed(card, sheet.crossings[card]) for card in new)
        elif not (is_a_peek or new or isinstance(move, Guess) or untold != last.untold):
            continue
        if _is_one_ask(last.move, move):
            happened = last.happened + happened
        else:
            yield last
        last = Step(happened, move, sheet, so_far.next_value, untold)
    yield last


def _is_own(move: Move, seat: Player) -> bool:
    if isinstance(move, Passed):
        return seat in (move.giver, move.taker)
    own = Dealt, Drew, Holds, Marked, Peeked, Pencilled
    return isinstance(move, own) and move.player == seat


def _untold(move: Move, seat: Player) -> set[Pet]:
    if isinstance(move, Drew | Peeked | Passed) and move.card is None:
        is_news = not isinstance(move, Passed) or move.taker == seat
        return set((Pet if isinstance(move, Drew | Grabbed) else [move.pet]) if is_news else ())
    return set()


def _is_one_ask(one: Move | None, other: Move) -> bool:
    """The cards that a Wild Ass brings are one clue."""
    if not (isinstance(one, Gave) and isinstance(other, Gave)):
        return False
    return (one.taker, one.pet, one.play) == (other.taker, other.pet, other.play)


def _slip(steps: Sequence[Step], answer: PetCard) -> int:
    """The first step at which the sheet had lost the real card, or -1."""

    def is_lost(sheet: Sheet) -> bool:
        is_crossed = answer in sheet.crossings and answer.pet not in sheet.solved
        return is_crossed or answer not in sheet.candidates(answer.pet)

    return next((at for at, step in enumerate(steps) if is_lost(step.sheet)), -1)


def _known(steps: Sequence[Step], round: Round, seat: Player, pets: list[Pet]) -> list[Knew]:
    won = {g.card.pet: value for g, value in round.guesses if g.player == seat and g.is_right}
    found = []
    for pet in sorted(pets, key=lambda pet: -won.get(pet, 0)):
        for at, step in enumerate(steps):
            if step.odds(pet) == 1 and pet not in step.sheet.solved:
                found.append(Knew(at, pet, step.value, won.get(pet)))
                break
    return found


def _guesses(steps: Sequence[Step], seat: Player, pets: list[Pet]) -> Iterator[Chanced]:
    for at, (before, step) in enumerate(pairwise(steps), 1):
        guess = step.move
        if isinstance(guess, Guess) and guess.player == seat and guess.card.pet in pets:
            odds = before.odds(guess.card.pet) or 0
            if odds > 1 and guess.card in before.sheet.candidates(guess.card.pet):
                yield Chanced(at, odds, guess.is_right)


def _clues(steps: Sequence[Step], pets: list[Pet]) -> list[Clue]:
    """The most telling first. One that left a single card is a moment of another kind."""
    found = []
    for at, (before, step) in enumerate(pairwise(steps), 1):
        for pet in pets:
            was, now = before.odds(pet) or 0, step.odds(pet) or 0
            if 1 < now < was:
                found.append(Clue(at, pet, was, now))
    return sorted(found, key=lambda clue: clue.now / clue.was)
