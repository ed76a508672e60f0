"""Talking to the real host's relay as a phone would."""

import json
import os
import random
import re
import time
from contextlib import suppress
from socket import SO_RCVBUF, SOL_SOCKET
from socket import socket as Socket

import aiohttp

from companion.sync.messages import PROTOCOL


def hello(table, device="device00"):
    return {"type": "hello", "protocol": PROTOCOL, "table": table, "device": device, "sent": 0}


def entry(count, writer="device000000", **body):
    body = {"kind": "exposed", "card": "dog-1", **body}
    return {"id": f"{writer}.{count}", "clock": count, "after": [], "round": 1, "body": body}


async def hear(socket, kind):
    while (message := json.loads(await socket.receive_str(timeout=30)))["type"] != kind:
        assert message["type"] != "refused", message
    return message


async def join(session, host, table, device="device00"):
    """Returns the socket, and the entries that the host had."""
    socket = await session.ws_connect(host.relay_url)
    await socket.send_json(hello(table, device))
    return socket, (await hear(socket, "welcome"))["entries"]


def ask_and_stall(port, path):
    """A socket that has asked for a file, and takes none of it."""
    stalled = Socket()
    stalled.setsockopt(SOL_SOCKET, SO_RCVBUF, 1024)
    stalled.settimeout(30)
    stalled.connect(("127.0.0.1", port))
    stalled.sendall(f"GET /{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    return stalled


async def stall_a_download(session, port):
    page = await (await session.get(f"http://127.0.0.1:{port}/")).text()
    stalled = ask_and_stall(port, re.search(r"engine-\w+/pyodide/pyodide.asm.wasm", page)[0])
    assert stalled.recv(12) == b"HTTP/1.1 200"
    return stalled


async def kill_while_writing(host, kills, seed=0):
    """Returns how many entries were confirmed, and how many kills cut a write off."""
    rng, cut_off = random.Random(seed), 0
    confirmed = {f"{number:022}": set() for number in range(4 + kills // 8)}
    counts = dict.fromkeys(confirmed, 0)
    # The extra start checks the last kill.
    for kill in range(kills + 1):
        host.start()
        try:
            async with aiohttp.ClientSession() as session:
                sockets = {}
                for table, ids in confirmed.items():
                    sockets[table], stored = await join(session, host, table)
                    assert ids <= {raw["id"] for raw in stored}
                for _ in range(rng.randint(2, 6)):
                    busy = rng.sample(sorted(sockets), 4)
                    for table in busy:
                        counts[table] += 1
                        batch = [entry(counts[table], padding="x" * 2000)]
                        await sockets[table].send_json({"type": "entries", "entries": batch})
                    confirmed[busy[0]].update((await hear(sockets[busy[0]], "confirmed"))["ids"])
                for table in busy:
                    counts[table] += 1
                    last = [entry(counts[table])]
                    await sockets[table].send_json({"type": "entries", "entries": last})
                deadline = time.monotonic() + 1
                while not _drafts(host) and time.monotonic() < deadline:
                    pass
                host.process.kill()
                host.process.wait()
                cut_off += kill < kills and bool(_drafts(host))
                for table, socket in sockets.items():
                    async for message in socket:
                        if message.type is aiohttp.WSMsgType.TEXT:
                            confirmed[table].update(message.json().get("ids", []))
        finally:
            host.kill()
        # Left for the host to cope with, but dated so that they are not counted again.
        for draft in host.data_dir.rglob("*.draft"):
            os.utime(draft, (0, 0))
    assert not list(host.data_dir.rglob("*.damaged-*"))
    return sum(map(len, confirmed.values())), cut_off


def _drafts(host):
    """The files that the host is in the middle of writing."""
    found = []
    for draft in (host.data_dir / "tables").glob("*.draft"):
        with suppress(FileNotFoundError):
            found += [draft] * (draft.stat().st_mtime > 1)
    return found
