"""Mystery Monster in history, and on paper."""

from collections.abc import Sequence

from companion.games.mystery_monster.rules.cards import Card, titled
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Move
from companion.games.mystery_monster.rules.options import Options
from companion.table.history_hooks import Grid, HistoryHooks

MAX_BOXES = 1000


def _paper(players: Sequence[str], options: Options) -> list[Grid]:
    deck = options.deck
    colours: list[str | None] = [*deck.colours]
    if any(card.colour is None for card in deck):
        colours.append(None)
    if len(colours) * len(deck.beasts) > MAX_BOXES:
        raise ValueError("This deck has too many kinds of card to fit on paper.")
    columns = ["", *(titled(colour or "no colour") for colour in colours)]
    rows = [
        [titled(beast), *("" if Card(colour, beast) in deck else "X" for colour in colours)]
        for beast in deck.beasts
    ]
    note, is_small = "Cross off what it can't be.", len(columns) <= 8
    return [
        Grid(f"Monster of {player or '_' * 12}", columns, rows, note, is_small)
        for player in players
    ]


HISTORY_HOOKS = HistoryHooks[Move, Options, Game](
    badge=("mystery_monster/monster", "#4CAF6A"),
    guess=lambda move: (move.player, move.is_right) if isinstance(move, Guess) else None,
    card_key=lambda text, options: options.deck.read(text).key,
    paper=_paper,
    record_options=lambda options: {"deck": [card.key for card in options.deck.copies.elements()]},
)
