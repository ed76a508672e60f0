"""What can be checked of `flet build` without the Flutter SDK."""

import asyncio
import shutil
import subprocess
import sys
import tomllib
from types import SimpleNamespace
from unittest.mock import AsyncMock

import flet as ft
import pytest
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

import main
from companion.native.platform import APP_LINK, NativeApp
from companion.settings import SETTINGS
from companion.site.bundles import LIBRARIES, app_files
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
    assert installed_on(system) == {*LIBRARIES, "flet-audio", "websockets"}


def test_browsers_are_sent_nothing_for_the_built_apps_sound():
    assert "flet_audio" not in LIBRARIES
    assert [name for name, data in app_files().items() if b"flet_audio" in data] == []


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
print(len([game.picture(9) for game in screens]) == 4, main.__file__)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.startswith("True") and tmp_path.name in printed


def test_the_build_settings_agree_with_the_apps_own():
    assert (FLET["product"], FLET["icon_background"]) == (SETTINGS.name, SETTINGS.brand)
    assert FLET["splash"] == {"color": SETTINGS.light_page, "dark_color": SETTINGS.dark_page}
    # For a phone, flet-cli looks only under its own system.
    for system in ("android", "ios"):
        assert "{scheme}://{host}/".format(**FLET[system]["deep_linking"]) == APP_LINK


async def test_a_built_app_has_its_font(tmp_path, monkeypatch):
    monkeypatch.setattr(NativeApp, "open_page", AsyncMock())
    await main.entry_point(tmp_path / "data")(page := SimpleNamespace())
    assert TTFont(TOP / "assets" / page.fonts["Nunito"])["name"].getBestFamilyName() == "Nunito"
    assert "assets/fonts" not in FLET["app"]["exclude"]


def test_every_bundled_library_has_a_newest_version():
    needed = {r.name: r for r in map(Requirement, PROJECT["project"]["dependencies"])}
    assert "resvg-py" not in needed
    for name in LIBRARIES:
        assert {"<", "=="} & {part.operator for part in needed[name].specifier}, name


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        (AsyncMock(return_value=SimpleNamespace(locales=[ft.Locale("pl")])), ["pl"]),
        (AsyncMock(return_value=None), []),
        (AsyncMock(side_effect=RuntimeError("no plugin")), []),
        (AsyncMock(side_effect=TypeError("a field is missing")), []),
        (lambda: asyncio.sleep(3600), []),
    ],
)
async def test_the_app_starts_whatever_the_device_says(tmp_path, monkeypatch, answer, wanted):
    monkeypatch.setattr("companion.native.platform.start", start := AsyncMock())
    app, page = NativeApp(tmp_path), SimpleNamespace(platform=None, get_device_info=answer)
    await asyncio.wait_for(app.open_page(page), 5)
    assert start.called and app.languages == wanted
