"""How one seat's grid for one opponent is marked, on the tracker and when that seat guesses."""

from companion.games.mystery_monster.coach.odds import odds
from companion.games.mystery_monster.rules.cards import Card, Side
from companion.games.mystery_monster.rules.tracker import Tracker
from companion.games.mystery_monster.screens.cards import Face
from companion.games.mystery_monster.screens.coach import chance_words
from companion.games.mystery_monster.screens.state import UNMASKED, Session
from companion.table.log.arrangements import Assist
from companion.words import Phrase, commas, tr

_IF_RELATED = {
    Side.LEFT: (Phrase("L", "one letter for left"), Phrase("possible if left is related")),
    Side.RIGHT: (Phrase("R", "one letter for right"), Phrase("possible if right is related")),
}


def is_masked(session: Session, tracker: Tracker, victim: str) -> bool:
    """Whether the seat's own monster is left open, so that a neighbour can't spot it."""
    is_unmasked = session.saved[UNMASKED.of(session.seat_id(tracker.seat or ""))]
    may_be_masked = session.assist is not Assist.PAPER and not is_unmasked
    return may_be_masked and tracker.gives_monster_away(victim)


def as_drawn(session: Session, tracker: Tracker, victim: str) -> Tracker:
    if is_masked(session, tracker, victim):
        return Tracker(tracker.game, tracker.seat, with_monster=False)
    return tracker


def tracked_faces(
    session: Session, tracker: Tracker, victim: str, reading: Side | None = None
) -> dict[Card, Face]:
    crossed = Face(spoken=tr("crossed off"), is_out=True, is_own=True)
    own = {card: crossed for player, card in tracker.notes.marks if player == victim}
    if session.assist is Assist.PAPER:
        return own
    tracker = as_drawn(session, tracker, victim)
    chances = odds(tracker)[victim] if session.assist is Assist.COACH else None

    def face(card: Card) -> Face:
        if not tracker.fits(victim, card, reading):
            return Face(spoken=tr("ruled out"), is_out=True)
        sides = tracker.readings(victim, card)
        signs, spoken = [], [tr("possible")]
        if len(sides) == 1:
            letter, possible = _IF_RELATED[sides[0]]
            signs, spoken = [letter()], [possible()]
        if chances is not None:
            spoken.append(chance_words(chances.get(card, 0)))
            # Until a second card is placed, every tile would have the same few percent.
            signs += spoken[-1:] if len(tracker.game.placed[victim]) > 1 else []
        return Face(" ".join(signs), commas(spoken))

    return {card: face(card) for card in tracker.game.deck} | own
