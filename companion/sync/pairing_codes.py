"""The two codes that link two phones: the table's invitation, and the newcomer's reply.

A WebRTC offer can be used once, and several people scan a code at once. So an invitation holds
several numbered offers, a reply answers each of them, and the table's phone picks one that is free.
"""

import base64
import hashlib
import hmac
import re
from collections.abc import Iterator
from io import BytesIO
from ipaddress import ip_address
from typing import NamedTuple

from companion.sync.links import INVITATION, REPLY, Link, join_link, read_link, tidied
from companion.sync.sdp import HIDDEN_NAME, MAX_PLACES, Endpoint, Place
from companion.words import Phrase, tr

MAX_OFFERS = 5
QR_BITS = 2960
"""What a version 12 code holds."""

_FORMAT = 1
_MAX_DIGITS = 2000
_SEAL = 8
_IPV4, _IPV6, _HIDDEN = range(3)
_ICE_TEXT = re.compile(r"[A-Za-z0-9+/]{4,64}")
_DAMAGED = Phrase("That code can't be read. Was part of it cut off?")


class Caller(NamedTuple):
    """All that a code says: one phone, and its waiting connections by the offer's number."""

    device: str
    fingerprint: bytes
    endpoints: dict[int, Endpoint]


def write_invitation(site: str, table: str, caller: Caller) -> str:
    return _fitted(f"{join_link(site, table)}/{INVITATION}", caller, table.encode())


def write_reply(table: str, inviter: bytes, caller: Caller) -> str:
    """It names no site, so that a camera app can't open it over the table's running page."""
    return _fitted(REPLY, caller, table.encode() + inviter)


def is_reply(text: str) -> bool:
    return REPLY in tidied(text)


def read_invitation(text: str) -> tuple[Link, Caller]:
    """Like `read_reply`, it raises ValueError in words for a player."""
    start, _, digits = tidied(text).rpartition(f"/{INVITATION}")
    link = read_link(start)
    return link, _read(digits, link.code.encode(), _DAMAGED())


def read_reply(text: str, table: str, inviter: bytes) -> Caller:
    """Only a phone that has read this table's invitation can have sealed it."""
    words = tr("That reply is not for this phone's code. Ask them to scan this phone again.")
    return _read(tidied(text).rpartition(REPLY)[2], table.encode() + inviter, words)


def _fitted(start: str, caller: Caller, key: bytes) -> str:
    # Each of the code's two segments has a header of up to 20 bits.
    room = (QR_BITS - 40 - 8 * len(start.encode())) * 3 // 10
    for endpoints in _ever_fewer(caller.endpoints):
        data = _pack(caller._replace(endpoints=endpoints))
        digits = str(int.from_bytes(data + _seal(key, data)))
        if len(digits) <= room:
            break
    return start + digits


def _ever_fewer(endpoints: dict[int, Endpoint]) -> Iterator[dict[int, Endpoint]]:
    """Offers go before addresses do: a person can scan again, but not find a lost address."""
    items = list(endpoints.items())
    for count in range(len(items), 0, -1):
        yield dict(items[:count])
    number, last = items[0]
    for count in range(len(last.places) - 1, 0, -1):
        yield {number: last._replace(places=last.places[:count])}


def _seal(key: bytes, data: bytes) -> bytes:
    return hmac.new(key, data, hashlib.sha256).digest()[:_SEAL]


def _pack(caller: Caller) -> bytes:
    data = bytes([_FORMAT]) + base64.urlsafe_b64decode(caller.device) + caller.fingerprint
    addresses: list[str] = []
    for number, (user, password, places) in caller.endpoints.items():
        if not (_ICE_TEXT.fullmatch(user) and _ICE_TEXT.fullmatch(password)):
            raise ValueError("the browser's ICE username or password is malformed")
        both = user + password
        data += bytes([number, len(user), len(password), len(places)])
        data += base64.b64decode(both + "A" * (-len(both) % 4))
        for address, port in places:
            # An address is written out once. After that its number stands for it.
            is_new = address not in addresses
            addresses += [address] * is_new
            data += bytes([addresses.index(address)]) + port.to_bytes(2)
            data += _pack_address(address) if is_new else b""
    return data


def _pack_address(address: str) -> bytes:
    if HIDDEN_NAME.fullmatch(address):
        return bytes([_HIDDEN]) + bytes.fromhex(address.removesuffix(".local").replace("-", ""))
    packed = ip_address(address).packed
    return bytes([_IPV4 if len(packed) == 4 else _IPV6]) + packed


def _read(digits: str, key: bytes, if_unsealed: str) -> Caller:
    if not re.fullmatch(rf"[1-9][0-9]{{99,{_MAX_DIGITS}}}", digits):
        raise ValueError(_DAMAGED())
    number = int(digits)
    whole = number.to_bytes((number.bit_length() + 7) // 8)
    data, seal = whole[:-_SEAL], whole[-_SEAL:]
    if not hmac.compare_digest(seal, _seal(key, data)):
        raise ValueError(if_unsealed)
    return _unpack(data)


def _unpack(data: bytes) -> Caller:
    stream = BytesIO(data)
    addresses: list[str] = []

    def take(count: int) -> bytes:
        if len(part := stream.read(count)) < count:
            raise ValueError(_DAMAGED())
        return part

    def place() -> Place:
        index, port = take(1)[0], int.from_bytes(take(2))
        if index == len(addresses):
            kind = take(1)[0]
            addresses.append(_read_address(kind, take(4 if kind == _IPV4 else 16)))
        if index >= len(addresses):
            raise ValueError(_DAMAGED())
        return Place(addresses[index], port)

    if take(1)[0] != _FORMAT:
        raise ValueError(
            tr("That code is from a newer version of the app. Reload, then try again.")
        )
    caller = Caller(base64.urlsafe_b64encode(take(6)).decode(), take(32), {})
    while stream.tell() < len(data) or not caller.endpoints:
        number, user, password, places = take(4)
        is_sound = 4 <= user <= 64 and 22 <= password <= 64 and places <= MAX_PLACES
        if not is_sound or len(caller.endpoints) == MAX_OFFERS:
            raise ValueError(_DAMAGED())
        both = base64.b64encode(take((user + password + 3) // 4 * 3)).decode()
        found = tuple(place() for _ in range(places))
        caller.endpoints[number] = Endpoint(both[:user], both[user : user + password], found)
    return caller


def _read_address(kind: int, packed: bytes) -> str:
    if kind in (_IPV4, _IPV6):
        return str(ip_address(packed))
    if kind != _HIDDEN:
        raise ValueError(_DAMAGED())
    name = packed.hex()
    return f"{name[:8]}-{name[8:12]}-{name[12:16]}-{name[16:20]}-{name[20:]}.local"
