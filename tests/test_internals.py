"""What the app relies on inside Flet, Pyodide and CPython. See docs/upgrading.md if one fails."""

import ast
import asyncio
import dataclasses
import json
import os
import re
import shutil
import socket
import subprocess
from collections import namedtuple
from functools import cache
from importlib.metadata import version
from pathlib import Path

import flet as ft
import pytest
from flet.controls import object_patch
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub
from msgpack import packb, unpackb

from companion.host.client_socket import READ_SIZE, ClientSocket
from companion.site import flet_files
from companion.site.flet_files import WEB
from companion.ui.widgets.flet_internals import (
    add_keyword,
    catch_errors,
    own_keyword,
    resend_page,
    skip_unset_fields,
    use_draw_now,
)
from companion.ui.widgets.theme import make_theme
from tests.support.host import TOP

FLET = Path(ft.__file__).parent
SCRIPTS = {path.name: path.read_text("utf-8") for path in (TOP / "assets/web").glob("*.js")}

# The client is built twice, and its WebAssembly build is in two files.
CLIENT = [["main.dart.js"], ["main.dart.wasm", "main.dart.mjs"]]
LOADER = [["flutter.js"]]
PYODIDE = [[flet_files.PYODIDE, "pyodide/pyodide.asm.mjs"]]

# Our script, the library's files, and names that they share. No other script may use these.
SHARED_NAMES = [
    ("flutter.js", CLIENT, "jsConnect jsSend jsDisconnect @rive-app"),
    ("flutter.js", CLIENT, "flutter-view flutter-first-frame flt-semantics"),
    ("flutter.js", CLIENT, "flt-semantics-host flt-semantics-placeholder"),
    ("flutter.js", CLIENT, "assetBase fontFallbackBaseUrl multiView routeUrlStrategy"),
    ("flutter.js", LOADER, "_flutter.buildConfig flutterCanvasKit flutterCanvasKitLoaded"),
    ("flutter.js", LOADER, "entrypointBaseUrl canvasKitBaseUrl canvasKitVariant"),
    ("flutter.js", LOADER, "onEntrypointLoaded ImageDecoder v8BreakIterator"),
    ("clipboard.js", CLIENT, "writeText"),
    ("context-loss.js", [["main.dart.js"], ["canvaskit/skwasm.js"]], "webglcontextlost"),
    ("snapshot.js", PYODIDE, "_makeSnapshot makeMemorySnapshot"),
    ("python.js", PYODIDE, "instantiateStreaming navigator.maxTouchPoints"),
    ("python.js", [[flet_files.PYODIDE]], "pyodide.asm.wasm python_stdlib.zip createPyodideModule"),
    ("worker.js", [[FLET / "messaging/pyodide_connection.py"]], "flet_js start_connection"),
    ("worker.js", [[FLET / "messaging/pyodide_connection.py"]], "documentUrl"),
]


def text_of(*files):
    return "\n".join((WEB / file).read_text("latin-1") for file in files)


def has_name(text, name):
    # The name comes first, so that the search can skip quickly through megabytes.
    return re.search(rf"{re.escape(name)}(?![A-Za-z_])", text) is not None


def test_flet_and_its_client_are_one_version():
    assert version("flet") == version("flet-web")


@pytest.mark.parametrize(("script", "builds", "names"), SHARED_NAMES, ids=lambda v: f"{v}"[:30])
def test_a_shared_name_is_in_the_library_and_in_one_script(script, builds, names):
    texts = [text_of(*files) for files in builds]
    for name in names.split():
        assert [ours for ours, text in SCRIPTS.items() if has_name(text, name)] == [script], name
        # In WebAssembly, one text runs straight on into the next.
        assert all(name in text for text in texts), f"{name} is gone"


