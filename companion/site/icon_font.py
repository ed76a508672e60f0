"""The font of icons, cut to those that the app uses."""

import io
import json
import re
from collections.abc import Iterable

from companion.site.cache import cached
from companion.site.flet_files import ICON_FONT

# Flutter's own widgets draw these.
_BUILT_IN = "ARROW_BACK ARROW_DROP_DOWN CHECK CLOSE EXPAND_MORE MORE_VERT VISIBILITY VISIBILITY_OFF"


def icons_used(sources: Iterable[bytes]) -> set[str] | None:
    """The icons that the source names, or None if it may work out a name as it runs."""
    uses = {name.decode() for text in sources for name in re.findall(rb"\bIcons\b\.?(\w*)", text)}
    return uses if all(name.isupper() for name in uses) else None


def icons_in_libraries(sources: Iterable[bytes]) -> set[str]:
    found = (re.findall(rb"(?<![`.\w])Icons\.([A-Z_0-9]+)\b", text) for text in sources)
    return {name.decode() for names in found for name in names}


def icon_codes(all_codes: bytes, used: Iterable[str]) -> bytes:
    codes = json.loads(all_codes)
    return json.dumps({name: codes[name] for name in sorted(used) if name in codes}).encode()


def icon_font(used: set[str] | None) -> bytes:
    """Only the icons in `used`: about a hundredth of the font."""
    whole = ICON_FONT.read_bytes()
    if used is None:
        return whole
    names = sorted({*used, *_BUILT_IN.split()})
    folder = cached("icons", [whole, repr(names).encode()], lambda: {"font": _cut(whole, names)})
    return (folder / "font").read_bytes()


def _cut(whole: bytes, names: list[str]) -> bytes:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    points = {glyph: point for point, glyph in font.getBestCmap().items()}
    wanted = [points.get(name.lower()) or points.get(f"{name.lower()}_baseline") for name in names]
    if None in wanted:
        # The font spells a few names its own way, such as those that start with a number.
        return whole
    cutter, result = Subsetter(), io.BytesIO()
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(result)
    return result.getvalue()
