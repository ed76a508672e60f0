"""What to do, each with a reason."""

from dataclasses import dataclass
from math import log, sqrt

from companion.games.shady_pets.coach.outlook import Outlook
from companion.games.shady_pets.coach.race import choose
from companion.games.shady_pets.coach.reasons import Because, Why
from companion.games.shady_pets.rules.cards import Pet, PetCard
from companion.games.shady_pets.rules.game import VALUES
from companion.games.shady_pets.rules.moves import Player

SLOWEST = 0.02
PACE_STEP = 1.3
"""Paces are rounded to a power of this, so that most entries leave the race as it was."""
SEEN_ALREADY = 0.75
CLOSE = 0.3
"""The pace from which opponents count as close to a holder."""


@dataclass(frozen=True)
class Solve:
    card: PetCard | None
    """None to wait."""
    why: Because


@dataclass(frozen=True)
class Ask:
    rival: Player
    pet: Pet
    why: Because


@dataclass(frozen=True)
class Part:
    card: PetCard
    why: Because


def solve(outlook: Outlook) -> Solve:
    game, shut = outlook.game, outlook.shut
    if game.winners or not shut:
        return Solve(None, Because(Why.NOTHING_LEFT))
    left = {pet: outlook.sheet.candidates(pet) for pet in shut}
    # With all eight crossed off a mark is wrong, and any of them may be it.
    counts = {pet: len(cards) or 8 for pet, cards in left.items()}
    holders = tuple((counts[pet], _rounded(outlook.paces[pet])) for pet in shut)
    leader, *rest = sorted((game.scores[rival] for rival in outlook.rivals), reverse=True)
    scores = (game.scores[outlook.seat], leader, rest[len(rest) // 2] if rest else leader)
    options = game.options
    choice = choose(holders, scores, len(game.players), options.play_to, options.free_guesses)
    if choice is None:
        return Solve(None, _why_wait(outlook, counts))
    pet = shut[choice]
    return Solve(left[pet][0], _why_guess(outlook, pet, counts))


def ask(outlook: Outlook) -> list[Ask]:
    """The most promising first. A question that can't teach me anything is left out."""
    asks = []
    for pet in outlook.shut:
        left = len(outlook.sheet.candidates(pet))
        for rival in outlook.rivals if left > 1 else ():
            if (chance := outlook.prospects[rival][pet].shows_unseen) > 0:
                worth = chance / (left - 1) / _danger(outlook, pet)
                why = Why.PROBABLY_HAS if chance >= 0.6 else Why.MAY_HAVE
                asks.append((worth, Ask(rival, pet, Because(why, pet, rival))))
    return [one for _, one in sorted(asks, key=lambda pair: -pair[0])]


def peek(outlook: Outlook) -> Pet | None:
    """The holder that I am furthest from solving, of those that opponents may leave to me."""
    left = {pet: len(outlook.sheet.candidates(pet)) for pet in outlook.shut}
    unsure = [pet for pet in left if left[pet] != 1]
    return max(unsure, key=lambda pet: sqrt(left[pet]) / _danger(outlook, pet), default=None)


def safest(outlook: Outlook, rival: Player) -> dict[Pet, Part]:
    """For each pet in my hand, the card to show or give this opponent."""
    best = {}
    for pet in Pet:
        if cards := sorted(card for card in outlook.story.hand if card.pet == pet):
            seen = {card: _seen_by(outlook, card) for card in cards}
            # The others count a little, since a card that is given away gets passed on.
            card = max(cards, key=lambda c: seen[c][rival] + 0.01 * sum(seen[c].values()))
            if pet not in outlook.shut:
                why = Why.SOLVED
            elif seen[card][rival] >= SEEN_ALREADY:
                why = Why.RIVAL_SAW_IT
            elif len(cards) == 1:
                why = Why.ONLY_ONE
            elif max(seen[card].values()) >= SEEN_ALREADY:
                why = Why.SOMEONE_SAW_IT
            else:
                why = Why.NONE_SAFER
            best[pet] = Part(card, Because(why, pet, rival))
    return best


def expose(outlook: Outlook) -> list[Part]:
    """My hand, with the best card to turn face up first."""
    parts = []
    for card in sorted(outlook.story.hand):
        pet = card.pet
        if pet not in outlook.shut:
            parts.append((-1.0, Part(card, Because(Why.SOLVED, pet))))
            continue
        close, seen = outlook.closeness[pet], _seen_by(outlook, card)
        news = sum(1 - seen[rival] for rival in outlook.rivals if not close[rival].has_peeked)
        # The last holder is worth the most, so guard the pet that I could win it with.
        left = len(outlook.sheet.candidates(pet)) or 8
        harm = news / left / _danger(outlook, pet)
        if news <= (1 - SEEN_ALREADY):
            why = Because(Why.NO_NEWS)
        elif max(seen.values()) >= SEEN_ALREADY:
            why = Because(Why.RIVAL_SAW_IT, rival=max(seen, key=seen.__getitem__))
        else:
            why = Because(Why.KEEPS_SECRETS)
        parts.append((harm, Part(card, why)))
    return [part for _, part in sorted(parts, key=lambda pair: pair[0])]


def _danger(outlook: Outlook, pet: Pet) -> float:
    """A pet that an opponent is about to take is worth less of my effort."""
    return CLOSE + outlook.paces[pet]


def _rounded(pace: float) -> float:
    return PACE_STEP ** round(log(max(pace, SLOWEST), PACE_STEP))


def _seen_by(outlook: Outlook, card: PetCard) -> dict[Player, float]:
    """A card in my hand, as each opponent may have seen it."""
    place = outlook.story.start.place
    met = outlook.trails.of(card).met[place(outlook.seat)]
    notes = outlook.story.notes
    noted = {notes.shown_by.get(card), *notes.shown_to.get(card, ())}
    return {rival: 1.0 if rival in noted else met[place(rival)] for rival in outlook.rivals}


def _why_guess(outlook: Outlook, pet: Pet, left: dict[Pet, int]) -> Because:
    game, value = outlook.game, VALUES[-len(left)]
    close = outlook.closeness[pet]
    nearest = max(close, key=lambda rival: close[rival].pace)
    target = game.options.play_to
    if left[pet] > 1:
        why = Why.OUTRUN_A_PEEK if close[nearest].has_peeked else Why.WAITING_IS_RISKIER
    elif target is not None and game.scores[outlook.seat] + value >= target:
        why = Why.WINS_THE_GAME
    elif len(left) == 1:
        why = Why.LAST_PET
    elif all(count == 1 for count in left.values()):
        why = Why.ALL_KNOWN
    elif close[nearest].has_peeked:
        why = Why.RIVAL_PEEKED
    else:
        why = Why.RIVAL_IS_CLOSE if outlook.paces[pet] >= CLOSE else Why.BEATS_WAITING
    return Because(why, rival=nearest, odds=left[pet], points=value)


def _why_wait(outlook: Outlook, left: dict[Pet, int]) -> Because:
    value, best = VALUES[-len(left)], min(left, key=left.__getitem__)
    if left[best] == 1:
        return Because(Why.WORTH_MORE_LATER, best, points=value)
    if used_up := [pet for pet in left if not outlook.sheet.candidates(pet)]:
        return Because(Why.ALL_CROSSED_OFF, used_up[0])
    why = Why.MISS_COSTS_A_TURN if outlook.game.options.free_guesses else Why.MISS_COSTS_POINTS
    return Because(why, odds=left[best], points=value)
