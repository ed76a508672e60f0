"""The scores of each round, and what is shown when a round or the game is over."""

from collections.abc import Mapping, Sequence
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.game import VALUES, Game
from companion.games.shady_pets.rules.moves import NextRound, Skipped
from companion.games.shady_pets.screens.actions import latest_line
from companion.games.shady_pets.screens.cards import found_pet, pet_art
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.moves import describe_guess
from companion.ui.app import current_app
from companion.ui.kit.bars import (
    action_row,
    score_strip,
    stop_action,
    title,
    top_bar,
    wide_action,
)
from companion.ui.kit.result import ResultScreen
from companion.ui.screens.faces import face
from companion.ui.screens.reviews import review_button
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import (
    Action,
    Look,
    button,
    column,
    equal_row,
    heading,
    hint,
    icon,
    labelled,
    panel,
    row,
    text,
)
from companion.ui.widgets.frame import frame, page, scrolling, split_frame
from companion.ui.widgets.navigator import opens, window
from companion.words import listed


def goal(game: Game) -> str:
    target = game.options.play_to
    return f"Round {len(game.rounds)}, first to {target}" if target else "One round"


def round_won(game: Game) -> str:
    best = game.round.leaders
    return f"{listed(best)} {'wins' if len(best) == 1 else 'win'} round {len(game.rounds)}"


def next_round(session: Session) -> None:
    current_app().close_screens()
    session.enter(NextRound())


def scores_bar(session: Session) -> ft.Control:
    return score_strip(
        session, session.game.scores, opens(ScoresScreen, session), lost_turns(session)
    )


def lost_turns(session: Session) -> dict[str, Action]:
    """For each player who lost a turn, the tap which says that it has gone by."""
    lost = (player for player in session.game.players if player in session.game.round.flow.lost)
    return {player: partial(session.enter, Skipped(player)) for player in lost}


@component
def ScoresScreen(session: Session) -> ft.Control:
    game = session.game
    guesses, is_on = game.round.guesses, game.is_round_on and not session.is_over
    no_host = "With no host, a phone has only the scores that it entered or scanned."
    return page(
        goal(game),
        hint(no_host) if not session.contact.has_host else None,
        _tally(session),
        *(
            button(f"{name}'s lost turn has gone by", tap)
            for name, tap in lost_turns(session).items()
        ),
        _values(game) if is_on else None,
        heading("Guesses this round") if guesses else None,
        *(text(describe_guess(guess, value), 14) for guess, value in guesses),
    )


@component
def EndScreen(session: Session) -> ft.Control:
    game = session.game
    if session.is_over:
        return ResultScreen(session, lambda: _tally(session))
    best = game.round.leaders
    winners = row(*(face(session, player, 44) for player in best), centre=True)
    said = panel(winners, text(round_won(game), 22, bold=True, centre=True), look=Look.SOFT)
    go_on = wide_action("Next round", lambda: next_round(session))
    top = top_bar(session, title(goal(game)), can_hide=False)
    actions = action_row(session, stop_action(session), go_on)
    review = review_button(session.as_past_game(), session.view.round)
    if window().has_two_panes:
        middle = scrolling(said, _tally(session), side=12)
        beside = scrolling(_holders(game), review)
        return split_frame(top, middle, beside, latest_line(session), actions)
    middle = scrolling(said, _holders(game), review, _tally(session), gap=8, side=12, ends=8)
    return frame(top, middle, latest_line(session), actions)


@component
def EndRoundScreen(session: Session) -> ft.Control:
    is_last = session.game.options.play_to is None
    words = "The scores so far decide the winner." if is_last else "The sheets start afresh."
    why = (
        "Some holders are still shut."
        if session.contact.has_host
        else "Is the round over at the table?"
    )
    return page(
        "End this round?",
        text(f"{why} {words}"),
        foot=button(
            "End the game" if is_last else "Next round", lambda: next_round(session), Look.MAIN
        ),
    )


def _holders(game: Game) -> ft.Control:
    def holder(pet: Pet) -> ft.Control:
        card = game.round.solved.get(pet)
        words = text(str(card or "shut"), 14, bold=bool(card), lines=1)
        picture = (found_pet if card else pet_art)(pet, game.options, 48)
        return column(picture, words, gap=2, centre=True)

    return equal_row(*map(holder, Pet), gap=0)


def _values(game: Game) -> ft.Control:
    def step(value: int) -> ft.Control:
        look = Look.MAIN if value == game.round.next_value else Look.PLAIN
        is_past = value < (game.round.next_value or 0)
        said = text(str(value), 20, bold=True, colour=look.ink, centre=True, struck=is_past)
        return ft.Container(said, bgcolor=look.fill, border_radius=12, padding=8, expand=True)

    words = heading(f"The next guess is worth {game.round.next_value}")
    return column(words, ft.Semantics(exclude_semantics=True, content=row(*map(step, VALUES))))


def _tally(session: Session) -> ft.Control:
    game = session.game

    def line(label: str, scores: Mapping[str, int], best: Sequence[str], size: float) -> ft.Control:
        cells = (
            row(
                text(str(scores.get(player, "-")), size, bold=player in best or label == "Total"),
                icon(ft.Icons.STAR_ROUNDED, 14, theme.BRAND) if player in best else None,
                gap=0,
                centre=True,
                expand=True,
            )
            for player in game.scores
        )
        spoken = ", ".join(f"{player} {score}" for player, score in scores.items())
        won = f". Won by {listed(best)}" if best else ""
        return labelled(f"{label}: {spoken}{won}", row(first(label), *cells, gap=2))

    def first(label: str) -> ft.Control:
        return ft.Container(text(label, 13, colour=theme.SOFT_INK, lines=1), width=56)

    names = (
        column(
            face(session, n, 26),
            text(n, 13, bold=True, centre=True, lines=2),
            gap=0,
            centre=True,
            expand=True,
        )
        for n in game.scores
    )
    rounds = []
    for number, round in enumerate(game.rounds, 1):
        is_over = round is not game.round or not game.is_round_on
        rounds.append(line(f"Round {number}", round.scores, round.leaders if is_over else [], 17))
    total = line("Total", game.scores, session.view.winners, 21)
    return panel(
        row(first(""), *names, gap=2), *rounds, ft.Divider(height=1, color=theme.LINE), total
    )
