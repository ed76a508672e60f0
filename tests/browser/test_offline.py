"""The static site, under a path of a plain web server: installed, offline and updated."""

import os
import subprocess
import sys

import pytest

from companion.site import build as site_builder
from tests.support.host import TOP
from tests.support.shady_table import enter_hand, open_table
from tests.support.static_server import StaticServer

KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map((request) => request.url);
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""


def build_of(phone):
    return phone.page.evaluate("JSON.parse(document.getElementById('settings').textContent).app")


@pytest.mark.thorough
def test_an_installed_app_opens_offline_and_an_update_keeps_the_game(
    new_phone, tmp_path, monkeypatch
):
    folder = tmp_path / "www" / "our games" / "cards"
    subprocess.run([sys.executable, "-m", "companion", "build", folder], cwd=TOP, check=True)
    for path in folder.rglob("*"):
        os.utime(path, (1e9, 1e9))
    with StaticServer(tmp_path / "www") as server:
        phone = new_phone().open(f"http://localhost:{server.port}/our%20games/cards")
        open_table(phone, ["Ann", "Bo"], "By hand")
        phone.tap("Play Ann on this phone", "Start the game").sees("The game so far").tap("Back")
        for title in ("four piles", "Hide the", "Deal 10 each", "Turn 4 face", "last 4 Pet"):
            phone.sees(title).tap("Next")
        phone.tap("Ready")
        enter_hand(phone, "D1 D2 D3 C1 C2 C3 H1 H2 R1 R2")
        phone.sees("Face up: 0 of 4").tap("Hamster 5", "Hamster 6", "Reptile 5", "Reptile 6")
        phone.sees("4 of 4").tap("Play").sees("Dogs: 5 hiding").tap("Dog 8").sees("Dogs: 4 hiding")
        assert phone.page.evaluate(UPDATE) == "activated"
        browser = phone.context.new_cdp_session(phone.page)
        faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert browser.send("Page.getAppManifest")["errors"] == []
        first = build_of(phone)

    browser.send("Network.clearBrowserCache")
    phone.reload().sees("Dog 8, crossed off").tap("Cat 8").sees("Cats: 4 hiding")

    files = site_builder._web_files()
    changed = {**files, "page.js": files["page.js"] + b"// The next version.\n"}
    monkeypatch.setattr(site_builder, "_web_files", lambda: changed)
    second = site_builder.prepare_site(has_relay=False)
    site_builder.write_site(second, folder)
    with StaticServer(tmp_path / "www", server.port) as server:
        phone.page.evaluate("globalThis.isSamePage = true")
        # An update that is cut short is dropped, and the next try finishes it.
        server.refuses = lambda path: path.endswith("python.bin")
        assert phone.page.evaluate(UPDATE) == "redundant"
        server.refuses = lambda path: False
        assert phone.page.evaluate(UPDATE) == "activated"
        phone.tap("Hamster 8").sees("Hamster 8, crossed off")
        assert phone.page.evaluate("globalThis.isSamePage") and build_of(phone) == first
        assert not any("engine-" in path for path in server.asked)
        assert any(first in url for url in phone.page.evaluate(KEPT))

        server.refuses = lambda path: True
        browser.send("Network.clearBrowserCache")
        phone.reload().sees("Dog 8, crossed off", "Cat 8, crossed off", "Hamster 8, crossed off")
        assert build_of(phone) == second.build != first
