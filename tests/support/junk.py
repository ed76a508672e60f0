"""Inputs for the parsers' property tests."""

import copy

from hypothesis import strategies as st

_LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=12)
)
JSON = (
    _LEAVES
    | st.lists(_LEAVES, max_size=3)
    | st.dictionaries(st.text(max_size=4), _LEAVES, max_size=3)
)


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


@st.composite
def damaged(draw, good):
    """A good JSON value with one part of it, at any depth, replaced or removed."""
    value = copy.deepcopy(good)
    places = list(_places(value))
    parent, key = places[draw(st.integers(0, len(places) - 1))]
    if draw(st.integers(0, 4)):
        parent[key] = draw(JSON)
    else:
        del parent[key]
    return value
