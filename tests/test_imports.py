"""Imports point down the list of folders in docs/architecture.md, and never in a circle."""

import ast
import subprocess
import sys
from fnmatch import fnmatch
from graphlib import TopologicalSorter

import pytest

from tests.support.host import TOP

# From the top down. Each may import those below it, and the libraries beside it.
LAYERS = {
    "companion.__main__": "",
    "companion.cli": "platformdirs",
    "companion.desktop": "*",
    "companion.host*": "*",
    "companion.site*": "*",
    "companion.browser*": "flet companion_js js pyodide",
    "companion.native*": "flet flet_audio websockets",
    "companion.__init__": "",
    "companion.games.__init__": "",
    "companion.games.*.screens*": "flet",
    "companion.games.*.wording*": "",
    "companion.games.*.coach.*": "",
    "companion.games.*.rules*": "",
    "companion.games.*": "",
    "companion.ui.shell": "flet",
    "companion.ui.kit*": "flet",
    "companion.ui.screens*": "flet",
    "companion.ui.game_screens": "flet",
    "companion.ui.game_guide": "flet",
    "companion.ui.catching_up": "",
    "companion.ui.going_on": "",
    "companion.ui.links": "",
    "companion.ui.pairing": "",
    "companion.ui.app": "flet",
    "companion.ui.widgets*": "flet qrcode",
    "companion.ui.__init__": "",
    "companion.session*": "",
    "companion.history*": "tinydb",
    "companion.relay*": "",
    "companion.sync*": "",
    "companion.storage*": "tinydb",
    "companion.table*": "",
    "companion.table.reading*": "",
    "companion.table.game*": "",
    "companion.table.log*": "",
    "companion.words": "",
    "companion.settings": "",
}
KNOWS_ONLY = {
    "companion.games.*.rules*": ["companion.table*", "{game}.rules*"],
    "companion.games.*.coach.*": ["companion.table*", "{game}.rules*", "{game}.coach*"],
    "companion.games.*.wording*": ["companion.table*", "{game}.[rcw]*"],
    "companion.ui.widgets*": ["companion.ui.widgets*", "companion.settings"],
    "companion.host*": ["companion.[hrst]*", "companion.native*"],
}


def imports():
    for path in sorted((TOP / "companion").rglob("*.py")):
        module = ".".join(path.relative_to(TOP).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, file_of(alias.name) or alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    inner = file_of(f"{node.module}.{alias.name}")
                    yield module, inner or file_of(node.module) or node.module


def file_of(name):
    found = (m for m in (name, f"{name}.__init__") if (TOP / f"{m.replace('.', '/')}.py").exists())
    return next(found, None)


def layer_of(module):
    found = [layer for layer in LAYERS if fnmatch(module, layer)]
    return found[-1] if module.startswith("companion.table.") else found[0]


def game_of(module):
    return ".".join(module.split(".")[:3]) if fnmatch(module, "companion.games.*.*") else None


def is_allowed(module, imported):
    package, layer, game = imported.partition(".")[0], layer_of(module), game_of(module)
    if package != "companion":
        return package in {*sys.stdlib_module_names, *LAYERS[layer].split()} or LAYERS[layer] == "*"
    if imported == "companion.words":
        return True
    if game and game_of(imported) not in (None, game):
        return False
    if module == f"{game}.__init__" and game_of(imported):
        return ".screens" not in imported  # It puts the game's rules and its coach together.
    if layer in KNOWS_ONLY:
        return any(fnmatch(imported, name.format(game=game)) for name in KNOWS_ONLY[layer])
    return [*LAYERS].index(layer_of(imported)) >= [*LAYERS].index(layer)


def test_every_import_points_the_right_way():
    assert [pair for pair in imports() if not is_allowed(*pair)] == []


def test_no_modules_import_each_other_in_a_circle():
    graph = TopologicalSorter()
    for module, imported in imports():
        graph.add(module, imported)
    assert "companion.ui.app" in graph.static_order()


def test_starting_the_app_does_not_load_pairing():
    script = "import sys, companion.ui.shell; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=TOP, text=True).split()
    assert "companion.ui.screens.scan" in loaded
    assert [name for name in loaded if "pairing" in name or ".relay" in name] == []


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("companion.table.reading.view", "companion.games.__init__"),
        ("companion.games.shady_pets.rules.sheet", "flet"),
        ("companion.games.shady_pets.screens.sheet", "companion.games.scare_tactix.rules.game"),
        ("companion.ui.kit.bars", "companion.games.shady_pets.rules.game"),
        ("companion.table.log.order", "companion.table.reading.rows"),
        ("companion.table.reading.view", "companion.table.undo"),
        ("companion.ui.kit.bars", "aiohttp"),
        ("companion.ui.widgets.frame", "companion.table.reading.view"),
        ("companion.session.session", "companion.ui.app"),
        ("companion.session.session", "flet"),
        ("companion.history.library", "companion.games.__init__"),
        ("companion.host.serve", "companion.games.__init__"),
    ],
)
def test_the_rules_catch_a_wrong_import(module, imported):
    assert not is_allowed(module, imported)
