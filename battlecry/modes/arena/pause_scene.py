"""The pause, with the controls, and what each held character can do and suffers."""

from pygame import Rect, Surface

from battlecry.battle.state import State
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row, switches
from battlecry.ui.widgets.menu import Menu

_ROW_PX = 17
_HEAD_PX = 128
_LEAST_WIDTH_PX = 440
_MOST_NOTES = 8


class PauseScene:
    def __init__(self, stage: Stage, battle: State, ways_on: list[Choice]) -> None:
        self._stage, self._players = stage, len(battle.seats)
        self._notes = _notes(battle)[:_MOST_NOTES]
        help_px = HELP_PX + 10 + len(self._notes) * _ROW_PX if self._players else 0
        width = min(max(help_width(stage, self._players) + 28, _LEAST_WIDTH_PX), WIDTH)
        self._box = Rect(0, 0, width, _HEAD_PX + 2 + help_px)
        self._box.center = WIDTH // 2, FLOOR // 2
        choices = [Choice("resume", self._resume), *ways_on, *switches(stage)]
        self._menu = Menu(stage, button_row(choices, (self._box.centerx, self._box.y + 46)), back=self._resume)
        stage.audio.play("pause")
        stage.audio.hush(True)

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, box = self._stage, self._box
        dim(screen)
        panel(screen, box)
        stage.pen.headline(screen, stage.say("arena.paused"), (box.centerx, box.y + 10), colours.GOLDEN)
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (box.centerx, box.bottom + 6))
        if self._players:
            inside = Rect(box.x + 14, box.y + _HEAD_PX, box.width - 28, HELP_PX)
            draw_help(screen, stage, self._players, inside)
            for row, (section, key) in enumerate(self._notes):
                y = inside.bottom + 4 + row * _ROW_PX
                screen.blit(stage.art.icon(key if section == "trait" else f"status_{key}"), (inside.x, y))
                name = stage.pen.write(screen, stage.say.name(section, key), (inside.x + 22, y + 2), colours.ICE)
                about, x = stage.say.texts.get(f"{section}_help.{key}", ""), name.right + 10
                stage.pen.write(screen, about, (x, y + 2), most_px=inside.right - x)

    def _resume(self) -> None:
        self._stage.devices.mute_held()
        self._stage.audio.hush(False)
        self._stage.scenes.remove(self)


def _notes(battle: State) -> list[tuple[str, str]]:
    """The held characters' traits and statuses, each as its section of the language file and its key."""
    held = [battle.fighters[seat.held] for seat in battle.seats if seat.held]
    traits = [("trait", fighter.who.trait.key) for fighter in held if fighter.who.trait.key]
    return list(dict.fromkeys([*traits, *(("status", key) for fighter in held for key in fighter.statuses.laid)]))
