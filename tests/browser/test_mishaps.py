"""A host that dies, a second tab, a dead phone, and storage that fails."""

import shutil

from playwright.sync_api import expect

from tests.support.phone import before_the_worker
from tests.support.shady_table import cards, enter_hand, guess, open_table

FOUR = ["Ann", "Bo", "Cy", "Di"]
HAND = "D1 D2 D3 C1 C2 H1 R1"


def start_as_ann(phone):
    """Returns the table's link."""
    open_table(phone, FOUR)
    phone.tap("Play Ann on this phone").sees("Ann, on this phone")
    link = phone.scan()
    phone.tap("Start the game", "Skip the steps")
    enter_hand(phone, HAND)
    return link


def test_a_game_outlives_its_host_a_tab_and_a_phone(host, new_phone):
    ann, bo = new_phone().open(host.url), new_phone()
    link = start_as_ann(ann)
    bo.open(link).tap("I'm Bo", "Skip the steps")
    enter_hand(bo, "D4 D5 C3 C4 H2 H3 R2")
    guess(ann, "Dog 8", "Right!")
    bo.sees("Scores: Ann 5,")

    host.kill()
    shutil.rmtree(host.data_dir)
    for phone in (ann, bo):
        phone.sees("Offline. ", "this phone only")
        guess(phone, "Cat 8", "Right!", by="Cy")
    guess(bo, "Hamster 5", "Di showed it")
    bo.tap("Reptile 6").sees("Offline, 2 unsent").tap("Menu", "Log")
    bo.sees("The table doesn't have it yet").tap("Back").sees("Join code").tap("Back")

    host.start()
    for phone in (ann, bo):
        phone.sees("Scores: Ann 5, Bo -15, Cy 10, Di 0", "Hamster 5, face up").lacks("Offline")
    assert "dog-8" in host.on_disk()

    # A second tab carries on from the first, which stops.
    first = bo.page
    bo.new_tab().open(link).sees("Reptile 6, crossed off").tap("Reptile 5").sees("Reptiles: 5 left")
    expect(first.get_by_text("The app is open in another tab now.")).to_be_visible()
    first.get_by_role("button", name="Use it here").click()
    second, bo.page = bo.page, first
    expect(second.get_by_text("The app is open in another tab now.")).to_be_visible()
    second.close()
    bo.wake().sees("Reptile 5, crossed off", "Dog 4, crossed off")

    bo.page.close()
    ann.sees("Bo -15 (offline)")
    spare = new_phone().open(link).tap("Move Bo here", "Yes").sees("Enter your hand again")
    ann.sees("Bo's seat moved to another phone")
    spare.tap(*cards("D4"), "Done", "Keep it anyway").sees("Scores: Ann 5, Bo -15, Cy 10, Di 0")
    spare.sees("Reptiles: 8 left", "Cat 8, solved")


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
    worker = phone.page.workers[0]
    worker.evaluate(
        """() => { self.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put =
        () => { throw new DOMException("full", "QuotaExceededError") } }"""
    )
    phone.tap("Cat 7").sees("Cat 7, crossed off").tap("Not saved.").sees("its storage is full")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put }")
    phone.lacks("its storage is full").tap("Back").sees("Cat 7, crossed off").tap("Menu", "Home")
    phone.sees("New table")
    stored = phone.page.evaluate(SHELF, [None, None])
    (name,) = (name for name, text in stored.items() if "cat-7" in text)

    newer = '{"format":{"1":{"version":2}}}'
    phone.page.evaluate(SHELF, [name, newer])
    phone.tap("Carry on").sees("A newer version of the app saved this")
    assert phone.page.evaluate(SHELF, [None, None])[name] == newer

    phone.page.evaluate(SHELF, [name, stored[name][:500]])
    phone.tap("Paste a link").type("Link", link[:-1]).tap("Open the link").sees(
        "not a table's link"
    )
    phone.type("Link", link).tap("Open the link", "Skip the steps").sees("My hand: 0 of 7")
    phone.tap("Menu").sees("was damaged, and is set aside")
    after = phone.page.evaluate(SHELF, [None, None])
    assert [text for key, text in after.items() if "damaged" in key] == [stored[name][:500]]
