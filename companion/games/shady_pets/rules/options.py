"""What a table agrees before it plays."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.shady_pets.rules.cards import COLOURS, KNOWN_COLOURS, Pet
from companion.table.log.fields import Fields

DEFAULT_TARGET = 50
SECONDS = 10
MAX_SECONDS = 60
MAX_TARGET = 1_000_000_000


@dataclass(frozen=True)
class Options:
    play_to: int | None = DEFAULT_TARGET
    """None for one round."""
    colours: Mapping[Pet, str] = field(default_factory=lambda: KNOWN_COLOURS)
    seconds: int = SECONDS
    """How long there is to react."""
    free_guesses: bool = False
    """For young players: a wrong guess costs no points."""


def read_options(fields: Fields) -> Options:
    play_to = None if "play_to" in fields.raw else DEFAULT_TARGET
    if fields.has("play_to"):
        play_to = fields.whole("play_to", 1, MAX_TARGET)
    colours = fields.inner("colours")
    chosen = {pet: colours.choice(pet, COLOURS) for pet in Pet if colours.has(pet)}
    seconds = fields.whole("seconds", 1, MAX_SECONDS) if fields.has("seconds") else SECONDS
    return Options(play_to, KNOWN_COLOURS | chosen, seconds, fields.flag("free_guesses"))