@pytest.mark.parametrize(
    ("file", "pattern"),
    [
        ("main.dart.js", r"\.flet\s+return [^\n]*\.pyodide\b"),
        ("main.dart.js", r"\.jsConnect\([^,]+,[^,]+,[^,]+\)\),"),
        ("main.dart.mjs", r"globalThis\.jsConnect\(x0,x1,x2\)"),
        ("main.dart.mjs", r"globalThis\.jsSend\(x0,x1\)"),
        ("main.dart.js", r"(?s)@rive-app.{,400}document\.body\.append\("),
        ("main.dart.js", r"\.requestAnimationFrame\("),
        ("main.dart.mjs", r"\.requestAnimationFrame\("),
        ("flutter.js", r"\{blink:!0,gecko:!1,webkit:!1,unknown:!1\}"),
        ("flutter.js", r'hasImageCodecs\|\|!\w+\.hasChromiumBreakIterators\?"skwasm_heavy"'),
        ("flutter.js", r"compileStreaming\(fetch\("),
    ],
)
def test_the_client_calls_and_chooses_as_the_page_expects(file, pattern):
    assert bool(re.search(pattern, text_of(file)))


def test_the_page_names_the_same_builds_as_flets_own_page():
    config = re.search(r"_flutter\.buildConfig = (\{.*\});", text_of("flutter_bootstrap.js"))[1]
    theirs = {build.pop("renderer"): build for build in json.loads(config)["builds"]}
    table = re.search(r"const BUILDS = (\{.*?\});", SCRIPTS["flutter.js"], re.S)[1]
    ours = {
        renderer: dict(re.findall(r'(\w+): "([^"]+)"', fields.replace(".mjs.js", ".mjs")))
        for renderer, fields in re.findall(r"(\w+): \{(.*?)\}", table, re.S)
    }
    assert ours == theirs
    assert set(flet_files.RENDERERS) == set(theirs)


def test_each_file_that_the_site_takes_is_there_and_no_shader_is_left_behind():
    renderers = (name for names in flet_files.RENDERERS.values() for name in names)
    sent = {WEB / name.replace(".mjs.js", ".mjs") for name in (*flet_files.FOR_ALL, *renderers)}
    read = {path for path in vars(flet_files).values() if isinstance(path, Path)}
    assert [path for path in sent | read if not path.exists()] == []
    assert set((WEB / "assets/shaders").iterdir()) <= sent


def test_flet_lists_its_lazy_names_and_icons_where_the_site_cuts_them():
    source = (FLET / "__init__.py").read_text("utf-8")
    assert dict(re.findall(flet_files.LAZY_NAME, source)) == ft._LAZY
    codes = json.loads((FLET.parent / flet_files.ICON_CODES).read_bytes())
    assert codes["CHECK"] == ft.Icons.CHECK


def test_a_theme_as_a_dict_is_sent_as_flets_own_would_be():
    ours = make_theme(is_dark=False)
    styles = {name: ft.TextStyle(**style) for name, style in ours["text_theme"].items()}
    theirs = ft.Theme(
        font_family=ours["font_family"],
        color_scheme=ft.ColorScheme(**ours["color_scheme"]),
        scrollbar_theme=ft.ScrollbarTheme(**ours["scrollbar_theme"]),
        text_theme=ft.TextTheme(**styles),
    )
    sent = packb(theirs, default=configure_encode_object_for_msgpack(ft.BaseControl))
    assert {name: value for name, value in unpackb(sent).items() if value} == ours
    assert styles.keys() == {f.name for f in dataclasses.fields(ft.TextTheme) if f.name[0] != "_"}


