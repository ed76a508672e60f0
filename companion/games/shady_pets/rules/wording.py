"""Moves in words. A public move's words never name its secret card."""

from collections.abc import Sequence

from companion.games.shady_pets.rules.action_cards import instruction
from companion.games.shady_pets.rules.chain import ActionCard, Outcome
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
    Reacted,
    Refuted,
    Revealed,
    Showed,
    Skipped,
    Timed,
)
from companion.table.game.turns import Turn


def describe(move: Move, value: int | None = None, round: int = 1) -> str:
    match move:
        case Turn():
            return str(move)
        case Skipped(player):
            return f"{player}'s lost turn has gone by"
        case Timed():
            return "The timer was started"
        case Reacted():
            return reaction_name(move)
        case Played():
            return _describe_played(move)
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


def _describe_played(move: Played) -> str:
    spoilers = (reaction_name(card) for card in move.ending or ())
    chosen = [
        card_name(move) if move.action or move.player else None,
        move.other and f"with {move.other}",
        move.pet and f"a {move.pet}",
        {True: "it says +2", False: "it doesn't say +2", None: None}[move.is_double],
    ]
    return sentence(", ".join(filter(None, [*chosen, *spoilers])) or "an Action Card")


def sentence(words: str) -> str:
    """With a capital, unless it begins with a name, which stays as it was typed."""
    is_ours = words.startswith(("a ", "an ", "the ", "it ", "with ", "everyone "))
    return words[:1].upper() + words[1:] if is_ours else words


def card_name(card: ActionCard | Played) -> str:
    if card.player:
        return f"{card.player}'s {card.action.label if card.action else 'card'}"
    return f"the {card.action.label}" if card.action else "an Action Card"


def reaction_name(card: Reacted) -> str:
    whose = f"{card.player}'s " if card.player else ""
    return f"{whose}{card.reaction.label}{' (late)' * card.is_late}"


def verdict(card: ActionCard) -> str:
    if card.outcome is Outcome.BLOCKED and (blocker := card.standing[0].player):
        return f"{blocker} blocks it"
    return f"{card.user} steals it" if card.steal and card.user else f"It {card.outcome.value}"


def story(card: ActionCard, players: Sequence[Player]) -> str:
    """An Action Card and all that came of it, or else what it tells the table to do."""
    said = card_name(card)
    if card.outcome is Outcome.BLOCKED:
        said = f"{said} was blocked"
    elif card.steal:
        said = f"{card.user} stole {said}" if card.user else f"{said} was stolen"
    if late := next((reacted for reacted in card.standing if reacted.is_late), None):
        said += f" (a {late.reaction.label} was late)"
    done = ", ".join(map(describe, card.effects)) or instruction(card, players)
    return sentence(f"{said}: {done}" if done else said)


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
