import json
import random
import zlib
from pathlib import Path

import pytest
import qrcode
from hypothesis import given
from hypothesis import strategies as st

from companion.sync import packing
from companion.sync.links import MAX_LINK, QR_BITS, join_link, read_link, state_links
from companion.sync.packing import pack, unpack
from companion.table.game.secrecy import outgoing
from companion.table.log.entry import Stamp
from companion.ui.widgets.qr import qr_svg
from tests.support.junk import damaged
from tests.support.long_game import long_game
from tests.support.tables import device, enter, public, right, seated, summary

SITE = "https://a-family-name.github.io/table-companion/"


def qr_version(link):
    modules = int(qr_svg(link).split('viewBox="0 0 ')[1].split()[0]) - 8
    return (modules - 17) // 4


def test_a_join_link_holds_only_the_code():
    link = join_link(SITE, "A" * 22)
    assert link == f"{SITE}#/t/{'A' * 22}" and read_link(f" {link}\n").code == "A" * 22


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("size", "most"), [(120, 1), (200, 2)])
def test_a_game_of_5_players_fits_few_codes(seed, size, most):
    table, shown = long_game(random.Random(seed), size), Stamp(1_800_009_000, 1)
    links = state_links(SITE, table.code, table.log.order.entries, shown)
    assert len(links) <= most and max(map(qr_version, links)) <= 25
    parts = list(map(read_link, links))
    assert [entry for part in parts for entry in part.entries] == table.log.order.entries
    assert (parts[-1].shown, parts[-1].part, parts[0].parts) == (shown, len(links), len(links))


def test_a_longer_game_takes_several_codes_in_any_order():
    table = long_game(random.Random(0), 450)
    links = state_links(SITE, table.code, table.log.order.entries)
    assert len(links) > 1 and max(map(qr_version, links)) <= 25
    scanner = device("scanner")
    for link in reversed(links):
        scanner.merge(read_link(link).entries)
        assert scanner.view.latest
    assert summary(scanner) == summary(table)


def test_the_room_in_a_code_is_what_version_25_holds():
    assert qrcode.util.BIT_LIMIT_TABLE[qrcode.ERROR_CORRECT_L][25] == QR_BITS


def small_table():
    ann, _ = seated("Ann", "Bo")
    ann.add_seat("Zoë 猫")
    ann.correct(
        right(ann, "Ann", "dog-1"), ann.view.read({"kind": "exposed", "card": "cat-1"}), None
    )
    enter(ann, "peeked", player="Ann", pet="reptile", card="reptile-3")
    return ann


TABLE = small_table()
(LINK,) = state_links(SITE, TABLE.code, [*public(TABLE), *TABLE.log.private.values()])


def test_a_link_has_every_public_entry_and_no_secret():
    assert TABLE.log.private and read_link(LINK).entries == public(TABLE)


def test_a_link_that_a_mail_program_broke_into_lines():
    assert read_link("\r\n".join(LINK[at : at + 70] for at in range(0, len(LINK), 70))).entries


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("https://example.test/", "not a table's link"),
        (LINK[:-40], "cut short"),
        (LINK[:-34], "cut short"),
        (f"#/t/{'A' * 22}/9123", "newer version"),
        ("9" * (MAX_LINK + 1), "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(ValueError, match=cause):
        read_link(link)


def test_a_link_that_unpacks_to_too_much_is_refused():
    with pytest.raises(ValueError, match="unpacks to more than"):
        unpack(zlib.compress(bytes(packing.MAX_UNPACKED + 1)))
    entries = outgoing(public(TABLE))[:1] * 4000
    entries = [{**entry, "body": {"kind": "x", "text": "y" * 8000}} for entry in entries]
    with pytest.raises(ValueError, match="too large"):
        unpack(pack(entries, {}))


@given(st.integers(len(SITE) + 27, len(LINK) - 1), st.sampled_from("0123456789x/"))
def test_a_changed_link_is_refused_or_reads_the_same(at, digit):
    try:
        entries = read_link(LINK[:at] + digit + LINK[at + 1 :]).entries
    except ValueError as error:
        assert str(error).startswith("That ")
    else:
        assert entries == public(TABLE)


PLAIN = zlib.decompressobj(zdict=packing._PRIMER).decompress(pack(outgoing(public(TABLE)), {}))
HEADER, _, NUMBERS = PLAIN.partition(b"\n")


@given(damaged(json.loads(HEADER)), st.just(NUMBERS) | st.binary(max_size=60))
def test_whatever_is_packed_gives_entries_or_an_error(header, numbers):
    try:
        entries, _ = unpack(zlib.compress(json.dumps(header).encode() + b"\n" + numbers))
    except ValueError as error:
        assert str(error)
    else:
        scanner = device("scanner")
        scanner.merge(entries)
        assert all(row.text for row in scanner.view.rows.by_id.values())


def test_a_format_1_link_still_reads():
    scanner = device("scanner")
    scanner.merge(read_link((Path(__file__).parent / "link-format-1.txt").read_text()).entries)
    assert (scanner.view.round, scanner.view.play.scores) == (2, {"Bo": 5, "Anna": -10})
