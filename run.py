"""Sets everything up in .venv, then runs the app or its tests. It needs only Python 3.11.

python run.py [ARGUMENTS]         the `companion` command
python run.py test [ARGUMENTS]    pytest
python run.py check               ruff and mypy
"""

from __future__ import annotations

import os
import subprocess
import sys
import venv
from pathlib import Path

TOP = Path(__file__).resolve().parent
VENV = TOP / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def has_venv() -> bool:
    """Whichever Python made it, so long as that is still there, is new enough and has pip."""
    try:
        asked = subprocess.run([str(PYTHON), "-c", "import pip, tomllib"], capture_output=True)
    except OSError:
        return False
    return asked.returncode == 0


def install(target: str) -> None:
    """Does nothing if this checkout was already installed from this pyproject.toml."""
    stamp = VENV / f"installed {target}"
    wanted = os.fsencode(TOP) + (TOP / "pyproject.toml").read_bytes()
    is_usable = has_venv()
    if is_usable and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up. This takes a minute, the first time only.", file=sys.stderr, flush=True)
    try:
        if not is_usable:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python can't make a virtual environment. Install python3-venv.")
    if python("-m", "pip", "install", "--quiet", "--editable", target, cwd=TOP):
        sys.exit("The set-up failed: see above. It needs the internet the first time.")
    stamp.write_bytes(wanted)


def python(*arguments: str, cwd: Path | None = None) -> int:
    process = subprocess.Popen([str(PYTHON), *arguments], cwd=cwd)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # The child got Ctrl+C too, and may be saving.


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install(".[test]")
        two_at_a_time = "--numprocesses", "2", "--dist", "worksteal"
        return python("-m", "pytest", *two_at_a_time, *arguments[1:], cwd=TOP)
    if arguments == ["check"]:
        install(".[test]")
        checks = ["ruff check .", "ruff format --check .", "mypy"]
        return max(python("-m", *check.split(), cwd=TOP) for check in checks)
    install(".[desktop]" if "desktop" in arguments else ".")
    if os.name != "nt":
        # The app takes this process's place, so that a signal sent to it reaches the app.
        os.execv(PYTHON, [str(PYTHON), "-m", "companion", *arguments])
    return python("-m", "companion", *arguments)


if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        found = sys.version.split()[0]
        sys.exit(f"Table Companion needs Python 3.11 or newer, from python.org. This is {found}.")
    sys.exit(main(sys.argv[1:]))
