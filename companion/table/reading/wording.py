"""What a line of the log can say. It has no full stop, and is put into words when it is read."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from companion.table.log.arrangements import Assist
from companion.words import Phrase, listed


class Event(Enum):
    """The table's own. A game has its own facts for its moves."""

    OPENED = Phrase("A table for {game} opened")
    SETTINGS_CHANGED = Phrase("The table's settings changed")
    JOINED = Phrase("{player} joined the table")
    LEFT = Phrase("{player} left the table")
    RENAMED = Phrase("{player} is now called {name}")
    # Translators: "Ann is the red fox". If the two would have to agree, list them: "fox, red".
    FACE_CHOSEN = Phrase("{player} is the {colour} {picture}")
    # Translators: the level is By hand, Auto or Coach.
    HELP_CHOSEN = Phrase("{player}'s help is now {level}")
    SEATS_ORDERED = Phrase("The seat order is {players}")
    SAT_DOWN = Phrase("{player} sat down")
    SEAT_MOVED = Phrase("{player}'s seat moved to another phone")
    PHONE_GONE = Phrase("{player} has no phone now")
    # Translators: the wins of the evening's earlier games were carried over to this table.
    WINS_CARRIED = Phrase("Tonight's wins came along")
    WINS_RECOUNTED = Phrase("Tonight's wins were counted again")
    STARTED = Phrase("The game began")
    NEXT_ROUND = Phrase("The next round began")
    # Translators: the players chose to end the game early.
    STOPPED = Phrase("The table stopped here")
    REMATCH = Phrase("A rematch began")
    MOVED_ON = Phrase("The table moved on to {game}")
    CLOCK_SET = Phrase("A phone's clock was changed")
    VOICE_ON = Phrase("The timer speaks now")
    VOICE_OFF = Phrase("The timer no longer speaks")
    REJOINED = Phrase("A phone came back with entries it made while away")

    # Translators: both are lines of the log.
    IN_ORDER = Phrase("First: {entry}. Then: {other}")
    # Translators: a line of the log was moved to before another one.
    MOVED = Phrase("Moved. First: {entry}. Then: {other}")
    ONCE = Phrase("It happened once: {entry}")
    TWICE = Phrase("It happened twice: {entry}")

    STRUCK = Phrase("Struck out: {entry}")
    PUT_BACK = Phrase("Put back: {entry}")
    CORRECTED = Phrase("Corrected: {entry}")
    # Translators: a correction was taken back.
    UNCORRECTED = Phrase("Back to: {entry}")
    COUNTED_ONCE = Phrase("Counted once: {entry}")
    NOT_COUNTED = Phrase("Not counted: {entry}")

    SOME_SETTING = Phrase("A change to the settings")
    SOME_CHANGE = Phrase("A change to the table")
    SOME_MOVE = Phrase("A move")
    STRANGERS_MOVE = Phrase("A move that names {player}")
    SOME_ANSWER = Phrase("An answer about two entries")
    SOME_STRIKE = Phrase("An entry was struck out")
    # Translators: it follows a colon, in place of a line of the log that is not known.
    SOME_ENTRY = Phrase("an entry")
    UNREADABLE = Phrase("An entry that this app can't read")

    def of(self, **places: object) -> "TableFact":
        return TableFact(self, places)


class TableFact(NamedTuple):
    event: Event
    places: Mapping[str, object]

    def __str__(self) -> str:
        return self.event.value(**{name: _shown(value) for name, value in self.places.items()})


class GameFact(NamedTuple):
    fact: object
    words: Callable[[Any], str]
    """Its game's `Rules.words`."""

    def __str__(self) -> str:
        return self.words(self.fact)


Fact = TableFact | GameFact

PICTURE_WORDS = {
    "fox": Phrase("fox", "a player's picture"),
    "panda": Phrase("panda", "a player's picture"),
    "frog": Phrase("frog", "a player's picture"),
    "owl": Phrase("owl", "a player's picture"),
    "penguin": Phrase("penguin", "a player's picture"),
    "lion": Phrase("lion", "a player's picture"),
    "rabbit": Phrase("rabbit", "a player's picture"),
    "pig": Phrase("pig", "a player's picture"),
    "monkey": Phrase("monkey", "a player's picture"),
    "robot": Phrase("robot", "a player's picture"),
    "koala": Phrase("koala", "a player's picture"),
    "chick": Phrase("chick", "a player's picture"),
}
COLOUR_WORDS = {
    "red": Phrase("red", "a player's colour"),
    "blue": Phrase("blue", "a player's colour"),
    "yellow": Phrase("yellow", "a player's colour"),
    "green": Phrase("green", "a player's colour"),
    "purple": Phrase("purple", "a player's colour"),
    "orange": Phrase("orange", "a player's colour"),
    "teal": Phrase("teal", "a player's colour"),
    "pink": Phrase("pink", "a player's colour"),
}


def _shown(place: object) -> object:
    if isinstance(place, Assist):
        return place.label
    return listed(place) if isinstance(place, list) else place
