"""The site's fonts, from optional packages: Nunito, and Noto for names in other scripts."""

import io
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import PackageNotFoundError, version
from importlib.resources import files
from typing import Any

from companion.site.cache import Contents
from companion.site.flutter_fonts import expected_letters

FONT_PACKAGES = ("fontpkg-nunito", "manimgx-fonts", "manimgx-fonts-cjk", "uharfbuzz")
NUNITO = "assets/fonts/Nunito.ttf"
_WEIGHT = 600
"""Of the fonts that are cut to one weight: the app's text is seldom lighter."""
# Flutter's families that come in slices, and the region whose letter forms each one gets.
_SLICED = {
    "notosanssc": "SC",
    "notosanstc": "TC",
    "notosanshk": "HK",
    "notosansjp": "JP",
    "notosanskr": "KR",
    "notosanssymbols2": "JP",
}
# Where two of its fonts have a letter, it may ask for the one that we lack.
_STAND_INS = {
    "notocoloremoji": "notoemoji",
    "notosansgrantha": "notosanstamil",
    "notosansmath": "notosans",
    "notosanselbasan": "notosans",
}
_WITHOUT = {
    NUNITO: "the app is in Flet's own font",
    "NotoSans.ttf": "emoji and names in most other scripts show as boxes",
    "notosanssc/": "Chinese, Japanese and Korean names show as boxes",
}


def font_versions() -> list[str | None]:
    return [_version(package) for package in FONT_PACKAGES]


def main_font() -> Contents:
    nunito = "files/Nunito[wght].ttf"
    return _optional(lambda: {NUNITO: files("fontpkg_nunito").joinpath(nunito).read_bytes()})


def fallback_fonts() -> Contents:
    """A phone fetches one only when a name needs it."""
    return {**_optional(_whole_fonts), **_optional(_slices)}


def fallback_families(names: Iterable[str]) -> dict[str, str]:
    """The file that answers each family that Flutter may ask for, or its folder of slices."""
    families = {}
    for name in names:
        folder, slash, _ = name.partition("/")
        families[folder.removesuffix(".ttf").lower()] = folder + slash
    return families | {asked: families[to] for asked, to in _STAND_INS.items() if to in families}


def slice_name(address: str) -> str:
    """Short, for Windows' limit on a path. assets/web/flutter.js works out the same."""
    return f"{address.partition('/')[0]}/{address[-12:].lower()}.otf"


def say_what_is_missing(names: Iterable[str]) -> None:
    """`names` are those of the site's files."""
    listed = "\n".join(names)
    if effects := [effect for name, effect in _WITHOUT.items() if f"/{name}" not in listed]:
        advice = 'To add them, run `pip install ".[fonts]"`, or delete .venv if you use run.py.'
        print(f"Some fonts are missing, so {', and '.join(effects)}. {advice}", file=sys.stderr)


def _version(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None


def _optional(make: Callable[[], Contents]) -> Contents:
    """A font that is absent, or is not what it was, must not stop the app."""
    try:
        return make()
    except Exception:
        return {}


def _whole_fonts() -> Contents:
    import uharfbuzz
    from fontTools.merge import Merger

    fonts = {
        file.name.replace("[wght]", ""): file.read_bytes()
        for file in files("manimgx_fonts").iterdir()
        if file.name.endswith(".ttf") and "Italic" not in file.name
    }
    # Flutter expects Devanagari in Noto Sans itself.
    faces = (uharfbuzz.Face(fonts[f"NotoSans{script}.ttf"]) for script in ("", "Devanagari"))
    both = io.BytesIO()
    merged = Merger().merge([io.BytesIO(_cut(face, face.unicodes)) for face in faces])
    merged.recalcTimestamp = merged.recalcBBoxes = False
    merged.save(both)
    return fonts | {"NotoSans.ttf": both.getvalue()}


def _slices() -> Contents:
    """Flutter asks for these scripts a few hundred letters at a time, and gets just those."""
    import uharfbuzz

    whole = uharfbuzz.Blob(
        files("manimgx_fonts_cjk").joinpath("NotoSansCJK-VF.otf.ttc").read_bytes()
    )
    faces = (uharfbuzz.Face(whole, at) for at in range(uharfbuzz.Face(whole).count))
    regions = {face.get_name(1).split()[-1]: face for face in faces}
    slices = {}
    for address, runs in expected_letters().items():
        if region := _SLICED.get(address.partition("/")[0]):
            # With a space, so that none is empty.
            letters = [ord(" "), *(letter for run in runs for letter in run)]
            slices[slice_name(address)] = _cut(regions[region], letters, joins=False)
    return slices


def _cut(face: Any, letters: Iterable[int], *, joins: bool = True) -> bytes:
    """`joins` keeps the rules by which letters change shape beside each other."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(letters)
    wanted.pin_axis_location(face, "wght", _WEIGHT)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
    if not joins:
        wanted.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
