"""What the guide tells the table in one turn, from what has been entered in it."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.deal import FACE_UP
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Placed
from companion.table.game.turns import Choice, Lesson, Orders, ToldTurn, next_in


def orders(game: Game, turns: Sequence[ToldTurn], playing: Sequence[str]) -> Orders:
    player, moves = turns[-1]
    clockwise = next_in(game.players, player, playing)
    # A card on the player's own side is a late entry from the turn before.
    given = [move for move in moves if isinstance(move, Placed) and move.victim != player]
    guesses = [move for move in moves if isinstance(move, Guess)]
    lessons = [*(_placed(game, player, move) for move in given[-1:]), *map(_guessed, guesses)]
    if given and game.options.victim_plays_next:
        victim = given[-1].victim
        return Orders(victim if victim in playing else None, lessons, is_over=True)
    if given or player not in playing or any(guess.player == player for guess in guesses):
        return Orders(clockwise, lessons, is_over=True)
    how = (
        f"{player} names one player's monster out loud: its colour and its beast.",
        "That player says yes or no, with no fibbing. They show it only for a yes.",
        f"Right: that player is out. Wrong: {player} is out. No card is given.",
    )
    return Orders(
        None if game.options.victim_plays_next else clockwise,
        lessons,
        [
            *(_giving(player, victim) for victim in playing if victim != player),
            Choice("guess", "Guess a monster", "If you are wrong, you are out!", how),
        ],
        f"{player} does one of these.",
    )


def _giving(player: str, victim: str) -> Choice:
    how = (
        f"{player} gives {victim} one card, from their hand or from the middle.",
        f"{victim} lays it face up beside their monster, and doesn't say why.",
        "If it has the monster's colour or beast, it goes on the related side. "
        "If not, it goes on the other side.",
        "Only a player whose monster is a Unicorn may pick either side.",
    )
    hint = "From your hand, or from the middle."
    return Choice(f"placed {victim}", f"Give {victim} a card", hint, how, victim)


def _placed(game: Game, player: str, move: Placed) -> Lesson:
    order = (
        f"If it came from {player}'s hand, {player} takes a card from the middle. "
        f"Either way, fill the middle back up to {FACE_UP} from the pile."
    )
    why = (
        f"{move.card} is on {move.victim}'s {move.side}. One side is for related cards. "
        f"Only {move.victim} knows which. Tap Tracker to see what the monster can be."
    )
    if game.draw_pile <= 1:
        order += " No pile left? Play from your hands until someone is out."
    return Lesson(f"placed {move.victim}", order, why)


def _guessed(guess: Guess) -> Lesson:
    order = f"{guess.loser} is out, and shuffles all their cards and puts them under the pile."
    return Lesson("guess", order, "That is their monster, their hand, and the cards on both sides.")
