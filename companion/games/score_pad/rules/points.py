"""A score as people type it, and as an entry holds it."""

import re

from companion.table.game.history_hooks import tidy
from companion.table.game.reasons import Reason
from companion.table.log.fields import Fields, quoted
from companion.words import Phrase

MOST_POINTS = 1_000_000
LONGEST_SUM = 120
# With three digits after the mark, as in 1,500, nobody can tell a fraction from thousands.
_NUMBER = r"(?:[0-9]+(?:[.,][0-9]{0,2})?|[.,][0-9]{1,2})"
_SUM = re.compile(rf" *[+-]? *{_NUMBER}(?: *[+-] *{_NUMBER})* *")
_TERM = re.compile(rf"([+-]?) *({_NUMBER})")


class BadScore(Reason):
    NO_NUMBER = Phrase("Type a number such as 1500 or -2.5, or a sum such as 20+16.")
    TOO_LARGE = Phrase("A score can be a million at most.")
    TOO_FINE = Phrase("A score can have a half, but no smaller part.")


def add_up(typed: str) -> float:
    """What a number or a sum such as 20+16-2,5 comes to. Or a ValueError in words for a player."""
    typed = typed.replace("\N{MINUS SIGN}", "-")
    if len(typed) > LONGEST_SUM or not _SUM.fullmatch(typed):
        raise ValueError(BadScore.NO_NUMBER.value)
    terms = [float(sign + number.replace(",", ".")) for sign, number in _TERM.findall(typed)]
    if any(abs(number) > MOST_POINTS for number in [*terms, sum(terms)]):
        raise ValueError(BadScore.TOO_LARGE.value)
    if any(term % 0.5 for term in terms):
        raise ValueError(BadScore.TOO_FINE.value)
    return tidy(sum(terms))


def read_points(fields: Fields, name: str) -> float:
    points = fields.number(name)
    if points % 0.5 or abs(points) > MOST_POINTS:
        raise ValueError(
            f"'{name}' must be whole or a half, and a million at most, not {quoted(points)}"
        )
    return tidy(points)
