"""A link as a QR code."""

import re
from functools import lru_cache
from itertools import groupby

import flet as ft

from companion.words import tr

_QUIET = 4


@lru_cache(maxsize=8)
def qr_svg(link: str) -> str:
    # Imported here because it is slow to load and most screens have no code.
    import qrcode
    from qrcode.constants import ERROR_CORRECT_L

    # Choosing the best of the eight masks takes most of the time, and a screen needs no help.
    code = qrcode.QRCode(error_correction=ERROR_CORRECT_L, border=_QUIET, mask_pattern=2)
    for segment in filter(None, re.split(r"([0-9]{40,})$", link)):
        code.add_data(segment, optimize=0)
    matrix = code.get_matrix()
    strokes = []
    for y, line in enumerate(matrix):
        x = 0
        for is_dark, run in groupby(line):
            length = len(list(run))
            if is_dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    size = len(matrix)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
        f'<rect width="{size}" height="{size}" rx="2" fill="#fff"/>'
        f'<path d="{"".join(strokes)}"/></svg>'
    )


def qr_code(link: str, size: float) -> ft.Control:
    return ft.Image(qr_svg(link), width=size, height=size, semantics_label=tr("QR code"))
