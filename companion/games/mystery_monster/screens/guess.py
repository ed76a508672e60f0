"""Entering or correcting a guess: who, about whom, which card, and whether it was right."""

from functools import partial

import flet as ft

from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.cards import Card
from companion.games.mystery_monster.rules.moves import Guess
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.screens.cards import CardGrid, card_banner
from companion.games.mystery_monster.screens.coach import chance_words
from companion.games.mystery_monster.screens.crosses import tracked_faces
from companion.games.mystery_monster.screens.place import table_faces
from companion.games.mystery_monster.screens.state import Session
from companion.games.mystery_monster.wording.names import card_name
from companion.table.log.arrangements import Assist
from companion.table.log.log import Since
from companion.table.reading.rows import Row
from companion.ui.app import current_app
from companion.ui.kit.entering import use_since
from companion.ui.kit.players import player_choices, who_page
from companion.ui.screens.faces import face
from companion.ui.widgets.component import component, use_maybe
from companion.ui.widgets.controls import Action, Look, button, column, heading, hint, panel, text
from companion.ui.widgets.frame import page
from companion.words import Phrase, tr, trc

_GUESS_BY = Phrase("Guess by {player}")


@component
def GuessScreen(
    session: Session, wrong: Row[Guess] | None = None, by: str | None = None
) -> ft.Control:
    """With `wrong`, the guess entered here takes that one's place."""
    app, game = current_app(), session.game
    player, set_player = ft.use_state(wrong.move.player if wrong else by or session.player)
    victim, set_victim = use_maybe(str)
    card, set_card = use_maybe(Card)
    # Someone who has just been entered as out may have guessed before that.
    alive, since = ft.use_memo(lambda: game.alive, []), use_since(session)
    names = session.view.players_for(wrong) if wrong else [p for p in alive if p not in game.left]
    if not wrong and player and game.was_guessed(player, victim, card):
        said = text(tr("Someone else has just entered this guess."))
        done = button(tr("OK"), app.close_screens, Look.MAIN)
        return page(trc("noun", "Guess"), said, foot=done)

    def accuse(name: str) -> None:
        set_victim(name)
        set_card(None)

    if player is None or player not in names:
        return who_page(session, tr("Who is guessing?"), names, set_player, _GUESS_BY)
    others = [name for name in names if name != player]
    if victim is None or victim not in others:
        return page(
            tr("A guess"),
            heading(tr("Who is guessing?")),
            player_choices(
                session,
                names,
                player,
                set_player,
                _GUESS_BY,
                4 if len(names) == 4 else 3,
            ),
            heading(tr("Whose monster?")),
            *(
                button(
                    tr("{player}'s monster", player=name),
                    partial(accuse, name),
                    Look.MAIN,
                    picture=face(session, name, 28),
                )
                for name in others
            ),
        )
    if card is None or card not in game.deck:
        faces = table_faces(session, wrong)
        says = tr("Tap the card that {player} names.", player=player)
        if session.mine and session.player == player and not wrong:
            tracker = Tracker(session.mine.play, player)
            faces, says = tracked_faces(session, tracker, victim), tr("Tap the card that you name.")
        # Translators: the card that is guessed comes next.
        title, grid = tr("{player} is...", player=victim), CardGrid(game.deck, faces, set_card)
        return page(title, hint(says), grid, on_back=partial(set_victim, None))
    return _verdict(session, player, victim, card, wrong, since, partial(set_card, None))


def _verdict(
    session: Session,
    player: str,
    victim: str,
    card: Card,
    wrong: Row[Guess] | None,
    since: Since,
    go_back: Action,
) -> ft.Control:
    mine = session.mine

    def settle(is_right: bool) -> None:
        current_app().close_screens()
        session.enter(Guess(player, victim, card, is_right), in_place_of=wrong, since=since)

    risk = None
    if mine and mine.seat.name == player and session.assist is Assist.COACH and not wrong:
        chance = odds(Tracker(mine.play, player))[victim].get(card, 0)
        said = tr("The risk that you are wrong is {chance}.", chance=chance_words(1 - chance))
        risk = panel(text(said, bold=True))
    says = tr("{player} says {other} is {card}", player=player, other=victim, card=card_name(card))
    no, yes = (
        tr("Wrong! {player} is out", player=player),
        tr("Right! {player} is out", player=victim),
    )
    return page(
        tr("Was it right?"),
        card_banner(session.game.deck, card, says, 64),
        risk,
        hint(tr("Whoever is out shuffles all their cards, and puts them under the draw pile.")),
        foot=column(
            button(no, partial(settle, False), Look.WARNING, size=20, height=60),
            button(yes, partial(settle, True), Look.MAIN, size=20, height=60),
        ),
        on_back=go_back,
    )
