"""The manifest with which a browser puts the app on a home screen."""

import json

from companion.settings import SETTINGS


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
