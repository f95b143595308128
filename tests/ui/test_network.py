"""Two games, each with its real scenes, on a network in memory."""

import json
from dataclasses import replace
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecry.battle.events import Cause, Hurt
from battlecry.cli import main
from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, kept_level
from battlecry.front.puppet import Puppet
from battlecry.front.title import TitleScene
from battlecry.modes.arena.rules.records import Records, Score
from battlecry.modes.arena.scenes.result import DEAF_TICKS as RESULT_DEAF_TICKS
from battlecry.modes.board.remote import meeting
from battlecry.modes.board.rules.position import Creature, Cycle, Position
from battlecry.modes.board.rules.squares import DARK, LIGHT, square_at
from battlecry.modes.board.scenes.pieces import box_of
from battlecry.modes.board.scenes.view import PAUSE_BUTTON
from battlecry.net.habits import Habits
from battlecry.net.handshake import level_hash
from battlecry.net.messages import Answer, Check, Offer, Opening, Party, Press, Turn, Wish, framed
from battlecry.net.rehearsal import HOST
from battlecry.replay.verifying import verified
from battlecry.ui.company.company import STEADYING_TICKS
from battlecry.ui.company.parting import DEAF_TICKS
from tests.scenario import CATALOGUE

ENGLISH = load_language()
HILLS = kept_level(find_level("hills"))


class Side(Puppet):
    def press(self, *names):
        self.tap(*(getattr(pygame, f"KSCAN_{name}") for name in names))

    def type(self, text):
        self.stage.handle(pygame.Event(pygame.TEXTINPUT, text=text))
        self.press("RETURN")

    def until(self, scene, most=900):
        self.wait_until(lambda: self.on == scene, most)
        assert self.on == scene

    @property
    def on(self):
        return type(self.stage.scenes[-1]).__name__.removesuffix("Scene")

    @property
    def battle(self):
        return next(scene.battle for scene in reversed(self.stage.scenes) if hasattr(scene, "battle"))

    @property
    def words(self):
        pen, self.stage.pen = self.stage.pen, Mock(wraps=self.stage.pen)
        self.photograph()
        calls, self.stage.pen = self.stage.pen.method_calls, pen
        return " | ".join(args[1] for name, args, _ in calls if name in ("write", "paragraph", "headline"))

    @property
    def replays(self):
        return [verified(path, CATALOGUE) for path in self.stage.shelf.paths()]


@pytest.fixture
def sides(_display):
    return two_sides()


def two_sides():
    host = Side(ENGLISH)
    guest = Side(ENGLISH, host.network)
    host.friends, guest.friends, guest.stage.art = [guest], [host], host.stage.art
    host.network.one_way_seconds = 0.05
    return host, guest


def meet(sides, mode="arena", level=HILLS):
    host, guest = (TitleScene(side.stage, CATALOGUE, 1).visit for side in sides)
    host.party, host.level, guest.party = [CATALOGUE.races["knight"]], level, [CATALOGUE.races["orc"]]
    host.remember(mode=mode)
    host.host()
    guest.remember(address=HOST)
    guest.code = sides[0].words.split("Join code | ")[1][:5]
    guest.join()
    sides[0].wait(30)
    return sides


def fight(sides, ticks=30):
    host, guest = meet(sides)
    host.press("R")
    guest.press("R")
    host.until("Battle")
    host.wait_until(lambda: min(side.battle.tick for side in sides) >= ticks, 900)
    return sides


def fell(sides, party):
    """On both machines, before the same tick."""
    tick, felled = max(side.battle.tick for side in sides) + 1, []
    while len(felled) < 2:
        for side in sides:
            if side.battle.tick == tick and side not in felled:
                felled.append(side)
                for fighter in side.battle.side(party):
                    fighter.life.milli = 0
        sides[0].wait(1)


def cut(network):
    for stream in network.streams:
        stream.coming.clear()
        stream.coming.append((0, None))
    listeners, network.listeners = network.listeners, {}
    return lambda: network.listeners.update(listeners)


