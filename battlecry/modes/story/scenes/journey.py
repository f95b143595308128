"""The map of the journey, between two levels."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from battlecry.content import folders
from battlecry.content.campaign import Campaign
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.errors import InputError
from battlecry.core.geometry import Point, length
from battlecry.modes.story.scenes.words import chapter_title, level_title, party_before
from battlecry.ui import colours
from battlecry.ui.art import WALK, Pose, load_image
from battlecry.ui.battle.figures import stood
from battlecry.ui.stage import Stage, new_screen
from battlecry.ui.widgets.boxes import panel, wallpaper
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.portraits import PORTRAIT_STEP_PX, draw_portraits

_TOP = Rect(-3, -3, WIDTH + 6, 37)
_PANEL = Rect(0, 362, WIDTH, HEIGHT - 362)
_LAND = Rect(60, 80, WIDTH - 120, 240)
_STOPS_IN_A_ROW = 8
_WALK_TICKS = 60
_DOT_PX = 8


def journey_picture(stage: Stage, campaign: Campaign) -> Surface:
    """The campaign's journey.png, or else wallpaper."""
    picture = new_screen()
    wallpaper(picture)
    try:
        for path in folders.copies(f"levels/{campaign.name}/journey.png")[-1:]:
            picture.blit(load_image(path))
    except InputError as error:
        stage.notices.skipped(error)
    return picture


def stops_of(campaign: Campaign) -> list[Point]:
    """Levels that the campaign does not place lie on a road that winds to and fro."""
    rows, stops = -(-len(campaign.episodes) // _STOPS_IN_A_ROW), []
    across = min(len(campaign.episodes), _STOPS_IN_A_ROW)
    for number, episode in enumerate(campaign.episodes):
        row, column = divmod(number, across)
        x = _LAND.x + _LAND.width * (2 * (across - 1 - column if row % 2 else column) + 1) // (2 * across)
        x, y = campaign.file.stops.get(episode.name) or (x, _LAND.y + _LAND.height * (2 * row + 1) // (2 * rows))
        stops.append((x, y))
    return stops


class JourneyScene:
    def __init__(
        self, stage: Stage, campaign: Campaign, level: int, choices: Sequence[Choice], back: Callable[[], object]
    ) -> None:
        self._stage, self._campaign, self._level = stage, campaign, level
        self._stops, self._picture = stops_of(campaign), journey_picture(stage, campaign)
        self._draw_road()
        self._menu = Menu(stage, button_row(choices, (WIDTH - 100, _PANEL.y + 16), label_px=180), back)
        self._age = 0
        stage.audio.music("journey")

    def tick(self) -> None:
        self._age += 1
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, say, campaign, level = self._stage, self._stage.say, self._campaign, self._level
        screen.blit(self._picture)
        self._draw_leader(screen)
        panel(screen, _TOP, colours.ARCANE)
        stage.pen.headline(screen, chapter_title(say, campaign, level), (WIDTH // 2, 3), colours.GOLDEN)
        panel(screen, _PANEL, colours.ARCANE)
        stage.pen.headline(
            screen, level_title(say, campaign, level), (14, _PANEL.y + 8), colours.GOLDEN, "left", most_px=420
        )
        about = say(campaign.text("about", campaign.episodes[level].name))
        party = party_before(campaign, level)
        width = len(party) * PORTRAIT_STEP_PX
        draw_portraits(screen, stage, party, 1, (12 + width // 2, _PANEL.y + 48))
        stage.pen.paragraph(screen, about, Rect(22 + width, _PANEL.y + 48, 416 - width, 60), colours.SAND)
        self._menu.draw(screen)
        self._menu.draw_hint(screen, (WIDTH - 100, HEIGHT - 20))

    def _draw_road(self) -> None:
        """Bright as far as the party has come."""
        for number, ((x, y), (end_x, end_y)) in enumerate(pairwise(self._stops), 1):
            dots = max(length(end_x - x, end_y - y) // _DOT_PX, 1)
            for dot in range(1, dots):
                spot = Rect(0, 0, 2, 2).move_to(center=(x + (end_x - x) * dot // dots, y + (end_y - y) * dot // dots))
                self._picture.fill(colours.INK, spot.inflate(2, 2))
                self._picture.fill(colours.GOLD if number <= self._level else colours.STEEL, spot)
        episodes = self._campaign.episodes
        for number, (stop, episode) in enumerate(zip(self._stops, episodes, strict=True)):
            ends_chapter = episode.name == episode.chapter.levels[-1]
            fill = colours.GOLD if number < self._level else colours.RED if ends_chapter else colours.SILVER
            for colour, radius in ((colours.INK, 6), (colours.WHITE, 5), (fill, 4)):
                pygame.draw.circle(self._picture, colour, stop, radius + ends_chapter)

    def _draw_leader(self, screen: Surface) -> None:
        """It walks up from the last stop."""
        (x, y), (end_x, end_y) = self._stops[max(self._level - 1, 0)], self._stops[self._level]
        share = min(self._age / _WALK_TICKS, 1) if self._level else 1
        ring = (
            Rect(0, 0, 22, 14).inflate(self._age // 10 % 3 * 4, self._age // 10 % 3 * 2).move_to(center=(end_x, end_y))
        )
        pygame.draw.ellipse(screen, colours.INK, ring.inflate(2, 2), 4)
        pygame.draw.ellipse(screen, colours.GOLD, ring, 2)
        sheet = self._stage.art.sheet(party_before(self._campaign, self._level)[0].file)
        pose = sheet.pose(WALK[self._age // 7 % 4] if share < 1 else Pose.STAND, left=end_x < x)
        picture, (left, top) = stood(pose, (round(x + (end_x - x) * share), round(y + (end_y - y) * share)), boss=False)
        screen.fblits([(self._stage.art.outline(picture, colours.WHITE), (left - 1, top - 1)), (picture, (left, top))])
