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
Function = ast.FunctionDef | ast.AsyncFunctionDef


def byte_code(path: str, source: bytes) -> bytes:
    if path.split("/")[0].removesuffix(".py") in sys.stdlib_module_names:
        code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    else:
        code = compile(slimmed(ast.parse(source, path)), path, "exec", dont_inherit=True)
    return HEADER + marshal.dumps(code)


def slimmed(node: ast.Module | ast.ClassDef | Function) -> ast.AST:
    """Without what only a reader needs: docstrings, and the types of functions."""
    # Shortened or added, never removed: a dataclass with no docstring makes its own, slowly.
    if ast.get_docstring(node, clean=False) is not None:
        node.body[0].value.value = "."
    elif isinstance(node, ast.ClassDef) and node.decorator_list:
        docstring = ast.copy_location(ast.Expr(ast.Constant(".")), node)
        node.body.insert(0, ast.fix_missing_locations(docstring))
    if isinstance(node, Function) and not reads_types(node):
        node.returns = None
        for part in ast.iter_child_nodes(node.args):
            if isinstance(part, ast.arg):
                part.annotation = None
    for child in node.body:
        if isinstance(child, ast.ClassDef | Function):
            slimmed(child)
    return node


def reads_types(function: Function) -> bool:
    """`functools.singledispatch` registers a function by its annotation."""
    return any(getattr(each, "attr", "") == "register" for each in function.decorator_list)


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
