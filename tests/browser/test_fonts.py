"""Which fonts a phone fetches for its language, and that it keeps them."""

import pytest

from companion.site.build import prepare_site, write_site
from companion.words import LANGUAGES
from tests.support.languages import words_in
from tests.support.static_server import StaticServer

pytestmark = pytest.mark.thorough

AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
IS_KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).some((request) => request.url.endsWith("/chinese.otf"));
}"""


def fonts_fetched(phone):
    return [url.split("/", 4)[4] for url in phone.requests if "/fonts-" in url]


def choose(phone, code):
    phone.tap(LANGUAGES[code])
    phone.sees(words_in(code, "New table")).page.wait_for_timeout(1500)


@pytest.mark.parametrize("script", ["", AS_SAFARI], ids=["skwasm", "canvaskit"])
def test_only_chinese_fetches_a_font_and_only_one(host, new_phone, script):
    phone = new_phone(locale="ru")
    phone.context.add_init_script(script)
    choose(phone.open(host.url), "pl")
    assert fonts_fetched(phone) == []
    choose(phone, "zh-Hans")
    phone.tap(words_in("zh-Hans", "New table")).sees("Shady Pets").page.wait_for_timeout(1500)
    assert fonts_fetched(phone) == ["chinese.otf"]


def test_a_chinese_phone_has_its_letters_offline_after_one_visit(new_phone, tmp_path):
    write_site(prepare_site(has_relay=False), tmp_path / "site")
    with StaticServer(tmp_path / "site") as server:
        phone = new_phone(locale="zh-CN").open(f"http://localhost:{server.port}/")
        phone.page.wait_for_function("navigator.serviceWorker.controller")
        phone.page.wait_for_timeout(1500)
        assert phone.page.evaluate(IS_KEPT)
        assert {path.rpartition("/")[2] for path in server.asked if "/fonts-" in path} == {
            "chinese.otf"
        }
        online = phone.screenshot()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.reload().page.wait_for_timeout(1500)
    assert phone.screenshot() == online
