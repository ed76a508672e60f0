"""Cutting a name so that it still differs from the others."""

from collections.abc import Callable, Iterable, Sequence

from companion.ui.widgets.text_metrics import width_of

_DOTS = "\N{HORIZONTAL ELLIPSIS}"


def shortened(name: str, others: Iterable[str], fits: Callable[[str], bool]) -> str:
    """As much of a name as fits, with the part that tells it from the others kept."""
    if fits(name):
        return name
    others = [other for other in others if other != name]
    for count in range(len(name) - 1, 0, -1):
        words = _cut(name, others, count)
        if any(o < name and _cut(o, [name, *others], count) == words for o in others):
            words = f"{name[: count - count // 2]}{_DOTS}{name[len(name) - count // 2 :]}"
        if fits(words) or count == 1:
            return words
    return name


def cut_to(width: float, size: float, name: str, others: Iterable[str]) -> str:
    """For names that are not the open table's, which `fitting` doesn't know."""
    return shortened(name, others, lambda words: width_of(words) * size <= width)


def _cut(name: str, others: Sequence[str], count: int) -> str:
    alike = max((_shared(name, other) for other in others if other != name), default=0)
    if count > alike:
        return name[:count].rstrip() + _DOTS
    end = name[min(alike, len(name) - 1) :].lstrip()[: max(1, count // 2)]
    return name[: max(1, count - len(end))].rstrip() + _DOTS + end.rstrip()


def _shared(one: str, other: str) -> int:
    """How many letters they start with that are the same."""
    return next((at for at, letter in enumerate(one) if other[at : at + 1] != letter), len(one))
