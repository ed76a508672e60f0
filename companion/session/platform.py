"""What the app needs from wherever it runs."""

from collections.abc import Callable
from typing import Protocol

from companion.storage.shelf import Shelf
from companion.sync.sockets import Dial


class Platform(Protocol):
    @property
    def shelf(self) -> Shelf: ...

    @property
    def build(self) -> str | None:
        """Names this version of the app as its host does, if a host served it."""

    @property
    def text_scale(self) -> float:
        """The reader's text size, where Flutter is kept from applying it."""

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

    def alarm(self, *, sound: bool, buzz: bool, now: bool, is_tick: bool = False) -> None:
        """Call it ahead with `now` false too: a browser must get ready during a tap."""

    def keep_awake(self, is_on: bool) -> None: ...
