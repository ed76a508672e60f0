"""The scores of each round, and what is shown when a round or the game is over."""

from collections.abc import Mapping, Sequence
from functools import partial

import flet as ft

from companion.games.shady_pets.rules.cards import Pet
from companion.games.shady_pets.rules.game import VALUES, Game
from companion.games.shady_pets.rules.moves import NextRound, Skipped
from companion.games.shady_pets.screens.actions import latest_line
from companion.games.shady_pets.screens.cards import found_pet, pet_art
from companion.games.shady_pets.screens.labels import is_translated
from companion.games.shady_pets.screens.state import Session
from companion.games.shady_pets.wording.cards import card_name
from companion.games.shady_pets.wording.moves import describe, describe_guess
from companion.ui.app import current_app
from companion.ui.kit.bars import action_row, score_strip, stop_action, title, top_bar, wide_action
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
from companion.words import commas, full_stop, listed, sentences, tr, trc


def goal(game: Game) -> str:
    target = game.options.play_to
    if not target:
        return tr("One round")
    return tr("Round {round}, first to {points}", round=len(game.rounds), points=target)


def round_won(game: Game) -> str:
    best = game.round.leaders
    if len(best) == 1:
        return tr("{player} wins round {round}", player=best[0], round=len(game.rounds))
    return tr("{players} win round {round}", players=listed(best), round=len(game.rounds))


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
    no_host = tr("With no host, a phone has only the scores that it entered or scanned.")
    return page(
        goal(game),
        hint(no_host) if not session.contact.has_host else None,
        _tally(session),
        *(button(describe(Skipped(name)), tap) for name, tap in lost_turns(session).items()),
        _values(game) if is_on else None,
        heading(tr("Guesses this round")) if guesses else None,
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
    go_on = wide_action(tr("Next round"), lambda: next_round(session))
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
    words = (
        tr("The scores so far decide the winner.") if is_last else tr("The sheets start afresh.")
    )
    why = (
        tr("Some holders are still shut.")
        if session.contact.has_host
        else tr("Is the round over at the table?")
    )
    return page(
        tr("End this round?"),
        text(sentences(why, words)),
        foot=button(
            tr("End the game") if is_last else tr("Next round"),
            lambda: next_round(session),
            Look.MAIN,
        ),
    )


def _holders(game: Game) -> ft.Control:
    def holder(pet: Pet) -> ft.Control:
        card = game.round.solved.get(pet)
        name = card_name(card) if card else trc("of a holder", "shut")
        words = text(name, 14, bold=bool(card), lines=1)
        picture = (found_pet if card else pet_art)(pet, game.options, 48)
        return column(picture, words, gap=2, centre=True)

    return equal_row(*map(holder, Pet), gap=0)


def _values(game: Game) -> ft.Control:
    def step(value: int) -> ft.Control:
        look = Look.MAIN if value == game.round.next_value else Look.PLAIN
        is_past = value < (game.round.next_value or 0)
        said = text(str(value), 20, bold=True, colour=look.ink, centre=True, struck=is_past)
        return ft.Container(said, bgcolor=look.fill, border_radius=12, padding=8, expand=True)

    words = heading(tr("The next guess is worth {points}", points=game.round.next_value))
    return column(words, ft.Semantics(exclude_semantics=True, content=row(*map(step, VALUES))))


def _tally(session: Session) -> ft.Control:
    game = session.game

    def line(
        label: str, scores: Mapping[str, int], best: Sequence[str], *, is_total: bool = False
    ) -> ft.Control:
        size = 21 if is_total else 17
        cells = (
            row(
                text(str(scores.get(player, "-")), size, bold=player in best or is_total),
                icon(ft.Icons.STAR_ROUNDED, 14, theme.BRAND) if player in best else None,
                gap=0,
                centre=True,
                expand=True,
            )
            for player in game.scores
        )
        each = commas(f"{player} {score}" for player, score in scores.items())
        spoken = tr("{subject}: {detail}", subject=label, detail=each)
        if best:
            spoken = sentences(full_stop(spoken), tr("Won by {players}", players=listed(best)))
        return labelled(spoken, row(first(label), *cells, gap=2))

    def first(label: str) -> ft.Control:
        width = 68 if is_translated() else 56
        return ft.Container(text(label, 13, colour=theme.SOFT_INK, lines=1), width=width)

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
        label = tr("Round {round}", round=number)
        rounds.append(line(label, round.scores, round.leaders if is_over else []))
    total = line(tr("Total"), game.scores, session.view.winners, is_total=True)
    return panel(
        row(first(""), *names, gap=2), *rounds, ft.Divider(height=1, color=theme.LINE), total
    )
