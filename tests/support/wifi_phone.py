"""Whole browsers on the Wi-Fi of namespaces.py, with cameras that are shown pictures."""

import base64
import io
import time
from contextlib import contextmanager, suppress

import psutil
import zxingcpp
from PIL import Image

from tests.support.firefox import FirefoxPhone
from tests.support.namespaces import inside, launcher
from tests.support.phone import ARGUMENTS, Phone, find_chromium
from tests.support.photographs import FRAME, photograph
from tests.support.static_server import StaticServer

PORT = 8000
SITE = f"http://table.localhost:{PORT}/"
"""Each namespace serves the site to itself, since a browser gives localhost a camera."""

# The last of two such arguments wins. It lets the hidden names and the bridge through.
_RESOLVER = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE *.local*, EXCLUDE 10.77.0.*"
_WATCH = """{
  const send = RTCDataChannel.prototype.send;
  RTCDataChannel.prototype.send = function (text) { sentOnChannel(text); send.call(this, text) };
  const devices = navigator.mediaDevices, film = devices.getUserMedia.bind(devices);
  globalThis.cameras = [];
  devices.getUserMedia = async (wish) => (cameras.unshift(await film(wish)), cameras[0]);
}"""
# A busy machine may not look until a notice or a verdict has gone.
_REMEMBER = """() => {
  window.everShown = new Set();
  const screen = document.querySelector("flt-semantics-host");
  new MutationObserver(() => {
    for (const each of screen.querySelectorAll("flt-semantics:not(:has(flt-semantics))"))
      everShown.add(each.getAttribute("aria-label") ?? each.textContent);
  }).observe(screen, { subtree: true, childList: true, characterData: true, attributes: true });
}"""
_HAS_SHOWN = """(pattern) => [...everShown].some((words) => new RegExp(pattern).test(words))"""
# Firefox's own fake camera can't be given a picture.
_SHOW = """async (jpeg) => {
  const picture = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  navigator.mediaDevices.getUserMedia = async () => {
    const paint = () => canvas.getContext("2d").drawImage(picture, 0, 0);
    paint();
    const stream = canvas.captureStream(), [track] = stream.getTracks();
    const isLive = () => track.readyState === "live";
    const painting = setInterval(() => (isLive() ? paint() : clearInterval(painting)), 200);
    return stream;
  };
}"""


class _WithCamera:
    def picture(self):
        """Of its screen, once a code can be read there."""
        for _ in range(20):
            picture = Image.open(io.BytesIO(self.screenshot()))
            if codes := zxingcpp.read_barcodes(picture, zxingcpp.QRCode):
                self.codes.append(codes[0].text)
                return picture
        raise AssertionError("no QR code can be read on the screen")

    def scan(self):
        self.picture()
        return self.codes[-1]

    def scan_from(self, other, button="Scan a code", share=1 / 3):
        self._hold_up(photograph(other.picture(), share))
        return self.tap(button)


class WifiChromium(_WithCamera, Phone):
    def __init__(self, wifi, like, site_folder, folder, *, has_permission=True, spy=True):
        """`like` is a running browser. Until it may use the camera, this hides its address."""
        namespace = wifi.join()
        folder.mkdir(parents=True, exist_ok=True)
        self._film, self.codes = folder / "camera.mjpeg", []
        Image.new("RGB", FRAME).save(self._film, "JPEG")
        with inside(namespace):
            wifi.enter_context(StaticServer(site_folder, PORT))
        camera = [
            "--use-fake-device-for-media-stream=fps=5",
            f"--use-file-for-fake-video-capture={self._film}",
        ]
        self.browser = like.browser_type.launch(
            executable_path=launcher(namespace, find_chromium(like.browser_type), folder),
            args=[*ARGUMENTS, _RESOLVER, *camera],
        )
        wifi.callback(self.browser.close)
        super().__init__(self.browser, reduced_motion="reduce")
        self.make_no_snapshot()
        if spy:
            self.context.expose_function("sentOnChannel", lambda text: self.sent.append(text))
            self.context.add_init_script(_WATCH)
        if has_permission:
            self.allow_camera()

    def remember(self):
        """From here on, `has_shown` finds what has been on the screen, however briefly."""
        self.page.evaluate(_REMEMBER)
        return self

    def has_shown(self, pattern):
        self.page.wait_for_function(_HAS_SHOWN, arg=pattern, polling=200)
        self.page.evaluate("everShown.clear()")
        return self

    def allow_camera(self):
        self.context.grant_permissions(["camera"])
        return self

    @property
    def is_filming(self):
        return self.page.evaluate("cameras.some((camera) => camera.active)")

    @contextmanager
    def frozen(self, seconds):
        """All its processes stop, for at least this long."""
        found = self.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        ids = {each["id"] for each in found["processInfo"]}
        processes = [own for own in psutil.Process().children(recursive=True) if own.pid in ids]
        assert len(processes) > 2
        end = time.monotonic() + seconds
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
            time.sleep(max(0, end - time.monotonic()))
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def _hold_up(self, jpeg):
        self._film.write_bytes(jpeg)


class WifiFirefox(_WithCamera, FirefoxPhone):
    def __init__(self, wifi, site_folder, folder, *, is_hidden):
        """A second one in the same folder has the first one's storage."""
        self.codes = []
        hiding = {"media.peerconnection.ice.obfuscate_host_addresses": is_hidden}
        with inside(wifi.join()):
            wifi.enter_context(StaticServer(site_folder, PORT))
            super().__init__(folder, hiding)
        wifi.callback(self.close)

    def _hold_up(self, jpeg):
        self.evaluate(_SHOW, base64.b64encode(jpeg).decode())
