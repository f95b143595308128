"""The last blow, shown slowly and close up. The battle itself is already over."""

import pygame
from pygame import Rect, Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter
from battlecry.battle.state import State
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.figures import raised
from battlecry.ui.widgets.boxes import dim

FINALE_TICKS = 96

_PACE = 0.2
_ZOOM_TICKS = 8
_FLASH_TICKS = 10
_BAR_PX = 56


class Finale:
    def __init__(self, fallen: Fighter) -> None:
        self._focus = raised(fallen.body.pixel)
        self.leads = {fallen.id, fallen.life.last_foe}
        """The two in the spotlight."""
        self._age = 0

    @classmethod
    def of(cls, battle: State, happened: list[events.Event]) -> "Finale | None":
        """Round the one whose fall ended it. There is none if time ran out."""
        if battle.result is None or battle.result.ending != "defeat":
            return None
        for event in reversed(happened):
            morphed = isinstance(event, events.StatusBegan) and battle.catalogue.statuses[event.status].shape
            if isinstance(event, events.FighterEvent) and (
                morphed or isinstance(event, events.BecameDying | events.Died)
            ):
                fallen = battle.everyone[event.who]
                if fallen.who.party != battle.result.winner and not fallen.who.creator:
                    return cls(fallen)
        return None

    @property
    def over(self) -> bool:
        return self._age >= FINALE_TICKS

    @property
    def pace(self) -> float:
        return 1 - (1 - _PACE) * min((FINALE_TICKS - self._age) / (2 * _ZOOM_TICKS), 1)

    @property
    def nearness(self) -> float:
        """From 0 to 1 and back."""
        return min(self._age + 1, FINALE_TICKS - self._age, _ZOOM_TICKS) / _ZOOM_TICKS

    def tick(self) -> None:
        self._age += 1

    def draw(self, screen: Surface) -> None:
        """Turns the field that is on the screen into a close-up."""
        near, whole = self.nearness, screen.get_rect()
        close = Rect(0, 0, WIDTH // 2, HEIGHT // 2)
        close.center = self._focus
        close.clamp_ip(whole)
        view = Rect([round(far + (own - far) * near) for far, own in zip(whole, close, strict=True)]).clip(whole)
        pygame.transform.scale(screen.subsurface(view).copy(), whole.size, screen)
        bar = round(_BAR_PX * near)
        screen.fill(colours.INK, (0, 0, WIDTH, bar))
        screen.fill(colours.INK, (0, HEIGHT - bar, WIDTH, bar))
        if self._age < _FLASH_TICKS:
            dim(screen, 0.6 * (1 - self._age / _FLASH_TICKS), colours.WHITE)
