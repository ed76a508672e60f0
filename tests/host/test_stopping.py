"""The real host process as it stops, and as a second one starts."""

import os
import re
import signal
import sys

import aiohttp
import pytest

from companion.host.data_folder import claimed
from tests.support.host import HostProcess, run_command
from tests.support.wire import entry, hear, join, stall_a_download

needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


def test_a_second_host_on_one_data_folder_is_refused_until_the_first_has_gone(tmp_path):
    second = HostProcess(tmp_path)
    options = "--host", "127.0.0.1", "--port", second.port, "--data-dir", tmp_path, "--no-browser"
    with HostProcess(tmp_path):
        done = run_command(*options, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"companion: another host is using .*--data-dir\n", done.stderr)
    # The first was killed, so it had no chance to tidy up.
    with second:
        assert "is running" in second.greeting


def test_a_second_desktop_app_on_one_data_folder_is_refused(tmp_path):
    options = "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path, "--no-browser"
    with claimed(tmp_path / "desktop", "desktop app"):
        done = run_command("desktop", *options, timeout=60)
    assert done.returncode == 1 and "another desktop app is using" in done.stderr


@needs_signals
@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
async def test_a_host_that_is_stopped_saves_every_table_and_waits_for_no_download(name, tmp_path):
    with HostProcess(tmp_path) as host:
        async with aiohttp.ClientSession() as session:
            sockets = [(await join(session, host, f"{number:022}"))[0] for number in range(40)]
            with await stall_a_download(session, host.port):
                for socket in sockets:
                    await socket.send_json({"type": "entries", "entries": [entry(1)]})
                    await socket.send_json({"type": "ping", "sent": 0})
                for socket in sockets:
                    await hear(socket, "pong")
                # A closing terminal signals twice: once itself, and once through its shell.
                for _ in range(2):
                    host.process.send_signal(getattr(signal, name))
                    await sockets.pop().receive()
                assert host.process.wait(30) == 0
    assert [entry(1)["id"] in text for text in host.files()] == [True] * 40


@needs_signals
async def test_a_host_under_nohup_outlives_its_terminal(tmp_path):
    with HostProcess(tmp_path, ["nohup", sys.executable, "-m", "companion"]) as host:
        host.process.send_signal(signal.SIGHUP)
        async with aiohttp.ClientSession() as session:
            socket, _ = await join(session, host, "T" * 22)
            for count in range(1, 6):
                await socket.send_json({"type": "entries", "entries": [entry(count)]})
                await hear(socket, "confirmed")
        assert host.process.poll() is None
