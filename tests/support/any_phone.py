"""What a phone in a browser and a phone with none have in common."""

import re
import time
from contextlib import contextmanager
from typing import NamedTuple

from companion.ui.widgets import bounces


class Download(NamedTuple):
    name: str
    data: bytes


def starts_with(name):
    return name if isinstance(name, re.Pattern) else re.compile(rf"^{re.escape(name)}(?!\w)")


def containing(words):
    return words if isinstance(words, re.Pattern) else re.compile(re.escape(words))


class AnyPhone:
    taps = 0

    def takes_in(self, words):
        """For a screen that came by itself, which drops a touch that is quicker than an eye."""
        self.sees(words)
        time.sleep(bounces.SECONDS * self.has_layout)
        return self

    @contextmanager
    def at_most(self, taps):
        before = self.taps
        yield
        assert 0 < self.taps - before <= taps
