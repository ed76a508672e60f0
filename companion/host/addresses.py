"""Which of this machine's addresses a phone is likely to reach. Nothing is contacted."""

import ipaddress
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

import psutil

_WIFI = re.compile(r"wl|wi-?fi|wireless|ap\d|en0$", re.IGNORECASE)
_WIRED = re.compile(r"en|eth", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|veth|virbr|vmnet|vboxnet|cni|lx[cd]|ipsec|awdl|llw|bridge)"
    r"|vpn|docker|podman|tailscale|wireguard|zerotier|nordlynx|virtual|vmware|hyper-v|wsl",
    re.IGNORECASE,
)
_CARRIER_NAT = ipaddress.ip_network("100.64.0.0/10")
EVERYWHERE = ("0.0.0.0", "::", "")


@dataclass(frozen=True)
class Address:
    interface: str
    ip: str


def machine_addresses() -> list[Address]:
    states = psutil.net_if_stats()
    return [
        Address(name, found.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name not in states or states[name].isup
        for found in addresses
        if found.family == socket.AF_INET
    ]


def best_first(addresses: Iterable[Address]) -> list[Address]:
    """Wi-Fi, then wired, then the rest, with VPNs and containers last. Loopback is left out."""

    def rank(address: Address) -> tuple[bool, ...]:
        ip, name = ipaddress.ip_address(address.ip), address.interface
        is_virtual = bool(_VIRTUAL.search(name)) or ip in _CARRIER_NAT
        is_wifi, is_wired = bool(_WIFI.match(name)), bool(_WIRED.match(name))
        return ip.is_link_local, is_virtual, not is_wifi, not is_wired, not ip.is_private

    return sorted((a for a in addresses if not ipaddress.ip_address(a.ip).is_loopback), key=rank)


def site_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def join_urls(host: str, port: int) -> list[str]:
    """Where phones can find a host that listens on `host`, the likeliest first."""
    if host not in EVERYWHERE:
        return [site_url(host, port)]
    found = [site_url(address.ip, port) for address in best_first(machine_addresses())]
    return found or [site_url("localhost", port)]


def read_url(text: str) -> str:
    """The site's address from `--url`."""
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        is_sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or url.query or url.fragment or re.search(r"\s", text) or len(text) > 200:
        raise ValueError(f"--url must look like http://192.168.1.20:8737, not {text[:80]!r}")
    return f"{url.scheme}://{url.netloc}{url.path.rstrip('/')}/"
