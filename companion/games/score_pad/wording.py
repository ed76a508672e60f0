"""The Score Pad's facts, in words for the log and the screens."""

from companion.games.score_pad.rules.facts import Fact, Lineup, ScoredBy
from companion.games.score_pad.rules.game import Game
from companion.games.score_pad.rules.moves import Scored, Side, Teamed, Timed, as_clock
from companion.words import listed, tr


def words(fact: Fact | Lineup) -> str:
    match fact:
        case ScoredBy(lineup, score):
            return _scored(lineup, score)
        case Teamed(player, team):
            return tr("{player} moved to team {number}", player=player, number=team)
        case Timed(0):
            return tr("The timer was stopped")
        case Timed(seconds):
            return tr("The timer was set to {time}", time=as_clock(seconds))
        case Lineup(side, players):
            return listed(players) or team_name(side)
    return str(fact)


def name_of(game: Game, side: Side) -> str:
    return words(game.lineup(side))


def team_name(team: Side) -> str:
    return tr("Team {number}", number=team)


def _scored(lineup: Lineup, score: Scored) -> str:
    """Partners have a sentence of their own, since its verb may have to be plural."""
    who, points, round = words(lineup), score.points, score.round
    if len(lineup.players) > 1:
        return tr(
            "{players} scored {points} in round {round}", players=who, points=points, round=round
        )
    return tr("{player} scored {points} in round {round}", player=who, points=points, round=round)
