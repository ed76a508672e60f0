"""The site's Noto fonts, from assets/fonts. A phone fetches one only when its words need it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from companion.settings import home
from companion.site.cache import Contents, digest
from companion.site.flutter_fonts import expected_letters
from companion.ui.widgets.font_files import CHINESE

CJK = "fonts/NotoSansCJK.otf"
"""The common characters, in their mainland Chinese forms."""
SYSTEM_FONTS = Path("/usr/share/fonts")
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
    "notosansdevanagari": "notosans",
    "notosansgrantha": "notosanstamil",
    "notosansmath": "notosans",
    "notosanselbasan": "notosans",
}


def font_recipe() -> list[bytes]:
    own = sorted((home() / "assets/fonts").iterdir())
    return [repr(_hosts_own()).encode(), digest(map(Path.read_bytes, own)).encode()]


def fallback_fonts() -> Contents:
    paths = [*(home() / "assets/fonts").glob("Noto*.woff2"), home() / "assets" / CHINESE]
    return {path.name: path.read_bytes() for path in paths} | _slices()


def fallback_families(names: Iterable[str]) -> dict[str, str]:
    """The file that answers each family that Flutter may ask for, or its folder of slices."""
    families = {}
    for name in names:
        folder, slash, _ = name.partition("/")
        families[folder.removesuffix(".woff2").lower()] = folder + slash
    return families | {asked: families[to] for asked, to in _STAND_INS.items()}


def slice_name(address: str) -> str:
    """Short, for Windows' limit on a path. assets/web/flutter.js works out the same."""
    return f"{address.partition('/')[0]}/{address[-12:].lower()}.otf"


def regional_faces(path: Path) -> dict[str, Any]:
    """By the last word of each one's name, such as `JP`. A damaged file has none."""
    import uharfbuzz

    whole = uharfbuzz.Blob.from_file_path(path)
    faces = (uharfbuzz.Face(whole, at) for at in range(uharfbuzz.Face(whole).count))
    named = ((face.get_name(1) or "", face) for face in faces)
    return {name[-2:]: face for name, face in named if name[:-2] == "Noto Sans CJK "}


def cut(face: Any, letters: Iterable[int]) -> bytes:
    """For scripts whose letters keep their shape beside each other."""
    import uharfbuzz

    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(letters)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.drop_table_tag_set.update(map(int.from_bytes, (b"GSUB", b"GPOS", b"GDEF")))
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def _hosts_own() -> list[Path]:
    """It has the rare characters too, and each region's forms."""
    places = ("*/NotoSansCJK-Bold.ttc", "*/noto/NotoSansCJK-Bold.ttc")
    return [path for place in places for path in sorted(SYSTEM_FONTS.glob(place))][:1]


def _slices() -> dict[str, bytes]:
    """Flutter asks for these scripts a few hundred letters at a time, and gets just those."""
    ours = regional_faces(home() / "assets" / CJK)["SC"]
    regions = {key: face for path in _hosts_own() for key, face in regional_faces(path).items()}
    slices = {}
    for address, runs in expected_letters().items():
        if region := _SLICED.get(address.partition("/")[0]):
            # With a space, so that none is empty.
            letters = [ord(" "), *(letter for run in runs for letter in run)]
            slices[slice_name(address)] = cut(regions.get(region, ours), letters)
    return slices
