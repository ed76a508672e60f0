"""The lines of a Scare Tactix log, and its highlights. A ghost's strength is its Fear Power."""

from companion.games.scare_tactix.rules.facts import (
    BiggestScare,
    Fact,
    GotGhost,
    HumansScared,
    PowerChanged,
    Swapped,
)
from companion.games.scare_tactix.rules.moves import KeptGhosts, Scared
from companion.words import listed, tr, trn


def words(fact: Fact) -> str:
    match fact:
        case GotGhost(player, power, was_bought=True):
            return tr("{player} bought a ghost with Fear Power {power}", player=player, power=power)
        case GotGhost(player, power):
            return tr(
                "{player} was dealt a ghost with Fear Power {power}", player=player, power=power
            )
        case KeptGhosts(player):
            return tr("{player} kept two ghosts with Fear Power 1", player=player)
        case Swapped(player, power):
            return tr(
                "{player} swapped a ghost for one with Fear Power {power}",
                player=player,
                power=power,
            )
        case PowerChanged(player, None, now):
            return tr("{player}'s ghost went to Fear Power {power}", player=player, power=now)
        case PowerChanged(player, was, now) if was == now:
            return tr("{player}'s ghost stayed at Fear Power {power}", player=player, power=now)
        case PowerChanged(player, was, now):
            return tr(
                "{player}'s ghost went from {was} to Fear Power {power}",
                player=player,
                was=was,
                power=now,
            )
        case Scared(player, level):
            return tr("{player} scared a level {level} human", player=player, level=level)
        case BiggestScare(level, players):
            return tr(
                "The biggest scare was level {level}, by {players}.",
                level=level,
                players=listed(players),
            )
        case HumansScared(player, count):
            return trn(
                "{player} scared {count} human.",
                "{player} scared {count} humans.",
                count,
                player=player,
            )
    return str(fact)
