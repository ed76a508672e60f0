"""Real browsers in three languages at one table."""

import re

import pytest

from tests.support.languages import foreign_phones, words_in
from tests.support.three_languages import CODES, one_round


@pytest.mark.browser
def test_spanish_chinese_and_english_play_one_round(host, browser, tmp_path):
    phones = foreign_phones(browser, CODES, one_round)
    try:
        for number, (phone, name) in enumerate(one_round(host, *phones)):
            phone.page.screenshot(path=tmp_path / f"{number} {name}.png")
        for phone, code in zip(phones, CODES, strict=True):
            assert phone.unseen == phone.errors == []
            assert phone.page.evaluate("document.documentElement.lang")[:2] == code[:2]
            fetched = re.findall(r"languages/([\w-]+)/", " ".join(phone.requests))
            assert fetched == [code] * (code != "en")
    finally:
        for phone in phones:
            phone.close()


def test_the_opening_screen_and_its_paper_sheet_follow_the_browser(host, new_phone):
    phone = new_phone(locale="de-AT")
    phone.context.add_init_script("delete window.WebAssembly")
    phone.page.goto(host.url)
    said = "WebAssembly is turned off in this browser, as it is in Lockdown Mode."
    assert phone.page.get_by_role("status").inner_text() == words_in("de", said) != said
    phone.page.get_by_role("link", name=re.compile("Shady Pets")).click()
    phone.page.get_by_text(words_in("de", "Dog")).first.wait_for()
    assert phone.page.evaluate("document.documentElement.lang") == "de"
