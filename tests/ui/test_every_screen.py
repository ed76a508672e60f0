"""Every screen is reached with no browser."""

import inspect
from pathlib import Path
from unittest.mock import patch

from flet.components.component import Renderer

from tests.support.components import components_in_the_source
from tests.support.headless import STATIC_SITE, Room
from tests.support.host import TOP
from tests.support.tour import TOURS as HOSTED
from tests.support.tour import phones_alone

TOURS = (*HOSTED, lambda host, *phones: phones_alone(STATIC_SITE, *phones))


def components_drawn_by(tour):
    drawn, render = set(), Renderer.render

    def record(renderer, draw, *arguments, **more):
        drawn.add(inspect.unwrap(draw).__code__)
        return render(renderer, draw, *arguments, **more)

    with Room() as room, patch.object(Renderer, "render", record):
        for phone, name in tour(room.host, room.phone(), room.phone()):
            assert phone.buttons() and all(phone.buttons()), f"a button has no name: {name}"
            assert phone.unnamed_words() == [], f"voice control can't find these, in: {name}"
    return {f"{Path(code.co_filename).relative_to(TOP)}: {code.co_name}" for code in drawn}


def test_the_tours_draw_every_component_with_a_name_on_every_button():
    drawn = set().union(*map(components_drawn_by, TOURS))
    written = {f"{path}: {name}" for path, name in components_in_the_source()}
    assert not written - drawn, f"no tour in tests/support/tour.py draws {sorted(written - drawn)}"
    assert not drawn - written, "the search of the source misses some components"
