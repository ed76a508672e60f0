"""The screens of the score pad: the deal, the totals, and entering a score."""

from functools import partial

import flet as ft

from companion.session.session import TableSession
from companion.storage.local_state import Key
from companion.ui.app import current_app
from companion.ui.game_screens import GameScreens
from companion.ui.kit import bars
from companion.ui.kit.dealer import Dealer, DealStep, card_group, little_card, table_picture
from companion.ui.kit.layouts import table_screen
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, column, grid, icon, row, tappable, text
from companion.ui.widgets.frame import page
from companion.ui.widgets.navigator import opens
from docs.score_pad.rules import MOST_POINTS, Finished, Game, Move, Scored

Session = TableSession[Move, Game]

DEALT = Key("dealt", False)


def main(session: Session) -> ft.Control:
    if session.saved[DEALT] or session.game.is_under_way:
        return TotalsScreen(session)
    pile = card_group("The pile", little_card(ft.Icons.LAYERS_ROUNDED, False, 40))
    picture = partial(table_picture, [*session.game.totals], lambda: [little_card("5", True)], pile)
    step = DealStep("Deal 5 cards each", "Put the rest in a pile.", picture)
    return Dealer(session, [step], session.saved.setter(DEALT, True))


@component
def TotalsScreen(session: Session) -> ft.Control:
    game = session.game

    def line(player: str, total: int) -> ft.Control:
        add = None if session.is_over else opens(PointsScreen, session, player)
        plus = icon(ft.Icons.ADD_ROUNDED) if add else None
        words = row(text(player, 18, lines=1, expand=True), text(str(total), 20, bold=True), plus)
        return tappable(f"{player}: {total}", words, add, bgcolor=Look.SOFT.fill, padding=9)

    lines = column(*(line(player, total) for player, total in game.totals.items()), gap=4)
    finish = partial(session.enter, Finished()) if game.is_under_way else None
    playing = [bars.wide_action("Finish the game", finish)]
    return table_screen(
        session,
        bars.top_bar(session, bars.title("Lowest total wins"), can_hide=False),
        column(bars.winner_banner(session) if session.is_over else None, lines),
        bars.news_line(session),
        bars.action_row(session, *(bars.closing_actions(session) if session.is_over else playing)),
    )


@component
def PointsScreen(session: Session, player: str) -> ft.Control:
    points, set_points = ft.use_state(0)

    def key(digit: int) -> ft.Control:
        longer = points * 10 + digit
        press = partial(set_points, longer) if longer <= MOST_POINTS else None
        return button(str(digit), press, size=20)

    def score() -> None:
        current_app().close_screens()
        session.enter(Scored(player, points))

    clear = button("Clear", partial(set_points, 0), Look.PLAIN)
    keys = grid([*map(key, range(1, 10)), clear, key(0)], 3)
    return page(f"Points for {player}", keys, foot=button(f"Add {points}", score, Look.MAIN))


SCREENS = GameScreens[Move, Game](main=main)
