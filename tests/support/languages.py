"""A tour, which is written in English, taken again in another language.

It is first taken in English with no browser, noting where each button was found. A phone that
speaks another language then taps the buttons in those places, and notes what they are called, so
that a real browser can follow.
"""

import re
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from playwright.sync_api import TimeoutError as NotFound

from companion.site.cache import gzipped
from companion.ui.widgets import bounces
from companion.words import ENGLISH, Language, speaking, tr
from languages import catalogues, source
from tests.support.headless import Room
from tests.support.headless_phone import HeadlessPhone
from tests.support.phone import Phone

PSEUDO = "pseudo"
"""It is 40% longer than English, and has none of its letters. It takes the place of German."""
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áþçðéƒğĥíĵķĺмñóрǫŕšţúѵŵхýžÁБÇĎÉҒĞĤÍĴĶĹМÑÓРǪŔŠŢÚѴŴХÝŽ",
)


def _stretched(word):
    if word[0].startswith("{"):
        return word[0]
    length = round(len(word[0]) * 1.4)
    stretched = "".join(word[0][at * len(word[0]) // length] for at in range(length))
    return (stretched[0] + stretched[1:].lower()).translate(_ACCENTED)


def pseudo(message):
    return re.sub(r"\{\w+\}|[A-Za-z]+", _stretched, message)


@cache
def pseudo_catalogue():
    catalogue = catalogues.empty("de")
    for message in filter(lambda message: message.id, source.template()):
        words = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
        catalogue.add(message.id, words, context=message.context)
    return catalogues.compiled(catalogue)


@cache
def read_language(code):
    return Language.read(code, catalogues.mo_path(code).read_bytes()) if code != "en" else ENGLISH


def words_in(code, message, **places):
    with speaking(read_language(code)):
        return tr(message, **places)


class Step(NamedTuple):
    at: float
    role: str = ""
    place: int = 0
    """Among the screen's nodes of that role."""
    answer: object = None


class _Noting(HeadlessPhone):
    def __init__(self, room, steps):
        super().__init__(room)
        self.steps = steps

    def _note(self, node=None, answer=None):
        alike = [other for other in self._page.nodes if node and other.role == node.role]
        place = (node.role, alike.index(node)) if node else ()
        self.steps.append(Step(self.room.timeline.elapsed, *place, answer=answer))
        return answer

    def _control(self, role, name):
        control = super()._control(role, name)
        self._note(next(n for n in self._page.nodes if n.control is control and n.role == role))
        return control

    def sees(self, *words):
        for some in words:
            super().sees(some)._note(self._find(some)[0])
        return self

    def lacks(self, words):
        super().lacks(words)._note()
        return self

    def shows(self, words):
        return self._note(answer=super().shows(words))


class _Following(HeadlessPhone):
    def __init__(self, room, steps, code):
        super().__init__(room)
        self.steps, self.code, self.names = iter(steps), code, []
        self.languages = ["de" if code == PSEUDO else code]

    def catalogue(self, code):
        return pseudo_catalogue() if self.code == PSEUDO else super().catalogue(code)

    def _follow(self):
        step = next(self.steps)
        while self.room.timeline.elapsed < step.at - 0.05:
            self.settle()
        alike = [node for node in self._page.nodes if node.role == step.role]
        node = alike[step.place] if step.place < len(alike) else None
        self.names.append(node.name if node else step.answer)
        return node

    def _control(self, role, name):
        node = self._follow()
        assert node and node.is_enabled, f"no {role} stands for {name!r} in:\n{self.screen()}"
        return node.control

    def sees(self, *words):
        for _ in words:
            self._follow()
        return self

    def lacks(self, words):
        return self.sees(words)

    def shows(self, words):
        self._follow()
        return self.names[-1]


@cache
def steps_of(tour, phones):
    steps = [[] for _ in range(phones)]
    with Room() as room:
        room.phones += [_Noting(room, own) for own in steps]
        for _ in tour(room.host, *room.phones):
            pass
    return steps


def tour_in(code, tour):
    """Yields what the tour does. `code` is for both its phones, or a list with one for each."""
    codes = [code] * 2 if isinstance(code, str) else code
    steps = steps_of(tour, len(codes))
    with Room() as room:
        room.phones += [_Following(room, *each) for each in zip(steps, codes, strict=True)]
        yield from tour(room.host, *room.phones)


def _pattern(name):
    """Clocks have moved on since the name was noted."""
    words = r"\s+".join(map(re.escape, name.split())).replace("/", r"\/")
    return re.compile("^" + re.sub(r"\d+:\d\d", lambda _: r"\d+:\d\d", words) + r"(?!\d)")


class ForeignPhone(Phone):
    """A real browser that takes a tour by the names which a phone with none has noted."""

    has_layout = False
    """So that the tour takes the same turnings."""

    def __init__(self, browser, code, names):
        super().__init__(browser, locale="de" if code == PSEUDO else code, reduced_motion="reduce")
        self.make_no_snapshot()
        self._names, self.unseen = iter(names), []
        if code == PSEUDO:
            packed = gzipped(pseudo_catalogue())
            self.context.route("**/words.bin", lambda route: route.fulfill(body=packed))

    def _next(self):
        return _pattern(next(self._names) or "")

    def tap(self, *names):
        for _ in names:
            name = next(self._names)
            try:
                self.button(_pattern(name)).wait_for(state="attached", timeout=20_000)
            except NotFound:
                # It may end in something that has passed, as the news and the coach do.
                name = re.split(r"[.:\u3002\uff1a]", name)[0]
            super().tap(_pattern(name))
        return self

    def type(self, label, words):
        return super().type(self._next(), words)

    @contextmanager
    def holding(self, name):
        with super().holding(self._next()):
            yield

    def sees(self, *words):
        """A name with a random or passing part may never come, so it is only noted."""
        for _ in words:
            try:
                self.find(name := self._next()).first.wait_for(state="attached", timeout=20_000)
            except NotFound:
                self.unseen.append(name.pattern)
        return self

    def takes_in(self, words):
        self.sees(words).page.wait_for_timeout(bounces.SECONDS * 1000)
        return self

    def lacks(self, words):
        self._next()
        return self

    def shows(self, words):
        return next(self._names)


def foreign_phones(browser, code, tour):
    (*_, (phone, _)) = tour_in(code, tour)
    return [ForeignPhone(browser, each.code, each.names) for each in phone.room.phones]
