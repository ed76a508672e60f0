"""A phone with no browser. It is used as `Phone` in phone.py is."""

import re
from contextlib import contextmanager
from pathlib import Path

import flet as ft

from companion.games import GAMES
from companion.storage.faults import Fault
from companion.ui.widgets import bounces
from languages import catalogues
from tests.support.any_phone import AnyPhone, containing, starts_with
from tests.support.headless_page import Page
from tests.support.headless_reader import read_qr, walk
from tests.support.network import MemoryShelf

TAP_SECONDS = 0.1
"""Long enough for the whole screen to follow a private mark, and for the others to hear."""
PATIENCE_SECONDS = 20


def _words(text):
    """Numbers and single letters beside words are signs, which a name may spell out."""
    text = text.casefold().replace("'s", "")
    return set(re.findall(r"\b[^\W\d]{2,}", text) or re.findall(r"\w+", text))


class Spare:
    """The page's other storage."""

    def __init__(self, texts=(), is_full=False):
        self.texts, self.is_full = dict(texts), is_full

    async def keep(self, name, text):
        if text is None:
            self.texts.pop(name, None)
        elif not self.is_full:
            self.texts[name] = text
        return not self.is_full


class HeadlessPhone(AnyPhone):
    has_layout = is_iphone = lacks_languages = False
    languages = ("en-GB",)
    kept_scores = None

    def __init__(self, room, width=360, height=560, text_scale=1.0, skew=0.0, games=GAMES):
        """`skew` is how many seconds its clock is ahead."""
        self.room, self.size = room, {"width": width, "height": height}
        self.text_scale, self.skew, self.games = text_scale, skew, games
        self.shelf, self.is_cut_off, self.latency = MemoryShelf(), False, 0.005
        self.spare = Spare()
        self.sent, self.saved, self.copied, self.alarms = [], [], [], []
        self.ticks, self.spoken = [], []
        self.network, self.camera_fault = "the Wi-Fi", None
        self._page = None

    def catalogue(self, code):
        return catalogues.mo_path(code).read_bytes()

    def preload(self, folder):
        """Fill its storage from a folder of JSON files, before `open`."""
        for path in Path(folder).glob("*.json"):
            self.shelf.texts[path.stem] = path.read_text(encoding="utf-8")
        return self

    def open(self, url):
        self.close()
        site, _, route = url.partition("#")
        self._page = Page(self, site, route)
        self._until(lambda: self._page.platform.is_drawn, "the app did not start")
        return self.settle()

    @property
    def url(self):
        platform = self._page.platform
        return f"{platform.site}#{platform.route}" if platform.route else platform.site

    @property
    def is_kept_awake(self):
        return self._page.platform.is_awake

    def reload(self):
        return self.open(self.url)

    def follow(self, link):
        """A link to the page that is open already."""
        site, _, route = link.partition("#")
        assert site == self._page.platform.site
        self._page.program.post(self._page.platform.on_link, route)
        return self.settle()

    def back(self):
        """The browser's own Back."""
        assert self._page.platform.can_go_back, "Back would leave the app"
        self._page.program.post(self._page.platform.on_back)
        return self.settle()

    def close(self):
        """With no warning to the app. What it has stored stays for the next `open`."""
        if self._page:
            page, self._page, self.shelf = self._page, None, self.shelf.copy()
            self.spare = Spare(self.spare.texts, self.spare.is_full)
            page.close()

    def resize(self, width, height):
        self.size = {"width": width, "height": height}
        if self._page:
            self._page.send_event(self._page.session.page, "resize", self.size, **self.size)
        return self.settle()

    def take_shape(self, shape):
        return self.resize(shape.width, shape.height)

    def use_largest_text(self):
        """Call it before `open`."""
        self.text_scale = 1.5
        return self

    def set_clock(self, seconds):
        """Forward, or back, while the app is open."""
        self.skew += seconds
        self._page.program.skew = self.skew
        return self

    def fill_storage(self):
        self.shelf.error = OSError(Fault.FULL)
        return self

    def cut_off(self):
        """Out of the Wi-Fi's reach. Nobody is told."""
        self.is_cut_off = True
        for socket in self._page.platform.sockets if self._page else []:
            socket.is_dead = True
        return self

    def reconnect(self):
        self.is_cut_off = False
        return self

    @contextmanager
    def frozen(self):
        """Locked: nothing runs, its steady clock stops, and its sockets die unannounced."""
        was_cut_off = self.is_cut_off
        self.cut_off()._page.program.is_frozen = True
        yield
        self._page.program.is_frozen, self.is_cut_off = False, was_cut_off

    def settle(self):
        self.room.wait(TAP_SECONDS)
        return self

    def tap(self, *names):
        for name in names:
            button = self._control("button", name)
            if isinstance(action := getattr(button, "action", None), ft.CopyToClipboard):
                self.copied.append(action.data)
            self._page.send_event(button, "click")
            self.taps += 1
            self.settle()
        return self

    def tap_nth(self, name, nth):
        """For buttons that have the same name."""
        buttons = [node for node in self._find(starts_with(name)) if node.role == "button"]
        self._page.send_event(buttons[nth].control, "click")
        return self.settle()

    def press(self, name, x, y):
        """What Flet tells a button ahead of its tap, if it listens."""
        place = {"x": x, "y": y}
        self._page.send_event(self._control("button", name), "tap_down", {"l": place, "g": place})
        return self

    def bounce(self, name, lands_on=None, after=0.2):
        """Two touches in one place. Nothing is laid out, so say what the second one lands on."""
        self.room.wait(bounces.SECONDS)
        for target, pause in ((name, after - TAP_SECONDS), (lands_on or name, 0)):
            self.finger(target).room.wait(pause)
        return self

    def finger(self, name):
        """A tap whose touch the app hears of too, as it does on a touch screen."""
        self._page.program.post(self._page.platform.on_touch, 0, 0, self.room.timeline.elapsed)
        return self.tap(name)

    def type(self, label, words, is_heard=True):
        """Flet's client sends the text, and then an event, which a busy app may not have heard."""
        event = "change" if is_heard else "nothing"
        self._page.send_event(self._control("field", label), event, words, value=words)
        return self.settle()

    def submit(self, label):
        """The keyboard's Enter."""
        self._page.send_event(self._control("field", label), "submit")
        return self.settle()

    def holds_text(self, label, words):
        self._until(lambda: self._control("field", label).value == words, f"{words!r} is not typed")
        return self

    @contextmanager
    def holding(self, name):
        # As with a finger, the innermost control that listens takes it.
        *_, held = (
            control
            for control in walk(self._control("button", name))
            if getattr(control, "on_tap_down", None) or getattr(control, "on_long_press", None)
        )
        self._page.send_event(held, "tap_down")
        self.room.wait(0.5)
        self._page.send_event(held, "long_press")
        self.settle()
        yield
        self._page.send_event(held, "tap_up")
        self.settle()

    def upload(self, button, path):
        assert isinstance(self._control("button", button).action, ft.PickFiles)
        self.tap(button)._page.pick_file(path.name, path.read_bytes())
        return self.settle()

    def download(self, button):
        count = len(self.saved)
        self.tap(button)._until(lambda: len(self.saved) > count, "no file was saved")
        return self.saved[-1]

    def scan(self):
        def codes():
            return [c for c in self.controls() if isinstance(c, ft.Image) and c.semantics_label]

        return read_qr(self._until(codes, "there is no QR code")[0].src)

    @property
    def is_filming(self):
        return self._page.platform.camera.is_on

    def scan_from(self, other, button="Scan a code"):
        return self.tap(button).point_at(other)

    def point_at(self, other):
        """The app's own scanner sees another phone's screen, or a code with this text."""
        self._until(lambda: self.is_filming, "the camera is off")
        self._page.platform.camera.see(other if isinstance(other, str) else other.scan())
        return self.settle()

    def sees(self, *words):
        for some in words:
            self._until(lambda some=some: self._find(some), f"{some!r} is not on the screen")
        return self

    def lacks(self, words):
        self._until(lambda: not self._find(words), f"{words!r} is still on the screen")
        return self

    def shows(self, words):
        """Whether they are there at this moment. `sees` and `lacks` wait."""
        return bool(self._find(words))

    def buttons(self, name=""):
        names = [node.name for node in self._page.nodes if node.role == "button"]
        return list(filter(starts_with(name).search, names)) if name else names

    def unnamed_words(self):
        """Each button whose accessible name lacks a word that is written on it."""
        found = []
        for node in (node for node in self._page.nodes if node.role == "button"):
            texts = (c for c in walk(node.control) if isinstance(c, ft.Text))
            written = " ".join(text.semantics_label or text.value for text in texts)
            whole = _words(re.sub(r"[^ ]*\u2026[^ ]*", "", written))
            if lacking := [w for w in whole if not re.search(rf"\b{w}", node.name.casefold())]:
                found.append((node.name, sorted(lacking)))
        return found

    def screen(self):
        """All that a screen reader gets, with buttons and fields in brackets."""
        nodes = self._page.nodes
        return "\n".join(node.name if node.role == "text" else f"[{node.name}]" for node in nodes)

    def controls(self):
        """Every Flet control that is drawn, for what a screen reader doesn't get."""
        return list(walk(self._page.view))

    def _find(self, words):
        pattern = containing(words)
        return [node for node in self._page.nodes if pattern.search(node.name)]

    def _control(self, role, name):
        def first_if_enabled():
            node = next((n for n in self._find(starts_with(name)) if n.role == role), None)
            return node if node and node.is_enabled else None

        return self._until(first_if_enabled, f"there is no {role} {name!r} to use").control

    def _until(self, look, complaint):
        __tracebackhide__ = True
        for _ in range(round(PATIENCE_SECONDS / TAP_SECONDS)):
            if found := look():
                return found
            self.settle()
        raise AssertionError(f"{complaint}. The screen has:\n{self.screen()}")
