"""The site's files, and the cache that they are built in."""

import io
import json
import os
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from companion.site import byte_code, cache, fonts
from companion.site.build import Site, prepare_site, write_site
from companion.site.bundles import app_files


@pytest.fixture(scope="module")
def site():
    return prepare_site(has_relay=False)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path


def test_the_manifest_has_icons_of_the_sizes_that_it_says(site):
    icons = json.loads(site.files["manifest.json"].read_text())["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        picture = Image.open(site.files[icon["src"]]).convert("RGBA")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        assert len(picture.getcolors(1 << 16)) > 10
        assert picture.getpixel((0, 0))[3] == (255 if icon["purpose"] == "maskable" else 0)


def test_the_icon_font_has_each_icon_that_the_app_names_and_few_more(site):
    used = fonts.icons_used(data for name, data in app_files().items() if name.endswith(".py"))
    assert used, "An icon's name is worked out as the app runs, so phones get the whole font."
    points = TTFont(site.files[f"{site.build}/icons.otf"]).getBestCmap()
    assert len(used) <= len(points) < len(used) + 50
    # Flutter's number for `Icons.menu_rounded`.
    assert "MENU_ROUNDED" in used and 0xF8B6 in points


def test_the_whole_icon_font_is_sent_when_a_cut_could_miss_one(own_cache):
    assert fonts.icons_used([b"ft.Icons.ADD", b"getattr(ft.Icons, name)"]) is None
    assert fonts.icons_used([b"ft.Icons.random()"]) is None
    assert fonts.icon_font({"ADD", "TEN_K"}) == fonts.icon_font(None)
    assert len(TTFont(io.BytesIO(fonts.icon_font(None))).getBestCmap()) > 8000


def test_each_font_comes_with_its_licence(site):
    licences = [path for name, path in site.files.items() if name.endswith("LICENSE.txt")]
    assert len(licences) == len(fonts.FONT_PACKAGES)
    assert all("SIL OPEN FONT LICENSE" in path.read_text("utf-8").upper() for path in licences)


def test_a_build_over_an_earlier_one_keeps_that_one_and_other_files(tmp_path):
    folder, names = tmp_path / "site", [f"app-{digit * 16}" for digit in "123"]
    (folder / "app-of-mine").mkdir(parents=True)
    for name in names:
        (page := tmp_path / "page").write_text(f'<script src="{name}/page.js">')
        write_site(Site(name, {"index.html": page, f"{name}/page.js": page}), folder)
    assert {path.name for path in folder.iterdir()} == {*names[1:], "app-of-mine", "index.html"}


def test_only_old_folders_that_no_running_host_serves_leave_the_cache(own_cache):
    served, left, recent = (
        cache.cached("app", [k], lambda: {"a": b""}) for k in (b"1", b"2", b"3")
    )
    with subprocess.Popen([sys.executable, "-c", ""]) as stopped:
        pass
    for folder in (left, recent):
        note = own_cache / "users" / f"{os.getpid()} {folder.name}"
        note.rename(note.with_name(f"{stopped.pid} {folder.name}"))
    for folder in (served, left):
        os.utime(folder, (0, 0))
    cache.tidy()
    assert set(own_cache.glob("*-*")) == {served, recent}
    assert len(list((own_cache / "users").iterdir())) == 1


@pytest.mark.skipif(not byte_code.compilers(), reason="it needs Node or the browser's Python")
def test_a_module_is_compiled_once_and_a_broken_one_stays_as_source(own_cache, monkeypatch):
    files = {"good.py": b"x = 1", "art.svg": b"<svg/>"}
    made = dict(byte_code.precompiled({**files, "broken.py": b"def"}))
    assert made.pop("broken.py") == b"def"
    assert set(made) == {"good.pyc", "art.svg"}
    monkeypatch.setattr(byte_code, "compilers", list)
    assert byte_code.precompiled(files) == made
    assert byte_code.precompiled({"good.py": b"x = 2"}) is None


def test_a_compiler_that_fails_is_named_and_the_source_is_sent(own_cache, monkeypatch, capsys):
    monkeypatch.setattr(byte_code, "compilers", lambda: [[sys.executable, "-c", "exit(1)"]])
    assert byte_code.precompiled({"good.py": b"x = 1"}) is None
    assert f"{sys.executable} could not compile" in capsys.readouterr().err
