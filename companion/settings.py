"""The app's own settings, from flet.toml, and where its assets are."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both inside the package; a checkout keeps them at the top.
_HOME = _PACKAGE if (_PACKAGE / "flet.toml").exists() else _PACKAGE.parent
SETTINGS_FILE = _HOME / "flet.toml"
ASSETS = _HOME / "assets"


@dataclass(frozen=True)
class Settings:
    name: str
    brand: str
    light_page: str
    dark_page: str
    width: int
    height: int
    port: int


def _read() -> Settings:
    file = tomllib.loads(SETTINGS_FILE.read_text(encoding="utf-8"))
    return Settings(**file["app"], **file["colours"], **file["window"], **file["host"])


SETTINGS = _read()
