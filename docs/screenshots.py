"""Makes docs/images by playing each game in Chromium: python -m docs.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser

from tests.support.host import HostProcess
from tests.support.phone import Phone, chromium
from tests.support.shady_table import cards, enter_hand, guess, open_table
from tests.support.shapes import SHAPES, Shape

IMAGES = Path(__file__).parent / "images"
NAMES = ["Mum", "Sam", "Gran"]


def save(phone: Phone, name: str) -> None:
    phone.page.mouse.move(-1, -1)
    picture = Image.open(io.BytesIO(phone.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def shady_pets(browser: Browser, host: HostProcess) -> None:
    phone = Phone(browser, scale=2, reduced_motion="reduce").open(host.url)
    save(phone.tap("New table").sees("How long?"), "new-table")
    open_table(phone.tap("Back"), NAMES)
    save(phone.tap("Play Sam on this phone").sees("Sam, on this phone"), "lobby")
    display = Phone(browser, 1100, 700, reduced_motion="reduce").open(phone.scan())
    phone.tap("Start the game")
    for step in range(1, 5):
        phone.sees(f"step {step} of").tap("Next")
    save(phone.sees("step 5 of"), "dealer")
    enter_hand(phone.tap("Next", "Ready"), "D1 D4 C3 C6 H2 H5 R4 R8")
    phone.sees("Face up: 0").tap(*cards("D6 C1 H7 R2"), "Play").sees("I peeked")
    phone.tap(*cards("D2 H3 D8"))
    guess(phone, "Reptile 5", "Gran showed it", by="Mum")
    phone.tap("Guess, worth").sees(" guesses").tap("Cat 7")
    save(phone.sees("What happened?"), "guess")
    phone.tap("Right!")
    display.tap("Just show the table", "Start 10 seconds", "Back")
    save(phone.tap("Facial").sees("Sam steals it"), "sheet")
    save(display, "display")
    save(phone.take_shape(SHAPES["sideways"]), "sideways")
    phone.take_shape(Shape("upright", 360, 560))
    save(phone.tap("Hide my sheet").sees("Sheet hidden"), "curtain")
    save(phone.tap("Show my sheet", "Menu", "Log").sees("Entered by"), "log")
    for card, by in (("Dog 3", "Gran"), ("Hamster 1", "Sam"), ("Reptile 6", "Sam")):
        guess(display, card, "Right!", by=by)
    display.tap("Next round", "Skip the steps", "Play", "Play anyway")
    for card, by in (("Dog 8", "Mum"), ("Cat 2", "Sam")):
        guess(display, card, "Right!", by=by)
    save(phone.sees("Sam wins!"), "winner")


def start(browser: Browser, host: HostProcess, game: str) -> Phone:
    phone = Phone(browser, scale=2, reduced_motion="reduce").open(host.url)
    phone.tap("New table", game, "Open the table")
    for name in NAMES:
        phone.type("Name", name).tap("Add player").sees(f": {name}, on paper")
    return phone.tap("Play Sam on this phone", "Start the game", "Skip the steps")


def mystery_monster(browser: Browser, host: HostProcess) -> None:
    phone = start(browser, host, "Mystery Monster").tap("Red Yeti", "My left")
    for card, side in (("Blue Yeti", "left"), ("Green Troll", "right"), ("Blue Kraken", "left")):
        phone.tap("Place", "Card for Mum", card)
        if card == "Blue Kraken":
            save(phone.sees("Which side?"), "monster-side")
        phone.tap(f"Mum's {side}")
    save(phone.sees("Track Mum"), "monster-tracker")


def scare_tactix(browser: Browser, host: HostProcess) -> None:
    phone = start(browser, host, "Scare Tactix").tap("Add ghost 3", "Add ghost 5")
    for name, powers, level in (("Mum", "42", 6), ("Gran", "55", 10)):
        phone.tap(f"{name}: 0 points", *(f"Add ghost {power}" for power in powers), "Done")
        phone.tap(f"Scare by {name}", f"Level {level}", "Scared!")
    save(phone.tap("Scare by Sam", "Level 8").sees("Enough"), "scare")
    save(phone.tap("Scared!").sees("Sam: 8 points"), "race")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for play in (shady_pets, mystery_monster, scare_tactix):
        with (
            tempfile.TemporaryDirectory() as data,
            HostProcess(data) as host,
            chromium() as browser,
        ):
            play(browser, host)


if __name__ == "__main__":
    main()
