"""What one seat can work out about a round. Each part is worked out when first asked for."""

from collections.abc import Iterator
from functools import cached_property
from math import comb
from typing import NamedTuple

from companion.games.shady_pets.coach.follower import Follower
from companion.games.shady_pets.coach.layouts import Layouts
from companion.games.shady_pets.coach.rivals import Closeness, closeness
from companion.games.shady_pets.coach.story import Gap, Story
from companion.games.shady_pets.coach.trails import Trails
from companion.games.shady_pets.coach.whereabouts import Whereabouts
from companion.games.shady_pets.rules.cards import CARDS_OF, Pet
from companion.games.shady_pets.rules.game import Game
from companion.games.shady_pets.rules.moves import Player
from companion.games.shady_pets.rules.sheet import Sheet

VAGUENESS = 0.2
"""With a gap in the log, each chance moves this far towards that of cards spread evenly."""
NEARLY = 1e-9


class Prospect(NamedTuple):
    """An opponent's cards of one pet."""

    holds_unseen: float
    shows_unseen: float
    """The chance that asking for one brings a card that I haven't seen."""


class Coach:
    """One seat's coach. It remembers its work, so that one more entry costs one more step."""

    def __init__(self, seat: Player) -> None:
        self.seat = seat
        self.trails = Follower(Trails)
        self.whereabouts = Follower(Whereabouts)

    def look(self, game: Game) -> "Outlook":
        """`game` must hold no other seat's secrets, and not change while its outlook is used."""
        return Outlook(self, game)


class Outlook:
    def __init__(self, coach: Coach, game: Game) -> None:
        self._coach = coach
        self.game = game
        self.seat = coach.seat
        self.story = Story(game, coach.seat)
        self.rivals = self.story.start.rivals
        self.shut = [pet for pet in Pet if pet not in game.round.solved]

    def prepare(self) -> Iterator[None]:
        """Does the slow work in short steps, for a caller with taps to answer in between."""
        yield from self._coach.trails.catch_up(self.story)
        yield from self._coach.whereabouts.catch_up(self.story)
        _ = self.prospects
        yield

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet(self.game.round, self.seat)

    @cached_property
    def trails(self) -> Trails:
        return self._coach.trails.at(self.story)

    @cached_property
    def closeness(self) -> dict[Pet, dict[Player, Closeness]]:
        """For the holders that are shut."""
        return {
            pet: {rival: closeness(self.story, self.trails, rival, pet) for rival in self.rivals}
            for pet in self.shut
        }

    @cached_property
    def paces(self) -> dict[Pet, float]:
        """How often in a lap of the table some opponent opens each shut holder."""
        return {
            pet: sum(close.pace for close in rivals.values())
            for pet, rivals in self.closeness.items()
        }

    @cached_property
    def gaps(self) -> list[Gap]:
        gaps = set(self.story.gaps)
        if self._layouts is None:
            gaps.add(self._coach.whereabouts.at(self.story).lost or Gap.MUDDLE)
        if any(self.sheet.is_used_up(pet) for pet in Pet):
            gaps.add(Gap.MUDDLE)
        return [gap for gap in Gap if gap in gaps]

    @cached_property
    def prospects(self) -> dict[Player, dict[Pet, Prospect]]:
        return {rival: {pet: self._prospect(rival, pet) for pet in Pet} for rival in self.rivals}

    @cached_property
    def _layouts(self) -> dict[Pet, Layouts] | None:
        return self._coach.whereabouts.at(self.story).chances()

    def _prospect(self, rival: Player, pet: Pet) -> Prospect:
        place, story = self.story.start.place(rival), self.story
        untold = sum(card not in story.seen for card in CARDS_OF[pet]) - 1
        unseen = untold - sum(card.pet == pet for card in story.marks)
        if unseen <= 0:
            return Prospect(0.0, 0.0)
        if self._layouts:
            holds, shows = _from_hands(self._layouts[pet].hands(place), untold, unseen)
        else:
            each = self.trails.unseen_at(pet, place)
            holds = 1 - (1 - each) ** unseen
            shows = holds * each * unseen / max(self.trails.held(pet, place), each * unseen, NEARLY)
        if not self.gaps:
            return Prospect(holds, shows)
        evenly = 1 - (1 - 1 / max(2, len(self.rivals))) ** unseen
        return Prospect(
            holds + VAGUENESS * (evenly - holds), shows + VAGUENESS * (evenly / 2 - shows)
        )


def _from_hands(hands: dict[tuple[int, int], float], untold: int, unseen: int) -> Prospect:
    """Of the `untold` cards that no move names, all but `unseen` are crossed off all the same."""
    some = none = shows = 0.0
    for (new, held), chance in hands.items():
        all_marked = comb(untold - unseen, new) / max(1, comb(untold, new))
        none += chance * all_marked
        some += chance * (1 - all_marked)
        shows += chance * new * unseen / (untold * max(1, held))
    # Rounding must not turn a long shot into a certainty.
    return Prospect(min(some / (some + none), 1 - NEARLY) if none else 1.0, shows)
