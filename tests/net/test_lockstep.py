import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.core.command import NO_COMMAND, Command
from battlecry.net.lockstep import STALL_SECONDS, Lockstep
from battlecry.net.messages import COMMANDS, Press, Wish, framed
from tests.net.pairs import TICK, Pair


class Diary:
    """A battle whose state is all that it was told."""

    def __init__(self, ticks):
        self.told, self.ticks, self.flaw = [], ticks, ""

    @property
    def tick(self):
        return len(self.told)

    @property
    def result(self):
        return self.tick >= self.ticks

    def spelled(self):
        return f"{self.told}{self.flaw}"


class Bout(Pair):
    def __init__(self, ping_ms=0, ticks=200, delay_ticks=None):
        super().__init__(ping_ms)
        self.run(1.5)
        self.diaries = Diary(ticks), Diary(ticks)
        self.steps = [Lockstep(*it, delay_ticks) for it in zip(self.links, self.diaries, strict=True)]
        self.read, self.waits = ([], []), 0

    def frames(self, count, hands=lambda side, tick: COMMANDS[(tick * (side + 3) // 7) % 144], sides=(0, 1)):
        for _ in range(count):
            self.run(TICK)
            for side in sides:
                diary = self.diaries[side]

                def own(side=side, diary=diary):
                    self.read[side].append(hands(side, diary.tick))
                    return self.read[side][-1]

                if diary.result:
                    self.steps[side].agreed()
                elif commands := self.steps[side].commands(own):
                    diary.told.append(commands)
                else:
                    self.waits += 1
        return self


def changes(commands):
    return [now for before, now in zip([NO_COMMAND, *commands], commands, strict=False) if now != before]


def test_every_command_can_travel():
    assert len(set(COMMANDS)) == 3 * 3 * 2**4
    assert COMMANDS[0] == NO_COMMAND


@pytest.mark.parametrize("ping_ms", [0, 100, 300])
def test_a_press_takes_effect_on_both_machines_after_the_delay_and_nobody_waits(ping_ms):
    bout = Bout(ping_ms)
    bout.run(0.3)
    bout.frames(230, lambda side, tick: Command(attack=(side, tick) == (1, 50)))
    delay = bout.guest.pulse.delay_ticks
    assert bout.diaries[0].told == bout.diaries[1].told
    assert [tick for tick, (_, guests) in enumerate(bout.diaries[0].told) if guests.attack] == [50 + delay]
    assert (bout.waits, [step.agreed() for step in bout.steps]) == (0, [True, True])


@settings(max_examples=15)
@given(st.lists(st.sampled_from([0, 40, 150, 600, "cut"]), min_size=1, max_size=4))
def test_no_press_is_lost_or_made_up_while_the_line_changes(weather):
    bout = Bout(ticks=500)
    for change in weather:
        if change == "cut":
            bout.cut()
        else:
            bout.network.one_way_seconds = change / 2000
        bout.frames(130)
    bout.network.one_way_seconds = 0
    bout.frames(600)
    assert (bout.diaries[0].told, bout.endings) == (bout.diaries[1].told, (None, None))
    for side in (0, 1):
        obeyed = changes([commands[side] for commands in bout.diaries[0].told])
        assert len(obeyed) > 150
        assert obeyed == changes(bout.read[side])[: len(obeyed)]


def test_the_delay_follows_the_line_up_and_down():
    bout, delays = Bout(ticks=10_000), []
    for ping_ms in (200, 0):
        bout.network.one_way_seconds = ping_ms / 2000
        bout.frames(400)
        bout.waits = 0
        pressed_at = bout.diaries[0].tick + 30
        bout.frames(60, lambda side, tick, at=pressed_at: Command(dx=-(tick == at)))
        delays.append(max(tick for tick, (own, _) in enumerate(bout.diaries[1].told) if own.dx) - pressed_at)
        assert bout.waits == 0
    assert delays[0] in (7, 8)
    assert delays[1] == 2


def test_with_a_fixed_delay_the_battle_is_the_same_on_any_line():
    calm, rough = Bout(0, delay_ticks=6).frames(220), Bout(400, delay_ticks=6).frames(100)
    rough.cut()
    assert rough.frames(600).diaries[1].told == calm.diaries[0].told
    assert len(calm.diaries[0].told) == 200


def test_what_was_sent_for_ticks_after_the_end_is_dropped():
    bout = Bout(100).frames(230)
    bout.guest.send(Wish(False))
    bout.run(0.2)
    assert bout.host.take(Wish) == Wish(False)


def test_a_desync_is_found_within_a_second_and_stops_both():
    bout = Bout(100, ticks=1000).frames(70)
    bout.diaries[1].flaw = "!"
    bout.frames(200)
    assert bout.endings == ("desync", "desync")
    assert all(120 <= diary.tick < 135 for diary in bout.diaries)


@pytest.mark.parametrize("early", [0, 1])
def test_a_battle_that_ends_on_one_side_only_is_a_desync(early):
    bout = Bout(100)
    bout.diaries[early].ticks = 130
    assert bout.frames(200).endings == ("desync", "desync")


@pytest.mark.parametrize(
    ("messages", "kind"),
    [
        ([Press(1, 3, 0)], "trespass"),
        ([Press(2, 2, 0)], "out_of_turn"),
        ([Press(2, 4, 0)], "out_of_turn"),
        ([Press(2, tick, 0) for tick in range(3, 100)], "out_of_turn"),
        ([Wish(True)], "out_of_turn"),
    ],
)
def test_a_press_that_is_not_the_guests_next_ends_the_link(messages, kind):
    bout = Bout(delay_ticks=2)
    bout.to_host(b"".join(map(framed, messages)))
    assert bout.frames(5, sides=[0]).endings[0] == kind
    assert bout.diaries[0].told == []


def test_a_side_that_answers_pings_but_does_not_play_cannot_hold_the_other_for_ever():
    bout = Bout().frames(60 * STALL_SECONDS - 30, sides=[0])
    assert bout.endings == (None, None)
    assert bout.frames(60, sides=[0]).endings[0] == "stalled"


def test_the_time_of_a_cut_is_no_stall():
    bout = Bout().frames(600, sides=[0])
    bout.cut(for_long=True)
    bout.frames(60 * 25)
    bout.mend()
    assert bout.frames(300).endings == (None, None)
    assert bout.steps[0].agreed()
