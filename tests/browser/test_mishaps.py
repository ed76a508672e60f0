"""A host that dies, a second tab, and storage that fails."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.phone import before_the_worker
from tests.support.shady_table import guess, start_as_ann


@pytest.mark.thorough
def test_a_game_outlives_its_host_and_a_tab(host, new_phone):
    ann = new_phone().open(host.url)
    link = start_as_ann(ann)
    host.kill()
    host.wipe()
    guess(ann.sees("Offline. ", "this phone only"), "Dog 8", "Right!")
    ann.tap("Reptile 6").sees("Offline, 1 unsent")
    host.start()
    ann.lacks("Offline")

    # A second tab carries on from the first, which stops.
    first = ann.page
    ann.new_tab().open(link).sees("Reptile 6, crossed off")
    ann.tap("Reptile 5").sees("Reptiles: 5 hiding")
    expect(first.get_by_text("The app is open in another tab now.")).to_be_visible()
    first.get_by_role("button", name="Use it here").click()
    second, ann.page = ann.page, first
    expect(second.get_by_text("The app is open in another tab now.")).to_be_visible()
    second.close()
    ann.wake().sees("Reptile 5, crossed off", "Dog 1, crossed off")
    assert "dog-8" in host.on_disk()


def test_a_browser_that_refuses_storage_warns_and_plays_on(host, new_phone):
    phone = new_phone()
    refuse = "() => { throw new DOMException('no', 'SecurityError') }"
    before_the_worker(phone, f"indexedDB.open = IDBDatabase.prototype.transaction = {refuse}")
    phone.open(host.url).sees("This phone can't save: the browser refuses storage")
    start_as_ann(phone)
    guess(phone, "Dog 8", "Right!")
    phone.sees("Scores: Ann 5,").tap("Not saved.").sees("Not saved on this phone")


SHELF = """([name, text]) => new Promise((resolve) => {
  indexedDB.open("table-companion").onsuccess = ({ target }) => {
    const shelf = target.result.transaction("shelf", "readwrite").objectStore("shelf");
    if (name) shelf.put(text, name);
    const [names, texts] = [shelf.getAllKeys(), shelf.getAll()];
    shelf.transaction.oncomplete = () =>
      resolve(Object.fromEntries(names.result.map((key, at) => [key, texts.result[at]])));
  };
})"""


def test_a_phones_storage_that_is_full_damaged_or_newer(host, new_phone):
    phone = new_phone().open(host.url)
    link = start_as_ann(phone)
    phone.fill_storage().tap("Cat 7").sees("Cat 7, crossed off").tap("Not saved.")
    phone.sees("its storage is full", "a spare copy")
    assert "cat-7" not in str(phone.page.evaluate(SHELF, [None, None]))
    phone.reload().sees("Cat 7, crossed off")
    phone.page.wait_for_function("() => !Object.values(localStorage).join().includes('cat-7')")

    # As in Safari, where a worker that has lost its connection can never make another.
    lost = "() => { throw new DOMException('lost', 'UnknownError') }"
    phone.page.workers[0].evaluate(
        f"() => {{ indexedDB.open = IDBDatabase.prototype.transaction = {lost} }}"
    )
    phone.tap("Cat 6").sees("Cat 6, crossed off").tap("Menu", "Home").sees("New table")
    assert not phone.shows("can't save")
    stored = phone.page.evaluate(SHELF, [None, None])
    (name,) = (name for name, text in stored.items() if "cat-7" in text and "cat-6" in text)

    newer = '{"format":{"1":{"version":99}}}'
    phone.page.evaluate(SHELF, [name, newer])
    phone.tap("Carry on").sees("A newer version of the app saved this")
    assert phone.page.evaluate(SHELF, [None, None])[name] == newer

    phone.page.evaluate(SHELF, [name, stored[name][:500]])
    phone.tap("Paste a link").type("Link", link[:-1]).tap("Open the link").sees(
        "not a table's link"
    )
    phone.type("Link", link).tap("Open the link", "Skip the steps")
    # It is behind its curtain, unless the table was fetched again while Home was showing.
    if phone.sees(re.compile("(Show|Hide) my sheet")).shows("Show my sheet"):
        phone.tap("Show my sheet")
    phone.sees("My hand: 0 of 7")
    phone.tap("Menu").sees("was damaged, and is set aside")
    after = phone.page.evaluate(SHELF, [None, None])
    assert [text for key, text in after.items() if "damaged" in key] == [stored[name][:500]]
