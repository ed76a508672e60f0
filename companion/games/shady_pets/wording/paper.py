"""The Shady Pets sheet that can be printed."""

from collections.abc import Sequence

from companion.games.shady_pets.rules.cards import NUMBERS, Pet
from companion.games.shady_pets.rules.options import Options
from companion.games.shady_pets.wording.cards import pet_name
from companion.table.game.history_hooks import Grid
from companion.words import sentences, tr

ROUNDS_ON_PAPER = range(1, 5)


def paper(players: Sequence[str], options: Options) -> list[Grid]:
    pets = [pet_name(pet) for pet in Pet]
    cards = [[str(number)] * len(pets) for number in NUMBERS]
    rounds = [tr("Round {round}", round=number) for number in ROUNDS_ON_PAPER]
    scoring = sentences(
        tr("A guess is worth 5, then 10, then 15, then 20, as the holders open."),
        tr("A wrong guess costs no points.")
        if options.free_guesses
        else tr("A wrong guess loses that much."),
        tr("First to {points} wins.", points=options.play_to)
        if options.play_to
        else tr("The top score wins."),
    )
    scores = Grid(tr("Scores"), ["", *players], [[row] for row in (*rounds, tr("Total"))], scoring)
    note = tr("Cross off each card you see.")
    return [scores, *(Grid(round, pets, cards, note, is_small=True) for round in rounds)]
