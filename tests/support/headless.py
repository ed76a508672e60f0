"""The real app on phones with no browser, on a network and a clock that are simulated.

    def test_a_guest_sees_the_host_die(room):
        ann = room.phone().open(room.host.url).tap("New table", "Scare Tactix", "Open the table")
        bo = room.phone(skew=300).open(ann.scan()).sees("Who are you?")
        room.host.kill()
        room.wait(10)

Time passes only in `wait`, for a moment after each action, and while `sees`, `lacks` or `tap` waits
for its words. headless_phone.py has all that a phone can do. Open `STATIC_SITE` to have no host.
A traceback, a crashed session, a failed task or a screen that can't be shown fails the test,
unless it comes inside `room.expecting_error`. Nothing is laid out: that takes tests/browser.
"""

import re
from contextlib import contextmanager
from itertools import count

from tests.support.headless_host import Host
from tests.support.headless_phone import HeadlessPhone
from tests.support.headless_time import Timeline
from tests.support.host import NAME

STATIC_SITE = f"https://{NAME}/some/path/"


class Room:
    def __init__(self):
        self.timeline = Timeline()
        self.host = Host(self.timeline).start()
        self.phones, self.peers, self._expects_errors = [], [], False
        self.next_seed = count().__next__

    def phone(self, **options):
        self.phones.append(HeadlessPhone(self, **options))
        return self.phones[-1]

    def wait(self, seconds):
        self.timeline.run(seconds)
        self._check()

    @contextmanager
    def expecting_error(self, pattern):
        """Lets any error pass, and requires one that matches."""
        self._expects_errors = True
        try:
            yield
        finally:
            self._expects_errors = False
        errors = self._take_errors()
        assert re.search(pattern, errors), f"no error matches {pattern!r}:\n{errors}"

    def _check(self):
        if not self._expects_errors and (errors := self._take_errors()):
            raise AssertionError(f"the app failed:\n{errors}")

    def _take_errors(self):
        errors = "\n".join(self.timeline.errors)
        self.timeline.errors.clear()
        return errors

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for phone in self.phones:
            phone.close()
        if self.host.program:
            self.host.kill()
        self._check()
