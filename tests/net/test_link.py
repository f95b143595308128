import zlib

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.net.address import Address
from battlecry.net.door import Door
from battlecry.net.handshake import GREETING
from battlecry.net.link import EVIDENCE_SECONDS, RESUME_SECONDS
from battlecry.net.messages import MOST_BYTES, Check, Evidence, Party, Ping, Pong, Press, Wish, decoded, framed
from battlecry.net.trouble import TroubleError
from battlecry.net.wire import BURST, MESSAGES_A_SECOND, SILENCE_SECONDS
from tests.net.pairs import DATA, TICK, Pair


def raw(*fields):
    body = msgspec.msgpack.encode(fields)
    return len(body).to_bytes(2) + body


@given(st.lists(st.sampled_from(["host", "guest", "run", "run", "cut"]), max_size=40), st.sampled_from([0, 100, 400]))
def test_messages_arrive_once_and_in_order_whenever_the_line_is_cut(script, ping_ms):
    pair, sent = Pair(ping_ms), {"host": [], "guest": []}
    for number, step in enumerate(script):
        if step in sent:
            sent[step].append(Press(1, number, 0))
            getattr(pair, step).send(sent[step][-1])
        else:
            pair.cut() if step == "cut" else pair.run(0.15)
    pair.run(2)
    got = {
        "host": list(iter(lambda: pair.guest.take(Press), None)),
        "guest": list(iter(lambda: pair.host.take(Press), None)),
    }
    assert (got, pair.endings, pair.host.cut, pair.guest.cut) == (sent, (None, None), None, None)


@pytest.mark.parametrize(("seconds", "ending"), [(RESUME_SECONDS - 1, None), (RESUME_SECONDS + 1, "lost")])
def test_a_cut_can_be_resumed_for_thirty_seconds(seconds, ending):
    pair = Pair(100)
    pair.cut(for_long=True)
    pair.run(10)
    assert (pair.host.cut.kind, round(pair.guest.seconds_left)) == ("closed", 20)
    pair.run(seconds - 10)
    pair.mend()
    pair.run(3)
    assert (pair.endings, pair.host.cut) == ((ending, ending), None)


def test_a_silent_side_is_hung_up_on_and_may_come_back():
    pair = Pair()
    pair.run(SILENCE_SECONDS - 0.5, pair.host)
    assert pair.host.cut is None
    pair.run(1, pair.host)
    assert pair.host.cut.kind == "silent"
    pair.run(1)
    assert (pair.endings, pair.host.cut, pair.guest.cut) == ((None, None), None, None)


def test_the_guest_comes_back_even_if_the_host_has_not_noticed_the_cut():
    pair = Pair()
    pair.network.streams[0].coming.append((0, None))
    pair.network.streams[0].close = lambda *_: None
    pair.run(0.2)
    pair.guest.send(Wish(True))
    pair.run(0.1)
    assert (pair.host.take(Wish), len(pair.network.streams)) == (Wish(True), 4)


def test_half_a_message_ends_the_connection():
    pair = Pair()
    pair.to_host(framed(Wish(True))[:-1])
    pair.network.streams[0].close()
    pair.run(2 * TICK, pair.host)
    assert (pair.host.cut.kind, pair.host.take(Wish)) == ("half", None)


def test_a_host_that_has_started_anew_tells_the_old_guest_at_once():
    pair = Pair()
    pair.cut()
    pair.door.close()
    door = Door(pair.network, Address(""), "arena", DATA)
    for _ in range(10):
        pair.run(TICK, pair.guest)
        assert door.arrival(None) is None
    assert pair.guest.ending.kind == "lost"


