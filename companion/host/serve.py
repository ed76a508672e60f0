"""The `companion` command's main job: start the host, and say where it is."""

import gc
import io
import signal
import sys
import threading
import webbrowser
from urllib.parse import urlsplit

import qrcode

from companion.host.host import Host
from companion.settings import SETTINGS


def serve(host: Host, browse: bool) -> None:
    stop_on_signals()
    with host:
        # What is loaded by now stays, so the collector's pauses need not cover it.
        gc.freeze()
        print(greeting(host), flush=True)
        if browse:
            open_browser(host.local_url)
        host.wait()


def stop_on_signals() -> None:
    """Closing the terminal stops the host as Ctrl+C does, and nothing interrupts its last saves."""
    signals = [signal.SIGINT, signal.SIGTERM]
    # Under nohup it is meant to outlive the terminal.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)

    def stop(*_: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)
        raise KeyboardInterrupt

    for each in signals:
        signal.signal(each, stop)


def open_browser(url: str) -> None:
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def greeting(host: Host) -> str:
    best, *others = host.join_urls
    lines = [_terminal_code(best), f"{SETTINGS.name} is running. Press Ctrl+C to stop it."]
    lines += ["One of you opens it and taps New table. The others scan the code on that screen."]
    lines += [f"  On this computer: {host.local_url}", f"  On a phone:       {best}"]
    lines += [f"  Or perhaps:       {url}" for url in others]
    if urlsplit(best).hostname in ("localhost", "127.0.0.1", "::1"):
        lines.append("Phones can't reach that address. Join the Wi-Fi, and leave --host out.")
    return "\n".join(lines)


def _terminal_code(url: str) -> str:
    code, drawing = qrcode.QRCode(border=2), io.StringIO()
    code.add_data(url)
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()
