"""The app's font, for a window or a store build. Without its package the app is in Flet's own."""

from contextlib import suppress
from importlib.resources import files
from pathlib import Path


def unpack_font(folder: Path) -> Path | None:
    """Flutter needs a plain file, and a built app may keep its packages in a zip."""
    with suppress(ImportError, OSError):
        font = files("fontpkg_nunito").joinpath("files/Nunito[wght].ttf").read_bytes()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "Nunito.ttf").write_bytes(font)
        return folder.resolve() / "Nunito.ttf"
    return None
