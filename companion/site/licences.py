"""The notices of all that the site passes on, gathered from its packages and assets/fonts."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from companion.settings import read_text
from companion.site.bundles import LIBRARIES
from companion.site.flet_files import NOTICES, pyodide_versions

_RULE = "-" * 80


def licences() -> bytes:
    sections = (f"{title}\n\n{text.strip()}\n" for title, text in _sections())
    return f"\n{_RULE}\n".join(sections).encode()


def licence_index(names: Iterable[str]) -> bytes:
    """A page that leads to each notice among the site's files."""
    found = (name for name in names if re.search(r"licen[cs]e|notices", name, re.IGNORECASE))
    heading = "This site includes other people's work. Their notices are in these files:"
    return "\n".join([heading, "", *sorted(found), ""]).encode()


def _sections() -> Iterator[tuple[str, str]]:
    pyodide, python = pyodide_versions()
    yield (
        "Flutter, Dart, Skia, Roboto, the Material icons and the packages in Flet's client",
        "Their notices are in assets/NOTICES, beside this file.",
    )
    yield (
        f"Pyodide {pyodide}, unchanged. Its source, and the notices of Emscripten and the libraries"
        f" that it is built with, can be had through https://github.com/pyodide/pyodide",
        _in_flets_notices("Mozilla Public License Version 2.0"),
    )
    yield (
        f"CPython {python}. Its library is cut to the modules that the app uses, and compiled. The"
        " notices of the software in it are at https://docs.python.org/3/license.html",
        _pythons_licence(),
    )
    yield (
        "zxing-cpp, compiled into zxing-wasm, if the site has a decoder. The licence of zxing-wasm"
        " itself is in the decoder's folder",
        _in_flets_notices("Apache License", of="flet").partition("END OF TERMS")[0],
    )
    for name in LIBRARIES:
        # Flet's package has no licence file, but its client has the same terms.
        text = _in_flets_notices("Apache License", of="flet") if name == "flet" else _of(name)
        yield f"{name} {distribution(name).version}", text
    for font in ("Nunito", "Noto"):
        yield font, read_text(f"assets/fonts/{font}-OFL.txt")


def _of(package: str) -> str:
    notices = (
        file.locate()
        for file in distribution(package).files or []
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICENSE", "COPYING"))
    )
    return "\n".join(Path(path).read_text(encoding="utf-8") for path in notices)


def _in_flets_notices(title: str, of: str | None = None) -> str:
    notices = (part.partition("\n\n") for part in NOTICES.read_text("utf-8").split(f"{_RULE}\n"))
    return next(
        text
        for packages, _, text in notices
        if text.lstrip().startswith(title) and of in (None, *packages.split())
    )


def _pythons_licence() -> str:
    """The copy that came with this Python, since the browser's comes with none."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text(encoding="utf-8", errors="replace")
    return "Copyright (c) 2001 Python Software Foundation. Its licence is at the address above."
