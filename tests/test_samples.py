"""Every sample record gives its expected result, for the table and for each seat listed."""

import json
from pathlib import Path

import pytest

from companion import replay

SAMPLES = sorted((Path(__file__).parent / "records").glob("*.expected.json"))


def assert_matches(got, expected):
    if isinstance(expected, dict):
        assert got.keys() == expected.keys()
        for key in expected:
            assert_matches(got[key], expected[key])
    elif isinstance(expected, float):
        # The samples' odds were themselves sampled, and are good to about 0.01.
        assert got == pytest.approx(expected, abs=0.015)
    else:
        assert got == expected


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name.split(".")[0])
def test_sample(path):
    record = json.loads(path.with_name(path.name.replace(".expected", "")).read_bytes())
    expected = json.loads(path.read_bytes())
    for seat, wanted in [(None, expected["table"]), *expected["seats"].items()]:
        result = replay(record, seat)
        for key in wanted:
            assert_matches(result[key], wanted[key])
