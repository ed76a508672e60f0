"""However seats move between phones, no screen shows a seat's secrets unless that seat asked.

The oracle knows only which buttons were tapped.
"""

import random
import re

import pytest

from tests.support.any_phone import starts_with

NAMES = ("Ann", "Bo")
SETUP = {
    "Shady Pets": {
        "Ann": ("Dog 1", "Done", "Keep it anyway"),
        "Bo": ("Dog 4", "Done", "Keep it anyway"),
    },
    "Mystery Monster": {"Ann": ("Red Yeti", "My left"), "Bo": ("Blue Troll", "My right")},
    "Scare Tactix": dict.fromkeys(NAMES, ("Menu", "Hide my sheet")),
}
# A card's bare name on a button gives nothing away.
SECRETS = {
    "Ann": re.compile(r"Dog 1\b(?!\])|Red Yeti(?!\]|, possible)|any red|Ann's plan"),
    "Bo": re.compile(r"Dog 4\b(?!\])|Blue Troll(?!\]|, possible)|any blue|Bo's plan"),
}
LOOKS = [
    ("Menu", "My note"),
    ("Menu", "Log", "Only mine"),
    ("Menu", "My hand"),
    ("My monster",),
    ("Dog 1, crossed off",),
    ("Dog 4, crossed off",),
]


class Walk:
    def __init__(self, room, game):
        self.phones = shared, other = room.phone(), room.phone()
        shared.open(room.host.url).tap("New table", game, "Open the table")
        for name in (*NAMES, "Cy", "Di"):
            shared.type("Name", name).tap("Add player")
        shared.tap("Play Ann on", "Play Bo on", "Start the game", "Skip the steps")
        shared.tap(*["Not now"] * 2 * (game == "Scare Tactix"))
        for name, taps in SETUP[game].items():
            shared.tap("Menu", f"I'm {name}", "More", "My note").type("Note", f"{name}'s plan")
            shared.tap("Done", *taps)
        other.open(shared.url).tap("Just show the table")
        self.holder = dict.fromkeys(NAMES, shared)
        self.asker = {shared.reload(): None, other: None}
        self.sightings = 0

    def seats(self, phone):
        return [name for name in NAMES if self.holder[name] is phone]

    def check(self):
        for phone in self.phones:
            typed = (str(getattr(control, "value", "")) for control in phone.controls())
            screen = "\n".join([phone.screen(), *(words for words in typed if "plan" in words)])
            for name in (name for name in NAMES if SECRETS[name].search(screen)):
                assert self.asker[phone] == name, f"{name} didn't ask for:\n{screen}"
                self.sightings += 1

    def go(self, phone, *taps, then=lambda: None):
        """As far as the buttons are there. `then` tells the oracle what the last one means."""
        for name in taps:
            if not phone.buttons(name) and "More" in phone.buttons():
                phone.tap("More")
            if not phone.buttons(starts_with(name)):
                return
            if name is taps[-1]:
                then()
            phone.tap(name)
            self.check()

    def to_the_table(self, phone):
        while ways := phone.buttons("Just show the table") or phone.buttons("Back"):
            self.go(phone, ways[0])

    def ask(self, phone, name):
        self.go(phone, "Menu", f"I'm {name}", then=lambda: self.asker.update({phone: name}))

    def hide(self, phone, _name):
        self.go(phone, "Hide my sheet", then=lambda: self.asker.update({phone: None}))

    def move(self, phone, name):
        """To this phone, or from it to none."""
        old, path = self.holder[name], ["Menu", "Players", f"Seat {NAMES.index(name) + 1}"]
        path += ["Play without a phone" if old is phone else f"Play {name} on this phone"]
        path += ["Yes, move my seat"] * (old not in (None, phone))

        def moved():
            self.holder[name] = None if old is phone else phone
            if old and self.asker[old] == name:
                self.asker[old] = None
            if old is not phone:
                self.asker[phone] = name if self.seats(phone) == [name] else None

        self.go(phone, *path, then=moved)

    def reload(self, phone, _name):
        if len(self.seats(phone)) > 1:
            self.asker[phone] = None
        phone.reload()
        self.check()

    def end_round(self, phone, _name):
        def ended():
            self.asker |= {each: None for each in self.phones if len(self.seats(each)) > 1}

        self.go(phone, "Menu", "End round", "Next round", then=ended)


@pytest.mark.parametrize("seed", range(1))
@pytest.mark.parametrize("game", SETUP)
def test_no_screen_shows_the_secrets_of_a_seat_that_did_not_ask(room, game, seed):
    chance, walk = random.Random(f"{game} {seed}"), Walk(room, game)
    walk.ask(walk.phones[0], "Ann")
    walk.go(walk.phones[0], "My note")
    assert walk.sightings
    acts = [walk.ask] * 4 + [walk.move] * 4 + [walk.hide, walk.reload]
    for act in [*chance.choices(acts, k=12), walk.end_round, *chance.choices(acts, k=2)]:
        phone = chance.choice(walk.phones)
        walk.to_the_table(phone)
        seats = walk.seats(phone) if act == walk.ask else NAMES
        act(phone, chance.choice(seats or NAMES))
        walk.to_the_table(phone)
        # This stays open while the other phone acts.
        looks = [look for look in LOOKS if phone.buttons(look[0])]
        walk.go(phone, *(LOOKS[0] if chance.random() < 0.4 else chance.choice(looks)))
