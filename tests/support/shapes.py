"""The screens that the app is made for, and what must hold on each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    name: str
    width: int
    height: int
    scheme: str = "light"
    vision: str = "none"


SHAPES = {
    shape.name: shape
    for shape in (
        Shape("tiny", 320, 480),
        Shape("small", 360, 560, "dark"),
        Shape("tall", 412, 800),
        Shape("sideways", 740, 320),
        Shape("tablet", 820, 1100, "dark"),
        Shape("laptop", 1280, 720),
        Shape("television", 1920, 1080, "dark"),
        Shape("deuteranopia", 360, 560, vision="deuteranopia"),
        Shape("protanopia", 360, 560, "dark", vision="protanopia"),
    )
}

_CONTROLS = """() => [...document.querySelectorAll(
    'flt-semantics[role=button], flt-semantics[flt-tappable], flt-semantics :is(input, textarea)'
)].map(node => {
    const box = node.getBoundingClientRect();
    const list = node.parentElement.getBoundingClientRect();
    const isAtAnEdge = box.top < list.top + 1 || box.bottom > list.bottom - 1;
    return {
        name: (node.ariaLabel || node.textContent).trim(),
        isOff: node.ariaDisabled === 'true' || node.disabled,
        isNews: box.width > innerWidth * 0.6 && Math.round(box.height) === 32,
        takesFocus: node.tabIndex >= 0,
        isScrolledOut: isAtAnEdge && list.height < innerHeight - 1,
        ...box.toJSON(),
    };
})"""


def faults(phone):
    """Each control has a name, takes the keyboard, is big enough to tap and can be reached."""
    # Flutter's elements follow what it has drawn by a frame or so.
    for _ in range(20):
        if not (found := _faults_now(phone)):
            break
        phone.frames()
    return found


def _faults_now(phone):
    size, found = phone.page.viewport_size, []
    controls = phone.page.evaluate(_CONTROLS)
    assert controls
    for control in controls:
        is_whole = not (control["isOff"] or control["isScrolledOut"])
        # The line of news gives way to the sheet on a small screen. Menu has its Log too.
        least = 31.5 if control["isNews"] else 43.5
        checks = {
            "has no name": not control["name"],
            "takes no keyboard": not (control["takesFocus"] or control["isOff"]),
            "is too small": is_whole and min(control["width"], control["height"]) < least,
            "is off the side": control["left"] < -0.5 or control["right"] > size["width"] + 0.5,
            "is off the foot": is_whole and control["bottom"] > size["height"] + 0.5,
        }
        box = f"{control['width']:.0f}x{control['height']:.0f}"
        found += [f"{control['name'][:40]!r} ({box}) {what}" for what in checks if checks[what]]
    return found