def test_from_the_title_to_a_battle_a_rematch_and_new_parties_on_one_connection(sides):
    host, guest = sides
    for side, seed in zip(sides, (1, 2), strict=True):
        TitleScene(side.stage, CATALOGUE, seed, hurried=True).show()
        side.press("D", "D", "D", "SPACE")
    assert (host.on, host.network.listeners) == ("Network", {})
    host.press("SPACE", "SPACE")
    assert (host.on, f"Address | {HOST} |" in host.words) == ("Hosting", True)
    guest.press("S", "S", "S", "SPACE")
    guest.type(HOST)
    guest.type("wrong")
    guest.until("Network")
    assert "join code is wrong" in guest.words
    assert "was turned away" in host.words
    guest.press("SPACE")
    guest.type(host.words.split("Join code | ")[1][:5].lower())
    guest.until("Pick")
    host.press("SPACE", "R")
    guest.press("D", "SPACE")
    host.wait(40)
    assert (host.on, "still picking" in host.words, "Blue (friend)" in guest.words) == ("Pick", True, True)
    guest.press("R")
    host.until("ArenaPick")
    assert "choosing the arena" in guest.words
    host.press("D", "SPACE")
    host.until("Battle")
    first = guest.battle.setup
    assert (first.level.name, first.parties) == ("bridges", host.battle.setup.parties)
    assert " ms" in guest.words

    host.wait(200)
    fell(sides, 1)
    guest.until("Result")
    host.wait(RESULT_DEAF_TICKS + 10)
    assert ("Defeat" in host.words, "Victory!" in guest.words) == (True, True)
    guest.press("SPACE")
    host.wait(10)
    assert ("wants a rematch" in host.words, "Waiting for your friend" in guest.words) == (True, True)
    host.press("SPACE")
    host.until("Battle")
    assert (guest.battle.setup.parties, guest.battle.setup.seed != first.seed) == (first.parties, True)

    host.wait(200)
    fell(sides, 2)
    guest.until("Result")
    host.wait(RESULT_DEAF_TICKS + 10)
    assert "Blue 1, Red 1" in host.words
    host.press("SPACE")
    guest.press("D", "SPACE")
    host.until("Pick")
    host.wait(60)
    assert (host.on, guest.on, len(host.network.streams)) == ("Pick", "Pick", 4)
    assert [len(side.stage.shelf.paths()) for side in sides] == [2, 2]
    assert json.loads((guest.stage.keeper.folder / "network.json").read_text())["address"] == HOST


def test_each_steers_its_own_and_both_get_a_replay_that_verifies(sides):
    host, guest = fight(sides)
    before = [host.battle.side(party)[0].body.pixel for party in (1, 2)]
    guest.key(pygame.KSCAN_W, down=True)
    host.wait(40)
    after = [host.battle.side(party)[0].body.pixel for party in (1, 2)]
    assert (after[0], after[1][1] < before[1][1] - 20) == (before[0], True)
    mend = cut(host.network)
    host.wait(30)
    assert host.battle.tick > 60
    mend()
    for side in sides:
        side.stage.quit()
    assert [replay["ending"] for side in sides for replay in side.replays] == ["broken_off"] * 2


def test_the_friends_feats_set_no_record_here(sides):
    host, guest = fight(sides)
    for side in sides:
        (knight,), (orc,) = side.battle.side(1), side.battle.side(2)
        side.battle.history.append(Hurt(side.battle.tick, knight.id, orc.id, 50_000, Cause.BLOW))
    fell(sides, 1)
    host.until("Result")
    records = [side.stage.keeper.load(Records.FILE, Records, 1) for side in (host, guest)]
    assert [it.most_harm and it.most_harm.races for it in records] == [None, ("orc",)]
    assert [(it.over_network, it.between_people) for it in records] == [
        (Score(lost=1), Score()),
        (Score(won=1), Score()),
    ]


def test_nothing_pauses_or_slows_it(sides):
    host, guest = fight(sides)
    host.stage.change(speed=50)
    host.stage.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    host.press("F3", "F5")
    guest.press("ESCAPE")
    guest.key(pygame.KSCAN_W, down=True)
    host.stage.freeze(20)
    began, spot = host.battle.tick, host.battle.side(2)[0].body.pixel
    for _ in range(60):
        host.network.sleep(1 / 60)
        for side in sides:
            side.stage.advance(16_666_667)
    assert (host.battle.tick - began >= 58, host.stage.scenes[0].overlay.shown) == (True, False)
    assert ("Leave the match?" in guest.words, host.battle.side(2)[0].body.pixel) == (True, spot)
    guest.press("ESCAPE")
    assert "Leave the match?" not in guest.words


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


def test_a_level_that_only_the_host_has_is_named_to_both_and_the_host_picks_again(sides):
    host, guest = meet(sides, level=replace(HILLS, name="glade"))
    host.press("R")
    guest.press("R")
    host.until("ArenaPick")
    assert all("Only the host has the level “glade”" in side.words for side in sides)
    host.press("ESCAPE")
    host.wait(60)
    assert (host.on, "Ready!" in host.words, guest.words.count("Ready!")) == ("Pick", True, 1)
    host.press("R")
    host.until("ArenaPick")
    guest.press("Q")
    host.until("Pick", 10)


def test_troubles_before_a_connection_are_explained_in_the_lobby(sides):
    host, guest = sides
    visits = [TitleScene(side.stage, CATALOGUE, 1).visit for side in sides]
    for address, words in (("a b", "is not an address"), (HOST, "refused the connection")):
        visits[1].remember(address=address)
        visits[1].join()
        guest.wait(2)
        assert (guest.on, words in guest.words) == ("Network", True)
    for visit in visits:
        visit.host()
    assert "Port 26480 is in use" in guest.words
    guest.press("SPACE")
    guest.type("5000")
    guest.press("S", "D", "W", "SPACE")
    assert (f"{HOST}:5000" in guest.words, "Light and Dark" in guest.words) == (True, True)
    for side in sides:
        side.press("ESCAPE")
    assert (host.network.listeners, Habits.kept_by(guest.stage.keeper).port) == ({}, 5000)


