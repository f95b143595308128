"""Who won, how everyone fared, and what next."""

from pygame import Rect, Surface

from battlecry.battle.components import DYING_HEALTH
from battlecry.battle.setup import PARTIES, Fate, Result
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.battle.view import BattleView
from battlecry.ui.devices.controls import Control
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, health_bar, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

DEAF_TICKS = 40
_QUIET_TICKS = 30
"""The menu waits until someone who is still hammering or holding attack has stopped."""

_BOX = Rect(70, 32, WIDTH - 140, 364)
_CARD_PX = 78
_ROW_PX = 94


def verdict(battle: State, result: Result) -> tuple[str, colours.Shades]:
    """A text's name, and its colours."""
    if not result.winner:
        return "result.draw", colours.SILVERY
    if len(battle.seats) != 1:
        return f"result.winner_{result.winner}", colours.LIVERIES[result.winner].shades
    won = battle.seats[0].party == result.winner
    return ("result.victory", colours.GOLDEN) if won else ("result.defeat", colours.FIERY)


class ResultScene:
    def __init__(self, stage: Stage, battle: State, result: Result, view: BattleView, ways_on: list[Choice]) -> None:
        self._stage, self._battle, self._result, self._view = stage, battle, result, view
        buttons = button_row(ways_on, (_BOX.centerx, _BOX.bottom - 84))
        title = next(button for button in buttons if button.name == "title")
        self._menu = Menu(stage, buttons, back=lambda: self._menu.move(title))
        self._deaf = DEAF_TICKS

    def tick(self) -> None:
        self._view.tick([])
        if self._deaf:
            self._deaf -= 1
            if Control.ATTACK in self._stage.devices.held:
                self._deaf = max(self._deaf, _QUIET_TICKS)
        else:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, result = self._stage, self._result
        dim(screen)
        panel(screen, _BOX)
        text, shades = verdict(self._battle, result)
        stage.pen.headline(screen, stage.say(text), (_BOX.centerx, _BOX.y + 8), shades, zoom=4, most_px=_BOX.width - 16)
        how = stage.say(f"result.by_{result.ending}", time=clock_text(stage, result.ticks))
        stage.pen.paragraph(screen, how, Rect(_BOX.x + 12, _BOX.y + 60, _BOX.width - 24, 24), colours.SILVER, "centre")
        for row, (party, fates) in enumerate(zip(PARTIES, result.parties, strict=True)):
            left = _BOX.centerx - (len(fates) - 1) * _CARD_PX // 2
            for index, fate in enumerate(fates):
                self._draw_card(screen, fate, party, left + index * _CARD_PX, _BOX.y + 84 + row * _ROW_PX)
        if not self._deaf:
            self._menu.draw(screen)
            self._menu.draw_hint(screen, (_BOX.centerx, _BOX.bottom + 6), "menu.hint")

    def _draw_card(self, screen: Surface, fate: Fate, party: int, x: int, y: int) -> None:
        stage, member = self._stage, fate.member
        fallen = not fate.health and not fate.comes_back
        frame = Rect(x - 19, y, 38, 54)
        panel(screen, frame, colours.LIVERIES[party])
        portrait = stage.art.sheet(member.race.file).portrait(party == 2)
        screen.blit(stage.art.faded(portrait) if fallen else portrait, frame.move(3, 3))
        name, colour = stage.say.name("race", member.race.name), colours.STEEL if fallen else colours.WHITE
        stage.pen.write(screen, name, (x, frame.bottom + 1), colour, "centre", most_px=_CARD_PX - 2)
        if fate.health > DYING_HEALTH:
            health_bar(screen, Rect(x - 26, frame.bottom + 18, 32, 4), fate.health, member.most_health)
            stage.pen.write(screen, str(fate.health), (x + 10, frame.bottom + 13), colours.SILVER)
            return
        if fate.health:
            screen.blit(stage.art.icon("dying"), (frame.right - 14, frame.bottom - 14))
            text, colour = "result.dying", colours.SALMON
        else:
            text, colour = ("result.comes_back", colours.MINT) if fate.comes_back else ("result.fallen", colours.STEEL)
        stage.pen.write(screen, stage.say(text), (x, frame.bottom + 13), colour, "centre", most_px=_CARD_PX - 2)
