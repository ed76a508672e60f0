"""One seat's look back at a round: its steps, and the few moments that are worth a word."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

MOST_MOMENTS = 3

Known = TypeVar("Known")


class Remark(NamedTuple):
    step: int
    words: str


@dataclass(frozen=True)
class Review(Generic[Known]):
    steps: Sequence[str]
    """What happened at each step, in words."""
    known_at: Callable[[int], Known]
    """What the seat knew once a step was over."""
    moments: Sequence[Remark]


def picked(*kinds: Iterable[Remark]) -> list[Remark]:
    """The best of each kind before the second best of any, so that good ones get their turn."""
    found: dict[int, Remark] = {}
    for remarks in zip_longest(*kinds):
        for remark in filter(None, remarks):
            found.setdefault(remark.step, remark)
    return sorted([*found.values()][:MOST_MOMENTS])
