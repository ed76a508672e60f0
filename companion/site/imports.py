"""Which modules the app can import, worked out from the source of the app and its libraries.

It reads lines, not syntax trees, because the browser's standard library is newer than the host's
Python may be. Naming a module too many only costs bytes. One too few is fetched when it is
needed: see assets/web/missing_modules.py.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from companion.site.flet_files import LAZY_NAME

_LINE = re.compile(
    r"""^(?P<indent>[ ]*)(?:
        from[ ]+(?P<parent>[\w.]+)[ ]+import[ ]+(?P<names>\([^)]*\)|(?:.*\\\n)*.*)
      | import[ ]+(?P<modules>.+)
      | (?P<unused>if[ ](?:\w+\.)?TYPE_CHECKING:|if[ ]__name__[ ]==|def[ ]_?(?:main|test)\()
      | (?P<word>[a-z_]\w*)
    )""",
    re.MULTILINE | re.VERBOSE,
)
_FLET_NAME = re.compile(r"\b(?:ft|flet)\.(\w+)")
# What Python and Pyodide import by name, as they start or from C.
_ALWAYS = re.compile(
    r"_?pyodide\b.*|site|zipimport|_sysconfigdata.*|_strptime|_pylong|webbrowser"
    r"|encodings\.(aliases|ascii|latin_1|cp437|cp1252|utf_.*|.*unicode_escape)"
)
# Libraries import these in case they run on a desktop, in a terminal or under a debugger.
_NOT_IN_A_BROWSER = re.compile(
    r"(_pyrepl|_py(datetime|decimal|io)|argparse|doctest|email|ftplib|http|multiprocessing|pdb"
    r"|concurrent\.(interpreters|futures\.(process|interpreter))|ctypes|difflib|gettext|pickle"
    r"|asyncio\.windows_\w+|importlib\.metadata|plistlib|py_compile|rlcompleter|statistics"
    r"|tracemalloc|flet\.messaging\.flet_\w+_server"
    r"|pydoc\w*|tarfile|unittest|urllib\.request|xml|flet\.(auth|testing|fastapi|cli)"
    r"|pyodide\.console|qrcode\.image\.(pil|styledpil|styles\.(colormasks|moduledrawers\.pil)))\b.*"
)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def reachable(app: Mapping[str, bytes], libraries: Mapping[str, bytes]) -> set[str]:
    """The paths of the libraries' modules that the app's modules lead to."""
    paths = {module_name(path): path for path in libraries if path.endswith(".py")}
    lazy = dict(re.findall(LAZY_NAME, libraries.get("flet/__init__.py", b"").decode()))

    def wanted_by(path: str, source: bytes) -> Iterator[str]:
        text = source.decode(errors="replace")
        names = set(_imports(path, text))
        if path in app:
            names.update(f"flet.{name}" for name in _FLET_NAME.findall(text))
        for name in names:
            yield name
            # `flet` imports each of its names only when it is used.
            if (short := name.removeprefix("flet.")) != name and short in lazy:
                yield from (lazy[short], f"{lazy[short]}.{short}")

    def usual(names: Iterable[str]) -> list[str]:
        return [name for name in names if not _NOT_IN_A_BROWSER.fullmatch(name)]

    asked = [n for path in app if path.endswith(".py") for n in wanted_by(path, app[path])]
    # What the app asks for by name is sent with all that it needs, however unusual.
    families = tuple({name.split(".")[0] for name in set(asked) - set(usual(asked))})
    waiting = [*asked, *usual(filter(_ALWAYS.fullmatch, paths))]
    found: set[str] = set()
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name in paths and (path := paths[name]) not in found:
            found.add(path)
            names = list(wanted_by(path, libraries[path]))
            waiting += [*usual(names), *(n for n in names if n.split(".")[0] in families)]
    return found


def _imports(path: str, text: str) -> Iterator[str]:
    """Every name that may be a module. `from a import b` gives `a.b`, whatever `b` is."""
    package = path.split("/")[:-1]
    unused_from = None
    for line in _LINE.finditer(text):
        indent = len(line["indent"])
        if unused_from is not None and indent > unused_from:
            continue
        unused_from = indent if line["unused"] else None
        if line["modules"]:
            yield from _listed(line["modules"])
        elif line["parent"]:
            parent = line["parent"].lstrip(".")
            dots = len(line["parent"]) - len(parent)
            above = package[: len(package) + 1 - dots] if dots else []
            parent = ".".join(filter(None, [*above, parent]))
            yield parent
            yield from (f"{parent}.{name}" for name in _listed(line["names"]))


def _listed(names: str) -> list[str]:
    return re.findall(r"(?:^|,)[\s(\\]*([\w.]+)", re.sub(r"#.*", "", names))
