"""A campaign's three save slots."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from battlecry.content.campaign import Campaign
from battlecry.content.save_file import Contents
from battlecry.content.terrain import WIDTH
from battlecry.core.errors import NewerError, report
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import Slot
from battlecry.modes.story.scenes.words import chapter_title, level_title, party_before
from battlecry.ui import colours
from battlecry.ui.battle.party_strip import clock_text
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, halo, panel
from battlecry.ui.widgets.buttons import BUTTON_PX, Button, Widget, back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.portraits import PORTRAIT_STEP_PX, draw_portraits

_CARD = Rect(12, 92, WIDTH - 24, 112)
_RESTART_PX = 76
_CARD_STEP_PX = 122


@dataclass(eq=False)
class SlotCard(Widget):
    campaign: Campaign
    slot: Slot
    contents: Contents[Progress]

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        box, say, (progress, fault, previous) = self.box, stage.say, self.contents
        if focused:
            halo(screen, box, age)
        troubled = fault or previous
        panel(screen, box, colours.LIVERIES[2] if troubled else colours.LIVERIES[1] if progress else colours.NEUTRAL)
        stage.pen.headline(screen, str(self.slot.number), (box.x + 28, box.y + 12), colours.SILVERY, zoom=4)
        screen.blit(stage.art.picture("menu/save" if progress or troubled else "menu/story"), (box.x + 12, box.y + 66))
        inside = Rect(box.x + 58, box.y + 10, box.width - 70, box.height - 20)
        if progress:
            self._draw_progress(screen, stage, progress, inside)
            return
        heading, text = self._trouble(stage) if troubled else (say("slot.empty"), say("slot.empty_more"))
        stage.pen.headline(screen, heading, inside.move(0, 10).topleft, colours.GOLDEN, "left", most_px=inside.width)
        stage.pen.paragraph(screen, text, Rect(inside.x, inside.y + 42, inside.width, 48), colours.SILVER)

    def _trouble(self, stage: Stage) -> tuple[str, str]:
        say, (_, fault, previous) = stage.say, self.contents
        file = Path(fault.file).name if fault and fault.file else self.slot.path.name
        kind = "newer" if isinstance(fault, NewerError) else "unreadable" if self.contents.locked else "damaged"
        heading = say(f"slot.{kind if fault else 'missing'}", file=file)
        if previous:
            return heading, say("slot.previous", level=self._place(stage, previous))
        return heading, say(f"slot.{kind}_more")

    def _place(self, stage: Stage, progress: Progress) -> str:
        level = progress.next_level(self.campaign)
        finished = level == len(self.campaign.episodes)
        return stage.say("story.the_end") if finished else level_title(stage.say, self.campaign, level)

    def _draw_progress(self, screen: Surface, stage: Stage, progress: Progress, inside: Rect) -> None:
        pen, say, campaign = stage.pen, stage.say, self.campaign
        level, levels = progress.next_level(campaign), len(campaign.episodes)
        pen.headline(screen, self._place(stage, progress), inside.topleft, colours.GOLDEN, "left", most_px=inside.width)
        party = party_before(campaign, level)
        draw_portraits(screen, stage, party, 1, (inside.right - len(party) * PORTRAIT_STEP_PX // 2, inside.y + 38))
        time, difficulty = clock_text(stage, progress.ticks), say(f"skill.{progress.difficulty}")
        lines = (
            chapter_title(say, campaign, min(level, levels - 1)),
            say("slot.about", difficulty=difficulty, time=time),
        )
        for row, line in enumerate(lines):
            pen.write(screen, line, (inside.x, inside.y + 40 + 16 * row), colours.SILVER, most_px=220)
        bar(screen, Rect(inside.x + 1, inside.y + 80, 200, 6), level / levels, (colours.GOLD, colours.AMBER))


class SlotsScene:
    def __init__(
        self,
        stage: Stage,
        campaign: Campaign,
        slots: list[Slot],
        play: Callable[[Slot], object],
        restart: Callable[[Slot], object],
        back: Callable[[], object],
    ) -> None:
        self._stage, self._campaign = stage, campaign
        widgets: list[Widget] = []
        for row, slot in enumerate(slots):
            box, contents = _CARD.move(0, row * _CARD_STEP_PX), slot.read()
            box.width -= _RESTART_PX if contents.progress else 0
            widgets.append(SlotCard(box, partial(play, slot), campaign, slot, contents))
            if contents.fault:
                report(contents.fault)
            if contents.progress:
                button = Rect(0, 0, BUTTON_PX, BUTTON_PX).move_to(center=((box.right + WIDTH) // 2, box.centery))
                label = Rect(box.right + 2, button.bottom, WIDTH - box.right - 4, 26)
                widgets.append(Button(button, partial(restart, slot), "discard", label, "story_restart"))
        self._menu = Menu(stage, [*widgets, back_button(back)], back)

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, campaign = self._stage, self._campaign
        draw_page(screen, stage, stage.say(campaign.text("title")))
        stage.pen.paragraph(
            screen, stage.say(campaign.text("about")), Rect(60, 60, WIDTH - 120, 26), colours.SAND, "centre"
        )
        self._menu.draw(screen)
        self._menu.draw_hint(screen)
