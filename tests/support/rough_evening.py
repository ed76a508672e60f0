"""Three short games on the real screens, while things go wrong. The oracle is what really happened.

Phones are cut off, most often just before a win, and are reloaded, sent home and given storage that
is full. One that missed a win may play on, and a win may be struck out after the next game began.
"""

import json
import random
import re
from collections import Counter

from companion.games import GAMES
from companion.games.mystery_monster.rules import moves as monster
from companion.games.scare_tactix.rules.moves import Scared
from companion.games.shady_pets.rules import moves as pets
from companion.storage.stored_table import stored_name
from companion.table.evening import standings
from companion.table.log.fields import Fields
from tests.support import sloppy_players as players
from tests.support.headless import STATIC_SITE
from tests.support.sloppy_players import session_of, to_the_play_screen
from tests.support.sloppy_table import Fault
from tests.support.true_games import NAMES, true_game

SCARE, MONSTER, PETS = "scare-tactix", "mystery-monster", "shady-pets"
SETTLING_SECONDS = 30


def short_game(rng, key):
    """Its moves, and its winners."""
    names, options, events, _ = true_game(rng, key, 3, targets=(None,))
    if key == SCARE:
        moves = (Scared(rng.choice(names[:2]), level) for level in range(20, 12, -1))
    else:
        guesses = (move for _, move in events if isinstance(move, pets.Guess | monster.Guess))
        moves = (g for g in guesses if key == MONSTER or isinstance(g.outcome, pets.Revealed))
    rules, played = GAMES.rules(key), []
    game = rules.start(names, rules.read_options(Fields(options)))
    for move in moves:
        if not game.winners:
            game.apply(move)
            played.append(move)
    return played, list(game.winners)


