"""The field and all that moves on it, layer by layer."""

from collections.abc import Collection, Sequence
from operator import itemgetter

import pygame
from pygame import Surface

from battlecry.battle import events
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle import arms, marks, pointers, things
from battlecry.ui.battle.effects import Effects
from battlecry.ui.battle.fans import draw_fans
from battlecry.ui.battle.figures import Figures
from battlecry.ui.battle.landscape import Landscape, Standing
from battlecry.ui.clock import PictureClock
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim

_EXCITED_TICKS = 2 * TICKS_PER_SECOND
_EXCITED_PACE = 2.2
_SPOTLIGHT_DIM = 0.55


class Field:
    def __init__(self, stage: Stage, sight: Sight, landscape: Landscape) -> None:
        art = stage.art
        self._stage, self._art, self._sight, self._landscape = stage, art, sight, landscape
        self.clock = PictureClock()
        self.figures = Figures(art, sight, self.clock)
        self._effects = Effects(art, sight, self.clock)
        self._crowd_clock = PictureClock()
        self._excited_until = 0.0
        self.bystanders: list[Standing] = []
        """Whatever a scene stands among the fighters."""

    def tick(self, happened: list[events.Event], pace: float = 1) -> None:
        """A pace below 1 is slow motion."""
        if any(isinstance(event, events.Died | events.BecameDying | events.Cried) for event in happened):
            self._excited_until = self.clock.now + _EXCITED_TICKS
        excited = self.clock.now < self._excited_until or self.figures.winner
        self.clock.now += pace
        self.clock.flashes = self._stage.settings.flashes
        self._crowd_clock.now += pace * (_EXCITED_PACE if excited else 1)
        self.figures.tick(happened, pace)
        self._effects.tick(happened)

    def celebrate(self, winner: int) -> None:
        self.figures.celebrate(winner)
        if winner:
            self._effects.celebrate(winner)

    def draw(self, screen: Surface) -> None:
        art, sight, milliseconds = self._art, self._sight, self.clock.milliseconds
        fighting = not sight.ended
        screen.blit(self._landscape.floor(milliseconds))
        self._effects.draw_under(screen)
        screen.fblits(self.figures.shadows())
        arms.draw_under(screen, sight)
        if fighting:
            pointers.draw_rings(screen, sight)
            things.draw_on_ground(screen, art, sight, self.clock)
        self._draw_standing(screen, [*self._scenery(), *self.bystanders, *self.figures.bodies()])
        if fighting:
            marks.draw_statuses(screen, art, sight)
            draw_fans(screen, art, sight)
            things.draw_in_flight(screen, art, sight)
            arms.draw_over(screen, art, sight)
        self._effects.draw_over(screen)
        screen.fblits(self._landscape.air(milliseconds))

    def draw_held(self, screen: Surface) -> None:
        """The players' characters once more, outlined, so that nothing in a crush hides them."""
        for seat, held in self._sight.holding():
            self._draw_outlined(screen, held, colours.PLAYER_COLOURS[seat.player])

    def draw_spotlight(self, screen: Surface, leads: Collection[int], strength: float) -> None:
        """Darken all but a few figures and the effects."""
        dim(screen, _SPOTLIGHT_DIM * strength)
        self._draw_standing(screen, self.figures.bodies(leads))
        self._effects.draw_over(screen)

    def _draw_standing(self, screen: Surface, standing: list[Standing]) -> None:
        """From back to front, with the large effects."""
        screen.fblits([blit for _, blit in sorted(standing + self._effects.among(), key=itemgetter(0))])

    def _scenery(self) -> Sequence[Standing]:
        fixed = self._landscape.scenery(self.clock.milliseconds, self._crowd_clock.milliseconds)
        return [*fixed, *arms.standing_rocks(self._art, self._sight)] if self._sight.rocks else fixed

    def _draw_outlined(self, screen: Surface, held: Look, colour: colours.Colour) -> None:
        """Behind a tree or a house only the outline shows."""
        picture, (x, y) = self.figures.body(held)
        charged = held.force_percent == 100 and self.clock.blinks(4)
        line = self._art.outline(picture, colours.WHITE if charged else colour)
        screen.fblits([(self._art.outline(line, colours.INK), (x - 2, y - 2)), (line, (x - 1, y - 1))])
        seen = picture.copy()
        for foot_y, (cover, (left, top)) in self._scenery():
            if foot_y > held.y and top < y + seen.height and -cover.width < left - x < seen.width:
                seen.blit(cover, (left - x, top - y), special_flags=pygame.BLEND_RGBA_SUB)
        screen.blit(seen, (x, y))
        marks.draw_loops(screen, self._art, self._sight, held)
