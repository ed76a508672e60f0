"""What entering a guess costs late in a long game, beside the same early in one.

python -m benchmarks.long_game [GAMES]

It times the tap that scores, on the real screens with no browser, until the phone has saved the
entry and drawn the sheet.
"""

import gc
import json
import random
import sys
from statistics import median
from time import process_time

from companion.games.shady_pets.rules.cards import CARDS
from companion.storage.stored_table import stored_name
from companion.sync.links import join_link
from tests.support.headless import STATIC_SITE, Room
from tests.support.long_game import long_game

SIZES = (150, 1500)


def costs(seed: int, size: int) -> list[float]:
    table = long_game(random.Random(seed), size)
    round = table.view.play.round
    shut = [card for card in CARDS if card.pet not in round.solved and card not in round.face_up]
    entries = {str(n): entry.to_dict() for n, entry in enumerate(table.log.order.entries, 1)}
    found = []
    with Room() as room:
        room.timeline.began = table.log.stamp().at + 60
        phone = room.phone()
        phone.shelf.texts[stored_name(table.code)] = json.dumps(
            {"format": {"1": {"version": 3}}, "entries": entries}
        )
        if not shut:
            return []
        phone.open(join_link(STATIC_SITE, table.code)).tap("Move Oliver here", "Yes")
        if phone.buttons("Skip the steps"):
            phone.tap("Skip the steps")
        phone.tap("Done", "Keep it anyway")
        if phone.buttons("Play"):
            phone.tap("Play", "Play anyway")
        for _ in range(7):
            phone.tap("Guess, worth", str(shut[0]))
            room.wait(10)
            gc.collect()
            began = process_time()
            phone.tap("Right!")
            found.append(process_time() - began)
            phone.sees(f"Oliver guessed {shut[0]}: right").tap("Undo")
    return found


def main(games: int = 6) -> None:
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    for seed in range(games):
        for size in SIZES:
            times[size] += costs(seed, size)
    early, late = (median(times[size]) for size in SIZES)
    print(f"A guess at {SIZES[0]} entries: {early * 1000:.1f} ms")
    print(f"A guess at {SIZES[1]} entries: {late * 1000:.1f} ms, {late / early:.2f} times that")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
