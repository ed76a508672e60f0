"""WebKitGTK, which has Safari's engine, through Selenium and on a screen of its own."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

from selenium import webdriver

from tests.support.any_phone import Download
from tests.support.driven_phone import LOCALE, PATIENCE_SECONDS, DrivenPhone, program
from tests.support.gate import Gate

_CATCH_DOWNLOAD = """() => {
  const click = HTMLAnchorElement.prototype.click;
  globalThis.offered = new Promise((resolve) => (HTMLAnchorElement.prototype.click = function () {
    HTMLAnchorElement.prototype.click = click;
    resolve(fetch(this.href).then(async (file) => [this.download, await file.text()]));
  }));
}"""


class WebKitPhone(DrivenPhone):
    def __init__(self, folder):
        """`folder` gets its cache and its log."""
        web_driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
        super().__init__(folder)
        with ExitStack() as stack:
            gate = stack.enter_context(Gate())
            screen = stack.enter_context(
                subprocess.Popen(
                    [xvfb, "-displayfd", "1", "-screen", "0", "500x720x24", "-nolisten", "tcp"],
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    text=True,
                )
            )
            stack.callback(screen.terminate)
            display = f":{screen.stdout.readline().strip()}"
            options = webdriver.WebKitGTKOptions()
            options.binary_location = _mini_browser()
            options.add_argument("--automation")
            options.add_argument("--enable-write-console-messages-to-stdout=true")
            options.add_argument(f"--proxy=socks5://127.0.0.1:{gate.port}")
            service = webdriver.WebKitGTKService(
                web_driver,
                log_output=str(self.log),
                env={**os.environ, **LOCALE, "DISPLAY": display, "HOME": str(folder)},
            )
            self.driver = stack.enter_context(webdriver.WebKitGTK(options, service))
            self.version = self.driver.capabilities["browserVersion"]
            self.driver.set_script_timeout(PATIENCE_SECONDS)
            self.driver.set_window_size(400, 640)
            self.close = stack.pop_all().close

    def goto(self, url):
        self.driver.get(url)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def download(self, button):
        """The file that the page offers. The browser would ask where to put it, out of reach."""
        self.evaluate(_CATCH_DOWNLOAD)
        name, text = self.tap(button).evaluate("() => offered")
        return Download(name, text.encode())

    def _refresh(self):
        self.driver.refresh()

    def _run_async(self, script, arguments):
        return self.driver.execute_async_script(script, *arguments)


def _mini_browser():
    return str(next(Path("/usr").glob("lib/*/webkit*gtk-*/MiniBrowser")))
