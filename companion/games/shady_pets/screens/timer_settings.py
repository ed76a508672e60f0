"""How long the timer runs for the table, and how it sounds on this phone."""

from functools import partial

import flet as ft

from companion.games.shady_pets.screens.state import Session
from companion.table.log.arrangements import SettingsChanged
from companion.ui.app import current_app
from companion.ui.kit.countdown import alarm_switches, set_alarm, voice_switch
from companion.ui.widgets import theme
from companion.ui.widgets.component import component
from companion.ui.widgets.controls import Look, button, choices, heading, hint, row, text
from companion.ui.widgets.frame import page
from companion.words import tr, trn

LENGTHS = (5, 10, 15, 20)


@component
def TimerSettingsScreen(session: Session) -> ft.Control:
    seconds = session.game.options.seconds

    def set_length(length: int) -> None:
        if length != seconds:
            options = {**session.view.seating.raw_options, "seconds": length}
            session.arrange(SettingsChanged(options))

    return page(
        trn("The {count} second", "The {count} seconds", seconds),
        hint(tr("The timer only advises: the real cards decide.")),
        heading(tr("Seconds, for the whole table")),
        choices(
            {length: str(length) for length in LENGTHS}, seconds, set_length, about=tr("Seconds:")
        ),
        heading(tr("On this phone")),
        alarm_switches(),
        voice_switch(session),
    )


def sound_offer() -> ft.Control | None:
    """Until it has been answered once."""

    def answer(label: str, is_on: bool, look: Look) -> ft.Control:
        tap = partial(set_alarm, "sound", is_on)
        name = tr("{subject}: {detail}", subject=tr("Sound"), detail=label)
        return button(label, tap, look, name=name, width=64, height=theme.TARGET)

    if current_app().device.get("sound offered", False):
        return None
    ask = text(tr("Hear it tick?"), 15, bold=True, expand=True)
    return row(ask, answer(tr("Yes"), True, Look.SOFT), answer(tr("No"), False, Look.PLAIN), gap=4)
