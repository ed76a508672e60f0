"""Every screen, and every part of one, as the source declares them."""

import ast

from tests.support.host import TOP


def components_in_the_source():
    """The path from the project's top, and the name, of each."""
    for path in sorted((TOP / "companion").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "@" in source else ():
            for decorator in getattr(node, "decorator_list", []):
                if ast.unparse(decorator).rpartition(".")[2] in ("component", "steady"):
                    yield path.relative_to(TOP), node.name
