"""What a screen reader, or a camera, gets from a tree of Flet controls."""

import re
from typing import NamedTuple

import flet as ft
import zxingcpp
from flet.components.component import Component
from PIL import Image, ImageDraw


class Node(NamedTuple):
    role: str
    """One of "button", "field" and "text"."""
    name: str
    control: ft.BaseControl
    is_enabled: bool = True


def children(control):
    if isinstance(control, Component):
        slots = [control._b]
    else:
        slots = [getattr(control, "content", None), getattr(control, "controls", None)]
    for slot in slots:
        for child in slot if isinstance(slot, list) else [slot]:
            if isinstance(child, ft.BaseControl) and getattr(child, "visible", True):
                yield child


def walk(control):
    """Every control that is drawn, whether or not it is read out."""
    yield control
    for child in children(control):
        yield from walk(child)


def read(control):
    """The nodes under a control, in reading order."""
    if isinstance(control, ft.Text):
        name = control.semantics_label or control.value
        return [Node("text", name, control)] if name else []
    if isinstance(control, ft.TextField):
        return [Node("field", control.label or "", control, not control.disabled)]
    if isinstance(control, ft.Image | ft.Icon):
        is_read = control.semantics_label and not getattr(control, "exclude_from_semantics", False)
        return [Node("text", control.semantics_label, control)] if is_read else []
    is_semantics = isinstance(control, ft.Semantics)
    nodes = [Node("text", control.label, control)] if is_semantics and control.label else []
    if not (is_semantics and control.exclude_semantics):
        nodes += [node for child in children(control) for node in read(child)]
    if getattr(control, "on_click", None) or (is_semantics and control.button):
        # A button takes its name from the texts inside it.
        name = " ".join(node.name for node in nodes if node.role == "text")
        others = [node for node in nodes if node.role != "text"]
        return [Node("button", name, control, not control.disabled), *others]
    return nodes


def paint_qr(svg, zoom):
    size = int(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    picture = Image.new("L", (size, size), "white")
    pen = ImageDraw.Draw(picture)
    for run in re.findall(r"M(\d+) (\d+)h(\d+)", svg):
        x, y, length = map(int, run)
        pen.line((x, y, x + length - 1, y), "black")
    return picture.resize((size * zoom, size * zoom), Image.NEAREST)


def read_qr(svg):
    """As an independent reader decodes it."""
    (code,) = zxingcpp.read_barcodes(paint_qr(svg, 4), formats=zxingcpp.BarcodeFormat.QRCode)
    return code.text
