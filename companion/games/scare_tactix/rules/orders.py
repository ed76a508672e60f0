"""What the guide tells the table in one turn, from what has been entered in it."""

from collections.abc import Sequence

from companion.games.scare_tactix.rules.deal import FIELD, GHOST_COST, GHOSTS_EACH, HAND_LIMIT
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import GhostChanged, GhostJoined, Scared
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn, next_in

_SPOILING = (
    "Got a card that spoils someone's move? Play it on their turn. You still get yours. "
    "Discard it, and the cards that it stopped."
)


def orders(game: Game, turns: Sequence[ToldTurn], playing: Sequence[str]) -> Orders:
    player, moves = turns[-1]
    following = next_in(game.players[::-1], player, playing)
    limit = f"{player} keeps {HAND_LIMIT} cards in hand at most, and discards the rest."
    if lessons := [lesson for move in moves if (lesson := _lesson(game, player, move))]:
        return Orders(following, lessons, lead=limit, is_over=True)
    scare = (
        f"{player} picks a human from the field or from their hand. Humans are orange all over.",
        f"Add up the Fear Power in the bottom right corners of {player}'s ghosts. Add any "
        "enhancements, the white cards, and what the cards say about that kind of human.",
        "The total must reach the human's level. Not enough? Go back and pick another action.",
    )
    draw = (
        f"{player} takes 2 cards: from the pile, from the face-up field, or one from each.",
        "Taking a grey purchase card from the field? Then take only that card.",
        f"Fill the field back up to {FIELD} at once. No pile left? Shuffle the discards.",
        limit,
    )
    buy = (
        f"{player} discards cards worth {GHOST_COST} from their hand. "
        "A grey purchase card is worth what it says. Any other card is worth 1.",
        f"{player} takes the top card of the ghost pile, and lays it face up with their team.",
        "If someone plays a card that stops it, there is no ghost, and the turn is over.",
    )
    sabotage = (
        f"{player} plays a card that weakens another player's ghost, and does what it says.",
        "A human can be used for its power in this way. Then it scores nothing.",
    )
    choices = [
        Choice(
            "scare",
            "Scare a human",
            f"Its level is your points. First to {game.target} wins.",
            scare,
        ),
        Choice("draw", "Draw 2 cards", "A good start, if you can't scare yet.", draw),
        Choice("buy", "Buy a ghost", f"It costs {GHOST_COST}, and you pay with cards.", buy),
        Choice("sabotage", "Sabotage", "Weaken a ghost, if you have a card for it.", sabotage),
    ]
    return Orders(following, [], choices, f"{player} does just one of these.", _SPOILING)


def _lesson(game: Game, player: str, move: object) -> Lesson | None:
    """For a move that takes this player's turn."""
    match move:
        case Scared(scarer, level) if scarer == player:
            order = (
                f"{player} keeps the human face up: {level} points. Discard any enhancements "
                f"used, and fill the field back up to {FIELD}."
            )
            why = f"Its power can't be used now. The first to {game.target} points wins."
            return Lesson("scare", order, why)
        case GhostJoined() if any(move is m for m in game.teams[player].joinings[GHOSTS_EACH:]):
            order = f"{player} adds the ghost to their team. The cards that paid stay discarded."
            return Lesson("buy", order, "More Fear Power scares bigger humans. One ghost a turn.")
        case GhostChanged(victim, power=power, is_swap=False) if victim != player:
            order = f"{victim}'s ghost has Fear Power {power} now. Discard the sabotage card."
            return Lesson("sabotage", order, "The app remembers it for the rest of the game.")
    return None
