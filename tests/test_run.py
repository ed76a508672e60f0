"""run.py, as a copy in a folder of its own, so that it sets nothing up."""

import ast
import os
import runpy
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support.host import TOP


@pytest.fixture
def script(tmp_path):
    shutil.copy(TOP / "pyproject.toml", tmp_path)
    return shutil.copy(TOP / "run.py", tmp_path)


def test_an_old_python_gets_as_far_as_being_told_so(script):
    ast.parse((TOP / "run.py").read_bytes(), feature_version=(3, 8))
    # Python 3.9 has no tomllib, and fails on an annotation such as `Path | None` if it runs it.
    as_old = (
        "import runpy, sys; sys.hexversion = 0x030906F0; sys.modules['tomllib'] = None\n"
        f"runpy.run_path({script!r}, run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", as_old], capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("Table Companion needs Python 3.11")
    assert runpy.run_path(script)["python"].__annotations__["cwd"] == "Path | None"


def test_a_failed_install_says_so(script, monkeypatch):
    install = runpy.run_path(script)["install"]
    monkeypatch.setitem(install.__globals__, "python", lambda *_, **__: 1)
    monkeypatch.setattr("venv.create", lambda folder, **_: folder.mkdir())
    with pytest.raises(SystemExit, match="The set-up failed"):
        install(".")


@pytest.mark.skipif(os.name == "nt", reason="its Pythons are links and shell scripts")
@pytest.mark.parametrize("other", ["gone", "too old", "working"])
def test_a_venv_that_another_python_made_is_used_or_made_anew(script, other, monkeypatch):
    names = runpy.run_path(script)["install"].__globals__
    folder, python, create = names["VENV"], names["PYTHON"], venv.create
    python.parent.mkdir(parents=True)
    python.symlink_to(elsewhere := folder.with_name("another-python"))
    if other != "gone":
        elsewhere.write_text(f"#!/bin/sh\nexit {int(other == 'too old')}\n")
        elsewhere.chmod(0o755)
    (folder / "pyvenv.cfg").write_text("version = 3.99.0\n")
    # Installing pip takes seconds, and anything else would need the internet.
    monkeypatch.setattr("venv.create", lambda at, **how: create(at, **how | {"with_pip": False}))
    monkeypatch.setitem(names, "python", lambda *_, **__: subprocess.call([python, "-c", ""]))
    names["install"](".")
    is_kept = "3.99" in (folder / "pyvenv.cfg").read_text(), python.resolve() == elsewhere
    assert is_kept == (other == "working",) * 2
