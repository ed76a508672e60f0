"""The system's Firefox, through Marionette."""

import json
import os
import subprocess
from contextlib import ExitStack

from marionette_driver.marionette import Marionette

from tests.support.any_phone import Download
from tests.support.driven_phone import LOCALE, PATIENCE_SECONDS, DrivenPhone, program
from tests.support.gate import Gate
from tests.support.host import free_port


class FirefoxPhone(DrivenPhone):
    def __init__(self, folder, preferences=None):
        """`folder` gets its profile, its downloads and its log."""
        firefox = program("firefox-esr")
        super().__init__(folder)
        with ExitStack() as stack:
            gate, port = stack.enter_context(Gate()), free_port()
            settings = {
                "marionette.port": port,
                "network.proxy.type": 1,
                "network.proxy.socks": "127.0.0.1",
                "network.proxy.socks_port": gate.port,
                "network.proxy.socks5_remote_dns": True,
                "network.proxy.failover_direct": False,
                "network.proxy.allow_bypass": False,
                "browser.download.folderList": 2,
                "browser.download.dir": str(folder / "downloads"),
                "browser.download.alwaysOpenPanel": False,
                "devtools.console.stdout.content": True,
                "ui.prefersReducedMotion": 1,
                **(preferences or {}),
            }
            lines = (f"user_pref({json.dumps(list(pair))[1:-1]});\n" for pair in settings.items())
            (folder / "user.js").write_text("".join(lines))
            self.process = stack.enter_context(
                subprocess.Popen(
                    [firefox, "--headless", "--marionette", "--no-remote", "--profile", folder],
                    env={**os.environ, **LOCALE, "HOME": str(folder)},
                    stdout=stack.enter_context(self.log.open("w")),
                    stderr=subprocess.STDOUT,
                )
            )
            stack.callback(self.process.terminate)
            self.driver = Marionette("127.0.0.1", port)
            self.driver.raise_for_port(timeout=PATIENCE_SECONDS)
            self.version = self.driver.start_session()["browserVersion"]
            stack.callback(self.driver.delete_session, send_request=False)
            self.driver.timeout.script = PATIENCE_SECONDS
            self.driver.set_window_rect(width=500, height=720)
            self.close = stack.pop_all().close

    def goto(self, url):
        self.driver.navigate(url)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def download(self, button):
        def saved():
            paths = (self.folder / "downloads").glob("*")
            return [path for path in paths if path.suffix != ".part" and path.stat().st_size]

        (path,) = self.tap(button).until(saved, "no file was saved")
        found = Download(path.name, path.read_bytes())
        path.unlink()
        return found

    def _refresh(self):
        self.driver.refresh()

    def _run_async(self, script, arguments):
        return self.driver.execute_async_script(script, arguments, sandbox=None)