class RoughEvening:
    def __init__(self, room, seed, *, has_host):
        self.room, self.has_host = room, has_host
        self.rng = random.Random(f"evening {seed} {has_host}")
        self.site = room.host.url if has_host else STATIC_SITE
        self.names = {room.phone(): name for name in NAMES[:3]}
        self.phones = list(self.names)
        self.games, self.tally = [], Counter()
        """Each game's code, key and true winners."""
        self.written = []
        """Each entry with its table's code and, if it is private, its phone."""

    def play(self):
        key = self.rng.choice([SCARE, SCARE, MONSTER, PETS])
        self._sit_down(key)
        for number in range(3):
            moves, winners = short_game(self.rng, key)
            self.games.append([self.code, key, winners])
            for move in moves:
                self.room.wait(self.rng.uniform(10, 14))
                self._mishap()
                last = self._enter(move, is_last=move is moves[-1])
            self._play_on(key)
            if number < 2:
                old, key = key, self.rng.choice([key, key, SCARE, MONSTER, PETS])
                self._move_on(old, key)
                if old == SCARE and self.rng.random() < 0.4:
                    self._take_back(last, moves[-1])
        for phone in self.phones:
            if self.rng.random() < 0.4:
                self._go_home(phone)
        self._mishap()
        for phone in self.phones:
            phone.shelf.error = None
        self._regroup()
        self.room.wait(SETTLING_SECONDS)
        self._judge()
        return self.tally

    def _sit_down(self, key):
        first, *others = self.phones
        first.open(self.site).tap("New table", GAMES.rules(key).title)
        first.tap(*first.buttons("One round"), "Open the table")
        for name in self.names.values():
            first.type("Name", name).tap("Add player")
        self.code = session_of(first.tap(f"Play {NAMES[0]} on this phone")).code
        for phone in others:
            phone.open(first.url) if self.has_host else self._pair(first, phone.open(self.site))
            phone.tap(f"I'm {self.names[phone]}")
        self._close_screens(first).tap("Start the game")

    def _mishap(self):
        for phone in self.phones:
            if phone.is_cut_off and self._happens(0.2):
                phone.reconnect()
            elif self._happens(0.07, "cut off"):
                phone.cut_off()
            if phone.shelf.error and self._happens(0.2):
                phone.shelf.error = None
            elif self._happens(0.07, "storage full"):
                phone.fill_storage()
            if self._happens(0.03):
                self._go_home(phone)
            if self._happens(0.1 if phone.shelf.error else 0.03, "reloaded"):
                self._note(phone).reload()

    def _happens(self, odds, what=None):
        happens = self.rng.random() < odds
        self.tally.update([what] * bool(happens and what))
        return happens

    def _enter(self, move, *, is_last):
        phone = self._one_that(lambda phone: players.opening_tap(to_the_play_screen(phone), move))
        if is_last and self._happens(0.6, "won while cut off"):
            phone.cut_off()
        if marks := phone.buttons(re.compile(r"^Cat \d$")):
            phone.tap(marks[0])
        return self._tap_in(phone, move)

    def _tap_in(self, phone, move):
        phone.tap(players.fill_in(phone.tap(players.opening_tap(phone, move)), move))
        if phone.buttons("It's in already"):
            phone.tap(re.compile("^(Another|A new one)"))
        return self._note(phone)

    def _play_on(self, key):
        """A scare that comes after the win must not change who won."""
        self.room.wait(10)
        unaware = [p for p in self.phones if self._is_at_table(p) and not session_of(p).is_over]
        if key == SCARE and unaware and self._happens(0.4, "played on"):
            self._tap_in(to_the_play_screen(unaware[0]), Scared(self.rng.choice(NAMES[:2]), 12))

    def _move_on(self, old, key):
        winners = self.games[-1][2]
        phone = self._one_that(lambda phone: session_of(phone).view.winners == winners)
        if key == old:
            to_the_play_screen(phone).tap("Rematch")
        else:
            to_the_play_screen(phone).tap("Play something else", GAMES.rules(key).title)
            phone.tap(*phone.buttons("One round"), "Take everyone there", "Start the game")
        phone._until(lambda: session_of(phone).code != self.code, "stuck: no next game")
        self.code = session_of(self._note(self._close_screens(phone))).code

    def _take_back(self, phone, move):
        """The last scare of the game before was really the third player's, who won after all."""
        game, session = self.games[-1], session_of(phone)
        if not session or session.code != self.code or self.tally["played on"]:
            return
        self._open(phone, game[0])
        row = re.compile(f"^{move.player} scared.* {move.level}\\b")
        to_the_play_screen(phone).tap("Menu", "Log", row, "Strike it out")
        for level in (11, 10, 9, 8, 7, 6):
            self._tap_in(to_the_play_screen(phone), Scared(NAMES[2], level))
        game[2] = [NAMES[2]]
        self.tally["wins struck out"] += 1
        self._open(phone, self.code)

    def _one_that(self, can):
        for attempt in range(3):
            for phone in self.rng.sample(self.phones, 3):
                if self._is_at_table(phone) and can(phone):
                    return phone
            self._regroup()
            self.room.wait(8 * attempt)
        raise Fault(f"stuck: no phone can go on:\n{self.phones[0].screen()}")

    def _is_at_table(self, phone):
        """One that is at home, or was reloaded at an earlier game, scans the table's code."""
        session = session_of(phone)
        if not session or (session.code != self.code and _app(phone).is_looking_back):
            session = session_of(self._open(phone, self.code))
        if session.code != self.code or not session.view.seating.has_started:
            return False
        phone.tap(*phone.buttons(f"I'm {self.names[phone]}"))
        return True

    def _open(self, phone, code):
        return self._note(phone).follow(f"{self.site}#/t/{code}")

    def _go_home(self, phone):
        if session_of(self._close_screens(self._note(phone))):
            self.tally["went home"] += 1
            phone.tap("Menu", "Home") if phone.buttons("Menu") else phone.back()
            phone.sees("New table")

    def _close_screens(self, phone):
        while _app(phone).stack:
            phone.back()
        return phone

    def _regroup(self):
        """All come back in reach. For a phone that was reloaded, with no host, that takes scans."""
        for phone in self.phones:
            self._close_screens(phone.reconnect())
        self.room.wait(10)
        has_it = (p for p in self.phones if self.code in _app(p).device.visits)
        if not self.has_host:
            inviter = next(has_it)
            for phone in self.phones:
                if not self._are_linked(inviter, phone):
                    self.tally["paired again"] += 1
                    self._pair(self._open(inviter, self.code), phone)
                    self._close_screens(inviter)
        for phone in self.phones:
            if self.code not in _app(phone).device.visits:
                self._is_at_table(phone)

    def _are_linked(self, one, other):
        def far_ends(phone):
            peers = [p._far_end for p in phone._page.platform.new_peer.all if not p.is_closed]
            return {peer.page.phone for peer in peers if peer and not peer.is_closed}

        return one is other or other in far_ends(one) or far_ends(one) & far_ends(other)

    def _pair(self, inviter, phone):
        if not inviter.shows("Play live"):
            inviter.tap(*inviter.buttons(f"I'm {self.names[inviter]}"))
            inviter.tap(*inviter.buttons("Show the code") or ["Menu", "Join code"])
            inviter.tap(*inviter.buttons("Go live"))
        self._note(phone).follow(inviter.sees("Play live").scan())
        inviter.scan_from(phone.sees("Show them this"))
        phone.lacks("Show them this")

    def _note(self, phone):
        if session := session_of(phone):
            log = session.table.log
            self.written += [(session.code, id, None) for id in log.public]
            self.written += [(session.code, id, phone) for id in log.private]
        return phone

    def _judge(self):
        """First what is stored, with no tap. Then what the screens say."""
        for phone in self.phones:
            self._note(phone)
        for phone, name in self.names.items():
            stored = {
                (code, entry["id"])
                for code, *_ in self.games
                for entry in _stored_entries(phone, code)
            }
            owed = {(code, id) for code, id, owner in self.written if owner in (None, phone)}
            if lacking := owed - stored:
                raise Fault(f"entries lost: {name} lacks {sorted(lacking)}")
            if phone.spare.texts or phone.shows("can't save"):
                raise Fault(f"still unsaved: on {name}'s phone")
            self.tally["entries"] += len(owed)
        wins = Counter(name for *_, winners in self.games for name in winners)
        for phone, name in self.names.items():
            self._open(phone.cut_off(), self.code).tap(*phone.buttons(f"I'm {name}"))
            said = standings(session_of(phone).view)
            if (said.games, +Counter(said.wins)) != (3, wins):
                raise Fault(f"wrong standings: {name} has {said}, not {wins}")
            to_the_play_screen(phone).sees("Wins tonight, after 3 games")
            phone.tap("Menu", "Home", "History").sees("History: 3 games")
            listed = [line.partition(".")[0] for line in phone.buttons(re.compile(".*: .* won"))]
            true = [f"{GAMES.rules(k).title}: {' and '.join(w)} won" for _, k, w in self.games]
            if listed[::-1] != true:
                raise Fault(f"wrong History: {name} has {listed[::-1]}, not {true}")


def _app(phone):
    return phone._page.session.page.data


def _stored_entries(phone, code):
    return json.loads(phone.shelf.texts.get(stored_name(code), "{}")).get("entries", {}).values()
