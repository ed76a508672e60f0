"""The 10 seconds: a chain of reactions to the turn's Action Card, worked out from taps.

Every device has the same taps, stamped with one clock, so every device gets the same chain.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum

from companion.games.shady_pets.rules.moves import Action, Played, Player
from companion.table.log.fields import Body, Fields

SECONDS = 10
LENGTHS = (5, 10, 15, 20)
LATE_SECONDS = 5
"""For this long after the end the verdict shows, and a reaction is a late one."""
ALLOWING_SECONDS = 10
"""After a late reaction the verdict stays this long, so that the table can allow it."""
SAME_START_SECONDS = 2
"""Two starts this close are two people timing one card."""
SAME_CARD_SECONDS = 2
"""No Ways this close on two phones are one card, until the table says not."""
SAME_TAP_SECONDS = 1
"""On one phone, whose owner has seen the first one count, they must be closer still."""


class Card(StrEnum):
    ACTION = "action"
    NO_WAY = "no_way"
    FACIAL = "facial"

    @property
    def label(self) -> str:
        return {"action": "Card", "no_way": "No Way", "facial": "Facial"}[self]


class Change(StrEnum):
    """The table has the last word on an earlier tap."""

    LET_STAND = "let_stand"
    REMOVE = "remove"
    NAME = "name"
    END = "end"
    """Nobody reacts to that card, so there is no need to wait."""
    NEW_CARD = "new_card"
    """That reaction was not late: it answered a card that nobody timed."""


class Outcome(Enum):
    KEPT = "kept"
    STOLEN = "stolen"
    BLOCKED = "blocked"


class Fault(Enum):
    LATE = "late"
    SECOND_FACIAL = "too slow"
    SAME_CARD = "counted once"


@dataclass(frozen=True)
class Tap:
    id: str
    at: float
    what: Card | Change
    player: Player | None = None
    about: str | None = None
    """The tap that a change is about."""
    number: int | None = None
    """That of the Action Card in the log, if it is there."""
    phone: str | None = None


@dataclass(frozen=True)
class Laid:
    id: str
    card: Card
    player: Player | None
    fault: Fault | None = None

    @property
    def can_stand(self) -> bool:
        """Whether the table may overrule its fault."""
        return self.fault in (Fault.LATE, Fault.SAME_CARD)


@dataclass
class Chain:
    ends_at: float
    played: list[Laid] = field(default_factory=list)
    number: int | None = None
    was_ended: bool = False
    """By a tap, before its time."""
    late_at: float | None = None

    @property
    def shown_until(self) -> float:
        usual = self.ends_at + LATE_SECONDS
        return usual if self.late_at is None else max(usual, self.late_at + ALLOWING_SECONDS)

    @property
    def standing(self) -> list[Laid]:
        return [played for played in self.played if played.fault is None]

    @property
    def is_late(self) -> bool:
        """Whether the last card, however many people tapped it, came after the time was up."""
        faults = [laid.fault for laid in self.played if laid.fault is not Fault.SAME_CARD]
        return faults[-1] is Fault.LATE

    @property
    def has_facial(self) -> bool:
        """Even a cancelled one uses up the turn's one Facial."""
        return any(played.card is Card.FACIAL for played in self.standing)

    @property
    def power(self) -> Laid | None:
        """The card whose player gets the Action Card's power, if anyone does."""
        standing = self.standing
        counting = [p for p, counts in zip(standing, _counts(standing), strict=True) if counts]
        if counting[0] is not standing[0]:
            return None
        return next((played for played in counting if played.card is Card.FACIAL), standing[0])

    @property
    def outcome(self) -> Outcome:
        power = self.power
        if power is None:
            return Outcome.BLOCKED
        return Outcome.STOLEN if power.card is Card.FACIAL else Outcome.KEPT

    @property
    def spoiler(self) -> Laid | None:
        """The card that blocks or steals the Action Card, if one does."""
        return None if self.outcome is Outcome.KEPT else self.power or self.standing[1]

    @property
    def lacks_a_thief(self) -> bool:
        power = self.power
        return power is not None and power.card is Card.FACIAL and power.player is None

    def reactor(self, card: Card, me: Player | None, players: Sequence[Player]) -> Player | None:
        """Who played a reaction that is tapped on my phone. Nobody reacts against themselves."""
        victim = self.standing[-1 if card is Card.NO_WAY else 0].player
        others = [player for player in players if player != victim]
        return me if me in others else others[0] if len(others) == 1 else None

    def settle(self, card: Played) -> Played:
        """The card, with what came of it."""
        power = self.power
        thief = power.player if power and power.card is Card.FACIAL else None
        if thief != card.thief:
            # Whoever has the power now makes their own choices. An Ambush's pet is printed on it.
            card = replace(card, other=None, pet=card.pet if card.action is Action.AMBUSH else None)
        return replace(card, thief=thief, is_blocked=power is None)

    @property
    def verdict(self) -> str:
        power = self.power
        if power is None:
            blocker = self.standing[1].player
            return f"{blocker} blocks it" if blocker else "It is blocked"
        if power.card is Card.FACIAL:
            return f"{power.player} steals it" if power.player else "Stolen: by whom?"
        return f"{power.player} keeps it" if power.player else "The card works"