IN_PYODIDE = """
import { readFileSync } from "node:fs";
const [pyodideUrl, script, ...files] = process.argv.slice(1);
const pyodide = await (await import(pyodideUrl)).loadPyodide();
for (const file of files) pyodide.FS.writeFile(file.split(/[\\\\/]/).pop(), readFileSync(file));
try { pyodide.runPython(script); } catch (error) { console.error(error.message); }
process.exit();
"""
COUNT_READS = """
import json, runpy, sys, zipfile, zipimport

with zipfile.ZipFile("/source.zip", "w") as source:
    for name in ("unaided", "aided"):
        source.writestr(f"{name}.py", "answer = 6 * 7")
runpy.run_path("precompile.py")["precompile"]("/source.zip", "/code.zip")
sys.path.append("/code.zip")

reads, read = [], zipimport._get_module_code
zipimport._get_module_code = lambda importer, name: reads.append(name) or read(importer, name)
import unaided
patch = runpy.run_path("sitecustomize.py")
import aided
print(json.dumps([reads.count("unaided"), reads.count("aided"), aided.__file__, aided.answer]))

import dataclasses

def try_a_dataclass():
    @dataclasses.dataclass(frozen=True, order=True)
    class Card:
        number: int
        pets: tuple = dataclasses.field(default_factory=tuple)

        def __repr__(self):
            return "its own"

    names = [Card.__init__.__name__, Card(1) and Card.__init__.__name__]
    try:
        Card(1).number = 2
    except dataclasses.FrozenInstanceError:
        return names, [repr(Card(1)), Card(1) < Card(2), len({Card(1), Card(1, pets=()), Card(2)})]

unaided = try_a_dataclass()
patch["hurry_imports"]()
print(json.dumps([unaided, try_a_dataclass()]))

with zipfile.ZipFile("/kinds.zip", "w") as kinds:
    stored = zipfile.ZipInfo("stored.py")
    stored.extra = b"\\xfe\\xca\\0\\0"
    kinds.writestr(stored, "answer = 1")
    kinds.writestr("packed.py", "answer = 2", zipfile.ZIP_DEFLATED)
sys.path.append("/kinds.zip")
import stored, packed
print(json.dumps([stored.answer, packed.answer]))
"""


@pytest.mark.skipif(not shutil.which("node"), reason="it runs the browser's Python under Node")
def test_the_browsers_python_runs_our_byte_code_and_does_less_when_aided():
    ours = [TOP / "assets/web" / name for name in ("precompile.py", "sitecustomize.py")]
    node = ["node", "--input-type=module", "--eval", IN_PYODIDE, flet_files.PYODIDE.as_uri()]
    ran = subprocess.run([*node, COUNT_READS, *ours], capture_output=True, text=True, timeout=120)
    assert ran.stderr == ""
    reads, (at_once, deferred), answers = map(json.loads, ran.stdout.splitlines())
    assert reads == [2, 1, "/code.zip/aided.pyc", 42]
    assert answers == [1, 2]
    assert at_once == [["__init__", "__init__"], ["its own", True, 2]]
    assert deferred == [["call", "__init__"], at_once[1]]


@pytest.mark.skipif(os.name == "nt", reason="asyncio reads in another way on Windows")
@pytest.mark.parametrize("is_ours", [False, True])
async def test_asyncio_reads_in_small_pieces_only_when_told(is_ours):
    first_piece = asyncio.get_running_loop().create_future()

    class Reader(asyncio.Protocol):
        def connection_made(self, transport):
            if is_ours:
                ClientSocket(None, transport)

        def data_received(self, data):
            if not first_piece.done():
                first_piece.set_result(len(data))

    near, far = socket.socketpair()
    with far:
        near.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 * READ_SIZE)
        far.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4 * READ_SIZE)
        far.sendall(bytes(2 * READ_SIZE))
        transport, _ = await asyncio.get_running_loop().create_connection(Reader, sock=near)
        assert await first_piece == (READ_SIZE if is_ours else 2 * READ_SIZE)
        transport.close()


class Client(Connection):
    """A real session with nothing of the app in it, and the kinds of message that it sends."""

    def __init__(self):
        super().__init__()
        self.loop, self.pubsubhub, self.actions = asyncio.get_running_loop(), PubSubHub(), []
        self.session = Session(self)
        _context_page.set(self.session.page)
        self._encode(self.session.get_page_patch())

    def _encode(self, body):
        # Flet's next diff relies on what encoding leaves behind.
        packb(body, default=configure_encode_object_for_msgpack(ft.BaseControl))

    def send_message(self, message):
        self._encode(message.body)
        self.actions.append(message.action)


