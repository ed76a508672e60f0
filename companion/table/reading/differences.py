"""How a game's result differs between two views of its table, in words."""

from companion.table.reading.view import AnyView
from companion.words import full_stop, listed, sentences, tr, trn


def differences(before: AnyView, now: AnyView) -> str:
    """Empty if the scores and the winners are the same."""
    if not (before.is_playable and now.is_playable):
        return ""
    if now.rules.history.scores:
        # By seat, since a name may have been changed meanwhile.
        old = {before.seats_by_name[p].id: score for p, score in before.scores.items()}
        said = [
            # Translators: both are a player's total of points.
            tr("{player} has {points}, not {before}.", player=player, points=score, before=was)
            for player, score in now.scores.items()
            if (was := old.get(now.seats_by_name[player].id, 0)) != score
        ]
    else:
        counted, rows = {row.id for row in before.counted()}, now.counted()
        new = (row for row in rows if row.id not in counted)
        said = [full_stop(row.text) for row in new if now.rules.kind(row.entry).scores]
    won_before, won = ({view.seats_by_name[p].id for p in view.winners} for view in (before, now))
    if (won, now.is_over) != (won_before, before.is_over):
        said.insert(0, _outcome(now))
    return sentences(*said)


def _outcome(view: AnyView) -> str:
    if winners := view.winners:
        return trn("{players} wins.", "{players} win.", len(winners), players=listed(winners))
    if view.is_over:
        return tr("The table stopped, and nobody wins.")
    return tr("The game is not over.")
