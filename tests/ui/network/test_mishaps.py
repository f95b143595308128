"""A friend who lags, drops out, leaves, or breaks the rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.modes.arena.rules.records import Records, Score
from battlecry.modes.arena.scenes.result import DEAF_TICKS as RESULT_DEAF_TICKS
from battlecry.net.handshake import level_hash
from battlecry.net.messages import Answer, Check, Offer, Opening, Party, Press, Turn, Wish, framed
from battlecry.ui.company.company import STEADYING_TICKS
from battlecry.ui.company.parting import DEAF_TICKS
from tests.net.pairs import cut
from tests.ui.network.sides import HILLS, fight, meet, two_sides


def test_it_says_when_it_waits_and_a_cut_is_resumed_after_a_breath(sides):
    host, guest = fight(sides)
    host.friends = []
    host.wait(30)
    assert "Waiting for your friend" in host.words
    host.friends, mend = [guest], cut(host.network)
    host.wait(180)
    assert all("Trying to get it back: 2" in side.words for side in sides)
    mend()
    host.wait(45)
    tick = host.battle.tick
    assert "Get ready" in guest.words
    host.wait(30)
    assert host.battle.tick == tick
    host.wait(STEADYING_TICKS + 60)
    assert (host.battle.tick > tick + 60, "Waiting" in host.words, host.stage.company.link.ending) == (
        True,
        False,
        None,
    )


def test_after_thirty_seconds_the_computer_offers_to_take_the_seat_on_both_sides(sides):
    host, guest = fight(sides)
    cut(host.network)
    host.wait(29 * 60)
    assert host.on == "Battle"
    guest.until("Parting", 90)
    host.wait(DEAF_TICKS + 5)
    for side, empty in ((host, 2), (guest, 1)):
        assert "did not come back in time. | The computer (Medium) offers" in side.words
        spot = side.battle.side(empty)[0].body.pixel
        side.press("SPACE")
        side.wait(90)
        assert side.battle.side(empty)[0].body.pixel != spot
    guest.press("ESCAPE")
    assert guest.on == "Pause"
    host.battle.side(2)[0].life.milli = 0
    host.until("Result")
    assert host.stage.keeper.load(Records.FILE, Records, 1).over_network == Score()
    host.wait(RESULT_DEAF_TICKS + 1)
    host.press("SPACE")
    assert (host.on, host.battle.tick, host.stage.company) == ("Battle", 0, None)


def test_leaving_is_told_at_once_and_closes_the_port(sides):
    host, guest = fight(sides)
    guest.press("ESCAPE", "D", "SPACE")
    host.until("Parting", 10)
    assert (guest.on, "Your friend has left" in host.words, host.network.listeners) == ("Network", True, {})


def test_a_command_for_the_hosts_characters_ends_the_connection(sides):
    host, _ = fight(sides)
    host.network.streams[0].send(framed(Press(1, 40, 1)))
    host.until("Parting", 10)
    assert "a command for your characters" in host.words


def test_a_desync_stops_the_match_and_both_keep_both_states(sides):
    host, guest = fight(sides)
    guest.battle.parties[1].pelts += 1
    host.until("Parting", 60)
    guest.until("Parting", 10)
    folders = [next((side.stage.keeper.folder / "reports").iterdir()) for side in sides]
    assert all("no longer agree" in side.words and "computer" not in side.words for side in sides)
    assert str(folders[0]) in host.words
    assert [{path.name for path in folder.iterdir()} - {"host.txt", "guest.txt"} for folder in folders] == [
        {"host.replay"},
        {"guest.replay"},
    ]
    states = [[(folder / name).read_text().splitlines() for name in ("host.txt", "guest.txt")] for folder in folders]
    assert states[0] == states[1]
    differing = [one for one, other in zip(*states[0], strict=True) if one != other]
    assert (differing[0].startswith("tick 60, hash"), len(differing)) == (True, 2)


_WORDS = st.sampled_from(["", "orc", "knight", "hills", "revive", "summon", "worm", "{x}\u202e語" * 50])
_NAMES = st.lists(_WORDS, max_size=2).map(tuple) | st.sampled_from([("orc",), ("knight",)])
_SMALL = st.integers(0, 90)
_MESSAGES = st.one_of(
    st.builds(Party, _NAMES, st.booleans()),
    st.builds(Offer, _WORDS, st.sampled_from(["", level_hash(HILLS)]), _SMALL, st.tuples(_NAMES, _NAMES)),
    st.builds(Answer, st.sampled_from([None, "no_level"])),
    st.builds(Opening, _SMALL, _WORDS),
    st.builds(Turn, st.lists(_SMALL, max_size=2).map(tuple), _WORDS, _WORDS),
    st.builds(Press, st.sampled_from([1, 2]), _SMALL, _SMALL),
    st.builds(Check, _SMALL, _WORDS),
    st.builds(Wish, st.booleans()),
)


@pytest.mark.usefixtures("_display")
@settings(max_examples=10)
@given(st.sampled_from(["arena", "board"]), st.integers(0, 1), st.lists(st.tuples(_MESSAGES, _SMALL), max_size=4))
def test_whatever_the_friend_says_the_game_goes_on_or_tells_why_not(mode, sender, script):
    sides = meet(two_sides(), mode)
    links = [side.stage.company.link for side in sides]
    for side in sides:
        side.press("R" if mode == "arena" else "ESCAPE")
    for message, ticks in script:
        links[sender].send(message)
        sides[0].wait(ticks)
        sides[1 - sender].photograph()
    sides[0].wait(200)
    assert [side.on == "Parting" for side in sides] == [link.closed for link in links]
