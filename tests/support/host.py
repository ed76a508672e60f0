"""The real `companion` command, as a process on loopback."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).parents[2]
NAME = "table.test"
"""The browser maps it to loopback. Unlike localhost it is an insecure origin, as a LAN one is."""

# No test asks this machine's desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class HostProcess:
    def __init__(
        self, data_dir, command=(sys.executable, "-m", "companion"), cwd=TOP, address=None
    ):
        """`address` is for a host in a network namespace."""
        self.address = address or "127.0.0.1"
        self.data_dir, self.command, self.cwd = Path(data_dir), command, cwd
        self.port = free_port()
        self.url = f"http://{address or NAME}:{self.port}/"
        self.local_url = f"http://localhost:{self.port}/"
        self.relay_url = f"ws://127.0.0.1:{self.port}/relay"
        self.process = None

    def start(self):
        options = ["--host", self.address, "--port", str(self.port), "--url", self.url]
        self.process = subprocess.Popen(
            [*self.command, *options, "--data-dir", str(self.data_dir), "--no-browser"],
            cwd=self.cwd,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        )
        self.greeting = ""
        return self.wait_for("On a phone")

    def wait_for(self, words):
        while words not in self.greeting:
            line = self.process.stdout.readline()
            assert line, "the host stopped before it was ready"
            self.greeting += line
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def wipe(self):
        shutil.rmtree(self.data_dir)

    def files(self):
        return [path.read_text() for path in self.data_dir.rglob("*.json")]

    def on_disk(self):
        return "\n".join(path.read_text() for path in self.data_dir.rglob("*") if path.is_file())

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


def run_command(*arguments, timeout=300, **environment):
    return subprocess.run(
        [sys.executable, "-m", "companion", *map(str, arguments)],
        cwd=TOP,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=timeout,
    )
