"""Moves in words. A public move's words never name its secret card."""

from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Marked,
    Move,
    NextRound,
    Peeked,
    Refuted,
    Revealed,
    Showed,
)


def describe(move: Move, value: int | None, round: int) -> str:
    match move:
        case Dealt(player, cards):
            return f"{player}'s hand of {len(cards)} Pet Cards"
        case Drew(player, card):
            return f"{player} drew {card or 'a Pet Card'}"
        case Marked(_, card):
            return f"{card or 'A card'} crossed off"
        case Exposed(card, player):
            return f"{player} turned {card} face up" if player else f"{card} is face up"
        case Gave(giver, taker, pet):
            return f"{giver} gave {taker} a {pet}"
        case Showed(giver, taker, pet):
            return f"{giver} showed {taker} a {pet}"
        case Grabbed(giver, taker):
            return f"{taker} grabbed a card from {giver}"
        case HadNone(player, pet):
            return f"{player} has no {pet}"
        case Peeked(player, pet):
            return f"{player} peeked at the {pet}"
        case Guess():
            return describe_guess(move, value)
        case NextRound():
            return f"Round {round + 1} began"


def describe_guess(guess: Guess, value: int | None) -> str:
    said = f"{guess.player} guessed {guess.card}"
    points = f", {'+' if guess.is_right else '-'}{value}" if value else ""
    match guess.outcome:
        case Refuted(by):
            shown = f"{by} showed it" if by else "it was face up"
            return f"{said}: {shown}{points}, and {guess.player} misses a turn"
        case Revealed(card) if card != guess.card:
            return f"{said}: it was {card}{points}"
        case _:
            return f"{said}: right{points}"


def what_follows(guess: Guess) -> str:
    """What the guesser may do next, in a round that goes on."""
    if guess.is_right:
        return f"{guess.player} may guess again, or pass."
    if isinstance(guess.outcome, Refuted):
        return f"{guess.player} misses their next turn."
    return "Play moves to the next player."
