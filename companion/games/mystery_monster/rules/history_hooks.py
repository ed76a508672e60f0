"""Mystery Monster in history, and on paper."""

from collections.abc import Iterator, Sequence

from companion.games.mystery_monster.rules.cards import Card, titled
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Guess, Move
from companion.games.mystery_monster.rules.options import Options
from companion.table.game.history_hooks import Grid, HistoryHooks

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


def _merit(game: Game) -> dict[str, int]:
    """Whoever lasted longer did better."""
    gone = {player: at for at, player in enumerate(game.gone)}
    return gone | dict.fromkeys(game.alive, len(gone))


def _highlights(game: Game) -> Iterator[str]:
    right = [guess for guess in game.out.values() if guess.is_right]
    if right:
        best = min(right, key=lambda guess: len(game.placed[guess.victim]))
        clues = _clues(len(game.placed[best.victim]))
        yield f"{best.player} found {best.victim}'s {best.card} with {clues}."
    for winner in game.winners:
        yield f"{winner} gave {_clues(len(game.placed[winner]))} and was never found."
    if wrong := len(game.out) - len(right):
        yield f"{wrong} of {len(game.players)} players went out on a wrong guess."


def _clues(count: int) -> str:
    return "1 clue" if count == 1 else f"{count or 'no'} clues"


HISTORY_HOOKS = HistoryHooks[Move, Options, Game](
    badge=("mystery_monster/monster", "#4CAF6A"),
    guess=lambda move: (move.player, move.is_right) if isinstance(move, Guess) else None,
    card_key=lambda text, options: options.deck.read(text).key,
    merit=_merit,
    highlights=_highlights,
    paper=_paper,
    record_options=lambda options: {"deck": [card.key for card in options.deck.copies.elements()]},
)
