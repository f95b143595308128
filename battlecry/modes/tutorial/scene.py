"""The tutorial in the window."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.catalogue import Catalogue
from battlecry.content.folders import SHIPPED
from battlecry.content.level_file import kept_level
from battlecry.content.terrain import WIDTH
from battlecry.modes.tutorial.lessons import LESSONS, LEVEL, Lessons, Task
from battlecry.sight.observing import Observer
from battlecry.ui import colours
from battlecry.ui.battle.commands import players_commands
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.help_card import walking_keys
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.pause import pause_if_due
from battlecry.ui.battle.pointers import draw_goal
from battlecry.ui.battle.view import BattleView
from battlecry.ui.debug.overlay import Overlay
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import Choice

_BOX = Rect(70, 36, WIDTH - 140, 76)
_FAREWELL_TICKS = 240
_DEAF_TICKS = 90


class TutorialScene:
    def __init__(self, stage: Stage, catalogue: Catalogue, leave: Callable[[], object]) -> None:
        self._stage, self._leave = stage, leave
        level = kept_level(SHIPPED / f"levels/{LEVEL}.tmx")
        self.lessons = Lessons(catalogue, level)
        self._observer = Observer(self.lessons.battle)
        self._view = BattleView(stage, self._observer.sight, Landscape(cut_scenery(level)))
        self.overlay = Overlay(stage, self.lessons.battle, self._view, keep_clear=_BOX)
        self._farewell_ticks = 0
        stage.couch.seat_as_usual((1,))
        stage.audio.music("plot")

    def tick(self) -> None:
        if self.lessons.task is None:
            self._say_farewell()
        elif not pause_if_due(self._stage, self._observer.sight, [Choice("skip", self._leave, "skip_tutorial")]):
            self.overlay.tick(self._teach)

    def draw(self, screen: Surface) -> None:
        stage, task = self._stage, self.lessons.task
        if stage.scenes[-1] is not self:
            self._view.draw(screen)
            return
        self.overlay.draw(screen)
        if task and task.goal:
            draw_goal(screen, task.goal, self._view.field.clock.tick)
        panel(screen, _BOX, colours.ARCANE)
        title = stage.say(f"lesson_title.{task.lesson}" if task else "lesson_title.done")
        stage.pen.headline(screen, title, (_BOX.x + 10, _BOX.y + 6), colours.GOLDEN, "left", most_px=280)
        self._draw_progress(screen, task)
        device = stage.couch.in_hand(stage.couch.fighting[0])
        keys = {control.value: stage.labels.of(device, control) for control in Control}
        text = stage.say(f"lesson.{task.text if task else 'done'}", walk=walking_keys(stage, 1), **keys)
        colour = colours.MINT if task and task.text == "praise" else colours.WHITE
        stage.pen.paragraph(screen, text, Rect(_BOX.x + 10, _BOX.y + 35, _BOX.width - 20, 36), colour)
        if task:
            stage.pen.write(
                screen,
                stage.say("lesson.skip", **keys),
                (_BOX.right - 8, _BOX.y + 21),
                colours.LILAC,
                "right",
                most_px=190,
            )

    def _teach(self) -> None:
        stage, lessons, before = self._stage, self.lessons, self.lessons.task
        stage.pace_percent = stage.settings.speed
        happened = lessons.battle.step(players_commands(stage, lessons.battle))
        self._view.tick(self._observer.note(happened))
        lessons.follow(happened)
        if lessons.task is None:
            self.overlay.close()
        elif before and lessons.task != before and (lessons.task.text == "praise" or before.goal):
            stage.audio.play("recovered")

    def _draw_progress(self, screen: Surface, task: Task | None) -> None:
        learned = LESSONS.index(task.lesson) + (task.text == "praise") if task else len(LESSONS)
        star = self._stage.art.icon("star")
        for index in range(len(LESSONS)):
            at = _BOX.right - 7 - 17 * (len(LESSONS) - index), _BOX.y + 5
            screen.blit(star if index < learned else self._stage.art.silhouette(star, colours.INK), at)

    def _say_farewell(self) -> None:
        if not self._farewell_ticks:
            self._view.field.celebrate(1)
            self._stage.audio.music("victory")
        self._farewell_ticks += 1
        self._view.tick([])
        hurried = self._farewell_ticks > _DEAF_TICKS and self._stage.devices.anyone.pressed
        if hurried or self._farewell_ticks > _FAREWELL_TICKS:
            self._leave()
