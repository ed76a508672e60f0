"""What the guide tells the table in one turn of Mystery Monster."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.deal import FACE_UP
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Placed
from companion.games.mystery_monster.rules.orders import progress
from companion.games.mystery_monster.wording.names import card_name, sided
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn
from companion.words import Phrase, sentences, tr


def orders(game: Game, turns: Sequence[ToldTurn], playing: Sequence[str]) -> Orders:
    player, now = turns[-1].player, progress(game, turns[-1], playing)
    lessons = [_placed(game, player, now.given)] if now.given else []
    lessons += map(_guessed, now.guesses)
    if now.is_over:
        return Orders(now.following, lessons, is_over=True)
    choices = [*(_giving(player, other) for other in playing if other != player), _guessing(player)]
    return Orders(now.following, lessons, choices, tr("{player} does one of these.", player=player))


def _guessing(player: str) -> Choice:
    how = (
        tr(
            "{player} names one player's monster out loud: its colour and its beast.", player=player
        ),
        tr("That player says yes or no, with no fibbing. They show it only for a yes."),
        tr("Right: that player is out. Wrong: {player} is out. No card is given.", player=player),
    )
    return Choice("guess", tr("Guess a monster"), tr("If you are wrong, you are out!"), how)


def _giving(player: str, victim: str) -> Choice:
    how = (
        tr(
            "{player} gives {other} one card, from their hand or from the middle.",
            player=player,
            other=victim,
        ),
        tr("{player} lays it face up beside their monster, and doesn't say why.", player=victim),
        tr(
            "If it has the monster's colour or beast, it goes on the related side. "
            "If not, it goes on the other side."
        ),
        tr("Only a player whose own secret monster is a Unicorn may pick either side."),
    )
    label, hint = (
        tr("Give {player} a card", player=victim),
        tr("From your hand, or from the middle."),
    )
    return Choice(f"placed {victim}", label, hint, how, victim)


def _placed(game: Game, player: str, move: Placed) -> Lesson:
    order = tr(
        "If it came from {player}'s hand, {player} takes a card from the middle. "
        "Either way, fill the middle back up to {number} from the pile.",
        player=player,
        number=FACE_UP,
    )
    if game.draw_pile <= 1:
        order = sentences(order, tr("No pile left? Play from your hands until someone is out."))
    left, right = Phrase("{card} is on {player}'s left."), Phrase("{card} is on {player}'s right.")
    why = sentences(
        sided(move.side, left, right, card=card_name(move.card), player=move.victim),
        tr("One side is for related cards. Only {player} knows which.", player=move.victim),
        tr("Tap Tracker to see what the monster can be."),
    )
    return Lesson(f"placed {move.victim}", order, why)


def _guessed(guess: Guess) -> Lesson:
    order = tr(
        "{player} is out, and shuffles all their cards and puts them under the pile.",
        player=guess.loser,
    )
    why = tr("That is their monster, their hand, and the cards on both sides.")
    return Lesson("guess", order, why)
