"""The site's fonts, and the app without them."""

import gzip
import json
import sys

import pytest
from fontTools.ttLib import TTFont

from companion.native.fonts import unpack_font
from companion.site import build, fonts
from companion.site.flutter_fonts import expected_letters

PACKAGES = ("fontpkg_nunito", "manimgx_fonts", "manimgx_fonts_cjk", "uharfbuzz")


@pytest.fixture(scope="module")
def files():
    site = build.prepare_site(has_relay=False)
    return {n.partition("/")[2]: path for n, path in site.files.items() if n.startswith("fonts-")}


@pytest.fixture(scope="module")
def expected():
    return expected_letters()


def asked_for(letter, expected):
    return [at for at, runs in expected.items() if any(ord(letter) in run for run in runs)]


def test_flutters_table_of_fonts_is_read_rightly(expected):
    for letter, family in {
        "ע": "notosanshebrew",
        "민": "notosanskr",
        "🦊": "notocoloremoji",
    }.items():
        assert [address.split("/")[0] for address in asked_for(letter, expected)] == [family]
    sliced = [at for at in expected if at.split("/")[0] in ("notosanssc", "notosanssymbols2")]
    assert len({*map(fonts.slice_name, sliced)}) == len(sliced) > 100


@pytest.mark.parametrize("name", ["王小明", "歐陽靜怡", "諸葛翾鑫", "佐藤さくら", "김민준"])
def test_whichever_slices_flutter_asks_for_have_the_name_and_are_small(name, files, expected):
    largest = {}
    for letter in name:
        slices = [
            files[fonts.slice_name(address)]
            for address in asked_for(letter, expected)
            if address.startswith(tuple(f"notosans{r}/" for r in ("sc", "tc", "hk", "jp", "kr")))
        ]
        assert all(ord(letter) in TTFont(path).getBestCmap() for path in slices)
        largest[letter] = max(len(gzip.compress(path.read_bytes(), 1)) for path in slices)
    assert sum(largest.values()) < 500_000


def test_noto_sans_has_the_letters_that_flutter_expects_of_it(files):
    font = TTFont(files["NotoSans.ttf"])
    assert all(ord(letter) in font.getBestCmap() for letter in "Ωɛराम")
    assert "dev2" in {script.ScriptTag for script in font["GSUB"].table.ScriptList.ScriptRecord}


def test_with_every_font_nothing_is_said_to_be_missing(files, capsys):
    build.prepare_site(has_relay=False)
    assert "missing" not in capsys.readouterr().err


def test_with_no_font_package_the_site_is_whole_and_says_so(tmp_path, monkeypatch, capsys):
    for package in PACKAGES:
        monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.setattr(fonts, "FONT_PACKAGES", ("no-such-font",))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    # Packing is slow, and has nothing to do with fonts.
    monkeypatch.setattr("companion.site.cache.gzipped", lambda data, hard: b"")
    monkeypatch.setattr(build, "_app", lambda *_: {"python.bin": b"", "icons.otf": b""})

    site = build.prepare_site(has_relay=True)
    (manifest,) = (path for name, path in site.files.items() if "FontManifest" in name)
    assert {font["family"] for font in json.loads(manifest.read_text())} == {
        "MaterialIcons",
        "Roboto",
    }
    assert "Nunito" not in site.files["index.html"].read_text(encoding="utf-8")
    said = capsys.readouterr().err
    assert "Flet's own font" in said and "Chinese" in said and said.count("\n") == 1
    assert unpack_font(tmp_path) is None


def test_a_font_package_that_has_changed_counts_as_missing(tmp_path, monkeypatch):
    (tmp_path / "NotoSansCJK-VF.otf.ttc").write_bytes(b"not a font")
    monkeypatch.setattr(fonts, "files", lambda package: tmp_path)
    assert fonts.main_font() == fonts.fallback_fonts() == {}
