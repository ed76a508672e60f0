"""Single scripts on an empty page, with stand-ins for what Chromium on Linux lacks."""

import io

import pytest
import qrcode

from companion.site.decoder import decoder_folder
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
SCAN_BLIND = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
  setInterval(() => canvas.getContext("2d").drawImage(picture, 0, 0, 400, 400), 50);
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  globalThis.BarcodeDetector = class {
    static getSupportedFormats = async () => ["qr_code"];
    detect = async () => [];
  };
  const { obey } = await import("./scanner.js");
  return new Promise((done) => {
    setTimeout(done, 30000, "nothing was read");
    obey({ order: "start" }, (news) => done(JSON.parse(news)), "./decoder/");
  });
}"""
STAY_AWAKE = """async (standalone) => {
  navigator.standalone = standalone;
  const { keepAwake } = await import("./awake.js");
  keepAwake(true);
  return ["wakeLock" in navigator, Boolean(document.querySelector("video"))];
}"""
SOUND = """async () => {
  navigator.audioSession = { type: "auto" };
  const { alarm } = await import("./alarm.js");
  return [false, true, false].map((sound) => (alarm({ sound }), navigator.audioSession.type));
}"""
ONLY_REMOTE = """async () => {
  document.documentElement.lang = "en";
  const heard = [];
  speechSynthesis.getVoices = () => [{ localService: false, lang: "en-GB", default: true }];
  speechSynthesis.speak = () => heard.push("speech");
  OscillatorNode.prototype.start = () => heard.push("tone");
  OscillatorNode.prototype.stop = () => {};
  (await import("./alarm.js")).alarm({ sound: true, now: true, words: "Three" });
  return heard;
}"""
CAN_VIBRATE = 'async () => (await import("./alarm.js")).canVibrate'
ANDROID_FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
VOICE_FOR = """async (language) => {
  document.documentElement.lang = language;
  const heard = [];
  const voices = ["en-US", "pt-PT", "pt_BR", "zh-HK", "zh-CN"]
    .map((lang) => ({ lang, localService: true }));
  Object.assign(speechSynthesis, { getVoices: () => voices });
  speechSynthesis.speak = (line) => heard.push(line.voice.lang);
  globalThis.SpeechSynthesisUtterance = class {};
  (await import("/web/alarm.js")).alarm({ sound: true, now: true, words: "3" });
  return heard;
}"""
OPEN_EARLY = """async () => {
  const make = RTCPeerConnection.prototype.createDataChannel, heard = [];
  let channel;
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    return (channel = make.apply(this, given));
  };
  RTCPeerConnection.prototype.setLocalDescription = function () {
    Object.defineProperty(this, "localDescription", { value: { sdp: "" } });
    this.onicecandidate({});
  };
  const { obey } = await import("./peers.js");
  await obey({ id: 0, order: "describe" }, (news) => heard.push(JSON.parse(news)[1]));
  channel.dispatchEvent(new Event("open"));
  await new Promise((resolve) => setTimeout(resolve, 1500));
  return heard;
}"""


@pytest.fixture
def server():
    with StaticServer(TOP / "assets") as server:
        yield server


def empty_page(phone, server):
    phone.page.route("**/web/", lambda route: route.fulfill(content_type="text/html", body=""))
    phone.page.goto(f"http://localhost:{server.port}/web/")
    return phone.page


def test_a_browsers_own_detector_serves_where_the_site_has_no_decoder(new_phone, server):
    heard, is_filming = empty_page(new_phone(), server).evaluate(SCAN)
    assert heard == [["read", "VIDEO one"], ["read", "VIDEO two"]] and not is_filming


def test_a_detector_that_finds_nothing_is_helped_by_the_sites_decoder(new_phone, server):
    page, folder, picture = empty_page(new_phone(), server), decoder_folder(), io.BytesIO()
    page.route("**/decoder/**", lambda route: route.fulfill(path=folder / _in_decoder(route)))
    qrcode.make("a table").save(picture)
    assert page.evaluate(SCAN_BLIND, list(picture.getvalue())) == ["read", "a table"]


def _in_decoder(route):
    return route.request.url.partition("/decoder/")[2]


def test_an_app_on_an_iphones_home_screen_plays_the_video_as_well(new_phone, server):
    phone = new_phone()
    for is_installed in (False, True):
        assert empty_page(phone, server).evaluate(STAY_AWAKE, is_installed) == [True, is_installed]


def test_only_a_sound_that_was_asked_for_passes_an_iphones_silent_switch(new_phone, server):
    assert empty_page(new_phone(), server).evaluate(SOUND) == ["auto", "playback", "auto"]


def test_firefox_on_android_is_not_offered_vibration(new_phone, server):
    assert empty_page(new_phone(), server).evaluate(CAN_VIBRATE)
    assert not empty_page(new_phone(user_agent=ANDROID_FIREFOX), server).evaluate(CAN_VIBRATE)


def test_a_remote_voice_is_never_used(new_phone, server):
    assert empty_page(new_phone(), server).evaluate(ONLY_REMOTE) == ["tone"]


def test_the_voice_speaks_the_phones_language_or_not_at_all(new_phone, server):
    page = empty_page(new_phone(), server)
    heard = [page.evaluate(VOICE_FOR, code) for code in ("pt-BR", "zh-Hans", "pl")]
    assert heard == [["pt_BR"], ["zh-CN"], []]


def test_a_link_that_opens_before_the_page_has_taken_in_the_reply_stays_open(new_phone, server):
    assert empty_page(new_phone(), server).evaluate(OPEN_EARLY) == ["described", "opened"]
