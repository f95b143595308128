"""The second player's way from a free device into the party, and out again."""

from pygame import Rect, Surface

from battlecry.battle import events
from battlecry.battle.state import State
from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.core.command import LEAVE, NO_COMMAND, TICKS_PER_SECOND, Command
from battlecry.modes.story.rules.troupe import GUEST
from battlecry.ui import colours
from battlecry.ui.devices.controls import Device
from battlecry.ui.devices.couch import Player
from battlecry.ui.devices.hub import Devices
from battlecry.ui.devices.pads import Pad
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel

_NEWS_TICKS = 3 * TICKS_PER_SECOND
_NEWS = Rect(WIDTH // 2 - 150, 0, 300, 50)


class Friend:
    def __init__(self, stage: Stage) -> None:
        """Whoever has just chosen to set out is player 1. After Enter or a click, it is the same one as before."""
        self._stage, self._couch, devices = stage, stage.couch, stage.devices
        before = [player.device for player in self._couch.players[:1] if player.device]
        devices.latest = [*_attacking(devices, devices.all), *before, devices.latest][0]
        self._couch.players = [Player(1, devices.latest)]
        self._news, self._news_ticks = "", 0

    @property
    def seated(self) -> bool:
        return len(self._couch.players) == GUEST

    def sits_down(self) -> bool:
        """Call in each tick. True if a free device has just asked for the seat."""
        self._news_ticks -= 1
        asking = _attacking(self._stage.devices, self._couch.free_devices())
        if self.seated or not asking:
            return False
        self._couch.players.append(Player(1, asking[0]))
        self._tell("joins")
        return True

    def get_up(self) -> None:
        del self._couch.players[1:]

    def commands(self, battle: State, pressed: list[Command]) -> list[Command]:
        """Both players' Commands. The friend's asks to join or to leave until the battle agrees with the couch."""
        if self.seated == bool(battle.absent):
            return [pressed[0], Command(attack=True) if self.seated else LEAVE]
        return [*pressed, NO_COMMAND][:GUEST]

    def follow(self, battle: State, happened: list[events.Event]) -> None:
        """Call after each step of the battle."""
        if any(isinstance(event, events.Joined) for event in happened):
            self._couch.mute_held()
        if any(isinstance(event, events.Left) for event in happened):
            self._tell("leaves")
            self.get_up()
        elif self.seated and battle.absent:
            self._tell("finds_nobody")
            self._stage.audio.play("refused")
            self.get_up()

    def draw(self, screen: Surface, battle: State, bottom_px: int) -> None:
        stage, say, percent = self._stage, self._stage.say, battle.tuning.story.shared_class_percent
        if self._news_ticks > 0:
            box, room = _NEWS.move_to(bottom=bottom_px), _NEWS.width - 16
            title, more = say(f"friend.{self._news}"), say(f"friend.{self._news}_more", percent=percent)
            panel(screen, box, colours.LIVERIES[1])
            stage.pen.headline(screen, title, (box.centerx, box.y + 5), colours.PLAYER_SHADES[GUEST], most_px=room)
            stage.pen.write(screen, more, (box.centerx, box.y + 32), align="centre", most_px=room)
            return
        notes = [say("friend.shared", percent=percent)] if battle.shared else []
        if not self.seated:
            # One key of the keyboard is enough, and one button of the pads.
            free = {isinstance(device, Pad): device for device in reversed(self._couch.free_devices())}
            keys = say.listed(stage.labels.of(device, Control.ATTACK) for _, device in sorted(free.items()))
            notes.append(say("friend.invitation", keys=keys))
        for row, note in enumerate(notes, 1):
            plate = Rect(0, bottom_px - 14 * row, stage.pen.width(note) + 8, 14).move_to(centerx=WIDTH // 2)
            dim(screen.subsurface(plate.clip(screen.get_rect())), 0.65)
            stage.pen.write(screen, note, (plate.centerx, plate.y + 1), colours.SILVER, "centre")

    def _tell(self, news: str) -> None:
        self._news, self._news_ticks = news, _NEWS_TICKS


def _attacking(devices: Devices, among: list[Device]) -> list[Device]:
    return [device for device in among if Control.ATTACK in device.pressed and devices.is_played_on(device)]
