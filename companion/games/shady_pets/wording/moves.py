"""Shady Pets moves in words, mostly lines of the log. They never name a secret card."""

from collections.abc import Sequence

from companion.games.shady_pets.rules.action_cards import Step, partner
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.chain import ActionCard, Outcome
from companion.games.shady_pets.rules.moves import (
    Action,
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
    Note,
    Peeked,
    Pencilled,
    Played,
    Player,
    Reacted,
    Reaction,
    Refuted,
    Revealed,
    Showed,
    Skipped,
    Timed,
)
from companion.games.shady_pets.rules.sheet import Crossing, Why
from companion.games.shady_pets.wording.cards import a_pet, card_name, the_pet, with_meaning
from companion.table.game.turns import Turn
from companion.words import Phrase, commas, tr, trc, trn

_HAS_NONE = {
    Pet.DOG: Phrase("{player} has no dog"),
    Pet.CAT: Phrase("{player} has no cat"),
    Pet.HAMSTER: Phrase("{player} has no hamster"),
    Pet.REPTILE: Phrase("{player} has no reptile"),
}
_CHOSEN = {
    Pet.DOG: Phrase("A dog", "the kind that was asked for"),
    Pet.CAT: Phrase("A cat", "the kind that was asked for"),
    Pet.HAMSTER: Phrase("A hamster", "the kind that was asked for"),
    Pet.REPTILE: Phrase("A reptile", "the kind that was asked for"),
}
_NOTES = {
    Note.SHOWN_BY: Phrase("A note on {card}: shown by {other}"),
    Note.SHOWN_TO: Phrase("A note on {card}: shown to {other}"),
    Note.MINE: Phrase("A note on {card}: mine"),
    Note.GONE: Phrase("A note on {card}: gone"),
    Note.UNSURE: Phrase("A note on {card}: unsure"),
}
_WHYS = {
    Why.DEALT: Phrase("it was dealt to you", "follows a card's name"),
    Why.HELD: Phrase("you have held it", "follows a card's name"),
    Why.CAME: Phrase("it came into your hand", "follows a card's name"),
    Why.LEFT: Phrase("it has left your hand", "follows a card's name"),
    Why.DREW: Phrase("you drew it", "follows a card's name"),
    Why.MARKED: Phrase("you crossed it off", "follows a card's name"),
    Why.GIVEN_TO: Phrase("you gave it to {player}", "follows a card's name"),
    Why.GIVEN_BY: Phrase("{player} gave it to you", "follows a card's name"),
    Why.SHOWN_TO: Phrase("you showed {player}", "follows a card's name"),
    Why.SHOWN_BY: Phrase("{player} showed you", "follows a card's name"),
    Why.GRABBED_BY: Phrase("{player} grabbed it from you", "follows a card's name"),
    Why.GRABBED_FROM: Phrase("you took it from {player}", "follows a card's name"),
    Why.GUESSED: Phrase("it was shown when {player} guessed it", "follows a card's name"),
    Why.TURNED_UP: Phrase("{player} turned it face up", "follows a card's name"),
    Why.ON_THE_TABLE: Phrase("it is face up on the table", "follows a card's name"),
    # Translators: this card is ruled out, because the Mystery Pet was another one.
    Why.WAS_ANOTHER: Phrase("it was {card}", "follows a card's name"),
    Why.WAS_THE_ONE: Phrase("it was the Mystery Pet", "follows a card's name"),
}


