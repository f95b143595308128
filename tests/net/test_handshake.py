import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.catalogue import load_catalogue
from battlecry.content.folders import SHIPPED
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.remote_data import data_for
from battlecry.net import call as calling
from battlecry.net.address import Address
from battlecry.net.call import Call
from battlecry.net.door import GUESS_SECONDS, MOST_CALLERS, Door
from battlecry.net.handshake import GREETING
from battlecry.net.messages import Bye, Entry, Greeting, Ping, framed
from battlecry.net.rehearsal import HOST, Rehearsal
from battlecry.net.trouble import TroubleError
from battlecry.net.wire import SILENCE_SECONDS, Wire
from tests.net.pairs import CODE, DATA, TICK, Pair, knock


class Porch:
    def __init__(self, bind="", code=CODE):
        self.network, self.told = Rehearsal(), []
        self.door = Door(self.network, Address(bind), "board", DATA, code)
        self.door.turned_away = lambda caller, why: self.told.append(why)

    def call(self, code=CODE, data=DATA):
        return knock(self.network, self.door, Call(self.network, self.door.addresses[0], data, code))

    def refusal(self, **how):
        with pytest.raises(TroubleError) as caught:
            self.call(**how)
        assert self.told[-1].kind == caught.value.kind
        return caught.value

    def stranger(self, data):
        stream = self.network.dial(Address(HOST)).answer()
        stream.send(data)
        return stream

    def run(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.network.sleep(0.1)
            assert self.door.arrival(None) is None


def test_the_host_has_the_first_seat_and_names_the_mode():
    host, guest = Porch().call(code="k7m-xa")
    assert (host.seat, guest.seat, guest.mode) == (1, 2, "board")


@pytest.mark.parametrize("code", ["", "K7MXB", "K7MX", "Ü"])
def test_a_wrong_code_is_turned_away_and_the_friend_still_gets_in(code):
    porch = Porch()
    assert porch.refusal(code=code).kind == "code"
    assert porch.call()


def test_a_code_that_was_made_up_is_asked_of_all_but_loopback():
    afar = Porch(code="")
    assert (afar.door.needs_code, afar.refusal(code="").kind) == (True, "code")
    assert afar.call(code=afar.door.code)
    near = Porch("127.0.0.1", code="")
    assert not near.door.needs_code
    assert near.call(code="")


def test_a_code_that_was_chosen_is_asked_on_loopback_too():
    assert Porch("127.0.0.1").refusal(code="").kind == "code"


def test_codes_cannot_be_guessed_quickly():
    porch = Porch()
    for number in range(10):
        porch.stranger(framed(GREETING) + framed(Entry(f"CODE{number}", DATA, bytes(16), None)))
    porch.run(3.5 * GUESS_SECONDS)
    assert [why.kind for why in porch.told] == ["code"] * 4


def test_other_data_is_named_to_both_but_not_to_one_without_the_code():
    porch, data = Porch(), {"data/spells.toml": "3", "data/more.toml": "4"}
    assert "the two games differ in data/char.txt, data/spells.toml;" in str(porch.refusal(data=data))
    assert "data/char.txt, data/spells.toml" in str(porch.told[-1])
    assert porch.refusal(data=data, code="").kind == "code"


@pytest.mark.parametrize(
    ("greeting", "hosts", "guests"),
    [
        (Greeting("battlecry", 7, GREETING.version), "protocol version 7, and this one 1", "protocol version 1, and"),
        (Greeting("battlecry", 1, "9.9"), "Battle Cry 9.9, and this one", "and this one 9.9"),
    ],
)
def test_another_version_is_named_to_both(monkeypatch, greeting, hosts, guests):
    porch = Porch()
    stranger = Wire(porch.stranger(framed(greeting) + b"\x00\x01?"), porch.network.now)
    porch.run(0.1)
    assert hosts in str(porch.told[0])
    # What that newer guest makes of the answer.
    monkeypatch.setattr("battlecry.net.handshake.GREETING", greeting)
    with pytest.raises(TroubleError, match=guests):
        calling.check_greeting(stranger.receive())


def test_the_greeting_never_changes():
    assert framed(Greeting("battlecry", 1, "0.1.0")) == b"\x00\x13\x94\x00\xa9battlecry\x01\xa50.1.0"


def test_data_goes_by_what_it_says_and_only_as_far_as_the_mode_needs_it(home):
    def differing(mode):
        return [name for name, own in data_for(load_kit(load_catalogue()), mode).items() if own != shipped[name]]

    shipped = data_for(load_kit(load_catalogue()))
    home("data/char.txt", "// mine\r\n" + (SHIPPED / "data/char.txt").read_text("utf-8").replace("\n", "\r\n"))
    home("data/computer.toml", "[easy]\nreaction_ticks = 99\n")
    assert differing("board") == []
    home("data/spells.toml", "[spell.fire]\ncost = 1\n")
    home("data/board.toml", "[board]\ngift = 1\n")
    assert (differing("arena"), differing("board")) == (["data/spells.toml"], ["data/spells.toml", "data/board.toml"])


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", "garbage"),
        (b"\x00\x0e\x80\x04\x95cos\nsystem\n", "garbage"),
        (b"\x00\x00", "garbage"),
        (framed(Ping(1, 0)), "garbage"),
        (framed(GREETING) + framed(Ping(1, 0)), "out_of_turn"),
        (framed(GREETING) + b"\xff\xff", "oversized"),
        (framed(GREETING)[:-3], "half"),
        (framed(GREETING), "silent"),
        (b"", "silent"),
    ],
)
def test_a_bad_caller_is_hung_up_on_and_keeps_nobody_out(data, kind):
    porch = Porch()
    stranger = porch.stranger(data)
    porch.run(SILENCE_SECONDS + 0.3)
    assert [why.kind for why in porch.told] == [kind]
    assert None in (stranger.receive(9999), stranger.receive(9999))
    assert porch.call()


