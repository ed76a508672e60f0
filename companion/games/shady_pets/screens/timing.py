"""The timer's taps and the log's Action Cards, read and written together."""

from contextlib import suppress
from dataclasses import replace

from companion.games.shady_pets.rules.moves import Action, Move, Played, Player
from companion.games.shady_pets.rules.reactions import (
    Card,
    Chain,
    Change,
    latest_chain,
    read_tap,
    write_tap,
)
from companion.games.shady_pets.screens.state import Session
from companion.session.acting import likely_player
from companion.table.log.fields import Fields
from companion.table.reading.rows import Status


def current_chain(session: Session) -> Chain | None:
    """The latest, even if it ended a while ago. Undo takes a card's timer back with it."""
    connection, game, taps = session.connection, session.game, []
    for signal in connection.signals.recent(connection.clock.now()):
        with suppress(ValueError):
            fields = Fields(session.view.with_names(signal.body), game.players)
            taps.append(read_tap(signal.id, signal.at, fields))
    logged = (tap for tap in taps if tap.number is None or tap.number in game.round.flow.cards)
    return latest_chain(logged, game.options.seconds)


def live_chain(session: Session) -> Chain | None:
    """The chain that is running or has just ended, unless the next turn has begun."""
    chain, card = current_chain(session), session.game.round.flow.card
    if chain is None or session.connection.clock.now() >= chain.shown_until:
        return None
    return chain if chain.number in (None, card and card.number) else None


def is_running(session: Session, chain: Chain | None) -> bool:
    return chain is not None and session.connection.clock.now() < chain.ends_at


def whose_card(session: Session) -> Player | None:
    """While the table may still react, the turn is not over."""
    chain = live_chain(session)
    return chain.played[0].player if chain and is_running(session, chain) else None


def chain_of(session: Session, number: int) -> Chain | None:
    chain = current_chain(session)
    if chain is None or chain.number is not None:
        return chain if chain and chain.number == number else None
    return live_chain(session) if number not in session.game.round.flow.cards else None


def card_of(session: Session, number: int, player: Player | None = None) -> Played | None:
    """The card with that number as the reactions leave it, if anyone knows whose it is."""
    chain, card = chain_of(session, number), session.game.round.flow.cards.get(number)
    player = player or (chain and chain.played[0].player) or likely_player(session)
    if card is None and (player := player or session.player) in session.game.players:
        card = Played(number, player or "")
    return _settled(session, chain, card) if card and chain else card


def _settled(session: Session, chain: Chain, card: Played) -> Played:
    """The reactions have the last word, unless the table has struck their verdict out."""
    settled = chain.settle(card)
    if settled == card or is_running(session, chain):
        return settled
    rows = session.view.rows.by_id.values()
    return card if any(r.move == settled and r.status is Status.STRUCK for r in rows) else settled


def number_in_play(session: Session) -> int:
    """That of the Action Card which is being timed or entered, or else of the next one."""
    flow, chain = session.game.round.flow, live_chain(session)
    if flow.card is None or (chain and chain.number is None):
        return flow.next_number
    is_timed = chain is not None and (flow.card.action is None or is_running(session, chain))
    return flow.card.number if is_timed or flow.is_unfinished(flow.card) else flow.next_number


def unnamed_card(session: Session) -> Played | None:
    """The latest card that was timed, if nobody has said which it was."""
    flow, chain = session.game.round.flow, current_chain(session)
    if flow.card and flow.card.action is None and chain and chain.number == flow.card.number:
        return _settled(session, chain, flow.card)
    return None


def card_to_steal(session: Session) -> Played | None:
    """The card that is being timed, if its power is this player's and leaves something to enter."""
    chain = live_chain(session)
    card = card_of(session, chain.number) if chain and chain.number else None
    is_mine = card is not None and card.thief == session.player
    return card if card and is_mine and session.game.round.flow.is_unfinished(card) else None


def card_for(session: Session, action: Action, user: Player | None) -> Played | None:
    """The card behind something that is entered by itself: the timed one, or else a new one."""
    timed, flow = unnamed_card(session), session.game.round.flow
    if timed and user in (None, timed.user) and not timed.is_blocked:
        return replace(timed, action=action)
    if flow.card and flow.card.action is action and flow.is_unfinished(flow.card):
        return card_of(session, flow.card.number)
    player = user or likely_player(session)
    return Played(flow.next_number, player, action) if player else None


def start(session: Session, action: Action | None = None) -> int:
    """Time a new card, and return its number. Where turns are followed, it takes one."""
    flow, player = session.game.round.flow, likely_player(session)
    number, is_logged = flow.next_number, player is not None and flow.turns.now is not None
    if player and is_logged:
        session.enter(Played(number, player, action))
    send(session, Card.ACTION, player, number=number if is_logged else None)
    return number


def react(session: Session, card: Card) -> None:
    chain, game, me = live_chain(session), session.game, session.player
    if chain is None:
        # It answers a card that nobody timed, and not the one before.
        send(session, Card.ACTION, game.turns.other_than(me))
    send(session, card, chain.reactor(card, me, game.players) if chain else me)


def tell(session: Session, card: Played, *moves: Move) -> None:
    """Enter these moves, after whatever the log doesn't yet say of their card."""
    chain = chain_of(session, card.number)
    news = [card] if card != session.game.round.flow.cards.get(card.number) else []
    if news or moves:
        session.enter(*news, *moves, again=bool(moves))
    if chain is not None and chain.number is None:
        send(session, Change.NAME, card.player, chain.played[0].id, card.number)


def rename(session: Session, chain: Chain, id: str, player: Player | None) -> None:
    """Say who played one card of a chain."""
    card = session.game.round.flow.cards.get(chain.number or 0)
    is_first = id == chain.played[0].id
    if is_first and card and player:
        tell(session, replace(card, player=player))
    send(session, Change.NAME, player, id, chain.number if is_first else None)


def send(
    session: Session,
    what: Card | Change,
    player: Player | None = None,
    about: str | None = None,
    number: int | None = None,
) -> None:
    seat = player and session.seat_id(player)
    session.connection.signal(write_tap(what, seat, about, number, session.device.id))