def describe(move: Move, value: int | None = None, round: int = 1) -> str:
    match move:
        case Turn():
            return str(move)
        case Skipped(player):
            return tr("{player}'s lost turn has gone by", player=player)
        case Timed():
            return tr("The timer was started")
        case Reacted():
            return reaction_name(move, has_meaning=True)
        case Played():
            return _describe_played(move)
        case Dealt(player, cards):
            return trn(
                "{player}'s hand of {count} Pet Card",
                "{player}'s hand of {count} Pet Cards",
                len(cards),
                player=player,
            )
        case Holds(player, cards):
            return trn(
                "{player} holds {count} Pet Card now",
                "{player} holds {count} Pet Cards now",
                len(cards),
                player=player,
            )
        case Pencilled(_, card, note, other):
            return _NOTES[note](card=card_name(card), other=other or "").rstrip()
        case Drew(player, PetCard() as card):
            return tr("{player} drew {card}", player=player, card=card_name(card))
        case Drew(player):
            return tr("{player} drew a Pet Card", player=player)
        case Marked(_, PetCard() as card):
            return tr("{card} crossed off", card=card_name(card))
        case Marked():
            return tr("A card crossed off")
        case Exposed(card, str() as player):
            return tr("{player} turned {card} face up", player=player, card=card_name(card))
        case Exposed(card):
            return tr("{card} is face up", card=card_name(card))
        case Gave(giver, taker, pet):
            return tr("{giver} gave {taker} {pet}", giver=giver, taker=taker, pet=a_pet(pet))
        case Showed(giver, taker, pet):
            return tr("{giver} showed {taker} {pet}", giver=giver, taker=taker, pet=a_pet(pet))
        case Grabbed(giver, taker):
            return tr("{taker} grabbed a card from {giver}", giver=giver, taker=taker)
        case HadNone(player, pet):
            return _HAS_NONE[pet](player=player)
        case Peeked(player, pet):
            return tr("{player} peeked at {pet}", player=player, pet=the_pet(pet))
        case Guess():
            return describe_guess(move, value)
        case NextRound():
            return tr("Round {round} began", round=round + 1)


def _describe_played(move: Played) -> str:
    """A list, of which only the first item has a capital."""
    said = [played_title(move, has_meaning=True)] if move.action or move.player else []
    if other := move.other:
        # Translators: the other player whom an Action Card picks.
        said.append(tr("with {other}", other=other) if said else tr("With {other}", other=other))
    if move.pet:
        said.append(a_pet(move.pet) if said else _CHOSEN[move.pet]())
    if move.is_double:
        # Translators: some Grab Bag cards have +2 printed on them.
        said.append(tr("it says +2") if said else tr("It says +2"))
    elif move.is_double is not None:
        said.append(tr("it doesn't say +2") if said else tr("It doesn't say +2"))
    spoilers = (reaction_name(card, has_meaning=True) for card in move.ending or ())
    return commas([*said, *spoilers]) or played_title(move)


def _label(card: Action | Reaction, has_meaning: bool) -> str:
    return with_meaning(card) if has_meaning else card.label


def played_title(card: ActionCard | Played, *, has_meaning: bool = False) -> str:
    """On its own, or at the start of a sentence."""
    name = card.action and _label(card.action, has_meaning)
    if card.player and name:
        return trc("title or subject", "{player}'s {card}", player=card.player, card=name)
    if card.player:
        return trc("title or subject", "{player}'s card", player=card.player)
    if name:
        return trc("title or subject", "The {card}", card=name)
    return trc("title or subject", "An Action Card")


def played_name(card: ActionCard | Played, *, has_meaning: bool = False) -> str:
    """Inside a sentence, as what is stolen or answered."""
    name = card.action and _label(card.action, has_meaning)
    if card.player and name:
        return trc("direct object", "{player}'s {card}", player=card.player, card=name)
    if card.player:
        return trc("direct object", "{player}'s card", player=card.player)
    if name:
        return trc("direct object", "the {card}", card=name)
    return trc("direct object", "an Action Card")


def reaction_name(card: Reacted, *, has_meaning: bool = False) -> str:
    name = _label(card.reaction, has_meaning)
    if card.player:
        name = trc("title or subject", "{player}'s {card}", player=card.player, card=name)
    # Translators: the card was played after the timer had run out.
    return tr("{card} (late)", card=name) if card.is_late else name


def verdict(card: ActionCard) -> str:
    if card.outcome is Outcome.BLOCKED:
        if blocker := card.standing[0].player:
            return trc("of an Action Card", "{player} blocks it", player=blocker)
        return trc("of an Action Card", "It is blocked")
    if card.outcome is Outcome.WORKS:
        return trc("of an Action Card", "It works")
    if card.user:
        return trc("of an Action Card", "{player} steals it", player=card.user)
    return trc("of an Action Card", "It is stolen")


def story(card: ActionCard, players: Sequence[Player], *, has_meaning: bool = True) -> str:
    """An Action Card and all that came of it, or else what it tells the table to do."""
    said = played_title(card, has_meaning=has_meaning)
    if card.outcome is Outcome.BLOCKED:
        said = tr("{card} was blocked", card=said)
    elif card.steal and card.user:
        stolen = played_name(card, has_meaning=has_meaning)
        said = tr("{player} stole {card}", player=card.user, card=stolen)
    elif card.steal:
        said = tr("{card} was stolen", card=said)
    if late := next((reacted for reacted in card.standing if reacted.is_late), None):
        said = tr("{entry} (a {card} was late)", entry=said, card=late.reaction.label)
    done = commas(map(describe, card.effects)) or _after_a_colon(card, players)
    return tr("{subject}: {detail}", subject=said, detail=done) if done else said


