"""A host that dies, and a phone that does."""

from tests.support.shady_table import cards, enter_hand, guess, start_as_ann


def test_a_game_outlives_its_host_and_a_phone(room):
    ann, bo = room.phone().open(room.host.url), room.phone()
    link = start_as_ann(ann)
    bo.open(link).tap("I'm Bo", "Skip the steps")
    enter_hand(bo, "D4 D5 C3 C4 H2 H3 R2")
    guess(ann, "Dog 8", "Right!")
    bo.sees("Scores: Ann 5,")

    room.host.kill()
    room.host.wipe()
    for phone in (ann, bo):
        phone.sees("Offline. ", "this phone only")
        guess(phone, "Cat 8", "Right!", by="Cy")
    guess(bo, "Hamster 5", "Di showed it")
    bo.tap("Reptile 6").sees("Offline, 2 unsent").tap("Menu", "Log")
    bo.sees("The table doesn't have it yet").tap("Back").sees("Join code").tap("Back")

    room.host.start()
    for phone in (ann, bo):
        phone.sees("Scores: Ann 5, Bo -15, Cy 10, Di 0", "Hamster 5, face up").lacks("Offline")
    assert "dog-8" in room.host.on_disk()

    bo.reload().sees("Reptile 6, crossed off", "Dog 4, crossed off")

    bo.close()
    ann.sees("Bo -15 (offline)")
    spare = room.phone().open(link).tap("Move Bo here", "Yes").sees("Enter your hand again")
    ann.sees("Bo's seat moved to another phone")
    spare.tap(*cards("D4"), "Done", "Keep it anyway").sees("Scores: Ann 5, Bo -15, Cy 10, Di 0")
    spare.sees("Reptiles: 8 hiding", "Cat 8, solved")


def test_a_phone_catches_up_after_it_was_cut_off_or_locked(room):
    ann = room.phone().open(room.host.url)
    display = room.phone(skew=-900).open(start_as_ann(ann))
    display.tap("Just show the table").cut_off()
    guess(ann, "Dog 8", "Right!")
    display.sees("Offline").lacks("Dog 8")
    display.reconnect().sees("Ann guessed Dog 8").lacks("Offline")

    with ann.frozen():
        guess(display, "Cat 8", "Right!", by="Bo")
        room.wait(60)
        assert not ann.shows("Cat 8, solved")
    ann.sees("Cat 8, solved").lacks("Offline")


def test_the_ten_seconds_end_together_on_phones_whose_clocks_are_wrong(room):
    ann = room.phone(skew=4000).open(room.host.url)
    display = room.phone(skew=-900).open(start_as_ann(ann))
    display.tap("Just show the table", "Start 10 seconds")
    room.wait(9.7)
    assert not ann.shows("Time!") and not display.shows("Time!")
    room.wait(0.4)
    assert ann.shows("Time!") and display.shows("Time!")
    assert len(ann.alarms) == len(display.alarms) == 1
