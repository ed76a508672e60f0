"""The Scare Tactix sheet to print."""

from collections.abc import Sequence

from companion.games.scare_tactix.rules.deal import target_for
from companion.table.game.history_hooks import Grid
from companion.words import sentences, tr, trn


def paper(players: Sequence[str], options: None) -> list[Grid]:
    goal = trn(
        "First to {points} wins, with {count} player.",
        "First to {points} wins, with {count} players.",
        len(players),
        points=target_for(len(players)),
    )
    how = sentences(tr("After each scare, write the new total."), goal)
    # Translators: a noun, at the start of a line of the sheet.
    scares = [[tr("Scare {number}", number=number)] for number in range(1, 15)]
    ghosts = [[tr("Ghost {number}", number=number)] for number in range(1, 8)]
    team, heads = [*ghosts, [tr("Team")]], ["", *players]
    return [
        Grid(tr("Scores"), heads, scares, how),
        Grid(tr("Ghost teams"), heads, team, tr("Write each ghost's Fear Power.")),
    ]
