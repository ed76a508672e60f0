"""Whole browsers, each in a network namespace, that pair through the app's own scanner."""

import time
from functools import partial

import pytest

from companion.sync.pairing_codes import read_invitation, read_reply
from tests.support.host import run_command
from tests.support.namespaces import Wifi
from tests.support.pairing import assert_no_secret_was_sent, pair
from tests.support.shady_table import guess, open_table
from tests.support.shapes import SHAPES, faults
from tests.support.tour import phones_alone
from tests.support.wifi_phone import SITE, WifiChromium, WifiFirefox

pytestmark = pytest.mark.browser
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert run_command("build", folder).returncode == 0
    return folder


@pytest.fixture
def wifi(browser):
    """It needs `browser` only so that Playwright outlives it."""
    with Wifi() as wifi:
        yield wifi
    assert wifi.destinations
    assert wifi.strays == set()


@pytest.fixture
def chromium(wifi, browser, site, tmp_path):
    phones = []

    def make(**options):
        folder = tmp_path / f"phone-{len(phones)}"
        phones.append(WifiChromium(wifi, browser, site, folder, **options))
        return phones[-1]

    yield make
    for number, phone in enumerate(phones):
        if not phone.page.is_closed():
            phone.page.screenshot(path=tmp_path / f"phone-{number}.png")
    for phone in phones:
        assert phone.errors == []
        assert all(url.startswith((SITE, "blob:")) for url in phone.requests)


def addresses(inviter, newcomer):
    """Those in the last two codes. To be read at all, a code must hold nothing but a `Caller`."""
    link, inviting = read_invitation(next(c for c in reversed(inviter.codes) if "#/t/" in c))
    replying = read_reply(newcomer.codes[-1], link.code, inviting.fingerprint)
    assert link.entries == []
    return [
        {"hidden" if p.address.endswith(".local") else "plain" for p in places}
        for places in (
            [p for e in c.endpoints.values() for p in e.places] for c in (inviting, replying)
        )
    ]


@pytest.mark.thorough
def test_each_control_is_named_and_within_reach(chromium, tmp_path):
    phones = [chromium().use_largest_text() for _ in range(2)]
    for phone, name in phones_alone(SITE, *phones):
        for shape in ("tiny", "small"):
            assert faults(phone.take_shape(SHAPES[shape])) == [], f"{name}, {shape}"
        phone.screenshot(tmp_path / f"{name}.png")


def test_three_phones_play_to_a_winner_through_a_freeze_a_reload_and_a_takeover(chromium):
    phones = ann, bo, cy = chromium(), chromium(), chromium()
    open_table(ann.open(SITE), ["Ann", "Bo", "Cy", "Di"], "One round")
    ann.tap("Play Ann on this phone", "Show the code").sees("Play live")
    # It is kept for offline use before anyone has scanned.
    ann.page.evaluate("navigator.serviceWorker.ready")
    assert any(url.endswith("zxing_reader.wasm") for url in ann.page.evaluate(KEPT))
    # Both scan the same code: Bo in the app, and Cy with the phone's own camera.
    bo.open(SITE).scan_from(ann).sees("Show them this")
    cy.open(ann.scan()).sees("Show them this")
    for guest, name in ((cy, "Cy"), (bo, "Bo")):
        ann.scan_from(guest)
        guest.tap(f"I'm {name}")
    assert not ann.is_filming and not bo.is_filming
    ann.tap("Back", "Start the game")
    for phone, card in zip(phones, ["Dog 1", "Dog 4", "Dog 6"], strict=True):
        phone.tap("Skip the steps").sees("hand: 0 of").tap(card, "Done", "Keep it anyway")

    with cy.frozen(60):
        bo.remember()
        ann.tap("Cat 7").remember().tap("Start 10 seconds")
        bo.has_shown("seconds left").tap("My No Way")
        for phone in (ann, bo):
            phone.has_shown("Time! Bo blocks it")
        guess(bo, "Dog 8", "Right!")
        ann.sees("Scores: Ann 0, Bo 5, Cy 0 (offline), Di 0")
        guess(bo.reload(), "Cat 8", "Right!")
        pair(bo.tap("Catch up"), ann.sees("Bo 5 (offline)").tap("Menu", "Join code"))
        bo.lacks("Linking the phones").tap("Back")
    for phone in phones:
        phone.sees("Scores: Ann 0, Bo 15, Cy 0, Di 0").lacks("Catch up")

    ann.page.close()
    guess(cy.sees("Catch up"), "Hamster 8", "Right!")
    pair(bo.tap("Catch up"), cy.tap("Catch up"))
    bo.lacks("Linking the phones").tap("Back")
    guess(cy, "Reptile 8", "Right!")
    for phone in (bo, cy):
        phone.sees("Cy wins!", "Total: Ann 0, Bo 15, Cy 35, Di 0")
    # The closed phone lost nothing either, and gets the result by one more pairing.
    ann.new_tab().open(SITE).tap("Carry on").sees("Cat 7, crossed off")
    pair(ann.tap("Catch up"), cy.tap("Menu", "Join code"))
    ann.sees("Cy wins!", "Total: Ann 0, Bo 15, Cy 35, Di 0")
    assert addresses(ann, cy) == [{"plain"}, {"plain"}]
    assert_no_secret_was_sent(phones, public="dog-8", secrets=["cat-7", "dog-1", "dog-4", "dog-6"])


