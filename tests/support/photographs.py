"""What a camera might get of a screen with a code on it."""

import io

import zxingcpp
from PIL import Image, ImageFilter

FRAME = (1280, 720)


def photograph(picture, share=1 / 3, degrees=12, blur=1.0):
    """A JPEG of a screen: tilted, blurred, and with its code a `share` of the frame's height."""
    (code,) = zxingcpp.read_barcodes(picture, zxingcpp.QRCode)
    zoom = FRAME[1] * share / (code.position.top_right.x - code.position.top_left.x)
    width, height = picture.size
    # The top of the screen leans away.
    lean = width * 0.06
    corners = (-lean, 0, 0, height, width, height, width + lean, 0)
    screen = picture.convert("RGBA").transform(picture.size, Image.QUAD, corners, Image.BICUBIC)
    screen = screen.resize((round(width * zoom), round(height * zoom)), Image.LANCZOS)
    screen = screen.rotate(degrees, Image.BICUBIC, expand=True)
    frame = Image.new("RGB", FRAME, "#6b4a2f")
    frame.paste(screen, [(FRAME[n] - screen.size[n]) // 2 for n in (0, 1)], screen)
    frame.filter(ImageFilter.GaussianBlur(blur)).save(file := io.BytesIO(), "JPEG", quality=80)
    return file.getvalue()
