"""The last blow, shown slowly and close up. The battle itself is already over."""

import pygame
from pygame import Rect, Surface

from battlecry.battle import events
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.figures import raised
from battlecry.ui.widgets.boxes import dim

FINALE_TICKS = 96

_PACE = 0.2
_ZOOM_TICKS = 8
_FLASH_TICKS = 10
_BAR_PX = 56


class Finale:
    def __init__(self, fallen: Look) -> None:
        self._focus = raised(fallen.spot)
        self.leads = {fallen.id, fallen.last_foe}
        """The two in the spotlight."""
        self._age = 0

    @classmethod
    def of(cls, sight: Sight, happened: list[events.Event]) -> "Finale | None":
        """Round the one whose fall ended it. There is none if time ran out, and those who run away do not count."""
        if sight.ended is None or sight.ended.ending != "defeat":
            return None
        for event in reversed(happened):
            morphed = isinstance(event, events.StatusBegan) and event.status in sight.billing.morphs
            if isinstance(event, events.FighterEvent) and (
                morphed or isinstance(event, events.BecameDying | events.Died)
            ):
                fallen = sight.everyone[event.who]
                fled = isinstance(event, events.Died) and event.cause is events.Cause.FLED
                if fallen.who.party != sight.ended.winner and not fallen.who.creator and not fled:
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

    def draw(self, screen: Surface, flashes: bool) -> None:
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
        if flashes and self._age < _FLASH_TICKS:
            dim(screen, 0.6 * (1 - self._age / _FLASH_TICKS), colours.WHITE)
