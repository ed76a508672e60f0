"""What a player's secret monster can be, and why not. An ordinary card is any but a Unicorn."""

from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.moves import Exposed, Guess, Marked, Placed, Player
from companion.games.mystery_monster.rules.summing_up import Gist, Pattern, summary
from companion.games.mystery_monster.rules.tracker import Seen, Tracker
from companion.games.mystery_monster.wording.names import (
    beast_name,
    card_name,
    colour_in_sentence,
    sided,
)
from companion.words import Phrase, either, sentences, tr, trc, trn

_NO_FIT = {
    (True, False): Phrase("No ordinary card fits. {player} is a Unicorn, or a card was misplaced."),
    (True, True): Phrase(
        "No ordinary card fits. {player} is a Unicorn, or a card was misplaced, "
        "or one of your marks is wrong."
    ),
    (False, False): Phrase("No card fits, and no Unicorn is left, so a card was misplaced."),
    (False, True): Phrase(
        "No card fits, and no Unicorn is left, so a card was misplaced, "
        "or one of your marks is wrong."
    ),
}
"""By whether it may be a Unicorn, and whether the seat has marks."""


def no_fit(tracker: Tracker, victim: Player) -> str | None:
    found = tracker.warning(victim)
    return _NO_FIT[found](player=victim) if found else None


def why_not(tracker: Tracker, victim: Player, card: Card) -> str | None:
    match tracker.why_not(victim, card):
        case Guess(player, is_right=False):
            return tr("{player} guessed it, and was wrong.", player=player)
        case Guess(victim=owner):
            return tr("It was {player}'s monster.", player=owner)
        case Marked():
            return tr("You crossed it off.")
        case Placed(owner):
            return tr("It was played on {player}.", player=owner)
        case Exposed():
            return tr("It was face up in the middle.")
        case Seen(1):
            # The same words for a hand and a monster: a neighbour may be reading.
            return tr("You have seen it.")
        case Seen(2):
            return tr("You have seen both copies.")
        case Seen(n):
            return trn("You have seen all {count} copies.", "You have seen all {count} copies.", n)
    return None


def why_not_if(tracker: Tracker, victim: Player, card: Card, related_side: Side) -> str:
    move = tracker.why_not_if(victim, card, related_side)
    if move is None:
        return tr("Every card fits.")
    name, shared = card_name(move.card), move.card.shares(card)
    if shared is None:
        left = Phrase("{card} is not related, but it went left.")
        right = Phrase("{card} is not related, but it went right.")
        return sided(move.side, left, right, card=name)
    if shared == card.colour:
        left = Phrase("{card} is {colour} too, but it went left.")
        right = Phrase("{card} is {colour} too, but it went right.")
        return sided(move.side, left, right, card=name, colour=colour_in_sentence(shared))
    left = Phrase("{card} is {kind} too, but it went left.")
    right = Phrase("{card} is {kind} too, but it went right.")
    return sided(move.side, left, right, card=name, kind=beast_name(shared))


def summed_up(tracker: Tracker, victim: Player, reading: Side | None = None) -> str:
    found = summary(tracker, victim, reading)
    if found is None:
        return tr("No card lies beside {player} yet.", player=victim)
    gists, may_be_unicorn = found
    if not gists and may_be_unicorn:
        return tr("Only a Unicorn fits {player}.", player=victim)
    if not gists:
        return tr("No card fits {player}.", player=victim)
    if reading:
        said = _if_related(reading, gists[reading])
    elif None not in gists:
        # Translators: it follows "If left is related: red."
        right = tr("If right: {cards}.", cards=_in_short(gists[Side.RIGHT]))
        said = sentences(_if_related(Side.LEFT, gists[Side.LEFT]), right)
    elif gists[None].pattern is Pattern.NAMED:
        sure = Phrase("{player} is {cards}.")
        nearly = Phrase("{player} is {cards}, or else a Unicorn.")
        return (nearly if may_be_unicorn else sure)(player=victim, cards=_in_short(gists[None]))
    else:
        # Translators: {cards} is such as "red, or some Yeti".
        said = tr("{player}'s monster: {cards}.", player=victim, cards=_in_short(gists[None]))
    return sentences(said, tr("Or a Unicorn.") if may_be_unicorn else None)


def _if_related(side: Side, gist: Gist) -> str:
    if not gist.cards:
        left = Phrase("If left is related, no ordinary card fits.")
        return sided(side, left, Phrase("If right is related, no ordinary card fits."))
    # Translators: if related cards go on the left, the monster is {cards}: "red, or some Yeti".
    left = Phrase("If left is related: {cards}.")
    return sided(side, left, Phrase("If right is related: {cards}."), cards=_in_short(gist))


def _in_short(gist: Gist) -> str:
    """It stands alone after a colon, unless it only names cards."""
    colours, kinds = [*map(colour_in_sentence, gist.colours)], [*map(beast_name, gist.beasts)]
    match gist.pattern:
        case Pattern.NAMED:
            return either([*map(card_name, gist.cards)])
        case Pattern.COLOUR:
            return colours[0]
        case Pattern.BEAST:
            # Translators: that beast, in any colour.
            return trc("what a monster can be", "some {kind}", kind=kinds[0])
        case Pattern.COLOUR_OR_BEAST:
            # Translators: any card of that colour, or that beast in any colour.
            one = Phrase("{colour}, or some {kind}", "what a monster can be")
            return one(colour=colours[0], kind=kinds[0])
        case Pattern.COLOUR_AND_BEAST:
            # Translators: "red or blue, and some Yeti or Troll".
            both = Phrase("{colours}, and some {kinds}", "what a monster can be")
            return both(colours=either(colours), kinds=either(kinds))
        case Pattern.NONE_OF:
            # Translators: "anything but red, blue or Yeti". All of them are ruled out.
            return trc(
                "what a monster can be", "anything but {traits}", traits=either(colours + kinds)
            )
        case Pattern.COUNTED:
            return trn(
                "one of {count} ordinary card", "one of {count} ordinary cards", len(gist.cards)
            )
