"""The camera, which assets/web/scanner.js runs on the page."""

import contextvars
import json
from collections.abc import Callable

from companion.session.platform import CameraFault


class BrowserCamera:
    def __init__(self, tell: Callable[[str, object], None]) -> None:
        self._tell = tell
        self._scan: tuple[Callable[[str], None], Callable[[CameraFault], None]] | None = None

    def start(
        self, on_code: Callable[[str], None], on_fault: Callable[[CameraFault], None]
    ) -> None:
        self._scan, self._context = (on_code, on_fault), contextvars.copy_context()
        self._tell("camera", {"order": "start"})

    def place(self, left: float, top: float, width: float, height: float) -> None:
        box = {"left": left, "top": top, "width": width, "height": height}
        self._tell("camera", {"order": "place", "box": box})

    def stop(self) -> None:
        self._scan = None
        self._tell("camera", {"order": "stop"})

    def hear(self, news: str) -> None:
        event, text = json.loads(news)
        if self._scan is not None:
            on_code, on_fault = self._scan
            # Flet finds its page in the context, which a message from the page lacks.
            if event == "read":
                self._context.copy().run(on_code, text)
            else:
                self._context.copy().run(on_fault, CameraFault(text))
