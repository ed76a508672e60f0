"""The tables of taps_tables.py, on today's screens."""

import re
from itertools import pairwise
from random import Random

from benchmarks.taps_rounds import Turn
from benchmarks.taps_tables import LoggingTable, MarkingTable, named
from companion.table.log.fields import Body


class AutoTable(MarkingTable):
    """Auto with no timer."""

    ends_a_hand = ()

    def guess(self, entry: Body) -> None:
        me, pet = entry["player"], entry["card"].split("-")[0]
        if entry.get("revealed") != entry["card"]:
            super().guess(entry)
            return
        self.tap(me, "guesses", "Guess, worth")
        if not self.phones[me].shows(f"{me} guesses"):
            self.tap(me, "guesses", f"Guess by {me}")
        sure = self.phones[me].buttons(f"My {pet} was right")
        self.tap(me, "guesses", *(sure or [named(entry), "Right!"]))

    def play_card(self, turn: Turn) -> None:
        if turn.card == "expose" and len(turn.entries) == len(self.phones) - 1:
            self.tap(turn.user or "", "face up", "Face up", "An Expose")
            self.turn_up_all(turn)
        else:
            super().play_card(turn)

    def turn_up_all(self, turn: Turn) -> None:
        user = turn.user or ""
        cards = {entry["player"]: named(entry) for entry in turn.entries}
        for owner in self.round.others(user):
            self.tap(user, "face up", cards.get(owner, f"Skip {owner}"))


class TurnsTable(AutoTable):
    """Auto, with turns followed. It times every Action Card, and names none."""

    def choose_first(self) -> None:
        first = self.round.names[0]
        self.tap(first, "first", f"First: {first}")

    def play_card(self, turn: Turn) -> None:
        self.tap(turn.player, "timer", "Start 10 seconds")
        self.react(turn)
        if turn.card == "expose" and turn.entries:
            self.tap(turn.user or "", "face up", "Face up", "An Expose")
            self.turn_up_all(turn)
        else:
            MarkingTable.play_card(self, turn)

    def react(self, turn: Turn) -> None:
        for card, name in turn.reactions:
            self.room.wait(3)
            self.tap(name, "timer", card.title())
        self.room.wait(16)

    def check(self, turn: Turn) -> None:
        super().check(turn)
        if turn.card or turn.entries:
            told = self.round.told
            following = next(b for a, b in pairwise(told) if a is turn)
            words = f"{following.player}'s turn"
            self.markers.append(all(phone.shows(words) for phone in self.phones.values()))


class ForgetfulTable(TurnsTable):
    """The same, but one Action Card in four goes untimed: about one entry in five."""

    def is_skipped(self, turn: Turn) -> bool:
        at = next(at for at, other in enumerate(self.round.told) if other is turn)
        return turn.card is not None and Random(f"{self.round.seed} {at}").random() < 0.25

    def play_card(self, turn: Turn) -> None:
        if self.is_skipped(turn):
            self.room.wait(16)
            AutoTable.play_card(self, turn)
        else:
            super().play_card(turn)

    def check(self, turn: Turn) -> None:
        if self.is_skipped(turn):
            MarkingTable.check(self, turn)
        else:
            super().check(turn)


class CardsTable(TurnsTable, LoggingTable):
    """Coach, with every Action Card timed, every exchange logged and every prompt answered."""

    level = "Coach"

    def play_card(self, turn: Turn) -> None:
        kind, user = (turn.card or "").split()[0], turn.user or ""
        picture = re.compile(f"^{kind.title()}")
        if not self.phones[turn.player].buttons(picture):
            self.tap(turn.player, "timer", "Start 10 seconds")
        if kind not in ("amplify", "draw"):
            self.tap(turn.player, "naming", picture)
        self.react(turn)
        if kind in ("amplify", "draw") or not user:
            return
        if self.phones[user].buttons("Your"):
            self.tap(user, "exchanges", "Your")
        if kind == "expose":
            self.turn_up_all(turn)
            return
        if kind in ("grab", "showtime"):
            first = turn.entries[0]
            self.tap(user, "exchanges", f"With {first.get('from') or first['player']}")
        if len(turn.entries) == 2 and kind == "grab":
            self.tap(user, "exchanges", "It says +2")
        for entry in turn.entries:
            self.enter_step(user, entry)
        self.answer_prompts(turn)

    def enter_step(self, user: str, entry: Body) -> None:
        phone = self.phones[user]
        if not phone.shows(re.compile("[Tt]ap the (card|first|second)")):
            return  # It was this player's only card of that pet.
        if entry["kind"] != "had_none":
            self.tap(user, "exchanges", named(entry))
            return
        owner = entry["player"]
        none = re.compile(f"^{owner} has (none|no {entry['pet']})")
        self.tap(user, "exchanges", "Say I have none" if owner == user else none)

    def takes_a_plain_tap(self, me: str, entry: Body, is_last: bool) -> bool:
        """So does a tap on a card in the hand."""
        is_held = bool(self.phones[me].buttons(f"{named(entry)}, crossed off, in my hand"))
        is_given = entry["from"] == me and is_held
        return is_given or super().takes_a_plain_tap(me, entry, is_last)
