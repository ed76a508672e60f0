"""Finds the messages in the source, each with a note for the translator."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages import Catalog

TOP = Path(__file__).parents[1]
_NOTE = re.compile(r"\s*# Translators: (.*)")
_LITERALS = {"tr": 1, "trc": 2, "trn": 2, "Phrase": 1}
"""How many of each call's first arguments must be written out."""


class Found(NamedTuple):
    id: str | tuple[str, str]
    context: str | None
    notes: list[str]


def places(message: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def template() -> Catalog:
    catalogue = Catalog()
    for path in sorted((TOP / "companion").rglob("*.py")):
        name = path.relative_to(TOP).as_posix()
        for id, context, notes in messages_in(path.read_text(encoding="utf-8"), name):
            known = catalogue.get(id, context)
            if known and known.id != id:
                raise ValueError(f"{name}: {id!r} is elsewhere {known.id!r}")
            catalogue.add(id, None, [(name, None)], auto_comments=notes, context=context)
    return catalogue


def messages_in(source: str, name: str) -> Iterator[Found]:
    """Babel's own reader would pass over a message that is an f-string or a variable."""
    tree, lines = ast.parse(source), source.splitlines()
    about = (ast.get_docstring(tree) or "").partition("\n")[0]
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", "")
        if function not in _LITERALS:
            continue
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        written = call.args[: _LITERALS[function]]
        if function == "Phrase":
            written = [*filter(None, [*call.args[1:], given.pop("context", None)]), *written]
        texts = [each.value for each in written if isinstance(each, ast.Constant)]
        if len(texts) < len(written):
            if name == "companion/words.py":
                continue
            raise ValueError(f"{name}:{call.lineno}: a message must be written out in its call")
        if function == "trn":
            given["count"] = call.args[2]
        wanted = places(texts[-1]) | (places(texts[0]) if function == "trn" else set())
        if function != "Phrase" and None not in given and wanted - given.keys():
            raise ValueError(f"{name}:{call.lineno}: nothing fills {wanted - given.keys()}")
        above = map(_NOTE.match, lines[max(0, call.lineno - 2) : call.args[0].lineno])
        notes = [found[1] for found in above if found] or [f"From: {about}"]
        fills = {place: ast.unparse(given[place]) for place in sorted(wanted & given.keys())}
        notes += [f"{{{place}}} is {fill[:48]}" for place, fill in fills.items() if fill != place]
        if function == "trn":
            yield Found((texts[0], texts[1]), None, notes)
        else:
            yield Found(texts[-1], texts[0] if len(texts) > 1 else None, notes)
