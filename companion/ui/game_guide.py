"""What a game gives the guide, which walks a new table through its turns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import flet as ft

from companion.session.session import AnySession
from companion.table.game.turns import Choice, Orders, ToldTurn
from companion.table.reading.seating import Seat
from companion.ui.widgets.navigator import Screen
from companion.words import Phrase

# Translators: a mark on their own sheet, such as crossing off a card.
_FIRST_MARK = Phrase("Make your first mark")


@dataclass(frozen=True)
class Guide:
    pictures: Mapping[Phrase, Sequence[str]]
    """The goal and a turn, in five sentences at most, each with the topics to draw over it."""
    who_starts: Phrase
    orders: Callable[[AnySession, Sequence[ToldTurn]], Orders]
    """For the last of these turns."""
    draw: Callable[[AnySession, str, float], ft.Control]
    """A topic's picture, given its size."""
    entering: Callable[[AnySession, str, Choice], Screen | None]
    """The screen that enters a player's choice, unless it leaves no entry."""
    players: Callable[[AnySession], Sequence[str]]
    """Those who still take turns."""
    play_screen: Phrase
    """What the button to the usual screen says."""
    cards: Mapping[Phrase, str] = field(default_factory=dict)
    """The topic to draw beside each heading of the rules that is about a card."""
    tasks: Callable[[AnySession, ToldTurn], Sequence[ft.Control | None]] = lambda _, turn: ()
    """What else this phone can do in a turn."""
    reworded: Callable[[AnySession], Mapping[Phrase, Phrase | str]] = lambda session: {}
    """The pictures' sentences that this table's house rules change."""
    no_phone: Phrase | None = None
    """What players with no phone do before the first turn."""
    first_mark: Callable[[AnySession], ft.Control] | None = None
    first_mark_label: Phrase = _FIRST_MARK
    is_ready: Callable[[AnySession, Seat], bool] = lambda session, seat: True
    """Whether a seat has had its private steps of the setup."""
