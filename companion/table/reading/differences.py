"""How a game's result differs between two views of its table, in words."""

from companion.table.reading.view import AnyView
from companion.words import listed


def differences(before: AnyView, now: AnyView) -> str:
    """Empty if the scores and the winners are the same."""
    if not (before.is_playable and now.is_playable):
        return ""
    if now.rules.history.scores:
        # By seat, since a name may have been changed meanwhile.
        old = {before.seats_by_name[p].id: score for p, score in before.scores.items()}
        sentences = [
            f"{player} has {score}, not {was}"
            for player, score in now.scores.items()
            if (was := old.get(now.seats_by_name[player].id, 0)) != score
        ]
    else:
        counted, rows = {row.id for row in before.counted()}, now.counted()
        new = (row for row in rows if row.id not in counted)
        sentences = [row.text for row in new if now.rules.kind(row.entry).scores]
    won_before, won = ({view.seats_by_name[p].id for p in view.winners} for view in (before, now))
    if (won, now.is_over) != (won_before, before.is_over):
        wins = f"{listed(now.winners)} {'wins' if len(won) == 1 else 'win'}"
        no_winner = "The table stopped, and nobody wins" if now.is_over else "The game is not over"
        sentences.insert(0, wins if won else no_winner)
    return " ".join(f"{sentence}." for sentence in sentences)
