import base64
import io
from contextlib import suppress

import pytest
import qrcode
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from companion.sync import pairing_codes as codes
from companion.sync.links import is_pairing_code
from companion.sync.pairing_codes import Caller
from companion.sync.sdp import MAX_PLACES, Endpoint, Place, read_sdp, write_sdp
from companion.ui.widgets.qr import qr_svg
from tests.support.headless_reader import paint_qr
from tests.support.photographs import photograph

SITE, TABLE = "https://someone-with-a-long-name.github.io/table-companion/", "c" * 22
INVITER = bytes(32)
ICE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

addresses = st.ip_addresses().map(str) | st.uuids().map("{}.local".format)
places = st.lists(st.builds(Place, addresses, st.integers(0, 65535)), max_size=MAX_PLACES)
endpoints = st.builds(
    Endpoint,
    st.text(ICE_LETTERS, min_size=4, max_size=64),
    st.text(ICE_LETTERS, min_size=22, max_size=64),
    places.map(tuple),
)
callers = st.builds(
    Caller,
    st.binary(min_size=6, max_size=6).map(lambda id: base64.urlsafe_b64encode(id).decode()),
    st.binary(min_size=32, max_size=32),
    st.dictionaries(st.integers(0, 255), endpoints, min_size=1, max_size=codes.MAX_OFFERS),
)


def typical(user, password, addresses_of):
    def endpoint(number):
        found = tuple(Place(address, 50_000 + number) for address in addresses_of(number))
        return Endpoint(ICE_LETTERS[number:][:user], ICE_LETTERS[number:][:password], found)

    return Caller("device00", bytes(range(32)), {n: endpoint(n) for n in range(codes.MAX_OFFERS)})


CHROME = typical(4, 24, lambda n: ["192.168.1.20", "2001:db8::1", "2001:db8::2"])
# It makes up new names for each connection.
FIREFOX = typical(
    8, 32, lambda n: [f"{n}{k}345678-1234-1234-1234-123456789abc.local" for k in "01"]
)


def version(text):
    return (paint_qr(qr_svg(text), 1).width - 8 - 17) // 4


@given(callers)
def test_a_code_reads_back_as_the_first_offers_and_is_version_12_at_most(caller):
    invitation = codes.write_invitation(SITE, TABLE, caller)
    reply = codes.write_reply(TABLE, INVITER, caller)
    link, invited = codes.read_invitation(invitation)
    assert (link.site, link.code, link.entries) == (SITE, TABLE, [])
    for text, read in ((invitation, invited), (reply, codes.read_reply(reply, TABLE, INVITER))):
        assert read[:2] == caller[:2]
        assert [*read.endpoints.items()] == [*caller.endpoints.items()][: len(read.endpoints)]
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
        code.add_data(text, optimize=40)
        assert is_pairing_code(text) and code.best_fit() <= 12


@pytest.mark.parametrize(("caller", "offers"), [(CHROME, 5), (FIREFOX, 3)])
def test_a_code_is_read_when_blurred_tilted_and_a_third_of_the_frame(caller, offers):
    text = codes.write_invitation(SITE, TABLE, caller)
    assert len(codes.read_invitation(text)[1].endpoints) == offers and version(text) <= 12
    for degrees in (-25, 12, 40):
        photo = Image.open(io.BytesIO(photograph(paint_qr(qr_svg(text), 5), degrees=degrees)))
        assert [code.text for code in zxingcpp.read_barcodes(photo, zxingcpp.QRCode)] == [text]


@given(st.data())
def test_a_code_that_is_cut_or_changed_is_refused(data):
    text = codes.write_invitation(SITE, TABLE, CHROME)
    at = data.draw(st.integers(text.index("#"), len(text) - 1))
    other = data.draw(st.sampled_from("0123456789x/").filter(lambda letter: letter != text[at]))
    for damaged in (text[:at], text[:at] + other + text[at + 1 :]):
        with pytest.raises(ValueError, match=r"^That "):
            codes.read_invitation(damaged)


def test_a_reply_needs_the_tables_code_and_does_not_give_it_away():
    reply = codes.write_reply(TABLE, INVITER, CHROME)
    assert codes.read_reply(f" {reply[:60]}\n{reply[60:]}", TABLE, INVITER) == CHROME
    assert codes.write_reply("d" * 22, INVITER, CHROME)[:-25] == reply[:-25]
    for table, inviter in (("d" * 22, INVITER), (TABLE, b"x" * 32)):
        with pytest.raises(ValueError, match="not for this phone's code"):
            codes.read_reply(reply, table, inviter)


@given(st.integers(0, 250), st.binary(max_size=8), st.integers(0, 8))
def test_whatever_is_sealed_gives_an_error_or_plain_sdp(at, junk, cut):
    data = codes._pack(FIREFOX)
    with suppress(ValueError):
        caller = codes._unpack(data[:at] + junk + data[at + cut :])
        for endpoint in caller.endpoints.values():
            sdp = write_sdp(caller.fingerprint, endpoint, is_offer=True)
            assert len(sdp.splitlines()) == 13 + len(endpoint.places)


@pytest.mark.parametrize(
    "text", ["#/r/" + "1" * 50_000, "#/r/" + "1" * 500_000, "#/r/" + "٣" * 200]
)
def test_an_endless_or_foreign_number_is_refused(text):
    with pytest.raises(ValueError, match=r"^That "):
        codes.read_reply(text, TABLE, INVITER)


def test_only_a_browsers_own_udp_addresses_are_taken():
    lines = [
        "a=candidate:0 1 UDP 2122252543 fd00::7 40000 typ host",
        "a=candidate:1 1 udp 2122260223 192.168.1.20 40001 typ host generation 0",
        "a=candidate:2 1 tcp 1518280447 192.168.1.20 9 typ host tcptype active",
        "a=candidate:3 1 udp 1686052607 203.0.113.9 40002 typ srflx raddr 0.0.0.0 rport 0",
        "a=candidate:4 1 udp 2122260223 example.org 40003 typ host",
    ]
    bare = Endpoint("user", "p" * 22, ())
    sdp = write_sdp(INVITER, bare, is_offer=True) + "\r\n".join(lines)
    found = (Place("192.168.1.20", 40001), Place("fd00::7", 40000))
    assert read_sdp(sdp) == (INVITER, bare._replace(places=found))
