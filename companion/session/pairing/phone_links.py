"""This phone's links to others. They last as long as the page, whichever table is open.

Linked phones form a tree. Each dials through the one that leads it, and the one that nobody leads
runs the relay. So a newcomer can pair with any phone at the table.
"""

from collections.abc import Callable
from copy import copy
from functools import partial

from companion.relay.phone_relay import LIMITS, PhoneRelay
from companion.sync.channel import Channel
from companion.sync.connection import Connection, State
from companion.sync.sockets import Dial


class PhoneLinks:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.on_lost: Callable[[], None] = lambda: None
        """The last link has ended, and only a new scan can make another."""
        self._channels: list[Channel] = []
        self._leader: Channel | None = None
        self._lost_leader: Channel | None = None
        """The one that this phone took over from. If it wakes, it follows this one."""
        self.dial: Dial | None = None
        """The way to the relay, for any table."""

    def carry(self, connection: Connection) -> None:
        """That of a table which has just been opened."""
        self._connection = connection
        connection.dial_through(self.dial)

    def join(self, channel: Channel) -> None:
        """The replying phone settles who leads, so that a table which is live stays as it is."""
        i_lead = self._connection.has_company
        channel.tell_role(i_lead=i_lead)
        self.add(channel, they_lead=not i_lead)

    def add(self, channel: Channel, they_lead: bool) -> None:
        channel.on_close = partial(self._closed, channel)
        channel.on_role = partial(self._taken_over, channel)
        self._channels.append(channel)
        if they_lead:
            self._follow(channel)
        elif self.dial is None or (self._leader and self._connection.state is not State.ONLINE):
            self._take_over()
        else:
            channel.serve = self.dial
        # A link that has gone quiet may yet recover, so only its age ends it.
        if len(self._channels) > LIMITS.devices:
            next(old for old in self._channels if old is not self._leader).close()

    def _follow(self, leader: Channel) -> None:
        earlier = {self._leader, self._lost_leader} - {leader}
        self._leader, self._lost_leader = leader, None
        # Left open, either could close a circle in which nobody relays.
        for channel in filter(None, earlier):
            channel.close()
        self._route(leader.dial)

    def _take_over(self) -> None:
        self._lost_leader, self._leader = self._leader, None
        if self._lost_leader:
            self._lost_leader.tell_role(i_lead=True)
        # The table keeps its time. It is a copy, since this phone's own clock follows the relay's.
        self._route(PhoneRelay(copy(self._connection.clock).now).dial)

    def _taken_over(self, channel: Channel, they_lead: bool) -> None:
        if they_lead and self._leader is None:
            self._follow(channel)
        else:
            channel.close()

    def _closed(self, channel: Channel) -> None:
        self._channels.remove(channel)
        if channel is self._leader:
            self._leader = None
            if self._channels:
                self._take_over()
        if not self._channels:
            self._route(None)
            self.on_lost()

    def _route(self, dial: Dial | None) -> None:
        self.dial = dial
        for channel in self._channels:
            channel.drop_sockets()
            channel.serve = None if channel is self._leader else dial
        self._connection.dial_through(dial)
