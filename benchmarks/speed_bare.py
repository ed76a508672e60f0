"""The baseline: 32 buttons that cross themselves off, on the page that Flet itself provides."""

import gzip
import json
import shutil
import zipfile
from pathlib import Path

import flet
import flet_web

from companion.site.bundles import library_files

MAIN = """
import flet as ft

@ft.component
def Grid():
    marked, set_marked = ft.use_state(frozenset())

    def card(name):
        words = f"{name}, crossed off" if name in marked else name
        return ft.TextButton(words, expand=True, on_click=lambda: set_marked(marked ^ {name}))

    pets = "Dog Cat Hamster Reptile".split()
    return ft.Column([ft.Row([card(f"{pet} {n + 1}") for pet in pets]) for n in range(8)])

ft.run(lambda page: page.render(Grid))
"""


def write_bare_site(folder: Path) -> dict[str, Path]:
    """Each address and its file, with a gzipped copy beside it, for our own server to send."""
    shutil.copytree(flet_web.get_package_web_dir(), folder)
    with zipfile.ZipFile(folder / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("main.py", MAIN)
        for name, data in library_files().items():
            if name.startswith(("flet/", "msgpack/", "repath.py", "six.py")):
                archive.writestr(f"__pypackages__/{name}", data)
    page = folder / "index.html"
    flet_web.patch_index_html(
        str(page),
        base_href="/bare/",
        pyodide=True,
        pyodide_script_path="main.py",
        pyodide_version=json.loads((folder / "pyodide/package.json").read_bytes())["version"],
        app_package_url="app.zip",
        web_renderer=flet.WebRenderer.CANVAS_KIT,
        no_cdn=True,
    )
    flet_web.patch_font_manifest_json(str(folder / "assets/FontManifest.json"))
    page.write_text(page.read_text().replace('"pyodide/pyodide.mjs"', '"./pyodide/pyodide.mjs"'))
    paths = [path for path in folder.rglob("*") if path.is_file()]
    for path in paths:
        if path.suffix != ".symbols":
            Path(f"{path}.gz").write_bytes(gzip.compress(path.read_bytes(), 6))
    return {f"bare/{path.relative_to(folder).as_posix()}": path for path in paths}
