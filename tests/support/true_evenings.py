"""People enter a true game on phones that drop, sleep, reload, scan and import.

The oracle is the true game. Entries pass through the real clocks, links and records. The relay is
stood in for by what it does, which is to give each phone that it can hear all that it has.
"""

import random
from collections import Counter

from companion.games import GAMES
from companion.games.scare_tactix.rules.moves import Scared
from companion.games.shady_pets.rules.moves import NextRound
from companion.history.reading import File
from companion.storage.local_state import LocalState
from companion.sync.clock import SharedClock
from companion.sync.links import read_link, state_links
from companion.table.log.arrangements import Milestone, Opened, SeatTaken
from companion.table.log.log import Log
from companion.table.reading.questions import Ask
from companion.table.reading.repeats import event_of
from companion.table.reading.rows import Status
from companion.table.table import Table
from companion.table.trials import would_repeat
from tests.support.history import exported
from tests.support.true_games import true_game

CODE = "c" * 22


class Phone:
    def __init__(self, evening, name):
        rng = evening.rng
        self.evening, self.name, self.saved, self.openings = evening, name, {}, 0
        self.skew = rng.uniform(-600, 600) if rng.random() < 0.5 else rng.uniform(-1, 1)
        self.is_online, self.is_asleep = evening.has_host, False
        self.reload([])

    def reload(self, entries):
        self.openings += 1
        self.table = Table(CODE, Log(f"{self.name:_<8}{self.openings:04}", entries), GAMES.rules)
        self.clock = SharedClock(self._time, self._time, LocalState(self.saved, lambda: None))
        self.table.log.stamp = self.clock.stamp

    def _time(self):
        return self.evening.now + self.skew

    @property
    def entries(self):
        return list(self.table.log.public.values())


