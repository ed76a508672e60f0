"""Draws the home screen's icons from assets/art/icon.svg: `python -m docs.icons`."""

import base64

from resvg_py import svg_to_bytes

from companion.settings import SETTINGS, home


def icon_png(size: int, *, inset: float | None = None) -> bytes:
    """With `inset`, a share of each side, the brand's colour fills the square around it."""
    svg = (home() / "assets/art/icon.svg").read_bytes()
    drawing = svg.decode()
    if inset is not None:
        drawing = (
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
            f'<rect width="100" height="100" fill="{SETTINGS.brand}"/>'
            f'<image x="{inset:.0%}" y="{inset:.0%}" width="{1 - 2 * inset:.0%}"'
            f' height="{1 - 2 * inset:.0%}"'
            f' href="data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"/></svg>'
        )
    return svg_to_bytes(drawing, width=size, height=size, skip_system_fonts=True)


def icons() -> dict[str, bytes]:
    return {
        "icon-192.png": icon_png(192),
        "icon-512.png": icon_png(512),
        # Android cuts this to its own shape, and iOS rounds the corners itself.
        "icon-maskable.png": icon_png(512, inset=0.1),
        "icon-apple.png": icon_png(180, inset=0),
    }


if __name__ == "__main__":
    for name, picture in icons().items():
        (home() / "assets/home_screen" / name).write_bytes(picture)
