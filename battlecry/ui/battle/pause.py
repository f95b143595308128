"""The pause, with the controls, and what each held character can do and suffers."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.options.scene import OptionsScene
from battlecry.ui.seating.vacancy import VacancyScene
from battlecry.ui.stage import Scene, Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

_ROW_PX = 17
_HEAD_PX = 128
_LEAST_WIDTH_PX = 440
_MOST_NOTES = 8


def pause_if_due(stage: Stage, sight: Sight, ways_on: list[Choice]) -> bool:
    return interrupt_if_due(stage, lambda: PauseScene(stage, sight, ways_on))


def interrupt_if_due(stage: Stage, pause: Callable[[], Scene]) -> bool:
    """When someone asks for it, the window loses the focus, or a seat has no device."""
    if stage.company:
        if Control.PAUSE in stage.devices.anyone.pressed:
            stage.company.ask_to_leave()
        return False
    due = Control.PAUSE in stage.devices.anyone.pressed or stage.couch.disturbed or bool(stage.couch.vacant)
    if due:
        stage.open(pause())
        if stage.couch.vacant:
            stage.open(VacancyScene(stage))
    return due


def resume(stage: Stage) -> None:
    """Close the pause."""
    stage.couch.mute_held()
    stage.audio.hush(False)
    stage.close(stage.scenes[-1])


class PauseScene:
    def __init__(self, stage: Stage, sight: Sight, ways_on: list[Choice]) -> None:
        self._stage, self._players = stage, len(sight.seats)
        self._notes = _notes(sight)[:_MOST_NOTES]
        help_px = HELP_PX + 10 + len(self._notes) * _ROW_PX if self._players else 0
        self._box = Rect(0, 0, _LEAST_WIDTH_PX, _HEAD_PX + 2 + help_px)
        self._box.center = WIDTH // 2, FLOOR // 2
        go_on = partial(resume, stage)
        choices = [Choice("resume", go_on), *ways_on, Choice("options", lambda: stage.open(OptionsScene(stage)))]
        self._menu = Menu(stage, button_row(choices, (self._box.centerx, self._box.y + 46)), back=go_on)
        stage.audio.play("pause")
        stage.audio.hush(True)

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage = self._stage
        if stage.scenes[-1] is not self:
            return
        texts = [
            (stage.say.name(section, key), stage.say.texts.get(f"{section}_help.{key}", ""))
            for section, key in self._notes
        ]
        widest_px = max([help_width(stage), *(32 + sum(map(stage.pen.width, both)) for both in texts)])
        box = self._box.inflate(min(max(widest_px + 30 - _LEAST_WIDTH_PX, 0), WIDTH - _LEAST_WIDTH_PX), 0)
        dim(screen)
        panel(screen, box)
        stage.pen.headline(screen, stage.say("arena.paused"), (box.centerx, box.y + 10), colours.GOLDEN)
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (box.centerx, box.bottom + 6))
        if self._players:
            inside = Rect(box.x + 14, box.y + _HEAD_PX, box.width - 28, HELP_PX)
            draw_help(screen, stage, inside)
            for row, ((section, key), (name, about)) in enumerate(zip(self._notes, texts, strict=True)):
                y = inside.bottom + 4 + row * _ROW_PX
                screen.blit(stage.art.icon(key if section == "trait" else f"status_{key}"), (inside.x, y))
                x = stage.pen.write(screen, name, (inside.x + 22, y + 2), colours.ICE).right + 10
                stage.pen.write(screen, about, (x, y + 2), most_px=inside.right - x)


def _notes(sight: Sight) -> list[tuple[str, str]]:
    """The held characters' traits and statuses, each as its section of the language file and its key."""
    held = [fighter for _, fighter in sight.holding()]
    traits = [("trait", fighter.who.trait) for fighter in held if fighter.who.trait]
    return list(dict.fromkeys([*traits, *(("status", key) for fighter in held for key in fighter.statuses)]))
