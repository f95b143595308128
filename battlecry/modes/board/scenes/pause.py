"""The pause, on the board and in a duel."""

from functools import partial

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.modes.board.scenes.how_to import HowToScene
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.ui import colours
from battlecry.ui.battle.pause import interrupt_if_due, resume
from battlecry.ui.options.scene import OptionsScene
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

STOP_KEY = "f12"

_BOX = Rect(100, 150, WIDTH - 200, 172)


def is_interrupted(sitting: Sitting, stoppable: bool = True) -> bool:
    return (stoppable and stops(sitting)) or interrupt_if_due(sitting.stage, lambda: BoardPauseScene(sitting))


def pause(sitting: Sitting) -> None:
    if sitting.friend:
        sitting.friend.company.ask_to_leave()
    else:
        sitting.stage.open(BoardPauseScene(sitting))


def stops(sitting: Sitting) -> bool:
    devices = sitting.stage.devices
    if asked := STOP_KEY in devices.keys.pressed and STOP_KEY not in devices.bound_keys:
        sitting.leave()
    return asked


def teach(sitting: Sitting) -> None:
    sitting.stage.open(HowToScene(sitting.stage, sitting.kit, sitting.look))


class BoardPauseScene:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, stage = sitting, sitting.stage
        choices = [
            Choice("resume", partial(resume, stage), "board_resume"),
            Choice("how_to", partial(teach, sitting)),
            Choice("options", lambda: stage.open(OptionsScene(stage))),
            Choice("board", sitting.leave, "board_stop"),
            Choice("quit", stage.quit),
        ]
        self._menu = Menu(stage, button_row(choices, (_BOX.centerx, _BOX.y + 46)), back=partial(resume, stage))
        stage.audio.play("pause")
        stage.audio.hush(True)

    def tick(self) -> None:
        if not stops(self._sitting):
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        sitting, stage = self._sitting, self._sitting.stage
        if stage.scenes[-1] is not self:
            return
        dim(screen)
        panel(screen, _BOX)
        stage.pen.headline(screen, stage.say("arena.paused"), (_BOX.centerx, _BOX.y + 10), colours.GOLDEN)
        self._menu.draw(screen)
        note = "unsaved" if not sitting.is_saved else "saved_before_duel" if sitting.game.pending else "saved"
        at = _BOX.centerx, _BOX.bottom - 40
        stage.pen.write(screen, stage.say(f"board.{note}"), at, colours.SILVER, "centre", most_px=_BOX.width - 20)
        self._menu.draw_hint(screen, (_BOX.centerx, _BOX.bottom - 21))
