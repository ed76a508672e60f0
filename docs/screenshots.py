"""Makes docs/images by playing each game in Chromium: python -m docs.screenshots"""

import io
import tempfile
from pathlib import Path

from PIL import Image

from companion.ui.kit.moments import SECONDS as MOMENT
from tests.games.score_pad import whole_game
from tests.support.host import HostProcess
from tests.support.phone import Phone, chromium
from tests.support.shady_table import cards, enter_hand, guess, open_table
from tests.support.shapes import SHAPES, Shape
from tests.support.sloppy_pad import keys_for

IMAGES = Path(__file__).parent / "images"
NAMES = ["Mum", "Sam", "Gran"]


def save(phone: Phone, name: str, after: float = 0) -> None:
    phone.page.wait_for_timeout(after * 1000)
    phone.page.mouse.move(-1, -1)
    picture = Image.open(io.BytesIO(phone.screenshot())).convert("RGB")
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def shady_pets(phone: Phone, display: Phone) -> None:
    save(phone.tap("New table").sees("How long?"), "new-table")
    open_table(phone.tap("Back"), NAMES, "One round")
    save(phone.tap("Play Sam on this phone").sees("Sam, on this phone"), "lobby")
    save(phone.tap("Seat 2").sees("Rename"), "face")
    display.open(phone.tap("Back").url).tap("Just show the table")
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
    save(display.sees("had Cat 7"), "display", after=MOMENT)
    display.close()
    save(phone.tap("Start 10 seconds", "Back").sees("Anyone reacting?"), "sheet")
    save(phone.take_shape(SHAPES["sideways"]), "sideways")
    phone.take_shape(Shape("upright", 360, 560))
    save(phone.tap("Hide my sheet").sees("Sheet hidden"), "curtain")
    save(phone.tap("Show my sheet", "Menu", "Log").sees("Entered by"), "log")
    phone.tap("Back", "Back")
    for card, by in (("Dog 3", "Mum"), ("Hamster 1", "Gran"), ("Reptile 6", "Sam")):
        guess(phone, card, "Right!", by=by)
    save(phone.sees("Sam wins!"), "winner", after=MOMENT)


def mystery_monster(phone: Phone) -> None:
    phone.tap("Play something else", "Mystery Monster", "Take everyone there")
    phone.sees("Wins tonight", "Sam, on this phone")
    phone.tap("Start the game", "Skip the steps", "Red Yeti", "My left")
    for card, side in (("Blue Yeti", "left"), ("Green Troll", "right")):
        phone.tap("Place", "Card for Mum", card)
        if side == "right":
            save(phone.sees("Which side?"), "monster-side")
        phone.tap(f"Mum's {side}")
    save(phone.sees("Track Mum"), "monster-tracker")


def scare_tactix(phone: Phone) -> None:
    phone.tap("Menu", "Home", "New table", "Scare Tactix", "Open the table", "Add Mum and Gran")
    phone.tap("Start the game", "Skip the steps", "Add ghost 3", "Add ghost 5")
    for name, powers, level in (("Mum", "42", 6), ("Gran", "54", 9)):
        phone.tap(f"{name}: 0 points", *(f"Add ghost {power}" for power in powers), "Done")
        phone.tap(f"Scare by {name}", f"Level {level}", "Scared!")
    save(phone.tap("Scare by Sam", "Level 8").sees("Enough"), "scare", after=MOMENT)
    save(phone.tap("Scared!").sees("Sam: 8 points"), "race", after=MOMENT)


def score_pad(phone: Phone) -> None:
    phone.tap("Menu", "Home", "New table", "Score Pad").type("Name of the game", "Rummy")
    phone.tap("Lowest wins", "At a score", "Open the table", "Add Mum and Gran", "Start the game")
    for round, scores in enumerate((("12", "0", "35"), ("-5", "24", "8")), 1):
        whole_game.save(phone.tap(f"Score round {round}"), *scores)
    save(phone.sees("Score round 3"), "pad")
    save(phone.tap("Score round 3", *keys_for("20+16+16")).sees("Save 52"), "keypad")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, HostProcess(data) as host, chromium() as browser:
        phone = Phone(browser, scale=2, reduced_motion="reduce").open(host.url)
        shady_pets(phone, Phone(browser, 1280, 720, reduced_motion="reduce"))
        mystery_monster(phone)
        scare_tactix(phone)
        score_pad(phone)


if __name__ == "__main__":
    main()
