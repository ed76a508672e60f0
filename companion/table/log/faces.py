"""Each player's picture and colour."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from companion.table.log.names import name_key

PICTURES = (
    *("fox", "panda", "frog", "owl", "penguin", "lion"),
    *("rabbit", "pig", "monkey", "robot", "koala", "chick"),
)
COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "teal", "pink")


class Face(NamedTuple):
    picture: str
    colour: str


def face_for(name: str, taken: Iterable[Face]) -> Face:
    """It goes by the name, so that a player tends to get the same one at every table."""
    faces, number = list(taken), crc32(name_key(name).encode())
    return Face(
        _first_free(PICTURES, number, {face.picture for face in faces}),
        _first_free(COLOURS, number // len(PICTURES), {face.colour for face in faces}),
    )


def _first_free(choices: Sequence[str], start: int, taken: Collection[str]) -> str:
    in_turn = [choices[(start + step) % len(choices)] for step in range(len(choices))]
    return next((choice for choice in in_turn if choice not in taken), in_turn[0])
