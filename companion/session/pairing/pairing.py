"""Links this phone to another in two scans: one shows an invitation, and the other a reply."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from companion.relay.phone_relay import LIMITS
from companion.session.pairing.phone_links import PhoneLinks
from companion.session.session import AnySession
from companion.storage.local_state import BY_CODES
from companion.sync.channel import Channel
from companion.sync.pairing_codes import (
    MAX_OFFERS,
    Caller,
    read_reply,
    write_invitation,
    write_reply,
)
from companion.sync.sdp import Endpoint, read_sdp, write_sdp
from companion.sync.sockets import NewPeer
from companion.words import tr

FRESH_SECONDS = 60
"""An older offer is not shown again, since the phone may have changed networks."""
OFFER_SECONDS = 600
"""An offer that was shown can be answered for this long."""

_LOOK_SECONDS = 0.1
_LISTED_SECONDS = LIMITS.silence_seconds + 2
"""A phone that has reloaded may pass for a live one for this long."""


class _Offer(NamedTuple):
    channel: Channel
    endpoint: Endpoint
    made_at: float


class Pairing:
    def __init__(self, new_peer: NewPeer, session: AnySession, on_change: Callable[[], None]):
        self.links = PhoneLinks(session.connection)
        self.reply: str | None = None
        """What this phone is showing to an inviter. It is empty while it is being made."""
        self._new_peer, self._device, self._on_change = new_peer, session.device.id, on_change
        self._fingerprint = b""
        """A page has one certificate, so it is the same for all of its connections."""
        self._offers: dict[int, _Offer] = {}
        self._count = self._fresh_from = 0
        self._inviting = asyncio.Lock()
        self._accepted: list[Caller] = []
        self._answering: object = None

    async def invite(self, session: AnySession, site: str) -> str:
        """The table's code. Like `answer`, it raises OSError if this phone can't be reached."""
        async with self._inviting:
            for number, offer in list(self._offers.items()):
                if (age := time.time() - offer.made_at) > OFFER_SECONDS:
                    self._offers.pop(number).channel.close()
                elif age > FRESH_SECONDS:
                    self._fresh_from = max(self._fresh_from, number + 1)
            await asyncio.gather(*(self._offer() for _ in range(MAX_OFFERS - len(self._fresh()))))
            caller = Caller(self._device, self._fingerprint, self._fresh())
            return write_invitation(site, session.code, caller)

    def accept(self, session: AnySession, text: str) -> str:
        """Take a reply, and return the device that made it. ValueError has words for a player."""
        caller = read_reply(text, session.code, self._fingerprint)
        if caller not in self._accepted:
            # The newest first, which leaves the older ones to those who scanned an older code.
            free = [number for number in self._offers if number % 256 in caller.endpoints]
            if not free:
                raise ValueError(tr("That reply is too old. Ask them to scan this phone again."))
            self._connect(max(free), caller)
        return caller.device

    async def hears_from(self, session: AnySession, device: str, seconds: float) -> bool:
        """Wait for a phone whose reply was taken."""
        deadline = time.monotonic() + seconds
        while device not in session.connection.online and time.monotonic() < deadline:
            await asyncio.sleep(_LOOK_SECONDS)
        is_linked = device in session.connection.online
        if not is_linked:
            self._fresh_from = self._count
        return is_linked

    async def answer(self, session: AnySession, inviter: Caller) -> None:
        """Keeps up a reply until the phones are linked, or it is withdrawn."""
        channels = {number: Channel(self._new_peer) for number in inviter.endpoints}
        self._answering = channels

        def is_listed() -> bool:
            return inviter.device in session.connection.online

        sure_at = time.monotonic() + _LISTED_SECONDS if is_listed() else 0

        async def describe(number: int, channel: Channel) -> tuple[int, Endpoint]:
            channel.on_open = lambda: self.links.join(channels.pop(number))
            offer = write_sdp(inviter.fingerprint, inviter.endpoints[number], is_offer=True)
            return number, await self._describe(channel, offer)

        try:
            self._show(None if is_listed() else "")
            endpoints = dict(await asyncio.gather(*map(describe, channels, channels.values())))
            caller = Caller(self._device, self._fingerprint, endpoints)
            reply = write_reply(session.code, inviter.fingerprint, caller)
            while self._answering is channels and not session.connection.problem:
                # An older link may be carrying this table already, or may recover meanwhile.
                if not is_listed():
                    sure_at = 0
                elif time.monotonic() >= sure_at:
                    session.saved[BY_CODES] = False
                    break
                self._show(None if is_listed() else reply)
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            for channel in channels.values():
                channel.close()
            if self._answering is channels:
                self.withdraw()

    def withdraw(self) -> None:
        self._answering = None
        self._show(None)

    def _show(self, reply: str | None) -> None:
        if reply != self.reply:
            self.reply = reply
            self._on_change()

    def _fresh(self) -> dict[int, Endpoint]:
        newest = sorted((n for n in self._offers if n >= self._fresh_from), reverse=True)
        return {number % 256: self._offers[number].endpoint for number in newest[:MAX_OFFERS]}

    async def _offer(self) -> None:
        number, channel = self._count, Channel(self._new_peer)
        self._count += 1
        self._offers[number] = _Offer(channel, await self._describe(channel, None), time.time())

    async def _describe(self, channel: Channel, offer: str | None) -> Endpoint:
        try:
            self._fingerprint, endpoint = read_sdp(await channel.peer.describe(offer))
            if not endpoint.places:
                raise OSError(tr("this phone is on no network"))
        except BaseException:
            channel.close()
            raise
        return endpoint

    def _connect(self, number: int, caller: Caller) -> None:
        channel, endpoint = self._offers.pop(number).channel, caller.endpoints[number % 256]
        self._accepted.append(caller)
        giving_up = asyncio.get_running_loop().call_later(OFFER_SECONDS, channel.close)
        channel.on_open = giving_up.cancel
        channel.on_role = lambda they_lead: self.links.add(channel, they_lead)
        channel.peer.accept(write_sdp(caller.fingerprint, endpoint, is_offer=False))
