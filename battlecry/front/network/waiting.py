"""Until the two are connected: the host's screen, and the guest's."""

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame
from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.net.address import Address
from battlecry.net.call import Call
from battlecry.net.door import Door, turned_away_error
from battlecry.net.handshake import Line
from battlecry.net.link import Link
from battlecry.net.network import Network
from battlecry.net.trouble import TroubleError
from battlecry.ui import colours
from battlecry.ui.company.signs import draw_sign, words_of
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import draw_hint, goes_back
from battlecry.ui.widgets.page import draw_page

_CARD = Rect(60, 70, WIDTH - 120, 236)
_NOTE = Rect(60, 366, WIDTH - 120, 82)
_MOST_OTHERS = 2

OwnLine = TypeVar("OwnLine", bound=Line)


class _Waiting(Generic[OwnLine]):
    def __init__(
        self,
        stage: Stage,
        network: Network,
        line: OwnLine,
        meet: Callable[[Link], object],
        back: Callable[[TroubleError | None], object],
    ) -> None:
        self._stage, self._network, self._line, self._meet, self._back = stage, network, line, meet, back
        self._button = back_button(self._give_up)
        """It has no focus, or one press too many on the screen before would give up."""
        self._age = 0
        self._met = False

    def tick(self) -> None:
        self._age += 1
        mouse = self._stage.devices.mouse
        if goes_back(self._stage) or (pygame.BUTTON_LEFT in mouse.buttons.pressed and self._button.is_at(mouse.at)):
            self._stage.audio.play("menu_back")
            self._give_up()
        elif not self._met:  # or else the mode has yet to show its first scene
            self._answer()

    def _answer(self) -> None:
        try:
            arrival = self._line.arrival(None, wanted=True)
        except TroubleError as trouble:
            self._back(trouble)
            return
        if arrival:
            self._met = True
            self._meet(Link(self._network, self._line, arrival))

    def _draw_page(self, screen: Surface, title: str) -> None:
        draw_page(screen, self._stage, title)
        self._button.draw(screen, self._stage, self._button.is_at(self._stage.devices.mouse.at), self._age)
        draw_hint(screen, self._stage, "seats.hint_empty")

    def _give_up(self) -> None:
        self._stage.part()
        self._line.close()
        self._back(None)


class HostingScene(_Waiting[Door]):
    def __init__(
        self,
        stage: Stage,
        network: Network,
        door: Door,
        meet: Callable[[Link], object],
        back: Callable[[TroubleError | None], object],
    ) -> None:
        super().__init__(stage, network, door, meet, back)
        self._turned_away: tuple[Address, TroubleError] | None = None
        door.turned_away = self._note

    def draw(self, screen: Surface) -> None:
        stage, pen, say, door = self._stage, self._stage.pen, self._stage.say, self._line
        self._draw_page(screen, say(f"net_mode.{door.mode}"))
        panel(screen, _CARD, colours.LIVERIES[1])
        x, top, room = _CARD.centerx, _CARD.y, _CARD.width - 24
        pen.headline(screen, say("net.tell"), (x, top + 10), colours.SILVERY, most_px=room)
        pen.write(screen, say("net_option.address"), (x, top + 48), colours.SAND, "centre", most_px=room)
        first, *others = door.addresses
        pen.headline(screen, first.short, (x, top + 58), colours.GOLDEN, zoom=4, most_px=room)
        for row, address in enumerate(others[:_MOST_OTHERS]):
            text = say("net.or", address=address.short)
            pen.headline(screen, text, (x, top + 106 + 23 * row), colours.SILVERY, most_px=room)
        if door.needs_code:
            pen.write(screen, say("net_option.code"), (x, top + 162), colours.SAND, "centre", most_px=room)
            pen.headline(screen, door.code, (x, top + 172), colours.MINTY, zoom=4, most_px=room)
        else:
            pen.write(screen, say("net.no_code"), (x, top + 176), colours.SAND, "centre", most_px=room)
        draw_sign(screen, stage, say("net.waiting"), _CARD.bottom + 15, self._age)
        self._draw_note(screen)

    def _draw_note(self, screen: Surface) -> None:
        pen, say = self._stage.pen, self._stage.say
        if not self._turned_away and all(address.is_loopback for address in self._line.addresses):
            return
        panel(screen, _NOTE, colours.LIVERIES[2] if self._turned_away else colours.NEUTRAL)
        words = Rect(0, _NOTE.y + 32, 428, 36).move_to(centerx=_NOTE.centerx)
        if self._turned_away:
            caller, why = self._turned_away
            head, text = say("net.turned_away", address=caller.host), words_of(self._stage, why)
        else:
            head, text = say("net.far"), say("net.far_more", port=self._line.addresses[0].port)
        pen.write(screen, head, (_NOTE.centerx, _NOTE.y + 14), colours.GOLD, "centre", most_px=_NOTE.width - 24)
        pen.paragraph(screen, text, words, align="centre")

    def _note(self, caller: Address, why: TroubleError) -> None:
        if self._turned_away is None or why.kind != self._turned_away[1].kind:
            self._stage.notices.terminal(turned_away_error(caller, why))
            if not self._met:
                self._stage.audio.play("refused")
        self._turned_away = caller, why


class JoiningScene(_Waiting[Call]):
    def draw(self, screen: Surface) -> None:
        stage = self._stage
        self._draw_page(screen, stage.say("net.join"))
        picture = stage.art.doubled(stage.art.picture("menu/join"))
        screen.blit(picture, picture.get_rect(center=(WIDTH // 2, 190 - self._age // 20 % 2 * 2)))
        draw_sign(screen, stage, stage.say("net.calling", address=self._line.address.short), 240, self._age)
