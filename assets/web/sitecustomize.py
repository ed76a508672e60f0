"""Python runs this as it starts. It has all that the app changes in CPython's internals."""

import gc
import os
import zipimport
from collections.abc import Callable

_read = zipimport._get_module_code
_latest: dict[tuple[str, str, str], tuple[object, bool, str]] = {}


def _read_once(importer: zipimport.zipimporter, name: str) -> tuple[object, bool, str]:
    """Unaided, Python reads each module twice: for its file name, and then for its code."""
    key = importer.archive, importer.prefix, name
    if key not in _latest:
        _latest.clear()
        _latest[key] = _read(importer, name)
    return _latest[key]


zipimport._get_module_code = _read_once


def keep_zips_open() -> None:
    """Unaided, Python opens the zip anew for each module, which is a tenth of importing."""
    read_packed, opened = zipimport._get_data, {}

    def read(archive: str, entry: tuple[int, ...]) -> bytes:
        _, is_packed, size, _, start, *_ = entry
        if is_packed:
            return read_packed(archive, entry)
        if archive not in opened:
            opened[archive] = os.open(archive, os.O_RDONLY)
        # A header of 30 bytes ends with the lengths of two fields that come before the data.
        head = os.pread(opened[archive], 4, start + 26)
        skipped = 30 + int.from_bytes(head[:2], "little") + int.from_bytes(head[2:], "little")
        return os.pread(opened[archive], size, start + skipped)

    zipimport._get_data = read


def defer_dataclass_methods() -> None:
    """Compiling them is a third of importing, so each waits for its first call. Few get one."""
    import copy
    import dataclasses

    add_methods = dataclasses._FuncBuilder.add_fns_to_class

    def stand_in(builder: object, cls: type, name: str, source: str) -> Callable[..., object]:
        method = None

        def call(*args: object, **kwargs: object) -> object:
            nonlocal method
            if method is None:
                one, holder = copy.copy(builder), type(cls.__name__, (), {})
                one.names, one.src = [name], [source]
                add_methods(one, holder)
                method = vars(holder)[name]
                # Unless something has wrapped it since, as Flet does.
                if vars(cls).get(name) is call:
                    setattr(cls, name, method)
            return method(*args, **kwargs)

        return call

    def add_stand_ins(builder: object, cls: type) -> None:
        for name, source in zip(builder.names, builder.src, strict=True):
            if name in builder.unconditional_adds or name not in vars(cls):
                setattr(cls, name, stand_in(builder, cls, name, source))

    dataclasses._FuncBuilder.add_fns_to_class = add_stand_ins


def hurry_imports() -> None:
    """worker.js turns the collector on again once the app is imported."""
    # What imports make stays for ever, so looking for garbage in it only costs time.
    gc.disable()
    keep_zips_open()
    defer_dataclass_methods()


# Pyodide imports a hundred modules of its own before the app has a say.
if os.environ.get("IS_WAITED_FOR"):
    hurry_imports()
