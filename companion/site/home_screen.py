"""What a browser needs to put the app on a home screen: its manifest and icons."""

import base64
import json

from companion.settings import SETTINGS


def icon_png(svg: bytes, size: int, *, inset: float | None = None) -> bytes:
    """With `inset`, a share of each side, the brand's colour fills the square around it."""
    from resvg_py import svg_to_bytes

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


def icons(svg: bytes) -> dict[str, bytes]:
    return {
        "icon-192.png": icon_png(svg, 192),
        "icon-512.png": icon_png(svg, 512),
        # Android cuts this to its own shape, and iOS rounds the corners itself.
        "icon-maskable.png": icon_png(svg, 512, inset=0.1),
        "icon-apple.png": icon_png(svg, 180, inset=0),
    }


def manifest(app: str) -> bytes:
    listed = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]
    fields = {
        "name": SETTINGS.name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": SETTINGS.brand,
        "background_color": SETTINGS.light_page,
        "icons": [
            {"src": f"{app}/icon-{name}.png", "sizes": f"{n}x{n}", "purpose": purpose}
            for name, n, purpose in listed
        ],
    }
    return json.dumps(fields, indent=1).encode()
