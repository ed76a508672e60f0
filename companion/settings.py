"""The app's own settings, from flet.toml, and its assets."""

import pkgutil
import tomllib
from dataclasses import dataclass
from pathlib import Path


def home() -> Path:
    """The folder with flet.toml and assets/: the package in a wheel, the top in a checkout."""
    package = Path(__file__).parent
    return package if (package / "flet.toml").exists() else package.parent


def read_text(name: str) -> str:
    """A file under `home()`. On a phone the package is a zip, which only its loader can read."""
    try:
        data = pkgutil.get_data("companion", name) or b""
    except OSError:
        data = (home() / name).read_bytes()
    return data.decode()


@dataclass(frozen=True)
class Settings:
    name: str
    brand: str
    light_page: str
    dark_page: str
    width: int
    height: int
    port: int


_FILE = tomllib.loads(read_text("flet.toml"))
SETTINGS = Settings(**_FILE["app"], **_FILE["colours"], **_FILE["window"], **_FILE["host"])