def test_the_question_whether_to_leave_closes_when_the_battle_begins(sides):
    host, guest = meet(sides)
    guest.press("R", "ESCAPE")
    assert "Leave your friend?" in guest.words
    host.press("R")
    host.until("Battle")
    assert "Leave your friend?" not in guest.words


def test_the_command_lines_address_and_code_hold_for_the_next_hosting_too(monkeypatch, sides):
    host = sides[0]
    monkeypatch.setattr("battlecry.cli.host.Sockets", lambda: host.network)

    def play(language, begin, skipped):
        begin(host.stage)
        host.press("ESCAPE", "ESCAPE")
        host.stage.scenes[0].visit.show()
        host.press("SPACE")
        assert (list(host.network.listeners), "Join code | SESAME" in host.words) == ([("127.0.0.1", 5000)], True)

    monkeypatch.setattr("battlecry.ui.loop.play", play)
    assert main(["host", "--bind", "127.0.0.1", "--port", "5000", "--code", "sesame"]) == 0
    assert host.on == "Hosting"


def test_an_address_can_be_pasted_and_erased_by_holding_the_key(sides, monkeypatch):
    guest = sides[1]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " [fd00::7]:5000\r\n")
    TitleScene(guest.stage, CATALOGUE, 1).visit.show()
    guest.press("S", "S", "S", "SPACE")
    for mod in (0, pygame.KMOD_LCTRL | pygame.KMOD_RALT, pygame.KMOD_LCTRL):
        guest.stage.handle(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_V, mod=mod))
    guest.wait(1)
    assert guest.stage.scenes[-1].name == "[fd00::7]:5000"
    guest.key(pygame.KSCAN_BACKSPACE, down=True)
    guest.wait(20)
    assert guest.stage.scenes[-1].name == "[fd00::7]:500"
    guest.wait(50)
    assert guest.stage.scenes[-1].name == ""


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


@pytest.fixture
def last_two(sides, monkeypatch):
    """A knight faces the last goblin, with the cursors on them."""
    creatures = {square_at(1, 4): Creature("knight", LIGHT, 60), square_at(7, 4): Creature("goblin", DARK, 9)}
    monkeypatch.setattr(meeting, "opening", lambda book, seed: Position(seed, creatures, LIGHT, Cycle(3, 1)))
    host, guest = meet(sides, "board")
    assert (host.on, guest.on) == ("HowTo", "HowTo")
    host.press("ESCAPE")
    guest.press("ESCAPE")
    return sides


def test_a_game_on_the_board_with_its_duel_and_a_rematch(last_two):
    host, guest = last_two
    guest.press("SPACE", "A", "SPACE")
    assert ("Light is thinking" in guest.words, guest.stage.scenes[0].game.position.turns) == (True, 0)
    studied = pygame.image.tobytes(guest.photograph().subsurface(box_of(square_at(6, 4))), "RGB")
    guest.press("D")
    assert pygame.image.tobytes(guest.photograph().subsurface(box_of(square_at(6, 4))), "RGB") != studied
    host.press("SPACE", "D", "D", "D", "SPACE", "R")
    guest.wait_until(lambda: guest.stage.scenes[0].picking, 200)
    assert host.on == "HowTo"
    guest.press("SPACE", "A", "A", "A", "SPACE")
    host.until("Duel")
    host.wait_until(lambda: host.battle.tick > 10, 900)
    fell(last_two, DARK)
    host.wait_until(lambda: all(side.stage.scenes[0].is_over for side in last_two), 900)
    assert all("Light wins" in side.words and len(side.stage.shelf.paths()) == 1 for side in last_two)
    guest.press("SPACE")
    host.wait(10)
    assert "wants a rematch" in host.words
    host.press("SPACE")
    host.wait(20)
    assert [(side.on, side.stage.scenes[0].game.position.seed) for side in last_two] == [("Board", 2)] * 2


def test_the_boards_pause_sign_only_asks_whether_to_leave(last_two):
    host, _ = last_two
    host.stage.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=PAUSE_BUTTON.center, button=pygame.BUTTON_LEFT))
    host.wait(2)
    assert (host.on, "Leave the match?" in host.words) == ("Board", True)


def test_the_computer_takes_over_on_the_board(last_two):
    host, guest = last_two
    host.press("F12")
    guest.until("Parting", 10)
    guest.wait(DEAF_TICKS)
    guest.press("SPACE")
    guest.wait_until(lambda: guest.stage.scenes[0].picking, 600)
    assert (guest.stage.scenes[0].game.position.turns, "Medium" in guest.words) == (1, True)
