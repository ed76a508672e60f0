"""Turns a zip of Python source into a zip of byte code: `precompile.py SOURCES.zip RESULT.zip`.

Byte code suits one version of Python, so this runs on the browser's own: under Node, on a phone,
or on a host that happens to have the same.
"""

import ast
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER

# Flagged as never to be checked against its source, which is not sent.
HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)


def byte_code(path: str, source: bytes) -> bytes:
    tree = ast.parse(source, path)
    if path.startswith(("flet/", "companion/")):
        drop_docstrings(tree)
        return HEADER + marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=0))
    return HEADER + marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def drop_docstrings(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> None:
    if ast.get_docstring(node, clean=False) is not None:
        node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    if isinstance(node, ast.ClassDef):
        # A dataclass with no docstring makes its own, slowly.
        node.body.insert(0, ast.copy_location(ast.Expr(ast.Constant(node.name)), node))
        ast.fix_missing_locations(node.body[0])
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            drop_docstrings(child)


def precompile(sources: str, result: str) -> None:
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(result, "w") as made:
        for path in given.namelist():
            data = given.read(path)
            try:
                if path.endswith(".py"):
                    path, data = f"{path}c", byte_code(path, data)
            except SyntaxError:
                pass  # It stays as source, and importing it tells what is wrong.
            made.writestr(zipfile.ZipInfo(path), data)


if __name__ == "__main__" and sys.argv[1:]:
    precompile(*sys.argv[1:])
