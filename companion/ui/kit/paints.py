"""The colours that printed cards come in, as the app draws them on light and dark pages."""

import re
from collections.abc import Iterable, Mapping, Sequence

PAINTS = {
    "red": "#E5594F",
    "orange": "#F0923B",
    "yellow": "#E8BC2E",
    "lime": "#A5D63C",
    "green": "#4CAF6A",
    "olive": "#7F8226",
    "teal": "#1E8C8A",
    "turquoise": "#38D6C0",
    "blue": "#4A9BE0",
    "navy": "#3549A8",
    "purple": "#9B74DC",
    "magenta": "#D63CB8",
    "pink": "#EE7FB2",
    "maroon": "#962B45",
    "brown": "#A97A55",
    "black": "#55515E",
    "grey": "#94909C",
    "white": "#DDDAE2",
}
"""Those that can be chosen. Any two are easy to tell apart."""

_NAMED = PAINTS | {
    name: paint
    for paint, names in {
        "#4CC3DE": "cyan aqua sky azure ice",
        "#D1A017": "gold golden amber mustard ochre",
        "#B4B8C2": "silver",
        "#94909C": "gray slate",
        "#8A55D0": "violet",
        "#C4AEEF": "lilac lavender mauve",
        "#5B44B8": "indigo",
        "#84408A": "plum",
        "#CB2F3E": "crimson scarlet ruby cherry",
        "#962B45": "burgundy wine",
        "#F58D78": "coral salmon peach apricot",
        "#D63CB8": "fuchsia",
        "#EE7FB2": "rose",
        "#8FDDB0": "mint",
        "#1F8A4C": "emerald jade forest",
        "#2F62D6": "cobalt sapphire",
        "#EDDF4A": "lemon",
        "#D6BE94": "beige tan cream ivory sand khaki",
        "#B5622C": "bronze copper rust",
        "#55515E": "charcoal",
    }.items()
    for name in names.split()
}
_SHADES = {"light": 255, "pale": 255, "dark": 0, "deep": 0}
_COLOURLESS = ("black", "grey", "white")
"""Each is faint on one page or the other, so it is used only when it is asked for."""
LEAST_GAP = 38
"""Two paints that are closer than this look alike on a small card."""


def paints_for(colours: Sequence[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """A paint for each colour: the one chosen, or else one that fits its name and is its own."""
    found = {name: PAINTS[chosen[name]] for name in colours if chosen.get(name) in PAINTS}
    wishes = {name: _wish(name) for name in colours if name not in found}
    # A plain name keeps its usual paint, and a name that says nothing takes what is left.
    for name in sorted(wishes, key=lambda name: (wishes[name] is None, name not in PAINTS)):
        found[name] = _unlike(found.values(), wishes[name])
    return found


def gap(one: str, other: str) -> float:
    return float(sum((a - b) ** 2 for a, b in zip(_parts(one), _parts(other), strict=True)) ** 0.5)


def _unlike(taken: Iterable[str], wish: str | None) -> str:
    def room(paint: str) -> float:
        return min((gap(paint, other) for other in taken), default=LEAST_GAP)

    if wish is None:
        return max((PAINTS[name] for name in PAINTS if name not in _COLOURLESS), key=room)
    near = [wish, _shaded(wish, 0), _shaded(wish, 255)]
    near += sorted(PAINTS.values(), key=lambda paint: gap(paint, wish))
    return next((paint for paint in near if room(paint) >= LEAST_GAP), max(near, key=room))


def _wish(name: str) -> str | None:
    words = re.findall(r"[a-z]+", name.lower())
    # In "navy blue" and "lime green" the first word says more.
    paint = next((_NAMED[word] for word in words if word in _NAMED), None)
    shade = next((_SHADES[word] for word in words if word in _SHADES), None)
    return paint if paint is None or shade is None else _shaded(paint, shade)


def _shaded(paint: str, towards: int) -> str:
    return "#" + "".join(f"{round(part * 0.62 + towards * 0.38):02X}" for part in _parts(paint))


def _parts(paint: str) -> bytes:
    return bytes.fromhex(paint[1:])
