"""A sloppy table keeps a true game's score on the pad. The oracle adds up what was really scored.

Besides all that goes wrong in sloppy_table.py, one number in eight is mistyped. Either its typist
notices later, or nobody does and another player enters the true one, perhaps without seeing it.
"""

import random
import re
from collections import Counter
from itertools import count

from tests.support.sloppy_players import session_of
from tests.support.sloppy_table import Fault, SloppyTable
from tests.support.true_games import NAMES


def keys_for(words):
    names = {"-": "Minus", "+": "Plus"}
    return [names.get(key, key) for key in re.findall(r"\.5|.", words)]


def written(number):
    return f"{number:.1f}".removesuffix(".0")


class SloppyPad(SloppyTable):
    def __init__(self, room, key, seed, *, is_careful=False):
        self.room, self.is_careful, self.rng = room, is_careful, random.Random(f"{key} {seed}")
        rng = self.rng
        self.names = NAMES[: 3 if is_careful else rng.choice([3, 4, 4])]
        self.lowest_wins, self.end = rng.random() < 0.5, rng.choice(["rounds", "target", "say"])
        teams = len(self.names) == 4 and rng.random() < 0.4
        self.sides = [self.names[::2], self.names[1::2]] if teams else [[n] for n in self.names]
        self.lines = [" and ".join(side) for side in self.sides]
        self.cells, self.last = {}, 0
        while self.last < 4 if self.end != "target" else max(self._totals().values()) < 50:
            self.last += 1
            for line in self.lines:
                self.cells[self.last, line] = rng.choice([0, 7, rng.randint(-20, 80) / 2, 20])
        self.tally = Counter()
        self._jobs, self._busy, self._ties = [], {}, count()

    def sit_down(self):
        self.phones = {name: self.room.phone() for name in self.names[:3]}
        first, *others = self.phones.values()
        first.open(self.room.host.url).tap("New table", "Score Pad")
        first.tap(*["Lowest wins"] * self.lowest_wins, *["Teams: 2"] * (len(self.sides) == 2))
        if self.end == "target":
            first.tap("At a score").type("Target score", "50")
        elif self.end == "rounds":
            first.tap("After some rounds").type("Rounds", "4")
        first.tap("Open the table")
        for name in self.names:
            first.type("Name", name).tap("Add player")
        first.tap(f"Play {self.names[0]} on this phone")
        for name, phone in zip(self.names[1:], others, strict=False):
            phone.open(first.url).tap(f"I'm {name}")
        first.tap("Start the game")
        return self

    def play(self):
        for round in range(1, self.last + 1):
            self._run_until(self._now + self.rng.uniform(20, 90))
            if not self._jobs and not any(phone.is_cut_off for phone in self.phones.values()):
                self._judge(round - 1)
            for side, line in zip(self.sides, self.lines, strict=True):
                self._mishap()
                self._tell(side[0], (round, line))
        if self.end == "say":
            phone = self.rng.choice([*self.phones.values()])
            self._later(self.rng.uniform(5, 60), phone, self._finish_it(phone))
        self._run_until(self._now + 300)
        for phone in self.phones.values():
            phone.reconnect()
        for _ in range(20):
            self._run_until(self._now + 30 * bool(self._jobs))
        if self._jobs:
            raise Fault(f"stuck: a score can't be entered on:\n{self._jobs[0][2].screen()}")
        self._judge(self.last)
        return self.tally

    def _totals(self, last=None):
        rounds = range(1, (self.last if last is None else last) + 1)
        return {line: sum(self.cells[round, line] for round in rounds) for line in self.lines}

    def _tell(self, player, cell):
        def delay(odds):
            return self.rng.uniform(10, 240) if self._chance(odds) else self.rng.uniform(0, 3)

        phone, at, true = self._phone_for(player), delay(0.12), self.cells[cell]
        other = self.rng.choice([*self.phones.values()])
        if self._chance(0.125):
            wrong = true + self.rng.choice([-9, 0.5, 1, 60])
            notices = self.rng.random() < 0.35
            self._later(at, phone, self._write(phone, cell, wrong, then=notices))
            if not notices and self._chance(0.7):
                # They are typing it as the wrong one comes in.
                self._later(at - 0.1, other, self._write(other, cell, true, is_slow=True))
            elif not notices:
                self._later(delay(0.3), other, self._write(other, cell, true))
            return
        self._later(at, phone, self._write(phone, cell, true))
        if self._chance(0.25):
            self._later(delay(0.3), other, self._write(other, cell, true))

    def _write(self, phone, cell, points, then=False, is_slow=False):
        """With `then`, its typist comes back later to put the true number in."""
        true, shown = self.cells[cell], self._look(phone, cell)
        if shown is None:
            self._later(20, phone, self._write(phone, cell, points, then))
            return
        if then:
            self._later(self.rng.uniform(45, 120), phone, self._write(phone, cell, true))
        if shown == written(true) or (points != true and shown != "empty"):
            return
        phone.tap(f"Round {cell[0]}, {cell[1]}:")
        if is_slow or self._chance(0.3):
            yield self.rng.uniform(2, 30)
            if not phone.buttons("Delete"):
                self._later(1, phone, self._write(phone, cell, points))
                return
        part, way = self.rng.randint(1, 20), self.rng.random()
        if way < 0.15:
            phone.type("Score", written(points).replace(".", ","))
        else:
            a_sum = f"{written(points - part)}+{part}"
            phone.tap(*keys_for(a_sum if way < 0.3 else written(points)))
        phone.tap(f"Save {written(points)} for {cell[1]}")
        self.tally["entries"] += 1
        self.tally["mistyped"] += points != true
        self.tally["corrections"] += shown != "empty"

    def _look(self, phone, cell):
        """What a cell shows. None if this phone's pad does not go that far yet."""
        self._to_the_pad(phone)
        self._answer(phone)
        name = f"Round {cell[0]}, {cell[1]}:"
        if not phone.buttons(name):
            phone.tap(f"All rounds for {cell[1]}")
        return next((found.rpartition(" ")[2] for found in phone.buttons(name)), None)

    def _finish_it(self, phone):
        """Whatever this phone has missed."""
        if self._to_the_pad(phone).buttons("Finish") and self._look(
            phone, (self.last, self.lines[0])
        ):
            self._to_the_pad(phone).tap("Finish", "Yes, finish it")
        else:
            self._later(20, phone, self._finish_it(phone))
        yield from ()

    def _to_the_pad(self, phone):
        while not phone.buttons("Menu"):
            phone.tap("Back")
        return phone

    def _answer(self, phone):
        asking = re.compile("^(Tap to answer|Not settled yet)")
        while phone not in self._busy and self._to_the_pad(phone).buttons(asking):
            self.tally["questions"] += 1
            if self.tally["questions"] > len(self.cells) * 3:
                raise Fault("stuck: the questions never end")
            offered = phone.tap(asking).buttons("Right:")
            line, round = re.match(r"Right: (.+) scored .+ round (\d+)", offered[0]).groups()
            phone.tap(f"Right: {line} scored {written(self.cells[int(round), line])} in")

    def _judge(self, last):
        self.room.wait(12)
        while len({len(session_of(p).table.log.public) for p in self.phones.values()}) > 1:
            self.room.wait(1)
        self._answer(self.rng.choice([*self.phones.values()]))
        totals = self._totals(last)
        best = (min if self.lowest_wins else max)(totals.values())
        leaders = [side for side in self.sides if totals[" and ".join(side)] == best]
        true = (
            {line: written(total) for line, total in totals.items()},
            {player for side in leaders for player in side if last == self.last},
        )
        for phone in self.phones.values():
            screen = self._to_the_pad(phone).screen()
            won = re.search(r"^(.+) wins?!$", screen, re.M)
            said = (
                dict(re.findall(r"^(.+): total ([-\d.?]+)", screen, re.M)),
                {*re.split(", | and ", won[1])} if won else set(),
            )
            if said != true:
                is_stuck = session_of(phone).view.unsettled
                raise Fault(f"{'stuck' if is_stuck else 'silently wrong'}: {said}, not {true}")
            self.tally["totals read"] += len(totals)

    def _read_the_screens(self):
        """The pad makes no claims but its numbers."""
