"""What the guide says to a new table in a turn of Shady Pets."""

from collections.abc import Sequence

from companion.games.shady_pets.rules.action_cards import partner
from companion.games.shady_pets.rules.chain import ActionCard
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Action, Exposed, Reaction, Refuted
from companion.games.shady_pets.rules.orders import (
    Event,
    OnCard,
    Scored,
    Stage,
    Stands,
    turn_so_far,
)
from companion.games.shady_pets.wording.cards import a_pet, card_name, with_meaning
from companion.games.shady_pets.wording.moves import played_name
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn
from companion.words import Phrase, tr, trc, trn

_WHYS = {
    Action.AMBUSH: Phrase("The pet is passed face down. If {other} has none, {other} says so."),
    Action.AMPLIFY: Phrase("Keep them for later turns."),
    Action.DRAW_2: Phrase("Keep them for later turns."),
    Action.EXPOSE: Phrase("Each chooses which. Those cards stay on the table."),
    Action.GRAB_BAG: Phrase(
        "{player} picks who, and keeps what comes. A card that says +2 takes two."
    ),
    Action.SHOWTIME: Phrase(
        "{player} picks who, and a kind, like dogs. Both keep their cards. If only one has that "
        "kind, that one still shows it."
    ),
    Action.SNEAK_PEEK: Phrase(
        "That card is the answer, so don't cross it off. Put it back, face down. {player} can't "
        "guess it until a later turn."
    ),
    Action.WILD_ASS: Phrase(
        "{player} names a kind, like dogs. Each picks a card, or says they have none."
    ),
}


def orders(game: Game, turns: Sequence[ToldTurn], counting: ActionCard | None) -> Orders:
    turn, player = turn_so_far(game, turns, counting), turns[-1].player
    lessons = [_lesson(event, game.players) for event in turn.events]
    told = Orders(turn.following, lessons, is_over=turn.is_over, closing=turn.closing)
    match turn.stage:
        case Stage.MISSED:
            lost = tr("{player} guessed wrong, so draws nothing and plays nothing.", player=player)
            return told._replace(lessons=[Lesson("lost", lost)], is_missed=True)
        case Stage.CHOOSING:
            lead = tr(
                "Not guessing? {player} draws 1 card from the Draw Pile, and then:", player=player
            )
            notes = [tr("No Draw Pile left? Shuffle the played Action Cards.")]
            if game.deal.in_draw_pile:
                notes.insert(0, tr("Drew a Pet Card? Cross it off on your sheet."))
            return told._replace(
                choices=_choices(game), lead=lead, lead_at=1, note="\n".join(notes)
            )
        case Stage.MAY_GUESS_AGAIN:
            # Translators: Next is the button that goes on to the next turn.
            hint = tr("Or pass, with Next. Don't draw.")
            return told._replace(choices=[Choice("guess", tr("Guess another"), hint)])
        case Stage.SHOWING:
            return told._replace(note=tr("Whoever sees a Pet Card crosses it off."))
    return told


def _choices(game: Game) -> list[Choice]:
    worth = trn(
        "Say it aloud, like Dog 7, for {count} point. It takes your turn.",
        "Say it aloud, like Dog 7, for {count} points. It takes your turn.",
        game.round.next_value or 0,
    )
    return [
        Choice("guess", tr("Know a Mystery Pet? Guess it"), worth),
        Choice("action", tr("Play an Action Card"), tr("See what each one does.")),
        Choice("face_up", tr("Turn a Pet Card face up"), tr("Then draw one more card.")),
    ]


def _lesson(event: Event, players: Sequence[str]) -> Lesson:
    match event:
        case Scored():
            return _guess_lesson(event)
        case Exposed(turned, player):
            why = tr(
                "{card} stays on the table. It can't be the Mystery Pet.", card=card_name(turned)
            )
            return Lesson("face_up", tr("{player} draws one more card.", player=player), why)
        case OnCard(Stands.COUNTING, card):
            return _wait_lesson(card)
        case OnCard(Stands.BLOCKED):
            order = tr(
                "A {card} stopped the card, so nothing happens.", card=with_meaning(Reaction.NO_WAY)
            )
            return Lesson(
                "no_way", order, tr("All the cards that were played stay on the Play Pile.")
            )
        case OnCard(Stands.STOLEN, card):
            order = tr("Who stole its power?")
            if card.user:
                order = tr("{player} stole its power.", player=card.user)
            why = tr(
                "Only one {card} a turn. The turn order stays.", card=with_meaning(Reaction.FACIAL)
            )
            return Lesson("facial", order, why)
    return card_lesson(event.card, players)


