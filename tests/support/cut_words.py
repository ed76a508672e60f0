"""Finds texts that don't fit their boxes even at the smallest size, by the app's own measure."""

import re
from contextlib import contextmanager
from math import inf
from unittest.mock import patch

from companion.ui.widgets import fitting
from companion.ui.widgets.text_metrics import LINE_HEIGHT, fit, lines_needed
from tests.support.tour import NAMES

_LONG_NAME = re.compile("|".join([r"W{5,}|http\S+", *(name for name in NAMES if len(name) > 3)]))


@contextmanager
def cut_words():
    """Yields a dict that fills with them and their boxes. A long name or link may be cut."""
    found = {}

    def watch(words, size, lines, width, height, growth):
        plain = _LONG_NAME.sub("Ann", words)
        least, _ = fit(plain, size, lines, width, height, growth)
        room = max(1, int(min(lines or 1000, height / (least * LINE_HEIGHT))))
        if (lines_needed(plain, (width + 1) / least) or inf) > room and "\u2026" not in words:
            found[plain] = f"{room if room < 1000 else 'any'} line(s) of {width:.0f} px"
        return fit(words, size, lines, width, height, growth)

    with patch.object(fitting, "fit", watch):
        yield found