def test_dribbling_keeps_no_connection_open():
    porch = Porch()
    stranger = porch.stranger(b"\x0f\xff")
    for _ in range(SILENCE_SECONDS + 1):
        stranger.send(b"a")
        porch.run(1)
    assert [why.kind for why in porch.told] == ["half"]


def test_a_crowd_of_silent_callers_keeps_nobody_waiting():
    porch = Porch()
    for _ in range(3 * MOST_CALLERS):
        porch.stranger(b"")
    assert porch.call()
    assert porch.network.now() < 1


@given(st.binary(max_size=60), st.booleans())
def test_no_bytes_get_a_stranger_in(data, greets):
    porch = Porch()
    porch.stranger(framed(GREETING) * greets + len(data).to_bytes(2) + data)
    porch.run(SILENCE_SECONDS + 0.3)
    assert len(porch.told) == 1


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (b"SSH-2.0-Other\r\n", "garbage"),
        (b"", "silent"),
        (framed(Bye("no_level")), "accused"),
        (framed(GREETING) * 2, "out_of_turn"),
    ],
)
def test_a_guest_that_reaches_something_else_is_told(answer, kind):
    network = Rehearsal()
    listener, call = network.listen(*Address("")), Call(network, Address(HOST), DATA)
    assert call.arrival(None) is None
    listener.accept().send(answer)
    network.sleep(SILENCE_SECONDS + 1)
    with pytest.raises(TroubleError) as caught:
        call.arrival(None)
    assert caught.value.kind == kind


@pytest.mark.parametrize(("cut", "words"), [(False, "playing with someone else"), (True, "a game that dropped out")])
def test_a_second_guest_is_told_why_it_cannot_come_in(cut, words):
    pair = Pair()
    if cut:
        pair.cut()
        pair.run(TICK, pair.host)
    second = Call(pair.network, Address(HOST), DATA, CODE)
    second.arrival(None)
    pair.run(TICK, pair.host)
    with pytest.raises(TroubleError, match=words):
        second.arrival(None)
    pair.run(1)
    assert (pair.endings, pair.host.cut) == ((None, None), None)


def test_nothing_listens_once_the_link_has_ended():
    pair = Pair()
    assert pair.network.listeners
    pair.guest.leave()
    pair.run(0.1)
    assert (pair.endings, pair.network.listeners) == (("left", "left"), {})
