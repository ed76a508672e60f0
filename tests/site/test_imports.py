"""The cut of the libraries follows the app's source."""

import ast
import gzip
import shutil
import subprocess

import pytest

from companion.site.build import prepare_site
from companion.site.bundles import app_files, library_files
from companion.site.flet_files import PYODIDE
from companion.site.imports import module_name, reachable

LIBRARIES = library_files()


def needs(source):
    return set(map(module_name, reachable({"app.py": source.encode()}, LIBRARIES)))


@pytest.mark.parametrize(
    ("source", "module"),
    [
        ("import sched", "sched"),
        ("import os, sched as planner  # why", "sched"),
        ("def later():\n    from sched import scheduler", "sched"),
        ("from html import (\n    escape,  # a, b\n    parser,\n)", "html.parser"),
        ("from html import escape, \\\n    parser", "html.parser"),
        ("import html.parser", "_markupbase"),
        ("import statistics", "fractions"),
        ("from xml.etree import ElementTree", "xml.etree.ElementPath"),
        ("ft.FilePicker()", "flet.controls.services.file_picker"),
        ("from flet import DataTable", "flet.controls.material.datatable"),
        ("import flet.canvas as cv", "flet.controls.core.canvas.circle"),
        ("if TYPE_CHECKING:\n    import x\nelse:\n    import sched", "sched"),
    ],
)
def test_a_module_is_sent_once_the_app_leads_to_it(source, module):
    assert module not in needs("import flet")
    assert module in needs(source)


def test_what_only_a_type_checker_imports_is_left_out():
    assert "sched" not in needs("if TYPE_CHECKING:\n    import sched\nx = 1")


def test_pythons_own_parser_finds_no_import_that_the_cut_missed():
    app = {name: data for name, data in app_files().items() if name.endswith(".py")}
    kept, known = set(map(module_name, reachable(app, LIBRARIES))), set(map(module_name, LIBRARIES))
    named = set()
    for node in (node for source in app.values() for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            named |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            named |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    assert {"asyncio", "tinydb"} <= named & known <= kept
    assert len(kept) < len(known) / 2


IMPORT_ALL = """
import { readFileSync } from "node:fs";
const [pyodideUrl, stdLibURL, libraries, script] = process.argv.slice(1);
const pyodide = await (await import(pyodideUrl)).loadPyodide({ stdLibURL });
pyodide.registerJsModule("flet_js", {});
const downloadLibraries = () => new Uint8Array(readFileSync(libraries));
pyodide.registerJsModule("companion_js", { downloadLibraries });
try { pyodide.runPython(script); } catch (error) { console.error(error.message); }
process.exit();
"""


@pytest.mark.skipif(not shutil.which("node"), reason="it runs the browser's Python under Node")
def test_the_whole_app_imports_from_its_bundle_and_a_stray_import_is_fetched(tmp_path):
    site = prepare_site(has_relay=False)
    bundle = tmp_path / "python.zip"
    bundle.write_bytes(gzip.decompress(site.files[f"{site.build}/python.bin"].read_bytes()))
    (libraries,) = (path for name, path in site.files.items() if name.endswith("/libraries.zip"))
    sources = {name: data for name, data in app_files().items() if name.endswith(".py")}
    trees = (node for source in sources.values() for node in ast.walk(ast.parse(source)))
    flet_names = {n.attr for n in trees if isinstance(n, ast.Attribute) and _is_flet(n.value)}
    # What only a computer runs may import packages that no phone is sent.
    script = f"""
import sys
assert "sitecustomize" in sys.modules
import importlib, traceback, missing_modules, flet
for name in {sorted(map(module_name, sources))}:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        assert error.name.split(".")[0] not in sys.stdlib_module_names, error
[getattr(flet, name) for name in {sorted(flet_names)}]
try:
    flet.Text(colr="red")
except TypeError:
    assert "colr" in traceback.format_exc()
import companion.browser.platform, sched
print(companion.browser.platform.__file__, sched.__file__)
"""
    command = [
        "node",
        "--input-type=module",
        "--eval",
        IMPORT_ALL,
        PYODIDE.as_uri(),
        bundle,
        libraries,
        script,
    ]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert ran.stderr.strip() == "Error: companion/site/imports.py left out sched."
    assert ran.stdout.split() == [
        "/lib/python314.zip/companion/browser/platform.pyc",
        "/libraries.zip/sched.py",
    ]


def _is_flet(node):
    return isinstance(node, ast.Name) and node.id == "ft"
