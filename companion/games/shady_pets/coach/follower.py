"""Keeps a model in step with a log that grows, and whose last few moves may be corrected."""

from collections.abc import Callable, Iterator
from typing import Generic, Protocol, Self, TypeVar

from companion.games.shady_pets.coach.story import Start, Story
from companion.games.shady_pets.rules.moves import Move

KEPT = 24
"""A change further back than this many moves starts the round again."""


class Model(Protocol):
    def after(self, move: Move) -> Self: ...


M = TypeVar("M", bound=Model)


class Follower(Generic[M]):
    def __init__(self, begin: Callable[[Start], M]) -> None:
        self._begin = begin
        self._start: Start | None = None
        self._moves: list[Move] = []
        self._models: list[M] = []
        """The model after each of the last few moves."""

    def at(self, story: Story) -> M:
        for _ in self.catch_up(story):
            pass
        return self._models[-1]

    def catch_up(self, story: Story) -> Iterator[None]:
        """Yields after each move, and may be dropped at any of them."""
        same = 0
        for old, new in zip(self._moves, story.moves, strict=False):
            if old is not new and old != new:
                break
            same += 1
        undone = len(self._moves) - same
        if story.start != self._start or undone >= len(self._models):
            self._start, self._moves, self._models = story.start, [], [self._begin(story.start)]
            yield
        elif undone:
            del self._moves[-undone:], self._models[-undone:]
        for move in story.moves[len(self._moves) :]:
            self._models = [*self._models[-KEPT:], self._models[-1].after(move)]
            self._moves.append(move)
            yield
