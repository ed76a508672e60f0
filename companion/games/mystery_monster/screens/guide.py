"""What the guide shows of Mystery Monster."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.games.mystery_monster.rules.moves import Placed
from companion.games.mystery_monster.rules.notes import Notes
from companion.games.mystery_monster.rules.posing import side_to_show
from companion.games.mystery_monster.screens.guess import GuessScreen
from companion.games.mystery_monster.screens.monster import HandScreen
from companion.games.mystery_monster.screens.place import PlaceScreen, SideScreen
from companion.games.mystery_monster.screens.sides import PURPLE
from companion.games.mystery_monster.screens.state import MONSTER_ASKED, Session
from companion.games.mystery_monster.wording.help import RELATED, TWO_SIDES, UNICORNS
from companion.games.mystery_monster.wording.names import card_name
from companion.games.mystery_monster.wording.orders import orders
from companion.table.game.turns import Choice, ToldTurn
from companion.table.reading.rows import holds
from companion.table.reading.seating import Seat
from companion.ui.game_guide import Guide
from companion.ui.kit.paints import PAINTS
from companion.ui.kit.turn_bar import only
from companion.ui.widgets import theme
from companion.ui.widgets.controls import Look, art, button, column, icon, warning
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


def _tasks(session: Session, turn: ToldTurn) -> Sequence[ft.Control | None]:
    if turn.moves:
        return [_side_check(session, move) for move in turn.moves if isinstance(move, Placed)]
    me = None if session.seats[1:] else session.player
    if me == turn.player or me not in session.game.alive:
        return []
    see = opens(PlaceScreen, session, on=me)
    return [button(tr("Given a card? See which side"), see, Look.PLAIN)]


def _side_check(session: Session, move: Placed) -> ft.Control | None:
    """The table reads this page, so a Unicorn who leaves its disguise is warned like anyone."""
    seat = next((seat for seat in session.seats if seat.name == move.victim), None)
    row = session.view.row_of(move)
    if not (seat and row and holds(row, Placed) and seat.name in session.game.alive):
        return None
    own, before = session.table.seat_view(seat).play, session.view.game_before(row)
    if side_to_show(own, seat.name, move.card, session.code, before) is not move.side.other:
        return None

    def fix() -> None:
        session.show(seat)
        opens(SideScreen, session, seat.name, move.card, row)()

    words = tr(
        "{player}, check {card}: it may be on the wrong side.",
        player=seat.name,
        card=card_name(move.card),
    )
    return column(warning(words), button(only(session, seat, tr("Fix it")), fix, Look.GOLD), gap=4)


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
