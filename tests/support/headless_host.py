"""The real relay as a host in memory, and the sockets that phones open to it."""

import asyncio
from contextlib import suppress

from companion.relay.limits import Limits
from companion.relay.relay import Relay
from companion.sync.messages import HostInfo
from tests.support.headless_time import Program
from tests.support.host import NAME
from tests.support.network import MemoryShelf

BUILD = "app-headless"


class Host:
    """Answers at `url` and `local_url`. Any other address is a static site."""

    url, local_url = f"http://{NAME}:8000/", "http://localhost:8000/"

    def __init__(self, timeline):
        self.shelf, self.limits, self.build = MemoryShelf(), Limits(), BUILD
        self.program, self.sockets, self._timeline = None, [], timeline

    def start(self):
        self.program = Program(self._timeline)
        self.relay = Relay(self.shelf, self.limits, self.program.time_of_day, self._info)
        self.relay.pacer.is_hurried = True
        return self

    def kill(self):
        program, self.program, self.shelf = self.program, None, self.shelf.copy()
        for socket in self.sockets:
            socket.close()
        self.sockets.clear()
        program.kill()

    def wipe(self):
        assert self.program is None, "kill the host first"
        self.shelf = MemoryShelf()

    def files(self):
        return list(self.shelf.texts.values())

    def on_disk(self):
        return "\n".join(self.files())

    def accept(self, socket):
        if self.program is None:
            socket.close()
        else:
            self.sockets.append(socket)
            self.program.create_task(self._listen(socket, self.relay))

    async def _listen(self, socket, relay):
        client = relay.connect(socket)
        socket.open()
        with suppress(TimeoutError):
            while not socket.is_closed:
                async with asyncio.timeout(relay.limits.silence_seconds):
                    text = await socket.inbox.get()
                if text is None:
                    break
                await relay.receive(client, text)
        relay.disconnect(client)
        socket.close()

    def _info(self):
        return HostInfo([self.url], build=self.build)


class PhoneSocket:
    """Once its phone has been cut off, it carries nothing more, and neither end is told."""

    def __init__(self, phone, program, host, events):
        self._phone, self._program, self._events = phone, program, events
        self._host_program, self._far_end = host.program, _HostSocket(self)
        self._is_closed, self.is_dead = False, phone.is_cut_off
        if not self.is_dead:
            host.accept(self._far_end)

    def send(self, text):
        if not self._is_closed:
            self._phone.sent.append(text)
            self._carry(self._host_program, self._far_end.inbox.put_nowait, text)

    def close(self):
        if not self._is_closed:
            self._carry(self._host_program, self._far_end.inbox.put_nowait, None)
        self._is_closed = True

    def receive(self, event, *arguments):
        def arrive():
            if not self._is_closed:
                getattr(self._events, event)(*arguments)

        self._carry(self._program, arrive)

    def _carry(self, program, call, *arguments):
        if program and not self.is_dead:
            program.post(call, *arguments, after=self._phone.latency)


class _HostSocket:
    def __init__(self, far_end):
        self.inbox, self.is_closed, self._far_end = asyncio.Queue(), False, far_end

    def open(self):
        self._far_end.receive("opened")

    def send(self, text):
        if not self.is_closed:
            self._far_end.receive("heard", text)

    def close(self):
        if not self.is_closed:
            self._far_end.receive("closed")
        self.is_closed = True
