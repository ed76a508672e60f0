"""Python runs this as it starts. Unaided, it compiles or unpacks each module in a zip twice."""

import zipimport

_read = zipimport._get_module_code
_latest: dict[tuple[str, str, str], tuple[object, bool, str]] = {}


def _read_once(importer: zipimport.zipimporter, name: str) -> tuple[object, bool, str]:
    """It is asked for a module's file name, and straight after for its code."""
    key = importer.archive, importer.prefix, name
    if key not in _latest:
        _latest.clear()
        _latest[key] = _read(importer, name)
    return _latest[key]


zipimport._get_module_code = _read_once
