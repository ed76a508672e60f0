"""Every screen is reached with no browser."""

import pytest

from tests.support.tour import TOURS


@pytest.mark.parametrize("tour", TOURS)
def test_a_tour_reaches_its_end(tour, room):
    for phone, name in tour(room.host, room.phone(), room.phone()):
        assert all(phone.buttons()), f"a button has no name: {name}"
    assert phone.buttons()
