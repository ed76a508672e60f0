"""Fetches a module that companion/site/imports.py did not foresee, so that no screen breaks."""

import pkgutil
import sys
import zipimport
from pathlib import Path

import companion_js
from pyodide.ffi import JsException

ZIP = Path("/libraries.zip")


class MissingModuleFinder:
    """The last finder, so it hears only of modules that the app's own zip lacks."""

    def __init__(self) -> None:
        self.names = set(pkgutil.get_data(__name__, "left_out.txt").decode().split())

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if name not in self.names:
            return None
        # A browser test fails on any error in the console.
        print(f"Error: companion/site/imports.py left out {name}.", file=sys.stderr)
        if not ZIP.exists():
            try:
                ZIP.write_bytes(companion_js.downloadLibraries().to_bytes())
            except JsException:
                return None
        folder = ZIP.joinpath(*name.split(".")[:-1])
        return zipimport.zipimporter(str(folder)).find_spec(name)


sys.meta_path.append(MissingModuleFinder())
