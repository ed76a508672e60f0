"""Warnings about what a Shady Pets player is entering. The player may go on all the same."""

from companion.games.shady_pets.rules.deal import DealDoubt, FaceUpCount, HandSize, InBoth
from companion.games.shady_pets.rules.flow import JustPeeked, LostTurn
from companion.games.shady_pets.wording.cards import card_name, the_pet
from companion.words import listed, tr, trn


def doubt_words(doubt: DealDoubt | LostTurn | JustPeeked | None) -> str | None:
    match doubt:
        case HandSize(picked, sizes) if len(sizes) > 1:
            return trn(
                "You picked {number}, but a hand has {least} to {count} Pet Cards.",
                "You picked {number}, but a hand has {least} to {count} Pet Cards.",
                sizes[-1],
                number=picked,
                least=sizes[0],
            )
        case HandSize(picked, sizes):
            return trn(
                "You picked {number}, but a hand has {count} Pet Card.",
                "You picked {number}, but a hand has {count} Pet Cards.",
                sizes[0],
                number=picked,
            )
        case FaceUpCount(entered, dealt):
            # Translators: both numbers count cards.
            return trn(
                "{number} entered, but this deal has {count} face up.",
                "{number} entered, but this deal has {count} face up.",
                dealt,
                number=entered,
            )
        case InBoth(cards):
            return trn(
                "{cards} can't be in your hand and face up too.",
                "{cards} can't be in your hand and face up too.",
                len(cards),
                cards=listed([card_name(card) for card in cards]),
            )
        case LostTurn(player):
            return tr("{player} lost a turn. Has it gone by?", player=player)
        case JustPeeked(player, pet):
            return tr(
                "{player} peeked at {pet}. Was that this turn?", player=player, pet=the_pet(pet)
            )
    return None
