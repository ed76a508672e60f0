"""Players' names: what is allowed, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable

from companion.words import language, tr, trn

MAX_NAME = 20
"""The longest name that can be typed at a table. A record's names may be longer."""


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    if name.isascii():
        return " ".join(name.lower().split())
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def clean_name(name: str, taken: Iterable[str] = (), longest: int = MAX_NAME) -> str:
    """The name as it will be shown, or a ValueError in words for a player."""
    name = " ".join(name.split())
    if len(name) > longest:
        raise ValueError(
            trn(
                "A name can have {count} letter at most.",
                "A name can have {count} letters at most.",
                longest,
            )
        )
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise ValueError(tr("That name has a letter that can't be shown."))
    if not name_key(name):
        raise ValueError(tr("A name can't be blank."))
    for other in taken:
        if name_key(other) == name_key(name):
            raise ValueError(tr("There is already a player called {player}.", player=other))
    return name


def stand_in(number: int) -> str:
    """The name of a seat whose player was never named. It is stored, so it is never translated."""
    return f"Player {number}" if language().code == "en" else f"#{number}"


def is_stand_in(name: str) -> bool:
    return bool(re.fullmatch(r"(player |#)\d+", name, re.IGNORECASE))