def read_tap(id: str, at: float, fields: Fields) -> Tap:
    word = fields.choice("tap", [*Card, *Change])
    what = Card(word) if word in list(Card) else Change(word)
    player = fields.player("player") if fields.has("player") else None
    about = fields.text("about") if isinstance(what, Change) else None
    number = fields.whole("number", 1, 10**6) if fields.has("number") else None
    phone = fields.text("phone") if fields.has("phone") else None
    return Tap(id, at, what, player, about, number, phone)


def write_tap(
    what: Card | Change, player: Player | None, about: str | None, number: int | None, phone: str
) -> Body:
    return {"tap": what.value, "player": player, "about": about, "number": number, "phone": phone}


def latest_chain(taps: Iterable[Tap], seconds: int = SECONDS) -> Chain | None:
    ordered = sorted(taps, key=lambda tap: (tap.at, tap.what is not Card.ACTION, tap.id))
    changes = {(tap.what, tap.about): tap for tap in ordered if isinstance(tap.what, Change)}
    echoes = _echoes(ordered)
    chain, began = None, 0.0
    for tap in ordered:
        if tap.what is Change.END and chain and chain.standing[-1].id == tap.about:
            chain.ends_at, chain.was_ended = min(chain.ends_at, tap.at), True
        if not isinstance(tap.what, Card) or (Change.REMOVE, tap.id) in changes:
            continue
        if tap.id in echoes and (Change.LET_STAND, tap.id) not in changes:
            if chain is not None and (Change.REMOVE, echoes[tap.id]) not in changes:
                chain.played.append(Laid(tap.id, tap.what, tap.player, Fault.SAME_CARD))
            continue
        if tap.what is Card.ACTION:
            is_next = chain is None or chain.was_ended or tap.number not in (None, chain.number)
            if is_next or tap.at - began > SAME_START_SECONDS:
                chain, began = _begin(tap.id, tap.at + seconds, tap.player, tap.number), tap.at
            continue
        is_new = (Change.NEW_CARD, tap.id) in changes
        if chain is None or is_new or tap.at > chain.ends_at + LATE_SECONDS:
            # Nobody timed the card that this answers.
            chain, began = _begin(f"before {tap.id}", tap.at + seconds), tap.at
        let_stand = changes.get((Change.LET_STAND, tap.id))
        fault = None
        if tap.what is Card.FACIAL and chain.has_facial:
            fault = Fault.SECOND_FACIAL
        elif tap.at > chain.ends_at and let_stand is None:
            fault, chain.late_at = Fault.LATE, tap.at
        else:
            chain.ends_at = max(chain.ends_at, (let_stand or tap).at + seconds)
            chain.was_ended = False
        chain.played.append(Laid(tap.id, tap.what, tap.player, fault))
    if chain is not None:
        for at, played in enumerate(chain.played):
            if named := changes.get((Change.NAME, played.id)):
                chain.played[at] = replace(played, player=named.player)
                chain.number = named.number or chain.number
    return chain


def _echoes(ordered: Sequence[Tap]) -> dict[str, str]:
    """The taps that tell of a No Way again, each with the tap that told of it first."""
    echoes: dict[str, str] = {}
    first: Tap | None = None
    for tap in ordered:
        if tap.what is Card.FACIAL:
            first = None
        elif tap.what is Card.NO_WAY:
            is_one_phone = first and tap.phone and tap.phone == first.phone
            most = SAME_TAP_SECONDS if is_one_phone else SAME_CARD_SECONDS
            if first and tap.at - first.at <= most:
                echoes[tap.id] = first.id
            else:
                first = tap
    return echoes


def _begin(
    id: str, ends_at: float, player: Player | None = None, number: int | None = None
) -> Chain:
    return Chain(ends_at, [Laid(id, Card.ACTION, player)], number)


def _counts(cards: Sequence[Laid]) -> list[bool]:
    """A card counts unless the very next card is a No Way that counts."""
    counts = [True] * len(cards)
    for at in reversed(range(len(cards) - 1)):
        counts[at] = not (cards[at + 1].card is Card.NO_WAY and counts[at + 1])
    return counts
