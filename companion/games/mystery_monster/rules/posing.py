"""The side that a seat's screen points to. A Unicorn's points too, or a neighbour could tell."""

from zlib import crc32

from companion.games.mystery_monster.rules.cards import Card, Side, side_for
from companion.games.mystery_monster.rules.game import Game
from companion.games.mystery_monster.rules.moves import Player
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.tracker import Tracker


def side_to_show(
    game: Game, seat: Player, card: Card, seed: str, before: Game | None = None
) -> Side | None:
    """A Unicorn poses as one ordinary monster, for as long as the table could believe it.

    For a card that is placed already, `before` is the game as it was until then.
    """
    notes = Notes(game, seat)
    if not (notes.monster and notes.monster.is_unicorn and notes.related_side):
        return notes.side_for(card)
    table = Tracker(before or game, None)
    table.sightings.in_play(card)
    ordinary = (monster for monster in game.deck if not monster.is_unicorn)
    poses = [(monster, side) for monster in ordinary for side in table.readings(seat, monster)]
    if not poses:
        return notes.related_side
    return side_for(card, *min(poses, key=lambda pose: crc32(f"{seed} {pose}".encode())))
