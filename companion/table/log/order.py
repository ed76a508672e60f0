"""The one order that every device gives to a set of public entries: that in which they happened.

What a writer had seen comes before what they wrote. Otherwise the table's time decides. Each
entry also gets the span of time in which it can have happened, which tells how sure that is.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from copy import copy
from math import inf

from companion.table.log.entry import Entry
from companion.table.log.graph import Graph

CLOSE_SECONDS = 6
"""People take a moment to enter what happened, so entries this close may be in either order."""


class Order:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._graph = graph = Graph(entries)
        self._parents, self._past = graph.parents, graph.past
        """As in the graph, and also what the table has said came first."""
        timed = sum(1 << number for number, entry in enumerate(graph.entries) if entry.stamp)
        untimed = [e for e, past in zip(graph.entries, graph.past, strict=True) if not past & timed]
        self._untimed = (Graph(untimed) if timed else graph).without_times()
        self._arrange()
        self.heads = sorted(
            (graph.entries[n].id for n in graph.heads), key=self.position.__getitem__
        )
        """The entries that nothing has built on yet."""
        self.is_grown = False
        """It is an earlier order with one more entry, which changed nothing before it."""

    def grown(self, entry: Entry) -> "Order | None":
        """The same as ordering all afresh, where an entry simply follows the rest. Else None."""
        old = self._graph
        if {*entry.after} != {*self.heads} or not self.heads or entry.kind == "clock_set":
            return None
        earliest, latest = _own_span(entry)
        is_last = entry.clock > old.entries[-1].clock and entry.stamp is not None
        if not is_last or latest < max(self._latest[head] for head in old.heads):
            return None
        order, graph = copy(self), old.grown(entry)
        order._graph, order.heads, order.is_grown = graph, [entry.id], True
        order._parents, order._past = [*self._parents, old.heads], [*self._past, graph.past[-1]]
        order._earliest = [*self._earliest, max(earliest, *(self._earliest[h] for h in old.heads))]
        order._latest, order.entries = [*self._latest, latest], [*self.entries, entry]
        order.position = {**self.position, entry.id: len(self.entries)}
        order._missed = {**self._missed, entry.id: 0}
        return order

    def given(self, answers: Iterable[tuple[Entry, Entry]]) -> "Order":
        """With the first of each pair before the second, unless its writer had seen that one."""
        order = copy(self)
        order._parents, order._past = list(self._parents), list(self._past)
        for first, second in answers:
            early, late = self._graph.number[first.id], self._graph.number[second.id]
            if not order._past[early] >> late & 1:
                order._parents[late] = [*order._parents[late], early]
                more = order._past[early]
                order._past = [past | more if past >> late & 1 else past for past in order._past]
        if order._past != self._past:
            order._arrange()
        return order

    def saw(self, entry: Entry, other: Entry) -> bool:
        """Whether `entry` was written with `other` in view."""
        number = self._graph.number
        return bool(self._graph.past[number[entry.id]] >> number[other.id] & 1)

    def missed(self, entry: Entry) -> Iterator[Entry]:
        """The entries that come before this one, though its writer had not seen them."""
        return self._graph.members(self._missed[entry.id])

    def is_surely_before(self, first: Entry, second: Entry) -> bool:
        if not first.stamp and not second.stamp:
            return self.position[first.id] < self.position[second.id]
        early, late = self._graph.number[first.id], self._graph.number[second.id]
        if self._past[late] >> early & 1:
            return True
        return self.span(first)[1] < self.span(second)[0]

    def span(self, entry: Entry) -> tuple[float, float]:
        """The earliest and the latest that it can have happened."""
        number = self._graph.number[entry.id]
        earliest, latest = self._earliest[number], self._latest[number]
        # A span that is inside out shows that some clock near it is wrong.
        return (earliest, latest) if earliest <= latest else (-inf, inf)

    def is_timed(self, entry: Entry) -> bool:
        """Whether its time is known to the minute."""
        earliest, latest = self.span(entry)
        return latest - earliest < 60

    def seconds_apart(self, one: Entry, other: Entry) -> tuple[float, float]:
        """The least and the most that can lie between two entries."""
        if one.writer == other.writer and one.stamp and other.stamp:
            return (gap := abs(one.stamp.at - other.stamp.at)), gap
        a, b = self._graph.number[one.id], self._graph.number[other.id]
        earliest, latest = self._earliest, self._latest
        if earliest[a] > latest[a] or earliest[b] > latest[b]:
            return 0, inf
        least = max(earliest[a] - latest[b], earliest[b] - latest[a]) + CLOSE_SECONDS
        most = max(latest[a] - earliest[b], latest[b] - earliest[a]) - CLOSE_SECONDS
        return max(0, least), most

    def _arrange(self) -> None:
        graph, parents = self._graph, self._parents
        parents_first = sorted(range(len(parents)), key=lambda n: self._past[n].bit_count())
        self._bound(parents_first)
        times = [0.0] * len(parents)
        for n in parents_first:
            stamp = graph.entries[n].stamp
            # A clock that is wrong is believed only as far as the entries around it allow.
            own = min(max(stamp.at if stamp else 0, self._earliest[n]), self._latest[n])
            times[n] = max([own, *(times[parent] for parent in parents[n])])
        untimed = {entry.id for entry in self._untimed}
        timed = (graph.entries[n] for n in sorted(parents_first, key=times.__getitem__))
        self.entries = list(self._with_untimed([e for e in timed if e.id not in untimed]))
        self.position = {entry.id: at for at, entry in enumerate(self.entries)}
        self._missed: dict[str, int] = {}
        placed = 0
        for entry in self.entries:
            self._missed[entry.id] = placed & ~graph.past[graph.number[entry.id]]
            placed |= 1 << graph.number[entry.id]

    def _bound(self, parents_first: list[int]) -> None:
        earliest, latest = [-inf] * len(parents_first), [inf] * len(parents_first)
        mistimed = set(self._mistimed())
        for n in parents_first:
            if n not in mistimed:
                earliest[n], latest[n] = _own_span(self._graph.entries[n])
            earliest[n] = max([earliest[n], *(earliest[parent] for parent in self._parents[n])])
        for n in reversed(parents_first):
            for parent in self._parents[n]:
                latest[parent] = min(latest[parent], latest[n])
        self._earliest, self._latest = earliest, latest

    def _mistimed(self) -> Iterator[int]:
        entries = self._graph.entries
        for end, told in enumerate(entries):
            if told.body["kind"] == "clock_set" and type(since := told.body.get("since")) is int:
                earlier = range(bisect_left(entries, since, key=lambda entry: entry.clock), end)
                yield from (n for n in earlier if entries[n].device == told.device)

    def _with_untimed(self, timed: list[Entry]) -> Iterator[Entry]:
        """Entries with no time keep their order, and go first unless the table says otherwise."""
        number, said = self._graph.number, self._past != self._graph.past
        for entry in self._untimed:
            past = self._past[number[entry.id]]
            due = [at for at, e in enumerate(timed) if past >> number[e.id] & 1] if said else []
            yield from (timed[at] for at in due)
            timed = [e for at, e in enumerate(timed) if at not in due] if due else timed
            yield entry
        yield from timed


def _own_span(entry: Entry) -> tuple[float, float]:
    if entry.stamp is None or entry.stamp.doubt is None:
        return -inf, inf
    slack = entry.stamp.doubt + CLOSE_SECONDS / 2
    return entry.stamp.at - slack, entry.stamp.at + slack
