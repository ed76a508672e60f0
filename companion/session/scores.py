"""The scores that a page shows while the app opens."""

from companion.session.platform import Scores
from companion.session.session import AnySession
from companion.sync.links import route


def public_scores(session: AnySession) -> Scores | None:
    """From the table's view, which no secret goes into."""
    view = session.view
    if not (view.seating.has_started and view.is_playable):
        return None
    rows = [(seat.name, view.scores.get(seat.name)) for seat in view.seats_in_game]
    # They are stored, so a title that depends on the language is left out.
    title = view.own_name if view.rules.name else view.title
    return Scores(route(session.code), title, rows)
