"""A colour or a beast stays the same thing when its spelling is corrected."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count, product
from typing import Any

from companion.games.mystery_monster.rules.box import read_box
from companion.table.log.fields import Body, Fields


def carried_over(old: Body, new: Body, *, has_entries: bool) -> dict[str, Any]:
    """New options, in which a word that took another's place has its id, odd cards and paint."""
    was = read_box(Fields(old["box"]))
    box = read_box(Fields({**new["box"], "odd": None, "colour_ids": None, "beast_ids": None}))
    named = replace(
        box,
        colour_ids=_ids(was.colours, was.colour_ids, box.colours),
        beast_ids=_ids(was.beasts, was.beast_ids, box.beasts),
    )
    cards = {named.id_of(card): card for card in box.usual}
    odd = {cards[id]: n for card, n in was.odd.items() if (id := was.id_of(card)) in cards}
    carried = {**new, "box": replace(named if has_entries else box, odd=odd).to_options()}
    if paints := old.get("paints"):
        colours = _successors(was.colours, box.colours)
        carried["paints"] = {now: paints[word] for word, now in colours.items() if word in paints}
    return carried


def _successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each old word that lives on, and its spelling now. The most alike pair off first."""

    def unlikeness(pair: tuple[str, str]) -> tuple[float, int]:
        was, now = pair
        shared = (Counter(was) & Counter(now)).total() / max(len(was), len(now))
        return -shared if shared >= 0.5 else 0, abs(old.index(was) - new.index(now))

    found = {word: word for word in old if word in new}
    for was, now in sorted(product(old, new), key=unlikeness):
        if was not in found and now not in found.values():
            found[was] = now
    return found


def _ids(old: Sequence[str], old_ids: Mapping[str, str], new: Sequence[str]) -> dict[str, str]:
    ids = {now: old_ids.get(was, was) for was, now in _successors(old, new).items()}
    for word in (word for word in new if word not in ids):
        spare = (f"{word} {number}" if number > 1 else word for number in count(1))
        ids[word] = next(id for id in spare if id not in ids.values())
    return {word: id for word, id in ids.items() if word != id}