class Evening:
    def __init__(self, key, seed, *, one_outage=False):
        self.rng = rng = random.Random(f"{key} {seed}")
        self.rules, self.now, self.host = GAMES.rules(key), 1_800_000_000.0, {}
        self.one_outage, self.has_host = one_outage, one_outage or rng.random() < 0.7
        names, options, self.events, self.truth = true_game(rng, key)
        self.phones = {name: Phone(self, name) for name in names}
        self.event_of, self.questions, self.due = {}, 0, []
        self.rounds = [1]
        for _, move in self.events:
            self.rounds.append(self.rounds[-1] + isinstance(move, NextRound))
        self._sit_down(Opened(key, options))

    def play(self):
        """Returns "right", "asked", "silently wrong" or "wrong after answers"."""
        rng, last_time = self.rng, {}
        away, start = rng.choice([*self.phones.values()]), rng.randrange(len(self.events))
        outage = range(start, start + rng.randint(3, 8))
        for number, (player, move) in enumerate(self.events):
            # One event in ten follows at once, as when a right guesser goes on.
            at = self.now + (rng.uniform(4, 12) if rng.random() < 0.1 else rng.uniform(20, 150))
            # The stated limit: one thing doesn't happen twice within 25 seconds.
            body = self.rules.write_move(move)
            key = event_of(body, self.rules.kinds[body["kind"]])
            at = last_time[key] = max(at, last_time.get(key, 0) + 25)
            self._enter_what_is_due(at)
            if self.one_outage:
                away.is_online = number not in outage
                self._relay()
            else:
                self._mishap()
            self.now = at + rng.uniform(0.5, 3.5)
            first = self._enter_first(number, player)
            self.due += [(at + delay, phone, number) for phone, delay in self._others(first, move)]
        self._enter_what_is_due(self.now + 100)
        return self._verdict()

    def _others(self, first, move):
        """Who else enters an event, and how long after it."""
        rng, others = self.rng, [phone for phone in self.phones.values() if phone is not first]
        if isinstance(move, NextRound):
            # A phone that hasn't heard needs a new sheet, though its owner may forget.
            return [(phone, rng.uniform(4, 15)) for phone in others if rng.random() < 0.9]
        delay = rng.uniform(12, 60) if rng.random() < 0.1 else rng.uniform(4, 12)
        return [(rng.choice(others), delay)] if rng.random() < 0.2 else []

    def _enter_what_is_due(self, until):
        due = self.due
        due.sort(key=lambda job: job[0])
        while due and due[0][0] < until:
            self.now, phone, number = due.pop(0)
            if not isinstance(self.events[number][1], NextRound):
                self._end_round_first(phone)
            # Nobody enters a move once their screen shows that its round is over.
            if not phone.is_asleep and phone.table.view.round <= self.rounds[number]:
                self._enter(phone, number)
        self.now = until

    def _enter_first(self, number, player):
        phones = self.rng.sample([*self.phones.values()], len(self.phones))
        if self.rng.random() < 0.8:
            phones.insert(0, self.phones[player])
        is_ending = isinstance(self.events[number][1], NextRound)
        for phone in phones:
            self._end_round_first(phone)
            is_in_round = phone.table.view.round == self.rounds[number] or not is_ending
            if not phone.is_asleep and is_in_round and self._enter(phone, number):
                return phone
        # No screen will take it, so the table sees that its phones are out of step.
        self._gather()
        self._answer_all(phones[0])
        self._gather()
        assert self._enter(phones[0], number)
        return phones[0]

    def _end_round_first(self, phone):
        """Someone who was about to tap "Next round" does so before entering a move of the next."""
        for job in [job for job in self.due if job[1] is phone and not phone.is_asleep]:
            if isinstance(self.events[job[2]][1], NextRound):
                self.due.remove(job)
                if phone.table.view.round <= self.rounds[job[2]]:
                    self._enter(phone, job[2])

    def _enter(self, phone, number):
        """Unless its screen would refuse it."""
        table, move = phone.table, self.events[number][1]
        view = table.view
        if view.winners:
            return False
        if any(name not in getattr(view.play, "alive", view.players) for name in self._named(move)):
            return False
        if hasattr(move, "outcome") and move.card.pet in view.play.round.solved:
            return False
        seat, again = view.seating.named(phone.name), False
        if (
            isinstance(move, Scared)
            and self._has_seen(table, move)
            and would_repeat(table, move, seat)
        ):
            # The screen for a scare asks before it is entered.
            if any(self.event_of.get(id) == number for id in table.log.public):
                return True
            again = True
        (entry,) = table.enter(move, seat, again=again)
        self.event_of[entry.id] = number
        self._relay()
        if phone.table.view.question and (self.one_outage or self.rng.random() < 0.5):
            self._answer_all(phone)
        return True

    def _has_seen(self, table, move):
        return any(row.move == move for row in table.view.counted())

    def _named(self, move):
        body = self.rules.write_move(move)
        return [body[name] for name in self.rules.player_fields if body.get(name)]

    def _mishap(self):
        rng, roll = self.rng, self.rng.random()
        phone, other = rng.sample([*self.phones.values()], 2)
        if roll < 0.25:
            phone.is_online = self.has_host and not phone.is_online
        elif roll < 0.3:
            is_up = self.has_host and rng.random() < 0.5
            for each in self.phones.values():
                each.is_online = is_up
        elif roll < 0.45:
            phone.is_asleep = not phone.is_asleep
        elif roll < 0.55:
            phone.reload(phone.entries)
        elif roll < 0.62:
            self._scan(phone, other)
        elif roll < 0.635:
            (game,) = File(GAMES, exported(other.table)).games()
            phone.table.merge(game.entries)
        self._relay()

    def _scan(self, phone, other):
        links = state_links("https://x/", CODE, other.table.log.order.entries, other.clock.stamp())
        now, self.now = self.now, self.now + self.rng.uniform(2, 20)
        for link in map(read_link, links):
            phone.clock.saw_code(link.shown)
            phone.table.merge(link.entries)
        self.now = now if self.event_of else self.now

    def _relay(self):
        heard = [phone for phone in self.phones.values() if phone.is_online and not phone.is_asleep]
        for phone in heard:
            phone.clock.sample(
                phone.clock.time_of_day() - 0.05, self.now - self.rng.uniform(0, 0.05)
            )
            self.host |= phone.table.log.public
        for phone in heard:
            phone.table.merge(e for id, e in self.host.items() if id not in phone.table.log.public)

    def _gather(self):
        everything = [entry for phone in self.phones.values() for entry in phone.entries]
        for phone in self.phones.values():
            phone.table.merge(everything)

    def _sit_down(self, opened):
        first, *others = self.phones.values()
        self._relay() if self.has_host else first.clock.lead()
        first.table.arrange(opened)
        seats = [first.table.add_seat(name) for name in self.phones]
        first.table.arrange(Milestone.STARTED)
        for phone in others:
            self._relay() if self.has_host else self._scan(phone, first)
        for phone, seat in zip(self.phones.values(), seats, strict=True):
            phone.table.arrange(SeatTaken(seat.id))
        self._relay()

    def _answer_all(self, phone):
        while question := phone.table.view.question:
            self.questions += 1
            assert self.questions < 500, "the questions never end"
            first, second = (self.event_of[row.id] for row in (question.first, question.second))
            truths = {
                Ask.TWICE: first == second,
                Ask.ORDER: first <= second,
                Ask.ROUND: self.rounds[first] <= question.second.round,
            }
            phone.table.rule(question.ruling(truths[question.ask]), None)
        self._relay()

    def _is_true(self, view):
        scores = self.rules.history.scores or (lambda game: set(game.out))
        return (view.winners, scores(view.play)) == (self.truth.winners, scores(self.truth))

    def _verdict(self):
        self._gather()
        phone = self.last = self.rng.choice([*self.phones.values()])
        view = phone.table.view
        has_clash = any(row.status is Status.CONTESTED for row in view.rows.by_id.values())
        if not (self._is_true(view) or view.question or has_clash):
            return "silently wrong"
        self._answer_all(phone)
        if not self._is_true(phone.table.view):
            return "wrong after answers"
        return "asked" if self.questions or has_clash else "right"


def verdicts(key, seeds, **options):
    return Counter(Evening(key, seed, **options).play() for seed in seeds)
