"""The host under load on loopback, beside a bare WebSocket relay that parses and stores nothing.

python -m benchmarks.relay [TABLES] [SECONDS]
"""

import asyncio
import gc
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from statistics import median, quantiles

import aiohttp
import psutil
from aiohttp import web

from companion.host.client_socket import READ_SIZE
from companion.sync.connection import PING_EVERY, TICK_SECONDS
from tests.support.host import HostProcess, free_port
from tests.support.wire import entry, hello

PHONES = 5
ALREADY_THERE = 100
"""Each table is in the middle of a game, so that saving it costs what it would then."""
RUNS = 3


def bare_relay(port: int) -> None:
    tables = defaultdict(list)

    async def relay(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        peers = tables[(await socket.receive_json())["table"]]
        peers.append(socket)
        await socket.send_str('{"type":"welcome"}')
        async for message in socket:
            is_ping = message.data.startswith('{"type": "ping"')
            for peer in peers:
                if (peer is socket) == is_ping:
                    await peer.send_str(message.data)
        peers.remove(socket)
        return socket

    app = web.Application()
    app.add_routes([web.get("/relay", relay)])
    web.run_app(app, host="127.0.0.1", port=port, print=lambda _: print("ready", flush=True))


async def load(url: str, run: int, tables: int, seconds: int) -> list[float]:
    """Each delay from an entry to another phone, in milliseconds."""
    delays, tasks, rng = [], [], random.Random(run)

    async def listen(socket):
        async for message in socket:
            now = time.perf_counter()
            if '"stamp"' in message.data:
                delays.extend(now - e["body"]["stamp"] for e in json.loads(message.data)["entries"])

    async def ping(socket):
        await asyncio.sleep(rng.random())
        while True:
            await socket.send_json({"type": "ping", "sent": 0})
            await asyncio.sleep(PING_EVERY + TICK_SECONDS / 2)

    async def play(sockets):
        await asyncio.sleep(rng.random())
        for count in range(ALREADY_THERE + 1, ALREADY_THERE + 1 + seconds):
            new = entry(count, stamp=time.perf_counter())
            await rng.choice(sockets).send_json({"type": "entries", "entries": [new]})
            await asyncio.sleep(1)

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        seated = []
        for table in range(tables):
            seated.append([await session.ws_connect(url) for _ in range(PHONES)])
            for phone, socket in enumerate(seated[-1]):
                await socket.send_json(hello(f"{run:02}{table:020}", f"device{phone:02}"))
                await socket.receive()
                tasks += [asyncio.create_task(job(socket)) for job in (listen, ping)]
            old = [entry(count + 1) for count in range(ALREADY_THERE)]
            await seated[-1][0].send_json({"type": "entries", "entries": old})
        await asyncio.sleep(3)
        # The load's own pauses are not the host's.
        gc.disable()
        await asyncio.gather(*map(play, seated))
        await asyncio.sleep(2)
        gc.enable()
        for task in tasks:
            task.cancel()
    assert len(delays) == tables * seconds * (PHONES - 1), "an entry was lost"
    return [delay * 1000 for delay in delays]


def main(tables: int = 200, seconds: int = 20) -> None:
    port, p95, memory = free_port(), defaultdict(list), 0
    command = [sys.executable, "-m", "benchmarks.relay", "bare", str(port)]
    bare = subprocess.Popen(command, stdout=subprocess.PIPE)
    try:
        bare.stdout.readline()
        for run in range(RUNS):
            with tempfile.TemporaryDirectory() as data, HostProcess(data) as host:
                for name, url in (
                    ("host", host.relay_url),
                    ("bare", f"ws://127.0.0.1:{port}/relay"),
                ):
                    delays = asyncio.run(load(url, run, tables, seconds))
                    p95[name].append(quantiles(delays, n=20)[-1])
                    memory = max(memory, psutil.Process(host.process.pid).memory_info().rss)
                # A host that is told to stop saves what it has not saved yet.
                host.process.terminate()
                host.process.wait()
                assert host.on_disk().count('"stamp"') == tables * seconds, "an entry is not saved"
    finally:
        bare.kill()
    for name, found in p95.items():
        print(f"{name}: 95th percentile {median(found):.2f} ms, of", [round(ms, 2) for ms in found])
    print(f"Ratio {median(p95['host']) / median(p95['bare']):.2f}. Nothing lost.")
    print(f"The host's memory: {memory / 1e6:.0f} MB")


if __name__ == "__main__":
    # The load and the bare relay read as the host does, or page faults would slow them at random.
    asyncio.selector_events._SelectorSocketTransport.max_size = READ_SIZE
    if sys.argv[1:2] == ["bare"]:
        bare_relay(int(sys.argv[2]))
    else:
        main(*map(int, sys.argv[1:]))
