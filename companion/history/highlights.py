"""A finished game's places, and a few true things to say about it, all from its public log."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from companion.history.past_game import steps
from companion.table.game.history_hooks import tidy
from companion.table.reading.view import AnyView
from companion.words import listed, tr, trn

MOST_LINES = 3


class Place(NamedTuple):
    number: int
    """From 1. Players who tie share it."""
    player: str
    score: float | None


def places(view: AnyView) -> list[Place]:
    history, scores = view.rules.history, view.scores
    merit = history.merit(view.play) if history.merit else _merit(view, scores)
    worth = {p: (p in view.winners, merit.get(p, 0)) for p in view.players}
    rivals = [worth[player] for player in _one_of_each_team(view)]
    ranked = [
        Place(1 + sum(other > own for other in rivals), player, scores.get(player))
        for player, own in worth.items()
    ]
    return sorted(ranked, key=lambda place: place.number)


def highlights(view: AnyView) -> list[str]:
    return list(islice(_lines(view), MOST_LINES))


def verdict(view: AnyView) -> str:
    """For a game that is over."""
    if not view.winners:
        return tr("Stopped. Nobody wins.")
    return trn("{players} wins!", "{players} win!", len(view.winners), players=listed(view.winners))


def result_text(view: AnyView) -> str:
    """A few lines to send to a friend."""
    ranked = (f"{place.number}. {_with_score(place)}" for place in places(view))
    early = [tr("We stopped early.")] if view.is_stopped and view.winners else []
    title = tr("{subject}: {detail}", subject=view.title, detail=verdict(view))
    return "\n".join([title, *ranked, *early, *highlights(view)[:1]])


def _with_score(place: Place) -> str:
    if place.score is None:
        return place.player
    return tr("{subject}: {detail}", subject=place.player, detail=place.score)


def _lines(view: AnyView) -> Iterator[str]:
    history = view.rules.history
    story = [_merit(view, step.scores) for step in steps(view)] if history.scores else []
    is_race = len(view.winners) == 1 < len(view.players)
    winner = view.winners[0] if is_race and story else None

    def lead(scores: Mapping[str, float]) -> float:
        rivals = (score for player, score in scores.items() if player != winner)
        return scores.get(winner or "", 0) - max(rivals, default=0)

    if winner and (behind := -min(map(lead, story))) > 0:
        yield trn(
            "{player} came back from {count} point behind.",
            "{player} came back from {count} points behind.",
            tidy(behind),
            player=winner,
        )
    yield from map(view.rules.words, history.highlights(view.play))
    rows = (row for rows in view.rounds for row in rows if row.counts)
    guesses = [g for row in rows if (g := history.guess(row.move))] if history.guess else []
    right = Counter(player for player, is_right in guesses if is_right)
    if (best := _only_best(right)) and right[best] > 1:
        yield trn(
            "{player} made {count} right guess.",
            "{player} made {count} right guesses.",
            right[best],
            player=best,
        )
    leaders = filter(None, map(_only_best, story))
    if (changes := sum(old != new for old, new in pairwise(leaders))) > 1:
        yield trn(
            "The lead changed hands {count} time.", "The lead changed hands {count} times.", changes
        )
    if winner and (margin := tidy(lead(story[-1]))) > 0:
        yield trn(
            "{player} won by {count} point.",
            "{player} won by {count} points.",
            margin,
            player=winner,
        )
    if len({*view.winners} & {*_one_of_each_team(view)}) > 1:
        # Translators: they tied for the win.
        yield tr("{players} could not be parted.", players=listed(view.winners))
    if history.guess and history.scores:
        yield tr("Right guesses: {number} of {total}.", number=right.total(), total=len(guesses))


def _one_of_each_team(view: AnyView) -> list[str]:
    teams = view.rules.history.teams(view.play)
    partners = {player for team in teams for player in team[1:]}
    return [player for player in view.players if player not in partners]


def _merit(view: AnyView, scores: Mapping[str, float]) -> dict[str, float]:
    """Scores, turned so that more is better."""
    sign = -1 if view.rules.history.lowest_wins(view.play) else 1
    return {player: sign * score for player, score in scores.items()}


def _only_best(counts: Mapping[str, float]) -> str | None:
    best = [player for player, count in counts.items() if count == max(counts.values())]
    return best[0] if len(best) == 1 else None
