"""The package as someone else would install it, away from this checkout."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.host import TOP, HostProcess


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


def installed(folder, source):
    """The `companion` command of a new environment, which borrows only the dependencies."""
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": str(folder), "platbase": str(folder)})
    scripts = Path(paths["scripts"])
    python = scripts / ("python.exe" if os.name == "nt" else "python")
    (Path(paths["purelib"]) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"
    pip(python, "install", *options, source)
    found = subprocess.check_output([python, "-c", "import companion as c; print(c)"], cwd=folder)
    assert folder.name in found.decode()
    return scripts / "companion"


def wheel(folder):
    options = "--no-deps", "--no-index", "--no-build-isolation"
    pip(sys.executable, "wheel", *options, "--wheel-dir", folder, TOP)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{TOP.as_uri()}"


@pytest.mark.parametrize("source", [wheel, pytest.param(git_url, marks=pytest.mark.thorough)])
def test_an_installed_copy_serves_a_working_app(source, tmp_path, new_phone):
    if source is git_url and not (TOP / ".git").exists() and not os.environ.get("CI"):
        pytest.skip("this copy is not a git clone")
    command = installed(tmp_path / "elsewhere", source(tmp_path))
    with HostProcess(tmp_path / "data", command=[command], cwd=tmp_path) as host:
        phone = new_phone().open(host.url)
        # These screens draw the art, which fails if an asset is missing.
        phone.tap("New table", "Shady Pets").sees("Dog colour: red").tap("Open the table")
        assert phone.scan().startswith(host.url)
