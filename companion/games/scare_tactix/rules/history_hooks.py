"""Scare Tactix in history, and on paper."""

from collections.abc import Iterator, Sequence

from companion.games.scare_tactix.rules.deal import target_for
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import Move
from companion.table.game.history_hooks import Grid, HistoryHooks
from companion.words import listed


def _paper(players: Sequence[str], options: None) -> list[Grid]:
    goal = f"First to {target_for(len(players))} wins, with {len(players)} players."
    scares = [[f"Scare {number}"] for number in range(1, 15)]
    ghosts = [[f"Ghost {number}"] for number in range(1, 8)]
    return [
        Grid("Scores", ["", *players], scares, f"After each scare, write the new total. {goal}"),
        Grid("Ghost teams", ["", *players], [*ghosts, ["Team"]], "Write each ghost's Fear Power."),
    ]


def _highlights(game: Game) -> Iterator[str]:
    level = max((level for levels in game.humans.values() for level in levels), default=0)
    if best := [player for player, levels in game.humans.items() if level in levels]:
        yield f"The biggest scare was level {level}, by {listed(best)}."
    for winner in game.winners:
        count = len(game.humans[winner])
        yield f"{winner} scared {count} {'human' if count == 1 else 'humans'}."


HISTORY_HOOKS = HistoryHooks[Move, None, Game](
    badge=("scare_tactix/ghost", "#8A6BD8"),
    scores=lambda game: {player: game.score(player) for player in game.players},
    highlights=_highlights,
    paper=_paper,
)
