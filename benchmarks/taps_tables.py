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


class AutoTable:
    """Auto with no timer."""

    level = "Auto"

    def __init__(self, room: Any, round: ToldRound) -> None:
        self.room, self.round = room, round
        self.phones = {name: room.phone() for name in round.names}
        self.taps: Counter[str] = Counter()
        """By what they were for, from the hands on."""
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
        self.phones[self.round.names[0]].tap("Ready")
        for name, cards in self.round.dealt.items():
            self.tap(name, "hands", *(str(read_card(card)) for card in cards))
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
        me, pet = entry["player"], entry["card"].split("-")[0]
        self.tap(me, "guesses", "Guess, worth")
        if "refuted_by" in entry:
            self.tap(me, "guesses", named(entry), f"{entry['refuted_by']} showed it")
        elif entry["revealed"] != entry["card"]:
            self.tap(me, "guesses", named(entry), f"It was {named(entry, 'revealed')}")
        else:
            sure = self.phones[me].buttons(f"My {pet} was right")
            self.tap(me, "guesses", *(sure or [named(entry), "Right!"]))

    def face_up(self, entry: Body) -> None:
        self.tap(entry["player"], "face up", "Face up", named(entry))

    def turn_up_all(self, turn: Turn) -> None:
        user = turn.user or ""
        cards = {entry["player"]: named(entry) for entry in turn.entries}
        for owner in self.round.others(user):
            self.tap(user, "face up", cards.get(owner, f"Skip {owner}"))

    def play_card(self, turn: Turn) -> None:
        if turn.card == "expose" and len(turn.entries) == len(self.phones) - 1:
            self.tap(turn.user or "", "face up", "Face up", "My Expose")
            self.turn_up_all(turn)
            return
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


class CardsTable(AutoTable):
    """Coach, with every Action Card timed, every exchange logged and every prompt answered."""

    level = "Coach"

    def play_card(self, turn: Turn) -> None:
        kind, user = (turn.card or "").split()[0], turn.user or ""
        self.tap(turn.player, "timer", "Start 10 seconds")
        picks = kind in ("grab", "showtime") and bool(turn.entries)
        other = picks and (turn.entries[0].get("from") or turn.entries[0]["player"])
        # A player says whom they pick as they play the card, unless it is stolen and changed.
        said = f".* {other}$" if picks and user == turn.player else ""
        if kind not in ("amplify", "draw"):
            self.tap(turn.player, "naming", re.compile(f"^My {kind.title()}{said}"))
        for card, name in turn.reactions:
            self.room.wait(3)
            self.tap(name, "timer", f"My {card.title()}")
        self.room.wait(16)
        if kind in ("amplify", "draw") or not user:
            return
        if self.phones[user].buttons("Your"):
            self.tap(user, "exchanges", "Your")
        if kind == "expose":
            self.turn_up_all(turn)
            return
        if picks and not said:
            self.tap(user, "exchanges", f"With {other}")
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
        """A tap on a new card, or one in the hand, answers a prompt if only one can fit it."""
        is_held = bool(self.phones[me].buttons(f"{named(entry)}, crossed off, in my hand"))
        return (entry["from"] == me and is_held) or (is_last and self.is_open(me, named(entry)))