@pytest.mark.parametrize("seconds", [30, pytest.param(120, marks=pytest.mark.thorough)])
def test_a_link_comes_back_after_its_packets_were_dropped(wifi, chromium, seconds):
    ann, bo = chromium(spy=False), chromium(spy=False)
    open_table(ann.open(SITE), ["Ann", "Bo"])
    pair(ann.tap("Play Ann on this phone", "Show the code"), bo.open(SITE))
    bo.tap("I'm Bo")
    ann.tap("Back").sees("Bo, on their phone")

    wifi.keep_apart()
    end = time.monotonic() + seconds
    for phone, name in ((ann, "Cy"), (bo, "Di")):
        phone.sees("not live").type("Name", name).tap("Add player").sees(f"{name}, no phone")
    time.sleep(max(0, end - time.monotonic()))
    assert not ann.shows("Di, no phone") and not bo.shows("Cy, no phone")
    wifi.keep_apart(False)
    back_at = time.monotonic()
    ann.sees("Di, no phone", "Bo, on their phone")
    bo.sees("Cy, no phone").lacks("not live")
    # For docs/pairing.md. A busy machine would fail a limit here.
    print(f"\nLive {time.monotonic() - back_at:.1f} s after a cut of {seconds} s")


def test_chromium_and_firefox_pair_or_fall_back_to_codes(wifi, chromium, site, tmp_path):
    firefox = partial(WifiFirefox, wifi, site, tmp_path / "firefox")
    ann, fox = chromium(has_permission=False), firefox(is_hidden=True)
    open_table(ann.open(SITE), ["Ann", "Bo"])
    ann.tap("Play Ann on this phone", "Show the code")
    fox.open(ann.sees("Play live").scan()).sees("Show them this")
    # A person takes longer to scan than a browser waits for a connection.
    ann.tap("Scan a code").sees("This site may not use the camera").tap("Back")
    fox.sees("Scanned, and still here?")
    ann.allow_camera().scan_from(fox)
    fox.tap("I'm Bo")
    assert addresses(ann, fox) == [{"hidden"}, {"hidden"}]
    ann.tap("Back").sees("Bo, on their phone")

    assert fox.errors == []
    fox.close()
    fox = firefox(is_hidden=False).open(ann.url)
    wifi.keep_apart()
    fox.tap("Show the code")
    ann.sees("Bo, offline").scan_from(fox.sees("Play live")).sees("Show them this")
    # The test with no browser holds this to 15 seconds, on a clock that no other work can slow.
    fox.scan_from(ann).sees("can't reach each other", "The game so far")
    ann.scan_from(fox, share=0.6).sees("Seat 2")
    ann.type("Name", "Cy").tap("Add player", "Show the code").sees("The game so far")
    fox.scan_from(ann, share=0.6).sees("Cy, no phone")

    wifi.keep_apart(False)
    pair(fox.tap("Show the code", "Go live"), ann)
    assert addresses(fox, ann) == [{"plain"}, {"plain"}]
    ann.type("Name", "Di").tap("Add player")
    fox.sees("Di, no phone")
    assert fox.errors == []


@pytest.mark.thorough
def test_firefox_says_that_its_link_is_lost_and_links_again(wifi, chromium, site, tmp_path):
    ann, fox = chromium(), WifiFirefox(wifi, site, tmp_path / "firefox", is_hidden=False)
    open_table(ann.open(SITE), ["Ann", "Bo"])
    pair(ann.tap("Play Ann on this phone", "Show the code"), fox.open(SITE))
    fox.tap("I'm Bo")
    ann.tap("Back").sees("Bo, on their phone")
    wifi.keep_apart()
    fox.sees("The link is lost")
    wifi.keep_apart(False)
    pair(fox.tap("Show the code"), ann.tap("Show the code"))
    ann.sees("Bo, on their phone")
    assert fox.errors == []
