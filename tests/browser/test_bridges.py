"""Single scripts on an empty page, with stand-ins for what Chromium on Linux lacks."""

import pytest

from tests.support.host import TOP
from tests.support.static_server import StaticServer

SCAN = """async () => {
  const canvas = document.createElement("canvas");
  canvas.getContext("2d");
  const stream = canvas.captureStream(), heard = [], sights = [["one"], [], ["one", "two"]];
  navigator.mediaDevices.getUserMedia = async () => stream;
  globalThis.BarcodeDetector = class {
    static getSupportedFormats = async () => ["qr_code"];
    detect = async (from) => sights.shift().map((at) => ({ rawValue: `${from.tagName} ${at}` }));
  };
  const { obey } = await import("./scanner.js");
  await new Promise((done) =>
    obey({ order: "start" }, (news) => heard.push(JSON.parse(news)) === 2 && done(), "./decoder/"));
  obey({ order: "stop" });
  return [heard, stream.active];
}"""
STAY_AWAKE = """async (standalone) => {
  navigator.standalone = standalone;
  const { keepAwake } = await import("./awake.js");
  keepAwake(true);
  return ["wakeLock" in navigator, Boolean(document.querySelector("video"))];
}"""


@pytest.fixture
def server():
    with StaticServer(TOP / "assets") as server:
        yield server


def empty_page(phone, server):
    phone.page.route("**/web/", lambda route: route.fulfill(content_type="text/html", body=""))
    phone.page.goto(f"http://localhost:{server.port}/web/")
    return phone.page


def test_a_browsers_own_detector_is_used_and_no_decoder_is_fetched(new_phone, server):
    heard, is_filming = empty_page(new_phone(), server).evaluate(SCAN)
    assert heard == [["read", "VIDEO one"], ["read", "VIDEO two"]] and not is_filming
    assert not any("decoder" in path for path in server.asked)


def test_an_app_on_an_iphones_home_screen_plays_the_video_as_well(new_phone, server):
    phone = new_phone()
    for is_installed in (False, True):
        assert empty_page(phone, server).evaluate(STAY_AWAKE, is_installed) == [True, is_installed]