def _wait_lesson(card: ActionCard) -> Lesson:
    answers = {"no_way": with_meaning(Reaction.NO_WAY), "facial": with_meaning(Reaction.FACIAL)}
    order = tr("Wait! Anyone may answer it with a {no_way} or {facial} card.", **answers)
    if card.player and card.action:
        order = tr(
            "Wait! Anyone may answer {card} with a {no_way} or {facial} card.",
            card=played_name(card, has_meaning=True),
            **answers,
        )
    why = tr(
        "No Way stops the last card, even a No Way. "
        "Facial steals the power of this turn's Action Card."
    )
    return Lesson("wait", order, why)


def card_lesson(card: ActionCard, players: Sequence[str]) -> Lesson:
    """What its user does. The table must have said which card it is, and whose power."""
    assert card.action
    other = partner(card, players)
    why = _WHYS[card.action](player=card.user, other=other)
    return Lesson(card.action, _order(card, other), why)


def _order(card: ActionCard, other: str | None) -> str:
    user, pet = card.user, a_pet(card.pet) if card.pet else trc("direct object", "one pet")
    match card.action:
        case Action.AMBUSH if card.pet:
            return tr(
                "{giver} gives {taker} {pet}. {giver} chooses which.",
                giver=other,
                taker=user,
                pet=pet,
            )
        case Action.AMBUSH:
            return tr(
                "{giver} gives {taker} one pet of the kind on the card. {giver} chooses which.",
                giver=other,
                taker=user,
            )
        case Action.AMPLIFY:
            return tr("{player} draws 4 more cards.", player=user)
        case Action.DRAW_2:
            return tr("{player} draws 2 more cards.", player=user)
        case Action.EXPOSE:
            return tr("Everyone but {player} turns one Pet Card face up.", player=user)
        case Action.GRAB_BAG if other and card.is_double:
            return tr(
                "{taker} takes 2 cards from {giver}, without looking.", taker=user, giver=other
            )
        case Action.GRAB_BAG if other:
            return tr(
                "{taker} takes a card from {giver}, without looking.", taker=user, giver=other
            )
        case Action.GRAB_BAG if card.is_double:
            return tr("{taker} takes 2 cards from another player, without looking.", taker=user)
        case Action.GRAB_BAG:
            return tr("{taker} takes a card from another player, without looking.", taker=user)
        case Action.SHOWTIME if other:
            return tr(
                "{player} and {other} secretly show each other {pet}.",
                player=user,
                other=other,
                pet=pet,
            )
        case Action.SHOWTIME:
            return tr(
                "{player} and another player secretly show each other {pet}.", player=user, pet=pet
            )
        case Action.SNEAK_PEEK:
            return tr("{player} secretly looks inside one holder.", player=user)
    return tr("Everyone gives {player} {pet}, face down.", player=user, pet=pet)


def _guess_lesson(scored: Scored) -> Lesson:
    guess, value = scored
    player = guess.player
    if isinstance(guess.outcome, Refuted):
        why = tr(
            "Put {card} face up on the table. The holder stays shut.", card=card_name(guess.card)
        )
        order = trn(
            "{player} loses {count} point, and their next turn.",
            "{player} loses {count} points, and their next turn.",
            value,
            player=player,
        )
        free = tr("{player} loses their next turn, but no points.", player=player)
        return Lesson("lost", order if value else free, why)
    why = tr(
        "Stand {card} face up in its holder. The next guess is worth more. "
        "The round ends when all 4 are open.",
        card=card_name(guess.outcome.card),
    )
    if guess.is_right:
        order = trn(
            "{player} wins {count} point, and may guess again.",
            "{player} wins {count} points, and may guess again.",
            value,
            player=player,
        )
        return Lesson("right", order, why)
    order = trn(
        "{player} loses {count} point. The turn is over.",
        "{player} loses {count} points. The turn is over.",
        value,
        player=player,
    )
    free = tr("{player} loses no points. The turn is over.", player=player)
    return Lesson("opened", order if value else free, why)
