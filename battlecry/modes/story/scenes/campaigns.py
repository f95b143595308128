"""The choice of a campaign, once there is more than one."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from battlecry.content.campaign import text_name
from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.rows import Row, row_boxes

_LIST = Rect(80, 64, WIDTH - 160, 320)
_ABOUT = Rect(80, 400, WIDTH - 160, 54)
_ROW_PX = 30
_ROWS = 10


class CampaignsScene:
    def __init__(
        self, stage: Stage, names: list[str], choose: Callable[[str], object], back: Callable[[], object]
    ) -> None:
        self._stage = stage
        self._rows = [
            Row(
                box,
                partial(choose, name),
                "scroll",
                partial(self._text, name, "title"),
                partial(self._text, name, "about"),
            )
            for name, box in zip(names, row_boxes(_LIST, len(names), _ROW_PX), strict=True)
        ]
        self._back = back_button(back)
        self._menu = Menu(stage, [*self._rows, self._back], back)
        self._first = 0

    def tick(self) -> None:
        self._menu.tick()
        if isinstance(focus := self._menu.focus, Row):
            number = self._rows.index(focus)
            self._first = min(max(self._first, number - _ROWS + 1), number)
        for number, row in enumerate(self._rows):
            row.box.y = _LIST.y + (number - self._first) * _ROW_PX

    def draw(self, screen: Surface) -> None:
        stage, focus = self._stage, self._menu.focus
        draw_page(screen, stage, stage.say("story.campaigns"))
        panel(screen, _LIST.inflate(16, 0).move(0, -8))
        for widget in (*self._rows[self._first : self._first + _ROWS], self._back):
            widget.draw(screen, stage, widget is focus, self._menu.age)
        panel(screen, _ABOUT.inflate(16, 0), colours.ARCANE)
        if isinstance(focus, Row):
            stage.pen.paragraph(screen, focus.help(), _ABOUT.inflate(-8, -16), align="centre")
        self._menu.draw_hint(screen)

    def _text(self, campaign: str, key: str) -> str:
        """One that lacks its texts goes by its folder, and is refused when it is chosen."""
        return self._stage.say.texts.get(text_name(campaign, "", key), campaign)
