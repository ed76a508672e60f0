"""Four phones that play a simulated round through the real screens, in as few taps as they can."""

import re
from collections import Counter
from typing import Any

from benchmarks.taps_rounds import ToldRound, Turn
from companion.games.shady_pets.rules.cards import CARDS, read_card
from companion.table.log.fields import Body

DRAWING_SECONDS = 6
"""Between one turn and the next."""
PASSED = ("gave", "showed", "grabbed")


def named(entry: Body, field: str = "card") -> str:
    return "An Action Card" if entry[field] == "action" else str(read_card(entry[field]))


def is_about(prompt: str, entry: Body, me: str) -> bool:
    giver, taker = entry["from"], entry["to"]
    mine = rf"you (give|show) {taker}|{taker} grab from you"
    theirs = rf"{giver} (give|show) you|you grab from {giver}"
    return bool(re.search(mine if giver == me else theirs, prompt))


class MarkingTable:
    """Auto with no timer, with no more than the screens of commit 1a88355 had."""

    level = "Auto"
    ends_a_hand: tuple[str, ...] = ("Done",)

    def __init__(self, room: Any, round: ToldRound) -> None:
        self.room, self.round = room, round
        self.phones = {name: room.phone() for name in round.names}
        self.taps: Counter[str] = Counter()
        """By what they were for, from the hands on."""
        self.markers: list[bool] = []
        """After each turn that was entered, whether every phone showed the right next player."""
        first, *rest = self.phones.values()
        first.open(room.host.url).tap("New table", "Shady Pets", self.level, "One round")
        first.tap("Open the table")
        for name in round.names:
            first.type("Name", name).tap("Add player")
        first.tap(f"Play {round.names[0]} on this phone")
        for name, phone in zip(round.names[1:], rest, strict=True):
            phone.open(first.url).tap(f"I'm {name}")
        first.tap("Start the game", *["Next"] * 4)
        for phone in rest:
            phone.tap("Skip the steps")

    def play(self) -> Counter[str]:
        self.choose_first()
        self.phones[self.round.names[0]].tap("Ready")
        for name, cards in self.round.dealt.items():
            self.tap(name, "hands", *(str(read_card(card)) for card in cards), *self.ends_a_hand)
        for turn in self.round.told:
            self.room.wait(DRAWING_SECONDS)
            self.take(turn)
            if turn is not self.round.told[-1]:
                self.check(turn)
        total = ", ".join(f"{name} {score}" for name, score in self.round.game.scores.items())
        for phone in self.phones.values():
            phone.sees(f"Total: {total}")
        return self.taps

    def tap(self, player: str, why: str, *names: Any) -> None:
        self.phones[player].tap(*names)
        self.taps[why] += len(names)

    def choose_first(self) -> None:
        """With no timer most turns leave no entry, so this table doesn't follow turns."""

    def take(self, turn: Turn) -> None:
        if turn.card:
            self.play_card(turn)
            return
        for entry in turn.entries:
            if entry["kind"] == "guessed":
                self.guess(entry)
            else:
                self.face_up(entry)

    def guess(self, entry: Body) -> None:
        if "refuted_by" in entry:
            outcome = f"{entry['refuted_by']} showed it"
        else:
            is_right = entry["revealed"] == entry["card"]
            outcome = "Right!" if is_right else f"It was {named(entry, 'revealed')}"
        self.tap(entry["player"], "guesses", "Guess, worth", named(entry), outcome)

    def face_up(self, entry: Body) -> None:
        self.tap(entry["player"], "face up", "Face up", named(entry))

    def play_card(self, turn: Turn) -> None:
        for entry in turn.entries:
            if entry["kind"] == "exposed":
                self.face_up(entry)
            elif entry["kind"] == "peeked":
                self.tap(entry["player"], "peeks", "I peeked", named(entry))
            elif entry["kind"] in PASSED and self.is_open(entry["to"], named(entry)):
                self.tap(entry["to"], "marks", named(entry))

    def is_open(self, player: str, card: str) -> bool:
        return card in self.phones[player].buttons()

    def check(self, turn: Turn) -> None:
        """Every sheet must say what its player has really seen."""
        for name, phone in self.phones.items():
            buttons = phone.buttons()
            shut = [c for c in CARDS if not phone.shows(f"{c.pet.title()}s: solved")]
            crossed = {card for card in shut if str(card) not in buttons}
            if crossed != turn.seen[name].intersection(shut):
                raise AssertionError(f"{name}'s sheet is wrong after {turn}:\n{phone.screen()}")


class LoggingTable(MarkingTable):
    """Coach, with every Action Card timed, every exchange logged and every prompt answered."""

    level = "Coach"

    def react(self, turn: Turn) -> None:
        for card, name in turn.reactions:
            self.room.wait(3)
            self.tap(name, "timer", card.title())
        self.room.wait(13)

    def prompt(self, player: str) -> str | None:
        """On a button, or on the screen to which the last answer has led."""
        found = re.search(r"Which \w+ did [^?]+\?", self.phones[player].screen())
        return found and found[0]

    def answer_prompts(self, turn: Turn) -> None:
        for me in self.phones:
            left = [e for e in turn.entries if me in (e.get("from"), e.get("to"))]
            while prompt := self.prompt(me):
                left.remove(entry := next(e for e in left if is_about(prompt, e, me)))
                is_last = not any(other["to"] == me for other in left)
                is_asking = not self.phones[me].buttons(prompt)
                if is_asking or self.takes_a_plain_tap(me, entry, is_last):
                    self.tap(me, "prompts", named(entry))
                elif entry["card"] == "action" and self.phones[me].buttons("No pet"):
                    self.tap(me, "prompts", "No pet")
                else:
                    self.tap(me, "prompts", prompt, named(entry))

    def takes_a_plain_tap(self, me: str, entry: Body, is_last: bool) -> bool:
        """Crossing a new card off answers a prompt, if only one can be about it."""
        return is_last and self.is_open(me, named(entry))


class SwapTable(LoggingTable):
    """The same table on the screens of commit 1a88355, which had a Swap button."""

    def face_up(self, entry: Body) -> None:
        owner = entry["player"]
        self.tap(owner, "face up", "Face up", f"Turned up by {owner}", named(entry))

    def play_card(self, turn: Turn) -> None:
        self.tap(turn.player, "timer", "Start 10 seconds")
        self.react(turn)
        user, card = turn.user or "", turn.card or ""
        passed = [entry for entry in turn.entries if entry["kind"] in PASSED]
        empty = [entry for entry in turn.entries if entry["kind"] == "had_none"]
        if card == "wild ass" and turn.entries:
            none = (f"{entry['player']} Had none" for entry in empty)
            pet = f"A {turn.entries[0]['pet']}"
            self.tap(user, "exchanges", "Swap", "Asked everyone", pet, *none, "Done")
        elif card == "showtime" and passed:
            entry = passed[0]
            other = entry["from"] if entry["to"] == user else entry["to"]
            alone = "Only saw" if entry["to"] == user else "Only showed"
            verb = alone if empty else "Both showed"
            self.tap(user, "exchanges", "Swap", verb, f"With {other}", named(entry))
        elif passed or empty:
            for entry in passed:
                verb = "Got a card" if entry["kind"] == "gave" else "Grabbed"
                self.tap(user, "exchanges", "Swap", verb, f"With {entry['from']}", named(entry))
            for entry in empty:
                self.tap(entry["player"], "exchanges", "Swap", "Had none", f"A {entry['pet']}")
        else:
            super().play_card(turn)
        self.answer_prompts(turn)
