"""Which entries each writer had seen. An entry names the newest ones, as a commit does."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from operator import and_

from companion.table.log.entry import Entry


class Graph:
    """An entry is known here by its number in `entries`, and a set of them by those bits."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: (entry.clock, entry.id))
        self.number = {entry.id: number for number, entry in enumerate(self.entries)}
        self.parents = [self._find_parents(entry) for entry in self.entries]
        self.past: list[int] = []
        """For each entry, itself and all that its writer had seen."""
        for number, parents in enumerate(self.parents):
            past = 1 << number
            for parent in parents:
                past |= self.past[parent]
            self.past.append(past)
        built_on = {parent for parents in self.parents for parent in parents}
        self.heads = [number for number in range(len(self.entries)) if number not in built_on]

    def grown(self, entry: Entry) -> "Graph":
        """With one more entry, whose writer had seen all the others."""
        graph, number = copy(self), len(self.entries)
        graph.entries, graph.number = [*self.entries, entry], {**self.number, entry.id: number}
        graph.parents = [*self.parents, self._find_parents(entry)]
        graph.past, graph.heads = [*self.past, (2 << number) - 1], [number]
        return graph

    def members(self, bits: int) -> Iterator[Entry]:
        while bits:
            number = bits.bit_length() - 1
            yield self.entries[number]
            bits ^= 1 << number

    def without_times(self) -> list[Entry]:
        """The order of format 1: what a writer had in one order stays so, and the rest follows."""
        placed, visited = [], set()
        stack = [(head, False) for head in reversed(self._ranked_heads())]
        while stack:
            number, is_ready = stack.pop()
            if is_ready:
                placed.append(self.entries[number])
            elif number not in visited:
                visited.add(number)
                stack.append((number, True))
                stack.extend((parent, False) for parent in reversed(self.parents[number]))
        return placed

    def _ranked_heads(self) -> list[int]:
        """The branch that more devices took part in comes first, then the longer one."""
        shared = reduce(and_, (self.past[head] for head in self.heads), -1)
        written_by: dict[str, int] = {}
        for number, entry in enumerate(self.entries if len(self.heads) > 1 else ()):
            written_by[entry.device] = written_by.get(entry.device, 0) | 1 << number

        def rank(head: int) -> tuple[int, int, int]:
            own = self.past[head] & ~shared
            return -sum(bool(own & bits) for bits in written_by.values()), -own.bit_count(), head

        return sorted(self.heads, key=rank)

    def _find_parents(self, entry: Entry) -> list[int]:
        known = (self.number[id] for id in entry.after if id in self.number)
        # The clock check keeps a malformed entry from making a loop.
        return [number for number in known if self.entries[number].clock < entry.clock]