async def test_a_steady_component_is_drawn_at_once_even_after_its_parent_was():
    draws, redraws = [], []

    @ft.memo
    @ft.component
    def child():
        draws.append(use_draw_now())
        return ft.Text(str(len(draws)))

    @ft.component
    def parent():
        redraws.append(use_draw_now())
        return ft.Column([child()])

    client = Client()
    client.session.page.render(parent)
    redraws[0]()
    assert len(draws) == 1
    draws[0]()
    assert len(draws) == 2


async def test_a_keyword_reaches_a_component_that_is_not_drawn_yet():
    seen = []

    @ft.component
    def child(**keywords):
        seen.append((keywords, own_keyword("width"), own_keyword("height")))
        return ft.Text()

    @ft.component
    def parent():
        control = child(own=1)
        seen.append((add_keyword(control, "width", 7), add_keyword(ft.Text(), "width", 7)))
        return control

    client = Client()
    client.session.page.render(parent)
    assert seen == [(True, False), ({"own": 1, "width": 7}, 7, None)]


async def test_a_page_is_sent_again_whole_and_keeps_its_state():
    @ft.component
    def counter():
        count, set_count = ft.use_state(0)
        ft.on_mounted(lambda: set_count(count + 1))
        return ft.Text(f"count {count}")

    client, sent = Client(), []
    client.session.start_updates_scheduler()
    client.session.page.render(counter)
    await asyncio.sleep(0.05)
    client.send_message = sent.append
    resend_page(client.session.page)
    await asyncio.sleep(0.05)
    assert [message.action for message in sent] == [MessageAction.REGISTER_CLIENT]
    encode = configure_encode_object_for_msgpack(ft.BaseControl)
    assert b"count 1" in packb(sent[0].body, default=encode)


@pytest.mark.parametrize("is_caught", [False, True])
async def test_a_handler_that_fails_ends_the_app_unless_caught(is_caught):
    client, errors, button = Client(), [], ft.Button("Go", on_click=lambda: 1 / 0)
    if is_caught:
        catch_errors(client.session.page, lambda: errors.append("told"))
    client.session.page.add(button)
    await client.session.dispatch_event(button._i, "click", None)
    assert (MessageAction.SESSION_CRASHED in client.actions) != is_caught
    assert errors == ["told"] * is_caught


async def test_a_bad_control_raises_from_the_patch_unless_caught():
    client, errors = Client(), []
    page = client.session.page
    with pytest.raises(ValueError, match="opacity"):
        page.add(ft.Text(opacity=2))
    catch_errors(page, lambda: errors.append("told"))
    page.add(ft.Text(opacity=2))
    assert errors == ["told"]


async def test_an_async_effect_that_fails_is_caught():
    async def fail():
        raise KeyError("broken")

    @ft.component
    def screen():
        ft.use_effect(fail, [])
        return ft.Text()

    client, errors = Client(), []
    catch_errors(client.session.page, lambda: errors.append("told"))
    client.session.page.render(screen)
    for _ in range(5):
        await asyncio.sleep(0)
    assert errors == ["told"]


def test_skipping_unset_fields_finds_the_same_controls_and_changes(monkeypatch):
    def diff():
        gone = ft.Container(ft.Row([ft.Text("gone")]), badge=ft.Badge(ft.Text("its badge")))
        come = ft.TextField(label=ft.Text("label"), suffix=ft.Column([ft.Text("suffix")]))
        kept = ft.Text("kept", size=9)
        column = ft.Column([kept, gone])
        Client._encode(None, column)
        column.controls[1], kept.size = come, None
        patch, *controls = object_patch.ObjectPatch.from_diff(column, column, ft.BaseControl)
        found = [sorted(c.value for c in some if isinstance(c, ft.Text)) for some in controls]
        return [operation["path"] for operation in patch.patch], found

    monkeypatch.setattr(object_patch, "dataclasses", dataclasses)
    unaided = diff()
    assert unaided[1] == [["label", "suffix"], ["gone", "its badge"]] and len(unaided[0]) == 2
    skip_unset_fields.__wrapped__()
    assert diff() == unaided
    # It must be what Flet calls, or it saves nothing.
    object_patch.dataclasses.fields = None
    with pytest.raises(TypeError):
        diff()


