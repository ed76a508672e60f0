"""What can be checked of `flet build` without the Flutter SDK."""

import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from companion.native.platform import APP_LINK
from companion.settings import SETTINGS
from tests.support.host import TOP

PROJECT = tomllib.loads((TOP / "pyproject.toml").read_text(encoding="utf-8"))
FLET = PROJECT["tool"]["flet"]


def installed_on(system):
    wanted = map(Requirement, PROJECT["project"]["dependencies"])
    return {
        r.name for r in wanted if not r.marker or r.marker.evaluate({"platform_system": system})
    }


@pytest.mark.parametrize("system", ["Android", "iOS"])
def test_the_hosts_packages_stay_off_phones(system):
    assert installed_on(system) == {"flet", "qrcode", "tinydb", "websockets"}


@pytest.mark.parametrize("system", ["Linux", "Darwin", "Windows"])
def test_computers_get_everything(system):
    assert len(installed_on(system)) == len(PROJECT["project"]["dependencies"])


def test_the_entry_point_and_every_game_load_from_what_is_packaged(tmp_path):
    for name in ("companion", "assets"):
        shutil.copytree(TOP / name, tmp_path / name)
    for name in (f"{FLET['app']['module']}.py", "flet.toml"):
        shutil.copy(TOP / name, tmp_path)
    for name in FLET["app"]["exclude"]:
        shutil.rmtree(tmp_path / name, ignore_errors=True)
    script = """
import sys
sys.modules.update(dict.fromkeys(["aiohttp", "flet_web", "psutil", "platformdirs"]))
import main
from companion.games import GAMES
from importlib import import_module
screens = [import_module(f"{package}.screens").SCREENS for package in GAMES.packages.values()]
print(len([game.picture(9) for game in screens]) == 3, main.__file__)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith("True") and tmp_path.name in printed


def test_the_build_settings_agree_with_the_apps_own():
    assert (FLET["product"], FLET["icon_background"]) == (SETTINGS.name, SETTINGS.brand)
    assert FLET["splash"] == {"color": SETTINGS.light_page, "dark_color": SETTINGS.dark_page}
    assert "{scheme}://{host}/".format(**FLET["deep_linking"]) == APP_LINK
