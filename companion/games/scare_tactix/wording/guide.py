"""The guide's orders for a Scare Tactix turn. The field is the face-up cards in the middle."""

from collections.abc import Sequence

from companion.games.scare_tactix.rules.deal import FIELD, GHOST_COST, HAND_LIMIT
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import GhostChanged, GhostJoined, Scared
from companion.games.scare_tactix.rules.orders import TurnMove, turn_so_far
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn
from companion.words import sentences, tr, trn


def orders(game: Game, turns: Sequence[ToldTurn], playing: Sequence[str]) -> Orders:
    player, following, taken_by = turn_so_far(game, turns, playing)
    if taken_by:
        lessons = [_lesson(move, game.target) for move in taken_by]
        return Orders(following, lessons, lead=_hand_limit(player), is_over=True)
    choices = [_scare(player, game.target), _draw(player), _buy(player), _sabotage(player)]
    spoiling = tr(
        "Got a card that spoils someone's move? Play it on their turn. You still get yours. "
        "Discard it, and the cards that it stopped."
    )
    note = sentences(spoiling, tr("Tell the app only if it stops a purchase."))
    lead = tr("{player} does just one of these.", player=player)
    return Orders(following, [], choices, lead, note)


def _hand_limit(player: str) -> str:
    return trn(
        "{player} keeps {count} card in hand at most, and discards the rest.",
        "{player} keeps {count} cards in hand at most, and discards the rest.",
        HAND_LIMIT,
        player=player,
    )


def _scare(player: str, target: int) -> Choice:
    how = (
        tr(
            "{player} picks a human from the field or from their hand. Humans are orange all over.",
            player=player,
        ),
        tr(
            "Add up the Fear Power in the bottom right corners of {player}'s ghosts. Add any "
            "enhancements played from the hand (white cards with an orange edge), and what the "
            "cards say about that kind of human.",
            player=player,
        ),
        tr("The total must reach the human's level. Not enough? Go back and pick another action."),
    )
    hint = tr("Its level is your points. First to {points} wins.", points=target)
    return Choice("scare", tr("Scare a human"), hint, how)


def _draw(player: str) -> Choice:
    how = (
        tr(
            "{player} takes 2 cards: from the pile, from the face-up field, or one from each.",
            player=player,
        ),
        tr("Taking a grey purchase card from the field? Then take only that card."),
        tr(
            "Fill the field back up to {number} at once. No pile left? Shuffle the discards.",
            number=FIELD,
        ),
        _hand_limit(player),
    )
    return Choice("draw", tr("Draw 2 cards"), tr("A good start, if you can't scare yet."), how)


def _buy(player: str) -> Choice:
    how = (
        tr(
            "{player} discards cards worth {cost} from their hand. "
            "A grey purchase card is worth what it says. Any other card is worth 1.",
            player=player,
            cost=GHOST_COST,
        ),
        tr(
            "{player} takes the top card of the ghost pile, and lays it face up with their team.",
            player=player,
        ),
        tr("If someone plays a card that stops it, there is no ghost, and the turn is over."),
    )
    hint = tr("It costs {cost}, and you pay with cards.", cost=GHOST_COST)
    return Choice("buy", tr("Buy a ghost"), hint, how)


def _sabotage(player: str) -> Choice:
    how = (
        tr(
            "{player} plays a card that weakens another player's ghost, and does what it says.",
            player=player,
        ),
        tr("A human can be used for its power in this way. Then it scores nothing."),
    )
    return Choice("sabotage", tr("Sabotage"), tr("Weaken a ghost, if you have a card for it."), how)


def _lesson(move: TurnMove, target: int) -> Lesson:
    match move:
        case Scared(player, level):
            keep = trn(
                "{player} keeps the human face up: {count} point.",
                "{player} keeps the human face up: {count} points.",
                level,
                player=player,
            )
            tidy = tr(
                "Discard any enhancements used, and fill the field back up to {number}.",
                number=FIELD,
            )
            goal = trn(
                "The first to {count} point wins.", "The first to {count} points wins.", target
            )
            power = tr("Some humans have a special power. Once scared, they only give points.")
            return Lesson("scare", sentences(keep, tidy), sentences(power, goal))
        case GhostJoined(player):
            order = tr(
                "{player} adds the ghost to their team. The cards that paid stay discarded.",
                player=player,
            )
            return Lesson(
                "buy", order, tr("More Fear Power scares bigger humans. One ghost a turn.")
            )
        case GhostChanged(player, power=power):
            order = tr(
                "{player}'s ghost has Fear Power {power} now. Discard the sabotage card.",
                player=player,
                power=power,
            )
            return Lesson("sabotage", order, tr("The app remembers it for the rest of the game."))