def _after_a_colon(card: ActionCard, players: Sequence[Player]) -> str:
    if card.user and card.action is Action.EXPOSE:
        return tr("everyone but {player} turns a Pet Card face up", player=card.user)
    if card.user and card.action is Action.WILD_ASS and card.pet:
        return tr("everyone gives {player} {pet}", player=card.user, pet=a_pet(card.pet))
    return instruction(card, players)


def instruction(card: ActionCard, players: Sequence[Player]) -> str:
    """What to do. It is empty unless the table has said which card it is, and whose power."""
    user, other, pet = card.user, partner(card, players), a_pet(card.pet)
    if user is None:
        return ""
    match card.action:
        case Action.AMBUSH if card.pet:
            return tr("{giver} gives {taker} {pet}", giver=other, taker=user, pet=pet)
        case Action.AMBUSH:
            return tr("{giver} gives {taker} the pet on the card", giver=other, taker=user)
        case Action.AMPLIFY:
            return tr("{player} draws 4 cards", player=user)
        case Action.DRAW_2:
            return tr("{player} draws 2 cards", player=user)
        case Action.EXPOSE:
            return tr("Everyone but {player} turns a Pet Card face up", player=user)
        case Action.GRAB_BAG if other and card.is_double:
            return tr("{taker} grabs 2 cards from {giver}", taker=user, giver=other)
        case Action.GRAB_BAG if other:
            return tr("{taker} grabs a card from {giver}", taker=user, giver=other)
        case Action.GRAB_BAG if card.is_double:
            return tr("{taker} grabs 2 cards from anyone", taker=user)
        case Action.GRAB_BAG:
            return tr("{taker} grabs a card from anyone", taker=user)
        case Action.SHOWTIME if other:
            return tr(
                "{player} and {other} show each other {pet}", player=user, other=other, pet=pet
            )
        case Action.SHOWTIME:
            return tr("{player} picks a player and a pet", player=user)
        case Action.SNEAK_PEEK:
            return step_words(Step(card.id, card.action, user), card.pet)
        case Action.WILD_ASS if card.pet:
            return tr("Everyone gives {player} {pet}", player=user, pet=pet)
        case Action.WILD_ASS:
            return tr("{player} asks everyone for one pet", player=user)
    return ""


def step_words(step: Step, pet: Pet | None) -> str:
    player, taker = step.player, step.taker
    match step.action:
        case Action.EXPOSE:
            return tr("{player} turns a Pet Card face up", player=player)
        case Action.SNEAK_PEEK if pet:
            return tr("{player} peeks at {pet}", player=player, pet=the_pet(pet))
        case Action.SNEAK_PEEK:
            return tr("{player} peeks at a Mystery Pet", player=player)
        case Action.GRAB_BAG:
            return tr("{taker} grabs a card from {giver}", taker=taker, giver=player)
        case Action.SHOWTIME:
            return tr("{giver} shows {taker} {pet}", giver=player, taker=taker, pet=a_pet(pet))
    return tr("{giver} gives {taker} {pet}", giver=player, taker=taker, pet=a_pet(pet))


def describe_guess(guess: Guess, value: int | None) -> str:
    player = guess.player
    points = f"{'+' if guess.is_right else '-'}{value}" if value else None
    # Translators: the last item of a list that tells what came of a wrong guess.
    missed = tr("and {player} misses a turn", player=player)
    match guess.outcome:
        case Refuted(str() as by):
            came = [trc("of a guessed card", "{player} showed it", player=by), points, missed]
        case Refuted():
            came = [trc("of a guessed card", "it was face up"), points, missed]
        case Revealed(card) if card != guess.card:
            came = [trc("follows a card's name", "it was {card}", card=card_name(card)), points]
        case _:
            came = [trc("of a guessed card", "right"), points]
    said = tr("{player} guessed {card}", player=player, card=card_name(guess.card))
    return tr("{subject}: {detail}", subject=said, detail=commas(came))


def crossing_words(crossing: Crossing) -> str:
    """Why a card is crossed off. It follows the card's name and a colon."""
    answer = crossing.answer and card_name(crossing.answer)
    return _WHYS[crossing.why](player=crossing.player, card=answer)
