"""Imports point one way, as docs/architecture.md says."""

import ast
import sys
from fnmatch import fnmatch

import pytest

from tests.support.host import TOP

TABLE = ["companion.table.*"]
BELOW_SCREENS = [*TABLE, "companion.storage.*", "companion.sync.*", "companion.settings"]
IN_A_BROWSER = ["companion_js", "js", "pyodide.*"]
ON_A_PHONE = [
    *BELOW_SCREENS,
    *IN_A_BROWSER,
    "flet",
    "flet.*",
    "flet.canvas",
    "qrcode*",
    "companion.games",
]
SHELL = [*ON_A_PHONE, "companion.history*", "companion.session.*", "companion.ui.*"]

# The first pattern that fits a module gives what it may import, beside the standard library.
MAY_IMPORT = {
    "companion.table*": TABLE,
    "companion.storage*": [*TABLE, *IN_A_BROWSER, "companion.storage.*", "tinydb*"],
    "companion.sync*": [*TABLE, *IN_A_BROWSER, "companion.sync.*"],
    "companion.history*": [*BELOW_SCREENS, "companion.games", "companion.history*", "tinydb*"],
    "companion.games.*.screens*": [*SHELL, "{game}", "{game}.*"],
    "companion.games.*.rules*": [*TABLE, "{game}.rules*"],
    "companion.games.*.coach*": [*TABLE, "{game}.rules*", "{game}.coach*"],
    "companion.games*": [*TABLE, "{game}", "{game}.*"],
    "companion.ui*": SHELL,
    "companion.native*": [*SHELL, "companion.native.*", "websockets.*"],
}
MAY_NOT_IMPORT = dict.fromkeys(
    ["companion.host*", "companion.relay*", "companion.site*"],
    ("companion.games*", "companion.ui*"),
)


def imports():
    for path in sorted((TOP / "companion").rglob("*.py")):
        module = ".".join(path.relative_to(TOP).with_suffix("").parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    is_module = (TOP / f"{inner.replace('.', '/')}.py").exists()
                    yield module, inner if is_module else node.module


def is_allowed(module, imported):
    if imported.partition(".")[0] in sys.stdlib_module_names:
        return True
    game = ".".join(module.split(".")[:3])
    for rules, verdict in ((MAY_IMPORT, True), (MAY_NOT_IMPORT, False)):
        for pattern, names in rules.items():
            if fnmatch(module, pattern):
                return verdict == any(fnmatch(imported, n.format(game=game)) for n in names)
    return True


def test_every_import_points_the_right_way():
    assert [pair for pair in imports() if not is_allowed(*pair)] == []


@pytest.mark.parametrize(
    ("module", "imported"),
    [
        ("companion.table.view", "companion.games"),
        ("companion.games.shady_pets.rules.sheet", "flet"),
        ("companion.games.shady_pets.screens.sheet", "companion.games.scare_tactix.rules"),
        ("companion.ui.kit.bars", "companion.games.shady_pets.rules"),
        ("companion.ui.kit.bars", "aiohttp"),
        ("companion.relay.relay", "companion.games"),
    ],
)
def test_the_rules_catch_a_wrong_import(module, imported):
    assert not is_allowed(module, imported)
