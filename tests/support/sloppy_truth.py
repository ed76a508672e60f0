"""What really happened at a sloppy table, and which sentences about it name the right players."""

import re
from dataclasses import dataclass

from companion.games.mystery_monster.rules import moves as monster
from companion.games.scare_tactix.rules.moves import GhostJoined, Scared
from companion.games.shady_pets.rules import moves as pets
from tests.support.true_games import NAMES

_WHO = "|".join(NAMES)
_CARDS = "|".join(card.label for card in (*pets.Action, *pets.Reaction))
_CLAIM = re.compile(
    rf"\b(?:{_WHO})(?: guessed (?:(?:{_WHO}) is \w+ \w+|\w+ \d)| scared a level \d+| showed it"
    rf"| turned \w+ \d| put \w+ \w+ on their \w+| (?:bought|was dealt) a ghost with Fear Power \d"
    rf"| (?:lost|misses) a turn| (?:steals|blocks|keeps) it| stole| (?:gives|gave) (?:{_WHO})"
    rf"| draws| peeks| asks| is next|'s (?:turn|card|{_CARDS}))"
)


@dataclass(frozen=True)
class Card:
    """An Action Card, and the reactions that were laid on it."""

    player: str
    action: pets.Action
    reactions: tuple[tuple[pets.Reaction, str], ...]

    def user(self, laid=None):
        """By the ruling, after so many of its reactions."""
        pile = [(None, self.player), *self.reactions[:laid]]

        def counts(at):
            is_answered = at + 1 < len(pile) and pile[at + 1][0] is pets.Reaction.NO_WAY
            return not (is_answered and counts(at + 1))

        thieves = (p for at, (r, p) in enumerate(pile) if r is pets.Reaction.FACIAL and counts(at))
        return next(thieves, self.player) if counts(0) else None


def random_card(rng, players):
    player, reactions = rng.choice(players), []
    while rng.random() < 0.5 and len(reactions) < 3:
        is_first_facial = all(laid is pets.Reaction.NO_WAY for laid, _ in reactions)
        reaction = rng.choice(list(pets.Reaction)) if is_first_facial else pets.Reaction.NO_WAY
        against = {reactions[-1][1] if reactions else player}
        against |= {player} if reaction is pets.Reaction.FACIAL else set()
        reactions.append((reaction, rng.choice([p for p in players if p not in against])))
    action = rng.choice([pets.Action.AMBUSH, pets.Action.AMBUSH, pets.Action.DRAW_2])
    return Card(player, action, tuple(reactions))


def claims_in(words):
    return set(_CLAIM.findall(words))


def true_claims(move, players, laid=0):
    """For an Action Card, as it stood when so many reactions were `laid`."""
    match move:
        case Card(player, action, reactions):
            yield from (f"{player}'s card", f"{player}'s {action.label}")
            yield from (f"{who}'s {reaction.label}" for reaction, who in reactions[:laid])
            if (user := move.user(laid)) is None:
                yield f"{reactions[0][1]} blocks it"
                return
            left = players[(players.index(user) + 1) % len(players)]
            yield from (f"{user} steals it", f"{user} stole") if user != player else ()
            is_ambush = action is pets.Action.AMBUSH
            yield f"{left} gives {user}" if is_ambush else f"{user} draws"
            yield from [f"{left} gave {user}"] * (is_ambush and laid == len(reactions))
        case pets.Guess(player, card, outcome):
            yield f"{player} guessed {card}"
            if isinstance(outcome, pets.Refuted):
                yield from (f"{player} lost a turn", f"{player} misses a turn")
                yield f"{outcome.by} showed it"
        case pets.Exposed(card, player):
            yield f"{player} turned {card}"
        case monster.Guess(player, victim, card):
            yield f"{player} guessed {victim} is {card}"
        case monster.Placed(victim, card, side):
            yield f"{victim} put {card} on their {side}"
        case Scared(player, level):
            yield f"{player} scared a level {level}"
        case GhostJoined(player, power):
            got = ("bought", "was dealt")
            yield from (f"{player} {how} a ghost with Fear Power {power}" for how in got)
