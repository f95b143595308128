"""A seat that waits for a device."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel

_BOX = Rect(110, 150, WIDTH - 220, 136)


class VacancyScene:
    """A pad that is plugged in takes the seat by itself, and any other free device by its attack button."""

    def __init__(self, stage: Stage, give_up: Callable[[], object] = lambda: None) -> None:
        self._stage, self._give_up = stage, give_up
        self._age = 0

    def tick(self) -> None:
        stage, couch = self._stage, self._stage.couch
        self._age += 1
        offered = [it for it in couch.free_devices() if Control.ATTACK in stage.devices.in_menus(it).pressed]
        for player, device in zip(couch.vacant, offered, strict=False):
            player.device = device
            stage.audio.play("switch")
        if not couch.vacant:
            stage.close(self)
        elif Control.PAUSE in stage.devices.anyone.pressed:
            stage.close(self)
            self._give_up()

    def draw(self, screen: Surface) -> None:
        stage, say, couch = self._stage, self._stage.say, self._stage.couch
        dim(screen)
        panel(screen, _BOX)
        for player in couch.vacant[:1]:
            number = couch.fighting.index(player) + 1
            title, shades = say("seats.vacant", player=number), colours.PLAYER_SHADES[number]
            stage.pen.headline(screen, title, (_BOX.centerx, _BOX.y + 12), shades, most_px=_BOX.width - 20)
        screen.blit(stage.art.picture("menu/pad"), (_BOX.centerx - 16, _BOX.y + 46 - self._age // 20 % 2))
        labels = stage.labels
        keys = [
            say("seats.on", key=labels.of(it, Control.ATTACK), device=labels.name(it)) for it in couch.free_devices()
        ]
        text = say("seats.vacant_or", keys=say.listed(keys)) if keys else say("seats.vacant_plug")
        stage.pen.paragraph(screen, text, Rect(_BOX.x + 14, _BOX.y + 88, _BOX.width - 28, 36), align="centre")
        hint = say("seats.vacant_hint", **stage.labels.for_menus())
        stage.pen.write(screen, hint, (_BOX.centerx, _BOX.bottom + 6), colours.SILVER, "centre", outline=True)
