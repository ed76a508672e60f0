"""The site's files, and the cache that they are built in."""

import io
import json
import os
import shutil
import subprocess
import sys

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageStat

from companion.site import byte_code, cache, icon_font
from companion.site.build import Site, prepare_site, write_site
from companion.site.bundles import LIBRARIES, app_files
from companion.site.flet_files import pyodide_versions
from docs.icons import icons as drawn_icons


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
    used = icon_font.icons_used(data for name, data in app_files().items() if name.endswith(".py"))
    assert used, "An icon's name is worked out as the app runs, so phones get the whole font."
    points = TTFont(site.files[f"{site.build}/icons.otf"]).getBestCmap()
    assert len(used) <= len(points) < len(used) + 50
    # Flutter's number for `Icons.menu_rounded`.
    assert "MENU_ROUNDED" in used and 0xF8B6 in points


def test_the_whole_icon_font_is_sent_when_a_cut_could_miss_one(own_cache):
    assert icon_font.icons_used([b"ft.Icons.ADD", b"getattr(ft.Icons, name)"]) is None
    assert icon_font.icons_used([b"ft.Icons.random()"]) is None
    assert icon_font.icon_font({"ADD", "TEN_K"}) == icon_font.icon_font(None)
    assert len(TTFont(io.BytesIO(icon_font.icon_font(None))).getBestCmap()) > 8000


def test_the_kept_icons_are_those_of_the_drawing(site):
    for name, drawn in drawn_icons().items():
        kept, fresh = Image.open(site.files[f"{site.build}/{name}"]), Image.open(io.BytesIO(drawn))
        difference = ImageStat.Stat(ImageChops.difference(kept, fresh)).mean
        assert max(difference) < 0.2, "Run `python -m docs.icons`."


def test_all_that_the_site_passes_on_comes_with_its_licence(site):
    listed = site.files["licences.txt"].read_text("utf-8").splitlines()[2:]
    ours, flets = (
        next(site.files[name] for name in listed if name.endswith(end)).read_text("utf-8")
        for end in ("/licences.txt", "/NOTICES")
    )
    assert "The Flutter Authors" in flets
    sections = [" ".join(section.split()).lower() for section in ours.split("-" * 80 + "\n")]
    terms = {
        "Pyodide": "mozilla public license",
        "CPython": "python software foundation",
        "Nunito": "sil open font license",
        "Noto": "sil open font license",
        **dict.fromkeys(LIBRARIES, "permission is hereby granted"),
        "flet": "apache license",
        "msgpack": "apache license",
        "qrcode": "redistribution and use",
        "zxing-cpp": "apache license",
    }
    if shutil.which("npm"):
        (decoders,) = (site.files[name] for name in listed if name.startswith("decoder-"))
        assert "MIT License" in decoders.read_text("utf-8")
    for name, words in terms.items():
        assert any(s.startswith(name.lower()) and words in s for s in sections), name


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


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for Python is a shell script")
@pytest.mark.parametrize(("ending", "is_used"), [("0", True), ("0rc2", False), ("0a7", False)])
def test_only_a_released_python_makes_byte_code(ending, is_used, tmp_path, monkeypatch):
    version = pyodide_versions()[1].rpartition(".")[0]
    python = tmp_path / f"python{version}"
    python.write_text(f"#!/bin/sh\necho Python {version}.{ending}\n")
    python.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "version", "3.11.0")
    assert [command[0] for command in byte_code.compilers()] == [str(python)] * is_used
