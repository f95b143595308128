"""Watching a replay."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from battlecry.battle.events import Died
from battlecry.content.bindings import Control
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.replay.file import Replay
from battlecry.replay.playback import Playback
from battlecry.ui import colours
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.battle.prompts import PROMPT_BOX
from battlecry.ui.battle.view import BattleView, tune_of
from battlecry.ui.company.places import BESIDE_THE_CLOCK
from battlecry.ui.debug.excuse import Excuse
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, panel
from battlecry.ui.widgets.menu import goes_back

SPEEDS = 0.25, 0.5, 1, 2, 4, 8
LEAP_TICKS = 5 * TICKS_PER_SECOND

_RUN_UP_TICKS = 30
"""A seek plays this much unseen, so that the sparks and numbers of that moment are there."""
_DESK = Rect(40, FLOOR - 48, WIDTH - 80, 40)
_TIMELINE = Rect(_DESK.x + 10, _DESK.y + 10, _DESK.width - 20, 6)
_DESK_TICKS = 4 * TICKS_PER_SECOND


class ViewerScene:
    ping_corner = BESIDE_THE_CLOCK

    def __init__(self, stage: Stage, replay: Replay, leave: Callable[[], object]) -> None:
        self._stage, self._replay, self._leave = stage, replay, leave
        self._landscape = Landscape(replay.scenery)
        looks = {look.id: look for look in replay.film.frame(0).looks}
        self._deaths = [
            (it.tick, looks[it.who]) for it in replay.film.history if isinstance(it, Died) and it.who in looks
        ]
        self.paused, self.speed = False, 1.0
        self._owed = 0.0
        self._idle_ticks = 0
        self._excuse = Excuse(stage)
        self._seek(0)
        stage.audio.music(tune_of(replay.scenery.music, replay.head.billing.seed))

    def tick(self) -> None:
        devices = self._stage.devices
        self._idle_ticks = 0 if devices.anyone.held or devices.mouse.moved else self._idle_ticks + 1
        self.paused |= devices.lost_focus
        if goes_back(self._stage):
            self._stage.audio.play("menu_back")
            self._leave()
            return
        self._excuse.tick()
        self._obey_buttons()
        self._obey_mouse()
        if not self.paused:
            self._owed += min(self.speed, 1) if self.playback.over else self.speed
            while self._owed >= 1:
                self._owed -= 1
                self._view.tick(self.playback.step(), heard=self.speed <= 2)

    def draw(self, screen: Surface) -> None:
        stage, say, over = self._stage, self._stage.say, self.playback.over
        self._view.draw(screen)
        self._excuse.draw(screen)
        if self.playback.sight.ended and not self._view.celebrating and not self.paused:
            return
        self._view.draw_verdict(screen)
        panel(screen, PROMPT_BOX)
        x, y = PROMPT_BOX.midtop
        icon = "pause" if self.paused or over else "forward" if self.speed > 1 else "play"
        screen.blit(stage.art.icon(icon), (x - 58, y + 7))
        stage.pen.write(
            screen, say("viewer.speed", speed=say.decimal(f"{self.speed:g}")), (x - 36, y + 9), colours.GOLD, most_px=98
        )
        times = {"now": clock_text(stage, self.playback.sight.tick), "end": clock_text(stage, self._replay.film.ticks)}
        stage.pen.write(screen, say("viewer.time", **times), (x, y + 27), align="centre")
        if self.paused or over or self._idle_ticks < _DESK_TICKS:
            self._draw_desk(screen)

    def _draw_desk(self, screen: Surface) -> None:
        stage, ticks = self._stage, max(self._replay.film.ticks, 1)
        panel(screen, _DESK)
        bar(screen, _TIMELINE, self.playback.sight.tick / ticks, (colours.GOLD, colours.AMBER))
        for tick, fallen in self._deaths:
            notch = Rect(_TIMELINE.x + (_TIMELINE.width - 3) * min(tick, ticks) // ticks, _TIMELINE.y - 3, 3, 12)
            screen.fill(colours.INK, notch.inflate(2, 2))
            screen.fill(colours.LIVERIES[fallen.who.party].light, notch)
        hint = "viewer.hint_over" if self.playback.over else "viewer.hint_paused" if self.paused else "viewer.hint"
        text = stage.say(hint, **stage.labels.for_menus())
        stage.pen.write(screen, text, (_DESK.centerx, _DESK.y + 22), colours.SILVER, "centre", most_px=_TIMELINE.width)

    def _obey_buttons(self) -> None:
        anyone = self._stage.devices.anyone
        if Control.ATTACK in anyone.pressed:
            self._play_or_pause()
        if step := (Control.UP in anyone.pressed) - (Control.DOWN in anyone.pressed):
            self._change_speed(step)
        if step := (Control.RIGHT in anyone.stepped) - (Control.LEFT in anyone.stepped):
            if self.paused and step > 0:
                self._view.tick(self.playback.step())
            else:
                self._seek(self.playback.sight.tick + step * (1 if self.paused else LEAP_TICKS))

    def _obey_mouse(self) -> None:
        mouse = self._stage.devices.mouse
        clicked = pygame.BUTTON_LEFT in mouse.buttons.pressed
        if mouse.wheel:
            self._change_speed(-mouse.wheel)
        if _DESK.collidepoint(mouse.at):
            if clicked or (mouse.moved and pygame.BUTTON_LEFT in mouse.buttons.down):
                self._seek(self._replay.film.ticks * (mouse.at[0] - _TIMELINE.x) // _TIMELINE.width)
        elif clicked:
            self._play_or_pause()

    def _play_or_pause(self) -> None:
        self.paused = not self.paused and not self.playback.over
        if self.playback.over:
            self._seek(0)

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def _seek(self, tick: int) -> None:
        tick = min(max(tick, 0), self._replay.film.ticks)
        self.playback = Playback(self._replay, max(tick - _RUN_UP_TICKS, 0))
        self._view = BattleView(self._stage, self.playback.sight, self._landscape, live=False)
        while self.playback.sight.tick < tick:
            self._view.tick(self.playback.step(), heard=False)
