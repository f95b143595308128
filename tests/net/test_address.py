from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.language import load_language
from battlecry.content.language.pattern import placeholders
from battlecry.net.address import CODE_LETTERS, USUAL_PORT, Address, new_code, parse_address, plain_code
from battlecry.net.trouble import Kind, TroubleError


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("192.168.1.7", "192.168.1.7", USUAL_PORT),
        (" 192.168.1.7:5000 ", "192.168.1.7", 5000),
        ("１９２．１６８．１．７：５０００", "192.168.1.7", 5000),
        ("::1", "::1", USUAL_PORT),
        ("fd00::7:5000", "fd00::7:5000", USUAL_PORT),
        ("[fd00::7]", "fd00::7", USUAL_PORT),
        ("[fe80::1%eth0]:5000", "fe80::1%eth0", 5000),
        ("attic", "attic", USUAL_PORT),
        ("küche.example:1", "küche.example", 1),
    ],
)
def test_addresses(typed, host, port):
    assert parse_address(typed) == (host, port)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        ":5000",
        "attic:",
        "attic:0",
        "attic:65536",
        "attic:port",
        "192.168.1",
        "192.168.1.256",
        "[::1",
        "a b",
        "a..b",
        "http://attic",
        "a\0",
        "x" * 300,
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(TroubleError, match="is not an address; write it like"):
        parse_address(typed)


@given(st.ip_addresses().map(str), st.integers(1, 65535) | st.just(USUAL_PORT))
def test_what_the_host_shows_can_be_typed(host, port):
    address = Address(host, port)
    assert parse_address(str(address)) == parse_address(address.short) == address


@given(st.text() | st.text("[]:.%0123456789af"))
def test_any_text_is_refused_or_is_an_address_that_can_be_remembered(text):
    with suppress(TroubleError):
        address = parse_address(text)
        assert parse_address(address.short) == address


def test_only_this_machine_is_loopback():
    hosts = "127.0.0.1", "127.8.8.8", "::1", "::ffff:127.0.0.1", "192.168.1.7", "::ffff:192.168.1.7", "fd00::1", "::"
    assert [Address(host).is_loopback for host in hosts] == [True] * 4 + [False] * 4


def test_codes_are_short_random_and_forgiving():
    codes = {new_code() for _ in range(20)}
    assert len(codes) > 15
    assert all(len(code) == 5 and set(code) <= set(CODE_LETTERS) for code in codes)
    assert plain_code(" k7-m xa\n") == "K7MXA"


@pytest.mark.parametrize("kind", get_args(Kind))
def test_the_window_and_the_terminal_name_the_same_things(kind):
    names = placeholders(load_language()(f"net_trouble.{kind}"))
    said = str(TroubleError(kind, **{name: f"<{name}>" for name in names}))
    assert all(f"<{name}>" in said for name in names)
    assert said.startswith("battlecry: ")