def test_what_was_said_before_leaving_can_still_be_taken():
    pair = Pair(100)
    pair.guest.send(Wish(True))
    pair.guest.leave()
    pair.run(0.2)
    assert (pair.host.ending.kind, pair.host.take(Wish)) == ("left", Wish(True))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\x00\x03abc", "garbage"),
        (raw(99), "garbage"),
        (raw(8, 2, 1), "garbage"),
        (raw(8, 2, 1, 0, "more"), "garbage"),
        (raw(8, 2, 1, 144), "garbage"),
        (raw(8, 3, 1, 0), "garbage"),
        (raw(8, 2, -1, 0), "garbage"),
        (raw(8, 2, 1.0, 0), "garbage"),
        (raw(14, 1), "garbage"),
        (raw(9, ["elf\x1b[2J"], True), "garbage"),
        (raw(9, ["elf\n"], True), "garbage"),
        (raw(9, ["elf"] * 17, True), "garbage"),
        (b"\x00\x06\x93\x09\x91\xa1\xff\xc3", "garbage"),
        (b"\x00\x07\x93\x09\xdd\xff\xff\xff\xff", "garbage"),
        (b"\x0f\xa0" + b"\x91" * 4000, "garbage"),
        (framed(Evidence(b"no zlib", True)), "garbage"),
        ((MOST_BYTES + 1).to_bytes(2), "oversized"),
        (framed(Pong(0)) * (BURST + 10), "flood"),
        (framed(Evidence(b"", False)) * 101, "flood"),
        (framed(GREETING), "out_of_turn"),
        (framed(Ping(1, 5)), "out_of_turn"),
        (framed(Check(0, "")) * 17, "out_of_turn"),
    ],
    ids=lambda it: it[:12] if isinstance(it, str) else it[:12].hex(),
)
def test_a_bad_message_ends_the_link_and_both_are_told(data, kind):
    pair = Pair()
    pair.to_host(data)
    pair.run(0.2)
    assert (pair.endings, pair.host.closed) == ((kind, "accused"), True)


@pytest.mark.parametrize(("share", "ending"), [(0.9, None), (1.5, "flood")])
def test_the_rate_limit(share, ending):
    pair = Pair()
    for _ in range(15):
        pair.to_host(framed(Pong(0)) * int(MESSAGES_A_SECOND * share))
        pair.run(1)
    assert pair.endings[0] == ending


def test_messages_that_are_answered_are_no_flood_and_those_that_are_never_taken_are():
    pair = Pair()
    for _ in range(3 * BURST):
        for link in pair.links:
            link.send(Wish(True))
            link.pump()
            link.take(Wish)
    assert pair.endings == (None, None)
    for _ in range(1100):
        pair.guest.send(Party((), False))
        pair.run(TICK)
    assert pair.endings[0] == "flood"


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 2**33) | st.text(max_size=4) | st.binary(max_size=17),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@given(st.integers(0, 15), st.lists(_VALUES, max_size=4))
def test_whatever_is_read_is_exactly_what_was_sent(tag, fields):
    data = raw(tag, *fields)
    try:
        again = framed(decoded(data[2:]))
    except TroubleError as trouble:
        again = trouble.kind
    assert again in ("garbage", data, raw(tag, *fields, []))


@pytest.mark.parametrize(("ping_ms", "delay_ticks"), [(0, 2), (100, 4), (200, 7), (2500, 30)])
def test_the_delay_is_fitted_to_the_round_trip(ping_ms, delay_ticks):
    pair = Pair(ping_ms)
    pair.run(6)
    assert 0 <= pair.guest.pulse.ping_ms - ping_ms <= 34
    assert 0 <= pair.guest.pulse.delay_ticks - delay_ticks <= 1


def test_a_moment_of_loading_does_not_count_as_ping():
    pair = Pair(80)
    pair.run(3)
    pair.run(1, pair.host)
    pair.run(0.5)
    assert all(link.pulse.delay_ticks <= 5 for link in pair.links)


def test_a_desync_gives_each_side_the_others_state():
    pair, long = Pair(100), ",".join(str(number**7 % 9973) for number in range(9000))
    for link, state in zip(pair.links, ("(1,2)", f"({long})"), strict=True):
        link.vouch(0, "(0)")
        link.vouch(60, state)
    pair.run(0.5)
    assert (pair.endings, pair.host.closed, pair.guest.closed) == (("desync", "desync"), True, True)
    assert pair.host.audit.their_evidence == pair.guest.audit.own_evidence
    assert pair.guest.audit.their_evidence.splitlines()[2:] == ["(1,", "2)"]


def test_a_desync_does_not_wait_long_for_evidence():
    pair = Pair()
    pair.host.vouch(0, "(1)")
    pair.to_host(framed(Check(0, "other")))
    pair.run(EVIDENCE_SECONDS + 0.1, pair.host)
    assert (pair.host.ending.kind, pair.host.closed, pair.host.audit.their_evidence) == ("desync", True, None)


def test_evidence_is_kept_short_and_printable():
    audit, packed = Pair().host.audit, zlib.compress(b"\x1b[2J" + b"a" * 20_000_000)
    audit.collect(Evidence(packed, True))
    assert (audit.their_evidence[:4], len(audit.their_evidence)) == ("[2Ja", 3_999_999)
