"""What a phone in a browser and a phone with none have in common."""

import re
from contextlib import contextmanager
from typing import NamedTuple


class Download(NamedTuple):
    name: str
    data: bytes


def starts_with(name):
    return name if isinstance(name, re.Pattern) else re.compile(rf"^{re.escape(name)}(?!\w)")


def containing(words):
    return words if isinstance(words, re.Pattern) else re.compile(re.escape(words))


class AnyPhone:
    taps = 0

    @contextmanager
    def at_most(self, taps):
        before = self.taps
        yield
        assert 0 < self.taps - before <= taps
