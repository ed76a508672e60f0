"""What one end of a WebRTC link must know of the other, and the SDP that browsers say it in."""

import re
from ipaddress import ip_address
from typing import NamedTuple

HIDDEN_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local")
"""A browser that may not use the camera gives this in place of its address."""
MAX_PLACES = 3

_CANDIDATE = re.compile(r"^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host", re.I | re.M)
_TOP_PRIORITY = 2_122_260_223


class Place(NamedTuple):
    address: str
    port: int


class Endpoint(NamedTuple):
    """One connection that is waiting: its ICE username and password, and where it listens."""

    user: str
    password: str
    places: tuple[Place, ...]


def read_sdp(sdp: str) -> tuple[bytes, Endpoint]:
    """The fingerprint of the browser's certificate, and its endpoint."""

    def attribute(name: str) -> str:
        if match := re.search(rf"^a={name}(\S+)", sdp, re.M):
            return match[1]
        raise OSError(f"the browser gave no {name}")

    found = (Place(address, int(port)) for address, port in _CANDIDATE.findall(sdp))
    # IPv4 first: a phone may have several IPv6 addresses, and a code has room for few.
    places = sorted(filter(_is_usable, found), key=lambda place: ":" in place.address)
    fingerprint = bytes.fromhex(attribute("fingerprint:sha-256 ").replace(":", ""))
    user, password = attribute("ice-ufrag:"), attribute("ice-pwd:")
    return fingerprint, Endpoint(user, password, tuple(places[:MAX_PLACES]))


def write_sdp(fingerprint: bytes, endpoint: Endpoint, *, is_offer: bool) -> str:
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        "a=sctp-port:5000",
        f"a=ice-ufrag:{endpoint.user}",
        f"a=ice-pwd:{endpoint.password}",
        f"a=fingerprint:sha-256 {fingerprint.hex(':').upper()}",
        # Several phones answer one offer. Each must wait to be chosen before it starts DTLS.
        f"a=setup:{'active' if is_offer else 'passive'}",
        *(
            f"a=candidate:{number} 1 udp {_TOP_PRIORITY - 256 * number} {address} {port} typ host"
            for number, (address, port) in enumerate(endpoint.places)
        ),
    ]
    return "".join(f"{line}\r\n" for line in lines)


def _is_usable(place: Place) -> bool:
    try:
        ip_address(place.address)
    except ValueError:
        return bool(HIDDEN_NAME.fullmatch(place.address))
    return "%" not in place.address
