"""Before there is a connection."""

import pygame

from battlecry.cli import main
from battlecry.front.title import TitleScene
from battlecry.net.habits import Habits
from battlecry.net.rehearsal import HOST
from tests.scenario import CATALOGUE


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