@pytest.mark.parametrize(
    ("kind", "first", "more"),
    [
        (ft.Column, [], {"spacing": 0, "scroll": ft.ScrollMode.AUTO}),
        (ft.Container, None, {"padding": 2, "key": "k", "data": 7, "on_click": print}),
        (ft.Icon, ft.Icons.CHECK, {"size": 9}),
        (ft.Image, "<svg/>", {"width": 9}),
        (ft.Row, [], {"expand": True, "wrap": False}),
        (ft.Semantics, None, {"label": "a"}),
        (ft.Stack, [], {}),
        (ft.Text, "a", {"size": 9, "max_lines": None}),
    ],
)
def test_a_control_that_is_made_sparsely_is_the_same_control(kind, first, more):
    skip_unset_fields()
    # A dataclass gets an `__init__` of its own, which is what Flet would have used.
    unaided = dataclasses.dataclass(type(kind.__name__, (kind,), {}))
    ours, theirs = kind(first, **more), unaided(first, **more)
    names = [field.name for field in dataclasses.fields(kind) if field.name != "_i"]
    assert [getattr(ours, name) for name in names] == [getattr(theirs, name) for name in names]
    with pytest.raises(TypeError, match="colr"):
        kind(first, colr="red")


@cache
def flets_private_names():
    sources = (path.read_text("utf-8") for path in FLET.rglob("*.py"))
    names = {name for source in sources for name in re.findall(r"\.(_[a-z]\w*)", source)}
    return names - set(dir(namedtuple("Any", ())))


def internals_used(source):
    """Imports from inside Flet, its session and components, and private names that it has."""
    modules, names, own = set(), set(), set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                modules |= {alias.name for alias in aliases}
            case ast.ImportFrom("flet", aliases):
                modules |= {f"flet.{a.name}" for a in aliases if a.name not in ft.__all__}
            case ast.ImportFrom(str(module)):
                modules.add(module)
            case ast.Attribute(ast.Name("self"), name, ast.Store()) | ast.FunctionDef(name):
                own.add(name)
            case ast.Attribute(ast.Name("ft"), name) if name not in ft.__all__:
                modules.add(f"flet.{name}")
            case ast.Attribute(ast.Name("ft"), "Component"):
                modules.add("flet.Component")
            case ast.Attribute(ast.Name("page") | ast.Attribute(attr="page"), "session"):
                modules.add("flet.Page.session")
            case ast.Attribute(attr=name) | ast.Constant(str(name)):
                names.add(name)
    inner = {module for module in modules if module.startswith("flet.")} - {"flet.canvas"}
    return inner | (names - own) & flets_private_names()


def test_one_module_alone_uses_flets_internals():
    paths = [TOP / "main.py", *(TOP / "companion").rglob("*.py")]
    used = {path.name: found for path in paths if (found := internals_used(path.read_bytes()))}
    assert list(used) == ["flet_internals.py"]
    # Anything new here needs a test above, and a line in docs/upgrading.md.
    assert used["flet_internals.py"] == {
        "flet.components.component",
        "flet.components.hooks.hook",
        "flet.components.utils",
        "flet.controls",
        "flet.messaging.protocol",
        "flet.Page.session",
        "_cleanup_task",
        "_setup_task",
        "_dirty",
        "_i",
        "_structural_fields",
        "_values",
    }


@pytest.mark.parametrize(
    "source",
    [
        "from flet.components.utils import current_component",
        "from flet import messaging",
        "import flet.messaging.session",
        "ft.components.utils.current_component()",
        "isinstance(control, ft.Component)",
        "self.page.session.patch_control(control)",
        "control._i",
        "getattr(control, '_frozen')",
    ],
)
def test_the_search_finds_an_internal(source):
    assert internals_used(source)
