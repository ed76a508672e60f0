"""The Shady Pets sheet, where it takes pixels, frames or the browser's own Back to tell."""

import pytest

from tests.support.shady_table import assert_fits, cards, enter_hand, open_table

# What the coach's button says at the first moment that a mark is on the screen.
WATCH_THE_MARK = """mark => {
    const host = document.querySelector('flt-semantics-host');
    const names = () => [...host.querySelectorAll('[role=button]')].map(
        node => node.getAttribute('aria-label') || node.textContent);
    window.coachAtMark = new Promise(resolve => new MutationObserver(() => {
        if (names().includes(mark)) resolve(names().find(name => name.startsWith('Coach')));
    }).observe(host, {subtree: true, childList: true, attributes: true, characterData: true}));
}"""


@pytest.mark.thorough
def test_a_prompt_fits_and_a_mark_is_drawn_before_the_coach(host, new_phone):
    ana = new_phone().open(host.url)
    open_table(ana, ["Ana", "Ben", "Cy", "Di"], "Coach")
    ana.tap("Play Ana on this phone", "Start the game", "Skip the steps")
    enter_hand(ana, "D1 D2 D3 D4 C1 C2 H1")
    display = new_phone().open(ana.url).tap("Just show the table")
    display.tap("Menu", "More", "Action Card", "Played by Ana", "Ana's Grab Bag from Ben", "Done")
    ana.sees("Which card did you grab from Ben?")
    assert_fits(ana)

    ana.tap("Which card did you grab", "An Action Card", *cards("D5 D6"))
    # A busy machine can draw both in one frame, so there are three tries.
    crossing, mark_came_first = ("Dog 7, crossed off", "Coach: Ask", "Coach: Wait"), []
    for face, old, new in [crossing, ("Dog 7", "Coach: Wait", "Coach: Ask"), crossing]:
        ana.sees(old).page.evaluate(WATCH_THE_MARK, face)
        at_mark = ana.tap("Dog 7").page.evaluate("window.coachAtMark")
        ana.sees(new)
        mark_came_first.append(not at_mark.startswith(new))
    assert any(mark_came_first)


def test_a_warning_moves_no_card_and_back_goes_one_screen(host, new_phone):
    phone = new_phone().open(host.url)
    open_table(phone, ["Ann", "Bo"], "By hand")
    phone.tap("Play Ann on this phone", "Start the game", "Skip the steps")
    phone.tap(*cards("C4"), "Done", "Keep it anyway", *cards("H5 H6 R5 R6"), "Play")
    phone.tap("I peeked").sees("What did you see?", "Cat 4, crossed off")
    place = phone.button("Cat 4").bounding_box()
    phone.tap("Hamster 5").sees("The table says that Hamster 5 is face up.")
    # The second tap lands where the first did.
    phone.tap("Cat 4").sees("You have seen Cat 4 elsewhere")
    assert phone.button("Cat 4").bounding_box() == place

    phone.tap("Cat 4", "Menu", "Log").sees("Only mine")
    phone.back().sees("Help for everyone at this table: By hand")
    phone.back().sees("Dogs: 8 hiding")
    phone.reload().sees("Dogs: 8 hiding")
    phone.back().tap("Carry on with Shady Pets").sees("Dogs: 8 hiding")
