"""The pause, with the controls and each held character's trait."""

from pygame import Rect, Surface

from battlecry.battle.state import State
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.help_card import HELP_PX, draw_help, help_width
from battlecry.ui.devices.controls import Control
from battlecry.ui.menu import Choice, Menu
from battlecry.ui.stage import Stage
from battlecry.ui.widgets import dim, panel

_ROW_PX = 17


class PauseScene:
    def __init__(self, stage: Stage, battle: State, ways_on: list[Choice]) -> None:
        self._stage, self._battle = stage, battle
        self._menu = Menu(stage, [Choice("resume", self._resume), *ways_on])

    def tick(self) -> None:
        if Control.PAUSE in self._stage.devices.pressed:
            self._resume()
        else:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, battle = self._stage, self._battle
        held = [battle.fighters[seat.held] for seat in battle.seats if seat.held]
        traits = [fighter.who.trait.key for fighter in held if fighter.who.trait.key]
        help_px = HELP_PX + 10 + len(traits) * _ROW_PX if battle.seats else 0
        box = Rect(0, 0, min(help_width(stage, len(battle.seats)) + 70, WIDTH) if battle.seats else 260, 116 + help_px)
        box.center = WIDTH // 2, FLOOR // 2
        dim(screen)
        panel(screen, box)
        stage.pen.write(screen, stage.say("arena.paused"), (box.centerx, box.y + 10), colours.GOLD, "centre", zoom=2)
        self._menu.draw(screen, (box.centerx, box.y + 44))
        if battle.seats:
            inside = Rect(box.x + 14, box.y + 114, box.width - 28, HELP_PX)
            draw_help(screen, stage, len(battle.seats), inside)
            for row, trait in enumerate(traits):
                y = inside.bottom + 4 + row * _ROW_PX
                screen.blit(stage.art.icon(trait), (inside.x, y))
                name = stage.pen.write(screen, stage.say.name("trait", trait), (inside.x + 22, y + 2), colours.ICE)
                about, x = stage.say.texts.get(f"trait_help.{trait}", ""), name.right + 10
                stage.pen.write(screen, about, (x, y + 2), most_px=inside.right - x)

    def _resume(self) -> None:
        self._stage.devices.mute_attack()
        self._stage.scenes.remove(self)
