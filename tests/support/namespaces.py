"""A Wi-Fi with no way out: a bridge, and a network namespace on it for each phone."""

import ctypes
import os
import secrets
import shutil
import socket
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest

SUBNET = ip_network("10.77.0.0/24")
_CLONE_NEWNET, _EVERY_PROTOCOL = 0x40000000, 3
_DESTINATIONS = {b"\x08\x00": slice(30, 34), b"\x86\xdd": slice(38, 54)}


def _ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True)


@contextmanager
def inside(namespace):
    """The sockets and processes that this thread makes meanwhile belong to the namespace."""

    def enter(file):
        if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), _CLONE_NEWNET):
            raise OSError(ctypes.get_errno(), "setns failed")

    with (
        Path("/proc/thread-self/ns/net").open() as home,
        Path(f"/run/netns/{namespace}").open() as away,
    ):
        enter(away)
        try:
            yield
        finally:
            enter(home)


class Wifi(ExitStack):
    """Each phone's default route leads to the bridge, which sees what is sent and drops it."""

    def __init__(self):
        super().__init__()
        self.destinations = set()
        self._router, self._count = f"companion-{secrets.token_hex(3)}", 0

    def __enter__(self):
        try:
            self._add_namespace(self._router)
        except (OSError, subprocess.CalledProcessError):
            why = "network namespaces need Linux, root and iproute2"
            (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
        _ip(f"-n {self._router} link add name air type bridge mcast_snooping 0")
        _ip(f"-n {self._router} address add {SUBNET[1]}/24 dev air")
        _ip(f"-n {self._router} link set dev air up")
        with inside(self._router):
            tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(_EVERY_PROTOCOL))
        tap.settimeout(0.2)
        is_over = threading.Event()
        listening = threading.Thread(target=self._listen, args=[tap, is_over])
        listening.start()
        self.callback(listening.join)
        self.callback(is_over.set)
        return self

    def join(self):
        """A new namespace on the bridge. Returns its name."""
        self._count += 1
        name, port = f"{self._router}-{self._count}", f"port{self._count}"
        self._add_namespace(name)
        _ip(f"-n {self._router} link add name {port} type veth peer name wlan0 netns {name}")
        _ip(f"-n {self._router} link set dev {port} master air up")
        _ip(f"-n {name} address add {self.newest_address}/24 dev wlan0")
        _ip(f"-n {name} link set dev wlan0 up")
        _ip(f"-n {name} link set dev lo up")
        _ip(f"-n {name} route add default via {SUBNET[1]}")
        return name

    @property
    def newest_address(self):
        return str(SUBNET[1 + self._count])

    def keep_apart(self, is_on=True):
        """As guest Wi-Fi does."""
        for number in range(1, self._count + 1):
            state = "on" if is_on else "off"
            _ip(f"-n {self._router} link set dev port{number} type bridge_slave isolated {state}")

    @property
    def strays(self):
        """The destinations that a router would have passed on."""
        return {
            str(address)
            for address in self.destinations
            if not (address in SUBNET or address.is_link_local or _is_local_group(address))
        }

    def _add_namespace(self, name):
        _ip(f"netns add {name}")
        self.callback(_ip, f"netns delete {name}")

    def _listen(self, tap, is_over):
        with tap:
            while not is_over.is_set():
                try:
                    frame = tap.recv(64)
                except TimeoutError:
                    continue
                if where := _DESTINATIONS.get(frame[12:14]):
                    self.destinations.add(ip_address(frame[where]))


def _is_local_group(address):
    return address in ip_network("224.0.0.0/24" if address.version == 4 else "ff02::/16")


def launcher(namespace, program, folder):
    """A script that runs a program in the namespace."""
    script = folder / f"in-{namespace}"
    script.write_text(
        f'#!/bin/sh\nexec {shutil.which("ip")} netns exec {namespace} "{program}" "$@"\n'
    )
    script.chmod(0o755)
    return script
