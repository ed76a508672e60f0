"""What the app needs from wherever it runs."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple, Protocol

from companion.storage.keeping_shelf import KeepingShelf
from companion.sync.sockets import Dial, NewPeer


class CameraFault(Enum):
    REFUSED = "refused"
    MISSING = "missing"
    NO_DECODER = "no decoder"


class Camera(Protocol):
    def start(
        self, on_code: Callable[[str], None], on_fault: Callable[[CameraFault], None]
    ) -> None:
        """Each QR code in sight is passed on once. A fault stops the camera."""

    def place(self, left: float, top: float, width: float, height: float) -> None:
        """Where its picture goes, over the app."""

    def stop(self) -> None: ...


class Scores(NamedTuple):
    """Only what the whole table knows."""

    route: str
    title: str
    rows: list[tuple[str, float | None]]


class Platform(Protocol):
    @property
    def shelf(self) -> KeepingShelf: ...

    @property
    def build(self) -> str | None:
        """Names this version of the app as its host does, if a host served it."""

    @property
    def text_scale(self) -> float:
        """The reader's text size, where Flutter is kept from applying it."""

    @property
    def languages(self) -> Sequence[str]:
        """Those that its owner reads, the best first, as tags such as `de-AT`."""

    async def catalogue(self, code: str) -> bytes | None:
        """A language's compiled messages. None if they can't be had just now."""

    def show_language(self, code: str, *, is_chosen: bool) -> None:
        """For what is outside Flutter: the opening screen, the voice and screen readers."""

    @property
    def camera(self) -> Camera | None:
        """None where codes can't be scanned, as over plain http."""

    @property
    def new_peer(self) -> NewPeer | None:
        """None where there is no WebRTC."""

    @property
    def can_vibrate(self) -> bool: ...

    @property
    def clears_storage(self) -> bool:
        """Whether all that is saved goes after some days without a visit, as it does in Safari."""

    def host_of(self, link_site: str) -> str:
        """The site, ending in a slash, for a table from this link; for a new table, from ""."""

    def dial(self, site: str) -> Dial | None:
        """None where there is no host."""

    def listen(self, on_back: Callable[[], None], on_link: Callable[[str], None]) -> str:
        """Start passing on the Back button and opened links. Returns the first route."""

    def watch_touches(self, on_touch: Callable[[float, float, float], None]) -> bool:
        """Start passing on each touch's x, y and time, ahead of its tap. False if it can't."""

    def show_route(self, route: str, can_go_back: bool) -> None:
        """What a reload should return to."""

    def drawn(self) -> None:
        """The first screen is ready."""

    def alarm(
        self, *, sound: bool, buzz: bool, now: bool, is_tick: bool = False, words: str | None = None
    ) -> None:
        """Call it ahead with `now` false too: a browser must get ready during a tap.

        A device that has a voice of its own says `words` in place of the tone.
        """

    async def did_copy(self, text: str) -> bool:
        """Straight after a tap on a button that copies this text: whether it was copied."""

    def keep_scores(self, scores: Scores | None) -> None:
        """To show while the app next opens at that route."""

    def keep_awake(self, is_on: bool) -> None: ...
