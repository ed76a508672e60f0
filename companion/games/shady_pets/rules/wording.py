"""Moves in words. A public move's words never name its secret card."""

from collections.abc import Sequence

from companion.games.shady_pets.rules.action_cards import instruction
from companion.games.shady_pets.rules.moves import (
    Dealt,
    Drew,
    Exposed,
    Gave,
    Grabbed,
    Guess,
    HadNone,
    Holds,
    Marked,
    Move,
    NextRound,
    Peeked,
    Pencilled,
    Played,
    Player,
    Refuted,
    Revealed,
    Showed,
)
from companion.table.game.turns import GoesFirst, TurnGiven, describe_turn


def describe(move: Move, value: int | None, round: int, players: Sequence[Player]) -> str:
    match move:
        case GoesFirst() | TurnGiven():
            return describe_turn(move)
        case Played():
            return describe_played(move, players)
        case Dealt(player, cards):
            return f"{player}'s hand of {len(cards)} Pet Cards"
        case Holds(player, cards):
            return f"{player} holds {len(cards)} Pet Cards now"
        case Pencilled(_, card, note, other):
            return f"A note on {card}: {note.replace('_', ' ')} {other or ''}".rstrip()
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


def describe_played(card: Played, players: Sequence[Player]) -> str:
    said = f"{card.player} played {card.action.label if card.action else 'an Action Card'}"
    if card.is_blocked:
        return f"{said}, and it was blocked"
    said += f", and {card.thief} stole it" if card.thief else ""
    return f"{said}: {instruction(card, players)}" if card.action else said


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
