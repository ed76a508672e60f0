"""Mystery Monster's sheet to print: a grid of the deck for each player."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.options import Options
from companion.games.mystery_monster.wording.names import beast_name, colour_name
from companion.table.game.history_hooks import Grid
from companion.words import tr

MAX_BOXES = 1000


def paper(players: Sequence[str], options: Options) -> list[Grid]:
    deck = options.deck
    colours: list[str | None] = [*deck.colours]
    if any(card.colour is None for card in deck):
        colours.append(None)
    if len(colours) * len(deck.beasts) > MAX_BOXES:
        raise ValueError(tr("This deck has too many kinds of card to fit on paper."))
    columns = ["", *(colour_name(colour) if colour else tr("No colour") for colour in colours)]
    rows = [
        [beast_name(beast), *("" if Card(colour, beast) in deck else "X" for colour in colours)]
        for beast in deck.beasts
    ]
    note, is_small = tr("Cross off what it can't be."), len(columns) <= 8
    return [
        Grid(tr("Monster of {player}", player=player or "_" * 12), columns, rows, note, is_small)
        for player in players
    ]
