"""The one order that every device gives to a set of public entries.

Each entry names the newest entries its writer had seen, so the log is a graph, like commits.
What a writer had in one order stays in that order, and what it had not seen comes after. So a
phone that was away lands behind what the table built meanwhile, whatever any clock says.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_

from companion.table.entry import Entry


class Order:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_bit = sorted(entries, key=lambda entry: (entry.clock, entry.id))
        self._bit = {entry.id: bit for bit, entry in enumerate(self._by_bit)}
        self._parents = [self._find_parents(entry) for entry in self._by_bit]
        # For each entry, one bit for itself and for each that its writer had seen.
        self._past: list[int] = []
        for bit, parents in enumerate(self._parents):
            past = 1 << bit
            for parent in parents:
                past |= self._past[parent]
            self._past.append(past)

        heads = self._ranked_heads()
        self.heads = [self._by_bit[bit].id for bit in heads]
        """The entries that nothing has built on yet."""
        self.entries: list[Entry] = []
        self._missed: dict[str, int] = {}
        placed = 0
        for bit in self._parents_first(heads):
            entry = self._by_bit[bit]
            self.entries.append(entry)
            self._missed[entry.id] = placed & ~self._past[bit]
            placed |= 1 << bit
        self.position = {entry.id: at for at, entry in enumerate(self.entries)}

    def saw(self, entry: Entry, other: Entry) -> bool:
        """Whether `entry` was written with `other` in view."""
        return bool(self._past[self._bit[entry.id]] >> self._bit[other.id] & 1)

    def missed(self, entry: Entry) -> Iterator[Entry]:
        """The entries that come before this one, though its writer had not seen them."""
        return self._members(self._missed[entry.id])

    def _find_parents(self, entry: Entry) -> list[int]:
        known = (self._bit[id] for id in entry.after if id in self._bit)
        # The clock check keeps a malformed entry from making a loop.
        return [bit for bit in known if self._by_bit[bit].clock < entry.clock]

    def _ranked_heads(self) -> list[int]:
        """The branch that more devices took part in comes first, then the longer one."""
        built_on = {parent for parents in self._parents for parent in parents}
        heads = [bit for bit in range(len(self._by_bit)) if bit not in built_on]
        shared = reduce(and_, (self._past[head] for head in heads), -1)
        written_by: dict[str, int] = {}
        for bit, entry in enumerate(self._by_bit if len(heads) > 1 else ()):
            written_by[entry.device] = written_by.get(entry.device, 0) | 1 << bit

        def rank(head: int) -> tuple[int, int, int]:
            own = self._past[head] & ~shared
            return -sum(bool(own & bits) for bits in written_by.values()), -own.bit_count(), head

        return sorted(heads, key=rank)

    def _parents_first(self, heads: list[int]) -> Iterator[int]:
        visited: set[int] = set()
        stack = [(head, False) for head in reversed(heads)]
        while stack:
            bit, is_ready = stack.pop()
            if is_ready:
                yield bit
            elif bit not in visited:
                visited.add(bit)
                stack.append((bit, True))
                stack.extend((parent, False) for parent in reversed(self._parents[bit]))

    def _members(self, bits: int) -> Iterator[Entry]:
        while bits:
            bit = bits.bit_length() - 1
            yield self._by_bit[bit]
            bits ^= 1 << bit
