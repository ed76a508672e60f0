"""python -m scripts.fonts [FOLDER ...]: cuts the fonts in assets/fonts again.

With no folder it cuts only the two for the app's own words, as is needed after a change to the
Chinese catalogue. With folders it cuts all, from these files anywhere under them:

- NotoSans*-Bold.ttf, from Debian 12's fonts-noto-core 20201225
- NotoSansCJK-Bold.ttc, from its fonts-noto-cjk 20220127
- NotoEmoji[wght].ttf 3.002, from ofl/notoemoji in https://github.com/google/fonts

Nunito.ttf is not cut. It is fonts/variable/Nunito[wght].ttf of https://github.com/googlefonts/nunito.
"""

import io
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import uharfbuzz
from babel.messages.pofile import read_po
from fontTools.merge import Merger
from fontTools.misc.timeTools import timestampSinceEpoch
from fontTools.ttLib import woff2

from companion.settings import home
from companion.site.fonts import CJK, cut, regional_faces
from companion.ui.widgets.font_files import CHINESE, FIRST_FONTS
from companion.words import LANGUAGES

ASSETS = home() / "assets"
SCRIPTS = (
    "Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer"
    " Lao Malayalam Myanmar Oriya Sinhala Symbols Tamil Telugu Thai"
)
# Each country's standard lists its common characters together: the first and last pair of bytes.
_COMMON = {
    "gb2312": (0xA1A1, 0xF7FE),
    "big5": (0xA440, 0xC67E),
    "euc_jp": (0xA1A1, 0xF4A6),
    "euc_kr": (0xB0A1, 0xC8FE),
}
_IN_NAMES = "凛凜颯翔凪莉遥遙澪栞紬絆蒼煌惺昊琥珀髙﨑邊邉齋齊澤濱廣國櫻眞玥珺堃喆昇旻祎赟翀垚犇甯"
_SYMBOLS = range(0x2190, 0x2800)
_MADE = timestampSinceEpoch(1608854400)
"""Fixed, so that the same sources give the same bytes."""
_IN_FLUTTERS_MENU = "剪切复制粘贴全选"


def letters_of(code: str) -> set[str]:
    with (home() / f"languages/{code}.po").open("rb") as file:
        return {letter for each in read_po(file) if each.id for letter in "".join(each.string)}


def for_words(chinese: Iterable[str]) -> dict[str, bytes]:
    whole, in_nunito = _face(ASSETS / CJK), set(_face(ASSETS / FIRST_FONTS["Nunito"]).unicodes)
    wanted = {
        CHINESE: [*chinese, *_IN_FLUTTERS_MENU],
        FIRST_FONTS["Languages"]: "".join(LANGUAGES.values()),
    }
    return {name: cut(whole, {*map(ord, text)} - in_nunito) for name, text in wanted.items()}


def for_names(folders: list[Path]) -> dict[str, bytes]:
    found = {path.name: path for folder in folders for path in folder.rglob("Noto*")}
    sources = {f"NotoSans{name}": f"NotoSans{name}-Bold.ttf" for name in ("", *SCRIPTS.split())}
    sources["NotoEmoji"] = "NotoEmoji[wght].ttf"
    if missing := {*sources.values(), "NotoSansCJK-Bold.ttc"} - found.keys():
        sys.exit(f"Not in those folders: {', '.join(sorted(missing))}")
    fonts = {name: _whole(_face(found[source])) for name, source in sources.items()}
    # Flutter expects Devanagari in Noto Sans itself.
    fonts["NotoSans"] = _merged(fonts["NotoSans"], fonts.pop("NotoSansDevanagari"))
    letters = {*map(ord, [*_common(), *_IN_NAMES, *letters_of("zh-Hans")]), *_SYMBOLS, ord(" ")}
    cjk = cut(regional_faces(found["NotoSansCJK-Bold.ttc"])["SC"], letters)
    return {CJK: cjk} | {f"fonts/{name}.woff2": _packed(font) for name, font in fonts.items()}


def _face(path: Path) -> Any:
    return uharfbuzz.Face(path.read_bytes())


def _whole(face: Any) -> bytes:
    """At one weight, with no hints, and with the rules by which letters join."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(face.unicodes)
    wanted.pin_axis_location(face, "wght", 600)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def _merged(*fonts: bytes) -> bytes:
    merged, file = Merger().merge(list(map(io.BytesIO, fonts))), io.BytesIO()
    merged.recalcTimestamp = merged.recalcBBoxes = False
    merged["head"].created = merged["head"].modified = _MADE
    merged.save(file)
    return file.getvalue()


def _packed(font: bytes) -> bytes:
    woff2.compress(io.BytesIO(font), file := io.BytesIO())
    return file.getvalue()


def _common() -> Iterator[str]:
    for codec, (first, last) in _COMMON.items():
        for pair in range(first, last + 1):
            yield from pair.to_bytes(2).decode(codec, errors="ignore")


def _write(fonts: dict[str, bytes]) -> None:
    for name, font in fonts.items():
        (ASSETS / name).write_bytes(font)
        print(f"{name}: {len(font) // 1000} KB")


if __name__ == "__main__":
    if sys.argv[1:]:
        _write(for_names(list(map(Path, sys.argv[1:]))))
    _write(for_words(letters_of("zh-Hans")))
