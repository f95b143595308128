"""The field and all that moves on it, layer by layer."""

from collections.abc import Collection
from operator import itemgetter

import pygame
from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter
from battlecry.battle.state import State
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.battle import marks, pointers, things
from battlecry.ui.battle.effects import Effects
from battlecry.ui.battle.figures import Figures, force_share
from battlecry.ui.battle.landscape import Blit, Landscape
from battlecry.ui.clock import PictureClock
from battlecry.ui.widgets.boxes import dim

_EXCITED_TICKS = 2 * TICKS_PER_SECOND
_EXCITED_PACE = 2.2
_SPOTLIGHT_DIM = 0.55


class Field:
    def __init__(self, art: Art, battle: State) -> None:
        self._art, self._battle = art, battle
        self.clock = PictureClock()
        self._landscape = Landscape(battle.setup.level)
        self.figures = Figures(art, battle, self.clock)
        self._effects = Effects(art, battle, self.clock)
        self._crowd_clock = PictureClock()
        self._excited_until = 0.0

    def tick(self, happened: list[events.Event], pace: float = 1) -> None:
        """A pace below 1 is slow motion."""
        if any(isinstance(event, events.Died | events.BecameDying | events.Cried) for event in happened):
            self._excited_until = self.clock.now + _EXCITED_TICKS
        excited = self.clock.now < self._excited_until or self.figures.winner
        self.clock.now += pace
        self._crowd_clock.now += pace * (_EXCITED_PACE if excited else 1)
        self.figures.tick(happened, pace)
        self._effects.tick(happened)

    def celebrate(self, winner: int) -> None:
        self.figures.celebrate(winner)
        if winner:
            self._effects.celebrate(winner)

    def draw(self, screen: Surface) -> None:
        art, battle, milliseconds = self._art, self._battle, self.clock.milliseconds
        fighting = not battle.result
        screen.blit(self._landscape.floor(milliseconds))
        self._effects.draw_under(screen)
        screen.fblits(self.figures.shadows())
        if fighting:
            pointers.draw_rings(screen, battle)
            things.draw_on_ground(screen, art, battle)
        self._draw_standing(screen, self._scenery() + self.figures.bodies())
        if fighting:
            marks.draw_statuses(screen, art, battle)
            things.draw_in_flight(screen, art, battle)
        self._effects.draw_over(screen)
        screen.fblits(self._landscape.air(milliseconds))

    def draw_held(self, screen: Surface) -> None:
        """The players' characters once more, outlined, so that nothing in a crush hides them."""
        for seat in self._battle.seats:
            if held := self._battle.fighters.get(seat.held):
                self._draw_outlined(screen, held, pointers.PLAYER_COLOURS[seat.player])

    def draw_spotlight(self, screen: Surface, leads: Collection[int], strength: float) -> None:
        """Darken all but a few figures and the effects."""
        dim(screen, _SPOTLIGHT_DIM * strength)
        self._draw_standing(screen, self.figures.bodies(leads))
        self._effects.draw_over(screen)

    def _draw_standing(self, screen: Surface, standing: list[tuple[float, Blit]]) -> None:
        """From back to front, with the large effects."""
        screen.fblits([blit for _, blit in sorted(standing + self._effects.among(), key=itemgetter(0))])

    def _scenery(self) -> list[tuple[float, Blit]]:
        return self._landscape.scenery(self.clock.milliseconds, self._crowd_clock.milliseconds)

    def _draw_outlined(self, screen: Surface, held: Fighter, colour: colours.Colour) -> None:
        """Behind a tree or a house only the outline shows."""
        picture, (x, y) = self.figures.body(held)
        charged = force_share(self._battle, held) >= 1 and self.clock.tick // 4 % 2
        line = self._art.outline(picture, colours.WHITE if charged else colour)
        screen.fblits([(self._art.outline(line, colours.INK), (x - 2, y - 2)), (line, (x - 1, y - 1))])
        seen = picture.copy()
        for foot_y, (cover, (left, top)) in self._scenery():
            if foot_y > held.body.pixel[1]:
                seen.blit(cover, (left - x, top - y), special_flags=pygame.BLEND_RGBA_SUB)
        screen.blit(seen, (x, y))
        marks.draw_loops(screen, self._art, self._battle, held)
