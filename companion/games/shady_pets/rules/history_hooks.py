"""Shady Pets in history, and on paper."""

from collections.abc import Iterator, Sequence

from companion.games.shady_pets.rules.cards import NUMBERS, Pet, read_card
from companion.games.shady_pets.rules.facts import Found
from companion.games.shady_pets.rules.game import VALUES, Game
from companion.games.shady_pets.rules.moves import Guess, Move
from companion.games.shady_pets.rules.options import Options
from companion.table.game.history_hooks import Grid, HistoryHooks

ROUNDS_ON_PAPER = range(1, 5)


def _paper(players: Sequence[str], options: Options) -> list[Grid]:
    pets = [pet.title() for pet in Pet]
    cards = [[str(number)] * len(pets) for number in NUMBERS]
    goal = f"First to {options.play_to} wins." if options.play_to else "The top score wins."
    wrong = "A wrong guess loses that much."
    if options.free_guesses:
        wrong = "A wrong guess costs no points."
    scores = Grid(
        "Scores",
        ["", *players],
        [*([f"Round {number}"] for number in ROUNDS_ON_PAPER), ["Total"]],
        f"A guess is worth {', then '.join(map(str, VALUES))}, as the holders open. {wrong} {goal}",
    )
    sheets = (
        Grid(f"Round {n}", pets, cards, "Cross off each card you see.", is_small=True)
        for n in ROUNDS_ON_PAPER
    )
    return [scores, *sheets]


def _highlights(game: Game) -> Iterator[Found]:
    guesses = (made for round in game.rounds for made in round.guesses)
    right = [(guess, value) for guess, value in guesses if guess.is_right]
    if right:
        yield Found(*max(reversed(right), key=lambda made: made[1]))


HISTORY_HOOKS = HistoryHooks[Move, Options, Game](
    badge=("shady_pets/dog", "#E5594F"),
    scores=lambda game: game.scores,
    guess=lambda move: (move.player, move.is_right) if isinstance(move, Guess) else None,
    card_key=lambda text, options: read_card(text, options.colours).key,
    highlights=_highlights,
    paper=_paper,
)
