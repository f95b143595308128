"""From the picks to the rematch."""

import json
from dataclasses import replace

import pygame

from battlecry.battle.events import Cause, Hurt
from battlecry.front.title import TitleScene
from battlecry.modes.arena.rules.records import Records, Score
from battlecry.modes.arena.scenes.result import DEAF_TICKS as RESULT_DEAF_TICKS
from battlecry.net.rehearsal import HOST
from tests.net.pairs import cut
from tests.scenario import CATALOGUE
from tests.ui.network.sides import HILLS, fell, fight, meet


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


def test_the_question_whether_to_leave_closes_when_the_battle_begins(sides):
    host, guest = meet(sides)
    guest.press("R", "ESCAPE")
    assert "Leave your friend?" in guest.words
    host.press("R")
    host.until("Battle")
    assert "Leave your friend?" not in guest.words
