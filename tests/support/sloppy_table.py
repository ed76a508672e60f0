"""A sloppy table enters a true game through the real screens. The oracle is that game.

Its players skip one optional tap in five, enter each other's moves, enter some twice, some slowly
and some up to four minutes late, go Back or reload in a countdown, lose the network, and have
clocks that get set. They answer truly. They put an entry in its place only if it was made after
the next one: any other wrong order is the app's to ask about.
"""

import heapq
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import count

from companion.games import GAMES
from companion.games.shady_pets.rules import moves as pets
from companion.table.log.fields import Fields
from companion.table.reading.questions import Ask
from tests.support import sloppy_players as players
from tests.support.sloppy_players import is_a_score, session_of, to_the_play_screen
from tests.support.sloppy_truth import Card, claims_in, random_card, true_claims
from tests.support.true_games import true_game


class Fault(AssertionError):
    """The app said what is not so, or left the table stuck."""


class SloppyTable:
    def __init__(self, room, key, seed, *, is_careful=False):
        """At a careful table each enters only their own moves, at once, and the network is up."""
        self.room, self.rules, self.is_careful = room, GAMES.rules(key), is_careful
        self.rng = rng = random.Random(f"{key} {seed}")
        size = 3 if is_careful else rng.choice([3, 3, 4])
        self.names, self.options, told, _ = true_game(rng, key, size, targets=(None, None, 50))
        self.events = []
        for player, move in told:
            if key == "shady-pets" and rng.random() < 0.3:
                self.events.append((None, random_card(rng, self.names)))
            is_turned_up = isinstance(move, pets.Exposed)
            self.events.append((player, replace(move, player=player) if is_turned_up else move))
        self.rounds = [1]
        for _, move in self.events:
            self.rounds.append(self.rounds[-1] + isinstance(move, pets.NextRound))
        self.tally, self._placed = Counter(), set()
        self.event_of, self.entered_at, self.answers = {}, {}, {}
        self._jobs, self._busy, self._ties, self._happened = [], {}, count(), 0

    def sit_down(self):
        self.phones = {name: self.room.phone() for name in self.names[:3]}
        first, *others = self.phones.values()
        first.open(self.room.host.url).tap("New table", self.rules.title)
        first.tap(*["One round"] * (self.options.get("play_to", 0) is None), "Open the table")
        for name in self.names:
            first.type("Name", name).tap("Add player")
        first.tap(f"Play {self.names[0]} on this phone")
        for name, phone in zip(self.names[1:], others, strict=False):
            phone.open(first.url).tap(f"I'm {name}")
        first.tap("Start the game")
        return self

    def play(self):
        for number, (player, move) in enumerate(self.events):
            is_quick = self._chance(0.15, careful=True)
            self._run_until(
                self._now + (self.rng.uniform(2, 8) if is_quick else self.rng.uniform(15, 60))
            )
            if not self._jobs and not any(phone.is_cut_off for phone in self.phones.values()):
                self._judge()
            self._mishap()
            self._happened = number + 1
            if isinstance(move, Card):
                self._play_card(number, move)
            elif isinstance(move, pets.NextRound):
                for phone in self.phones.values():
                    if not self._chance(0.1):
                        self._later(self.rng.uniform(0, 10), phone, self._deal(phone, number + 1))
            elif is_a_score(move) or not self._chance(0.2):
                self._have_entered(number, player)
        self._run_until(max([self._now, *(job[0] for job in self._jobs)]) + 1)
        self._regroup()
        self._judge()
        return self.tally

    @property
    def _now(self):
        return self.room.timeline.elapsed

    def _chance(self, odds, careful=False):
        return self.rng.random() < odds and (careful or not self.is_careful)

    def _phone_for(self, player):
        is_anothers = player not in self.phones or self._chance(0.3)
        return self.rng.choice([*self.phones.values()]) if is_anothers else self.phones[player]

    def _have_entered(self, number, player):
        def delay(odds):
            return self.rng.uniform(10, 240) if self._chance(odds) else self.rng.uniform(0, 1.5)

        self._later(delay(0.12), phone := self._phone_for(player), self._enter(phone, number))
        if self._chance(0.2):
            phone = self.rng.choice([*self.phones.values()])
            self._later(2 + delay(0.4), phone, self._enter(phone, number))

    def _mishap(self):
        phone = self.rng.choice([*self.phones.values()])
        for away in [phone for phone in self.phones.values() if phone.is_cut_off]:
            if self._chance(0.3):
                away.reconnect()
        if self._chance(0.15):
            phone.cut_off()
        if self._chance(0.08):
            phone.skew += self.rng.choice([-3600, -300, -300, -40, 40, 300])
            phone._page.program.skew = phone.skew
        if self._chance(0.04):
            self._free(phone).reload()

    # Each job is a generator, which yields how long its player dawdles.

    def _later(self, delay, phone, job):
        heapq.heappush(self._jobs, (self._now + delay, next(self._ties), phone, job))

    def _run_until(self, end):
        while self._jobs and self._jobs[0][0] <= end:
            at, _, phone, job = heapq.heappop(self._jobs)
            self.room.wait(max(0, at - self._now))
            self._step(phone, job)
        self.room.wait(max(0, end - self._now))

    def _step(self, phone, job):
        if self._busy.get(phone) is not job:
            self._free(phone)
        self._busy.pop(phone, None)
        if (pause := next(job, None)) is not None:
            self._busy[phone] = job
            self._later(pause, phone, job)
        elif self._chance(0.5):
            self._answer(phone)
        self._read_the_screens()

    def _free(self, phone):
        for _ in self._busy.pop(phone, ()):
            pass
        return phone

    def _deal(self, phone, number):
        """A phone that hasn't heard of the round's end needs a new sheet all the same."""
        while (session := session_of(phone)).view.round < self.rounds[
            number
        ] and not session.is_over:
            to_the_play_screen(phone)
            ending = self.rounds.index(session.view.round + 1) - 1
            if not phone.buttons("Next round"):
                # The news that the round is over may come at any moment, and close the menu.
                for name in ("Menu", "More", "End round"):
                    phone.tap(*phone.buttons(name))
            if session.view.round == self.rounds[ending] and phone.buttons("Next round"):
                self._note(phone, ending, lambda: phone.tap("Next round"))
        yield from ()

    def _enter(self, phone, number, may_dawdle=True):
        move = self.events[number][1]
        to_the_play_screen(phone)
        if not players.opening_tap(phone, move) or self._chance(0.8) or self.is_careful:
            yield from self._deal(phone, number)
        view = session_of(to_the_play_screen(phone)).view
        opening = players.opening_tap(phone, move)
        if view.round > self.rounds[number] or not opening:
            if (
                not is_a_score(move)
                or self._has(phone, number)
                or self._add_forgotten(phone, number)
            ):
                return
            if not opening:
                yield from self._with_everyone(phone, number)
                return
        last, began = players.fill_in(phone.tap(opening), move), self._now
        seen = len(self._scores(phone))
        if may_dawdle and is_a_score(move) and self._chance(0.1):
            yield self.rng.uniform(5, 40)
            if not phone.buttons(last):
                yield from self._enter(phone, number, may_dawdle=False)
                return
        # The app can show that it was overtaken, so that is not for the table to notice.
        at = began if len(self._scores(phone)) > seen else self._now
        self._note(phone, number, lambda: self._finish(phone, number, last), at)

    def _finish(self, phone, number, last):
        is_in = self._has(phone, number)
        if not phone.buttons("It's in already"):
            if is_in and "another" in phone.buttons(last)[0].lower():
                phone.tap("Back")
                return
            phone.tap(last)
        if phone.buttons("It's in already"):
            self.tally["two buttons"] += 1
            phone.tap("It's in already" if is_in else re.compile("^(Another|A new one)"))

    def _add_forgotten(self, phone, number):
        """Beside a score of its round, in the Log."""
        rows = [(self.event_of[row.id], row) for row in self._scores(phone) if row.counts]
        rows = [(n, row) for n, row in rows if self.rounds[n] == self.rounds[number] == row.round]
        after = [row for n, row in rows if n > number and is_a_score(row.move)]
        before = [row for n, row in rows if n < number]
        if not after and (not before or session_of(phone).view.round == self.rounds[number]):
            return False
        self._in_the_log(phone, "", after[0] if after else before[-1])
        phone.tap("Add one before it" if after else "Add one after it")
        last = players.fill_in(phone, self.events[number][1])
        self._note(phone, number, lambda: phone.tap(last), is_placed=True)
        self.tally["added in the Log"] += 1
        return True

    def _with_everyone(self, phone, number):
        """No screen will take it, so the table sees that something is missing."""
        self._regroup(before=number)
        move, view = self.events[number][1], session_of(to_the_play_screen(phone)).view
        if self._has(phone, number) or self._add_forgotten(phone, number):
            return
        if not players.opening_tap(phone, move) and view.round == self.rounds[number]:
            raise Fault(f"stuck: {move} can't be entered on:\n{phone.screen()}")
        yield from self._enter(phone, number, may_dawdle=False)

    def _play_card(self, number, card):
        def owner(phone):
            return next(name for name in self.phones if self.phones[name] is phone)

        def shown(phone):
            """This card, if the phone's timer is about it."""
            session = session_of(phone)
            now, is_timing = (
                session.game.round.flow.card,
                phone.shows(re.compile("seconds left|Time!")),
            )
            return now if now and is_timing and self.event_of.get(now.id) == number else None

        def start(phone):
            to_the_play_screen(self._free(phone))
            if session_of(phone).view.round != self.rounds[number] or not phone.buttons("Start"):
                return False
            self._note(phone, number, lambda: phone.tap("Start"))
            return True

        phone = self._phone_for(card.player)
        if not self._chance(0.2) and start(phone):
            if not self._chance(0.2):
                is_mine = owner(phone) == card.player
                phone.tap(*[f"Played by {card.player}"] * (not is_mine))
                phone.tap(("My " if is_mine else f"{card.player}'s ") + card.action.label)
            if self._chance(0.3):
                phone.tap("Back") if self.rng.random() < 0.5 else phone.reload()
        for laid, (_, player) in enumerate(card.reactions, 1):
            self.room.wait(self.rng.uniform(1, 4))
            phone = self._free(self._phone_for(player))
            if not self._chance(0.2) and (shown(phone) or start(phone)):
                # They hold the chain against the pile, and add what is missing from it.
                for reaction, who in card.reactions[len(shown(phone).reactions) : laid]:
                    if not players.react(phone, owner(phone), reaction, who):
                        break
            self._read_the_screens()
        self.room.wait(13)
        phone = self.phones.get(card.user())
        entered = phone and phone not in self._busy and session_of(phone).game.round.flow.card
        is_whole = entered and len(entered.reactions) == len(card.reactions)
        if is_whole and self.event_of.get(entered.id) == number and not self._chance(0.2):
            phone.tap(*phone.buttons("Your Ambush"))
            if phone.shows("Tap the card") and phone.buttons("Skip"):
                phone.tap("Skip", "A dog")
        self._read_the_screens()
        self.room.wait(3)

    def _note(self, phone, number, taps, at=None, is_placed=False):
        log = session_of(phone).table.log
        old, at = set(log.public), at or self._now
        taps()
        for entry in [e for e in log.public.values() if e.id not in old and e.writer == log.writer]:
            self.event_of[entry.id], self.entered_at[entry.id] = (
                number,
                self._now if is_placed else at,
            )
            self._placed.update([entry.id] * is_placed)
            if "play" in entry.body:
                self.event_of[entry.body["play"]] = number

    def _has(self, phone, number):
        rows = session_of(phone).view.rows.by_id.values()
        return any(self.event_of.get(row.id) == number and row.move for row in rows)

    def _scores(self, phone):
        view = session_of(phone).view
        return [row for row in view.rows.by_id.values() if view.rules.kind(row.entry).scores]

    def _in_the_log(self, phone, verb, row):
        players.tap_the_news(to_the_play_screen(phone))
        if phone.shows("A question"):
            phone.tap("Back", "Menu", "Log")
        view = session_of(phone).view
        rows = [*view.rows.by_id.values()][::-1]
        rows.sort(key=lambda other: other not in view.unsettled)
        alike = [r.id for r in rows if r.text == row.text and (not verb or _can_move(view, r))]
        name = re.compile(f"^{re.escape(verb + row.text)}{'$' if verb else '[.]'}")
        while len(phone.buttons(name)) <= alike.index(row.id):
            phone.tap("Show older")
        phone.tap_nth(name, alike.index(row.id))

    def _answer(self, phone):
        while phone not in self._busy and (question := session_of(phone).view.question):
            key = question.ask, frozenset((question.first.id, question.second.id))
            if self.answers.get(key) in session_of(phone).table.log.public:
                raise Fault(f"asked twice: {question.words}")
            to_the_play_screen(phone).tap(re.compile("^(Tap to answer|Not settled yet)"))
            first, second = (self.event_of[row.id] for row in (question.first, question.second))
            if question.ask is Ask.ORDER:
                phone.tap_nth("First:", int(first > second))
            elif question.ask is Ask.TWICE:
                phone.tap("Once" if first == second else "Twice")
            else:
                phone.tap_nth("Round", int(self.rounds[first] > question.second.round))
            self.answers[key] = session_of(phone).view.order.heads[-1]
            self.tally["questions"] += 1

    def _mend(self, phone):
        """Move one score that was entered after the next. Returns whether there was one."""
        view = session_of(phone).view
        for row in (row for row in self._scores(phone) if _can_move(view, row)):
            ids = row.id, view.move_before(row).id
            if ids[1] in self.event_of:
                (mine, theirs), (at, then) = ([book[id] for id in ids] for book in self._books)
                # The place of one that was added in the Log is the table's own doing.
                if mine < theirs and (at > then or ids[1] in self._placed):
                    self._in_the_log(phone, "Earlier: ", row)
                    self.tally["moved"] += 1
                    return True
        return False

    @property
    def _books(self):
        return self.event_of, self.entered_at

    def _regroup(self, before=None):
        for phone in self.phones.values():
            phone.reconnect()
        self.room.wait(12)
        owed = sorted(job for job in self._jobs if _event_of(job[3]) < (before or len(self.events)))
        self._jobs = sorted(job for job in self._jobs if job not in owed)
        for *_, phone, job in sorted(owed, key=lambda job: _event_of(job[3])):
            self._busy[self._free(phone)] = job
            self._free(phone)
        self._settle()

    def _settle(self):
        phone = self._free(self.rng.choice([*self.phones.values()]))
        for _ in range(200):
            self._answer(phone)
            if not self._mend(phone):
                return
        raise Fault("stuck: the order can't be mended")

    def _judge(self):
        """All that has happened is entered, and every phone can hear the others."""
        if any(session_of(phone).connection.waiting for phone in self.phones.values()):
            self.room.wait(12)
        while len({len(session_of(p).table.log.public) for p in self.phones.values()}) > 1:
            self.room.wait(1)
        self._settle()
        truth = self.rules.start(self.names, self.rules.read_options(Fields(self.options)))
        for _, move in self.events[: self._happened]:
            if not isinstance(move, Card):
                truth.apply(move)
        scores = self.rules.history.scores or (lambda game: set(game.out))
        for phone in self.phones.values():
            view = session_of(phone).view
            said, true = (view.winners, scores(view.play)), (truth.winners, scores(truth))
            if said != true:
                raise Fault(
                    f"{'stuck' if view.unsettled else 'silently wrong'}: {said}, not {true}"
                )
            if truth.winners:
                to_the_play_screen(phone).sees(re.compile(f"{truth.winners[-1]} wins?!"))

    def _read_the_screens(self):
        for phone in self.phones.values():
            session = session_of(phone)
            cards = session.game.round.flow.cards if hasattr(session.game, "round") else {}
            # A screen that was opened for one card stays, whatever has been played since.
            is_choosing = bool(phone.buttons("Back"))
            true = {
                claim
                for card in [*cards.values()][0 if is_choosing else -1 :]
                for claim in true_claims(
                    self.events[self.event_of[card.id]][1], self.names, len(card.reactions)
                )
            }
            for player, move in self.events[: self._happened]:
                true.update(true_claims(move, self.names) if player else ())
            # A screen of choices names everyone, and claims nothing.
            nodes = (n for n in phone._page.nodes if n.role == "text" or not is_choosing)
            claims = claims_in("\n".join(node.name for node in nodes))
            self.tally["sentences"] += len(claims)
            if wrong := claims - true:
                raise Fault(f"wrong player: {wrong} on:\n{phone.screen()}")


def _can_move(view, row):
    return view.can_move(row) and view.move_before(row) is not None


def _event_of(job):
    return job.gi_frame.f_locals["number"] if job.gi_frame else -1
