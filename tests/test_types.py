"""A slip of the keyboard in a screen is caught before anything runs."""

import ast

from mypy import api

from tests.support.host import TOP

SCREEN = """
from companion.games.scare_tactix.rules import moves
from companion.games.scare_tactix.screens.state import Session
from companion.games.shady_pets.screens.state import Session as PetsSession

def tap(session: Session, pets: PetsSession) -> None:
    session.enter(moves.Scared(player="North", level=3))
    print(session.view.counted_of(moves.Scared)[0].move.level, pets.view.play.round)
    session.enter({"kind": "scarde", "player": "North", "level": 3})  # slip
    session.enter(moves.Scarde("North", 3))  # slip
    session.enter(moves.Scared(playr="North", level=3))  # slip
    print(session.view.counted_of(moves.Scared)[0].move.levle)  # slip
    print(pets.view.play.rownd)  # slip
    pets.enter(moves.Scared("North", 3))  # slip
"""


def test_mypy_refuses_each_slip_and_nothing_else(monkeypatch):
    monkeypatch.chdir(TOP)
    options = ["--config-file=", "--strict", "--follow-imports=silent"]
    report, _, _ = api.run([*options, "--cache-dir=.mypy_cache/slips", "-c", SCREEN])
    refused = {int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line}
    assert refused == {n for n, line in enumerate(SCREEN.splitlines(), 1) if "# slip" in line}


def test_no_screen_writes_a_move_as_a_dict():
    screens = [*TOP.glob("companion/ui/**/*.py"), *TOP.glob("companion/games/*/screens/**/*.py")]
    nodes = ((path, n) for path in screens for n in ast.walk(ast.parse(path.read_bytes())))
    found = [path for path, n in nodes if isinstance(n, ast.Constant) and n.value == "kind"]
    assert len(screens) > 50 and found == []
