"""The releases kept English words with each act that can be undone."""

import json
from pathlib import Path

import pytest

from companion.storage.stored_table import stored_name
from tests.support.headless import STATIC_SITE
from tests.support.languages import words_in


@pytest.mark.parametrize("release", ["format-1", "format-2", "format-2-played"])
def test_an_old_act_is_taken_back_in_the_phones_language(room, release):
    folder, said = Path(__file__).parent / release / "phone", []
    undo = words_in("de", "Undo")
    for table in json.loads((folder / "device.json").read_bytes())["recent"].values():
        stored = (folder / f"{stored_name(table['code'])}.json").read_text(encoding="utf-8")
        phone = room.phone().preload(folder)
        phone.languages = ["de"]
        phone.open(f"{STATIC_SITE}#/t/{table['code']}")
        app = phone._page.session.page.data
        while phone.buttons(undo) and app.session.writes.undo.can_undo(app.session.seat):
            phone.tap(undo)
            said.append(app.notice.text.partition(": ")[2])
            assert said[-1] not in stored
    assert set(said) - {words_in("de", "an entry")}
