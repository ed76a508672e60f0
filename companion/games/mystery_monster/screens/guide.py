"""What the guide shows of Mystery Monster."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.monster import HandScreen
from companion.games.mystery_monster.screens.place import PlaceScreen
from companion.games.mystery_monster.screens.sides import PURPLE
from companion.games.mystery_monster.screens.state import MONSTER_ASKED, Session
from companion.games.mystery_monster.wording.help import RELATED, TWO_SIDES, UNICORNS
from companion.games.mystery_monster.wording.orders import orders
from companion.table.game.turns import Choice, ToldTurn
from companion.table.reading.seating import Seat
from companion.ui.game_guide import Guide
from companion.ui.kit.paints import PAINTS
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, art, button, icon
from companion.ui.widgets.navigator import Screen, opens
from companion.words import Phrase, tr

_SIGNS = {"guess": ft.Icons.RECORD_VOICE_OVER_ROUNDED, "placed": ft.Icons.SWAP_HORIZ_ROUNDED}


def _draw(session: Session, topic: str, size: float) -> ft.Control:
    shape, _, colour = topic.partition(" ")
    if shape in _SIGNS:
        return icon(_SIGNS[shape], size, theme.BRAND)
    return art(f"mystery_monster/{shape}", size, PAINTS.get(colour, PURPLE))


def _players(session: Session) -> list[str]:
    return [player for player in session.game.alive if player in session.view.seating.names]


def _entering(session: Session, player: str, choice: Choice) -> Screen:
    if choice.other:
        return partial(PlaceScreen, session, on=choice.other)
    return partial(GuessScreen, session, by=player)


def _tasks(session: Session, turn: ToldTurn) -> Sequence[ft.Control]:
    me = None if session.seats[1:] else session.player
    if me == turn.player or me not in session.game.alive or turn.moves:
        return []
    see = opens(PlaceScreen, session, on=me)
    return [button(tr("Given a card? See which side"), see, Look.PLAIN)]


def _is_ready(session: Session, seat: Seat) -> bool:
    if seat.name not in session.game.alive or session.saved[MONSTER_ASKED.of(seat.id)]:
        return True
    return Notes(session.table.seat_view(seat).play, seat.name).monster is not None


GUIDE = Guide(
    pictures={
        Phrase("Everyone has a secret monster. Find theirs. The last one left wins."): [
            "mystery",
            "mystery",
            "mystery",
        ],
        Phrase("Each turn, give someone a card."): ["yeti red", "placed", "mystery"],
        Phrase("Same colour or beast as their monster? Related!"): [
            "yeti red",
            "dragon red",
            "dragon blue",
        ],
        Phrase("They lay related cards on one side, others opposite."): [
            "yeti red",
            "mystery",
            "troll green",
        ],
        Phrase("Or guess. Right: they're out. Wrong: you are."): ["guess", "mystery"],
    },
    # Translators: the answer to "Who starts?"
    who_starts=Phrase("Anyone."),
    orders=lambda session, turns: orders(session.game, turns, _players(session)),
    draw=_draw,
    entering=_entering,
    players=_players,
    # Translators: the grid of what each monster can be. It is on a small button.
    play_screen=Phrase("Tracker"),
    cards={RELATED: "dragon red", TWO_SIDES: "mystery", UNICORNS: "unicorn"},
    tasks=_tasks,
    first_mark=HandScreen,
    first_mark_label=Phrase("Mark the cards you were dealt"),
    is_ready=_is_ready,
)
