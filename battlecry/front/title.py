"""The title screen."""

from dataclasses import replace

from pygame import Surface

from battlecry.content.level_file import find_level, load_level
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.front.backdrop import Backdrop
from battlecry.front.bestiary import BestiaryScene
from battlecry.modes.arena.picks import TITLE_LEVEL, next_arena, surprise_match
from battlecry.modes.arena.rules import Match
from battlecry.modes.arena.scenes import ArenaScene
from battlecry.ui import colours
from battlecry.ui.devices.controls import Control
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import vignette
from battlecry.ui.widgets.buttons import Choice, button_row, switches
from battlecry.ui.widgets.menu import Menu

_LETTERED_TITLE = "Battle Cry"
"""What logo/lettering.png says. Any other title is written over the crest instead."""
_LOGO_CENTRE = WIDTH // 2, 96
_MENU_TOP_PX = HEIGHT - 92
_DROP_TICKS = 30


def show_title(stage: Stage, match: Match, seed: int) -> None:
    """`match` is the first battle that it offers."""
    TitleScene(stage, match, seed).show()


def show_battle(stage: Stage, match: Match, seed: int) -> None:
    """Straight into a battle, from which the title can be reached."""
    stage.show(ArenaScene(stage, match, seed, leave=lambda: show_title(stage, _after(match), seed + 1)))


class TitleScene:
    def __init__(self, stage: Stage, match: Match, seed: int) -> None:
        self._stage, self._match, self._seed = stage, match, seed
        self.backdrop = Backdrop(stage.art, surprise_match(match.catalogue, load_level(find_level(TITLE_LEVEL))), seed)
        choices = [
            Choice("battle", lambda: self._fight(players=1)),
            Choice("duel", lambda: self._fight(players=2)),
            Choice("bestiary", self._open_bestiary),
            *switches(stage),
            Choice("quit", stage.quit),
        ]
        self._buttons = button_row(choices, (WIDTH // 2, _MENU_TOP_PX))
        self._menu = Menu(stage, self._buttons, back=lambda: self._menu.move(self._buttons[-1]))
        self._age = 0

    def show(self) -> None:
        self._stage.show(self)
        self._stage.audio.music("title")

    def tick(self) -> None:
        self._age += 1
        self.backdrop.tick()
        devices = self._stage.devices
        if devices.pad_in_use and Control.PAUSE in devices.pressed:  # everyone presses Start on a title screen
            self._menu.choose()
        else:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        self.backdrop.draw(screen)
        vignette(screen, top_px=150, bottom_px=HEIGHT - _MENU_TOP_PX + 20)
        self._draw_logo(screen)
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (WIDTH // 2, HEIGHT - 16), "menu.hint")

    def _draw_logo(self, screen: Surface) -> None:
        stage, title = self._stage, self._stage.say("game.title")
        x, y = _LOGO_CENTRE[0], _LOGO_CENTRE[1] - round(200 * max(1 - self._age / _DROP_TICKS, 0) ** 3)
        for name in ("crest", "lettering") if title == _LETTERED_TITLE else ("crest",):
            picture = stage.art.picture(f"logo/{name}")
            screen.blit(picture, picture.get_rect(center=(x, y)))
        if title != _LETTERED_TITLE:
            stage.pen.headline(screen, title, (x, y - 52), colours.GOLDEN, zoom=8)

    def _fight(self, players: int) -> None:
        show_battle(self._stage, replace(self._match, players=players), self._seed)

    def _open_bestiary(self) -> None:
        self._stage.show(BestiaryScene(self._stage, self._match.catalogue, leave=self.show))


def _after(match: Match) -> Match:
    return surprise_match(match.catalogue, next_arena(match.level))
