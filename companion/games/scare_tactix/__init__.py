"""Scare Tactix: build a team of ghosts, and race to scare the most humans."""

from companion.games.scare_tactix.rules.entries import KINDS, PLAYER_FIELDS, read_move, write_move
from companion.games.scare_tactix.rules.game import Game
from companion.games.scare_tactix.rules.moves import Move
from companion.games.scare_tactix.rules.result import report, result
from companion.games.scare_tactix.wording.facts import words
from companion.games.scare_tactix.wording.paper import paper
from companion.table.game.history_hooks import HistoryHooks
from companion.table.game.rules import Rules

RULES = Rules(
    key="scare-tactix",
    title="Scare Tactix",
    players=range(2, 7),
    kinds=KINDS,
    player_fields=PLAYER_FIELDS,
    read_options=lambda fields: None,
    read_move=read_move,
    write_move=write_move,
    start=Game,
    result=result,
    report=report,
    words=words,
    history=HistoryHooks[Move, None, Game](
        badge=("scare_tactix/ghost", "#8A6BD8"),
        scores=lambda game: {player: game.score(player) for player in game.players},
        highlights=Game.highlights,
        paper=paper,
    ),
    reseat=Game.reseat,
    reseat_in_play=Game.reseat_in_play,
    left=lambda game: game.left,
    last_player=lambda game: game.last,
)
