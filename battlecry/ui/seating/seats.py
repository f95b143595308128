"""Joining, and choosing a side."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.skills import Skill
from battlecry.ui.devices.controls import Device
from battlecry.ui.devices.couch import MOST_PLAYERS, PLAYERS_TO_A_PARTY, Player
from battlecry.ui.seating import cards
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import BUTTON_PX, Button
from battlecry.ui.widgets.menu import draw_hint
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.rows import next_of

_SETTLING_TICKS = 12
"""Between the last player's ready and the next screen."""
_GO = Rect(586, 6, BUTTON_PX, BUTTON_PX)


class Side(NamedTuple):
    name: str
    takes: Literal["people", "either"] | Skill = "either"
    """A skill keeps it for the computer."""


class SeatsScene:
    def __init__(
        self, stage: Stage, sides: tuple[Side, Side], go_on: Callable[[], object], back: Callable[[], object]
    ) -> None:
        self._stage, self._couch, self._go_on, self._back = stage, stage.couch, go_on, back
        self._sides = dict(enumerate(sides, 1))
        self._free_choice = all(side.takes == "either" for side in sides)
        self._ready: set[Player] = set()
        self._age = self._settled_ticks = 0

    def tick(self) -> None:
        couch, devices = self._couch, self._stage.devices
        self._age += 1
        couch.players = [player for player in couch.players if player.device]
        free = couch.free_devices()
        leaving = Control.CHARACTER in devices.anyone.pressed and not couch.players
        for player in list(couch.players):
            self._obey(player)
        for device in free:
            if Control.ATTACK in devices.in_menus(device).pressed:
                self._join(device)
        if pygame.BUTTON_LEFT in devices.mouse.buttons.pressed:
            self._click(devices.mouse.at)
        settled = couch.players and self._ready.issuperset(couch.players) and not self._unmanned()
        self._settled_ticks = self._settled_ticks + 1 if settled else 0
        if leaving or "escape" in devices.keys.pressed or pygame.BUTTON_RIGHT in devices.mouse.buttons.pressed:
            self._stage.audio.play("menu_back")
            self._back()
        elif self._settled_ticks > _SETTLING_TICKS:
            self._begin()

    def draw(self, screen: Surface) -> None:
        stage, players = self._stage, self._couch.players
        draw_page(screen, stage, stage.say("seats.title"))
        for party, side in self._sides.items():
            cards.draw_side(screen, stage, party, side.name)
            taken = len(self._seated(party))
            if isinstance(side.takes, Skill) or (side.takes == "either" and players and not taken):
                taken = 1
                skill = side.takes if isinstance(side.takes, Skill) else stage.settings.difficulty
                cards.draw_computer(screen, stage, party, skill, self._free_choice)
            if not isinstance(side.takes, Skill):
                for place in range(taken, PLAYERS_TO_A_PARTY):
                    cards.draw_empty(screen, stage, party, place)
        if self._free_choice:
            cards.draw_gallery(screen, stage)
        for number, player in enumerate(players, 1):
            place = self._seated(player.party).index(player)
            cards.draw_player(screen, stage, player, number, place, player in self._ready, self._age)
        panel(screen, cards.INVITATION)
        cards.draw_invitation(screen, stage, self._couch.free_devices() if self._places() else None, self._age)
        hint = "hint_waiting" if self._unmanned() else "hint" if self._free_choice else "hint_fixed"
        draw_hint(screen, stage, f"seats.{hint if players else 'hint_empty'}")
        if stage.devices.mouse.in_use:
            go = Button(_GO, self._begin, "go", Rect(_GO.x - 70, 16, 66, 26))
            go.draw(screen, stage, go.is_at(stage.devices.mouse.at), self._age)

    def _seated(self, party: int) -> list[Player]:
        return [player for player in self._couch.players if player.party == party]

    def _places(self) -> list[int]:
        """The parties that have room."""
        return [
            party
            for party, side in self._sides.items()
            if not isinstance(side.takes, Skill) and len(self._seated(party)) < PLAYERS_TO_A_PARTY
        ] * (len(self._couch.players) < MOST_PLAYERS)

    def _unmanned(self) -> bool:
        return any(side.takes == "people" and not self._seated(party) for party, side in self._sides.items())

    def _join(self, device: Device, party: int | None = None) -> None:
        """On the emptier side. Of two at one keyboard, whoever has its left half sits on the left."""
        places = [place for place in self._places() if party in (place, None)]
        if not places:
            self._stage.audio.play("refused")
            return
        player = Player(min(places, key=lambda place: len(self._seated(place))), device)
        left, right = self._stage.devices.halves
        for other in self._seated(1):
            if (other.device, device, player.party, party) == (right, left, 2, None):
                other.device, player.device = left, right
                self._ready.discard(other)
        self._couch.players.append(player)
        self._stage.audio.play("switch")

    def _obey(self, player: Player) -> None:
        stage, device = self._stage, player.device
        pressed = stage.devices.in_menus(device).pressed if device else set()
        # Until a friend takes the keyboard's other half, its direction keys steer too.
        ways = self._couch.controls(player).pressed if device in stage.devices.halves else pressed
        if Control.CHARACTER in pressed:
            stage.audio.play("menu_back")
            if player in self._ready:
                self._ready.remove(player)
            else:
                self._couch.players.remove(player)
        elif not pressed.isdisjoint((Control.ATTACK, Control.PAUSE)):
            stage.audio.play("menu_choose")
            self._ready.add(player)
        elif step := (Control.RIGHT in ways) - (Control.LEFT in ways):
            self._move(player, step)
        elif step := (Control.UP in ways) - (Control.DOWN in ways):
            self._turn_difficulty(step)

    def _move(self, player: Player, step: int) -> None:
        """The gallery lies between the two sides."""
        order = [1, 0, 2][::step]
        for party in order[order.index(player.party) + 1 :]:
            has_room = len(self._seated(party)) < PLAYERS_TO_A_PARTY
            if (has_room and not isinstance(self._sides[party].takes, Skill)) if party else self._free_choice:
                player.party = party
                self._ready.discard(player)
                self._stage.audio.play("menu_move")
                return

    def _turn_difficulty(self, step: int) -> None:
        if self._free_choice and not (self._seated(1) and self._seated(2)):
            self._stage.change(difficulty=next_of(list(Skill), self._stage.settings.difficulty, step))
            self._stage.audio.play("menu_move")

    def _click(self, at: tuple[int, int]) -> None:
        if _GO.collidepoint(at) and not self._unmanned():
            self._begin()
        for party in self._sides:
            if cards.SIDES[party].collidepoint(at):
                for device in self._couch.free_devices()[:1]:
                    self._join(device, party)

    def _begin(self) -> None:
        self._couch.players = self._couch.fighting
        for player in self._couch.players[:1]:  # prompts go on naming the keys that its card taught
            self._stage.devices.latest = player.device or self._stage.devices.latest
        self._go_on()
