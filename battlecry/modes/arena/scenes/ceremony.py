"""The winners walk up to the king, and get his cup."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from battlecry.battle.engine import Battle
from battlecry.battle.ground import ALL_BUT_GROUND
from battlecry.battle.setup import Rules, Setup
from battlecry.content.races import Race
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.core.command import TICKS_PER_SECOND, Command
from battlecry.core.geometry import length, sign
from battlecry.modes.arena.rules.match import scaled_party
from battlecry.modes.arena.venue import Venue
from battlecry.sight.observing import Observer
from battlecry.ui import colours
from battlecry.ui.battle.field import Field
from battlecry.ui.battle.pointers import draw_goal
from battlecry.ui.devices.controls import DIRECTIONS, command_of
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on
from battlecry.ui.widgets.speech import Line, Speech

_THRONE = WIDTH // 2, 150
_THERE_PX = 18
_PATIENCE_TICKS = 4 * TICKS_PER_SECOND
"""After this long without a step, the leader finds its own way."""
_BAR = Rect(0, FLOOR, WIDTH, HEIGHT - FLOOR)
_DEAF_TICKS = 45


class CeremonyScene:
    def __init__(self, venue: Venue, name: str, races: Sequence[Race], news: str, go_on: Callable[[], object]) -> None:
        stage, say = venue.stage, venue.stage.say
        self._stage, self._name, self._news, self._go_on = stage, name, news, go_on
        party = scaled_party(venue.catalogue.tuning.arena, races)
        self.battle = Battle(Setup(venue.catalogue, venue.court, (party, ()), 0, (1,), Rules(endless=True)))
        self._observer = Observer(self.battle)
        self._field = Field(stage, self._observer.sight, venue.court_landscape)
        self.goal = min(self.battle.open_spots, key=lambda spot: length(spot[0] - _THRONE[0], spot[1] - _THRONE[1]))
        self._speech = Speech(
            stage,
            [Line(speaker, say(f"court.prize_{speaker}", winner=name)) for speaker in ("herald", "king", "princess")],
        )
        self.arrived = False
        self._idle_ticks = self._crowned_ticks = 0
        stage.audio.music("plot")

    @property
    def crowned(self) -> bool:
        return self._crowned_ticks > 0

    def tick(self) -> None:
        self._field.tick(self._observer.note(self.battle.step([Command() if self.arrived else self._walk()])))
        if not self.arrived:
            x, y = self.battle.side(1)[0].body.pixel
            self.arrived = length(x - self.goal[0], y - self.goal[1]) < _THERE_PX or goes_back(self._stage)
        elif not self._speech.over:
            self._speech.tick()
        else:
            self._rejoice()

    def draw(self, screen: Surface) -> None:
        stage, tick = self._stage, self._field.clock.tick
        self._field.draw(screen)
        panel(screen, _BAR, colours.ARCANE)
        if not self.arrived:
            self._field.draw_held(screen)
            draw_goal(screen, self.goal, tick)
            stage.pen.headline(screen, stage.say("court.approach"), (WIDTH // 2, _BAR.y + 11), colours.GOLDEN)
        else:
            self._speech.draw(screen)
        if self.crowned:
            trophy = stage.art.doubled(stage.art.picture("court/trophy"))
            top = 220 + round(240 * max(1 - self._crowned_ticks / 20, 0) ** 2)
            screen.blit(trophy, (WIDTH // 2 - 64, top), (128 * (tick // 8 % 4), 0, 128, 128))
            stage.pen.headline(screen, self._name, (WIDTH // 2, 352), colours.GOLDEN, zoom=4)
            stage.pen.write(screen, self._news, (WIDTH // 2, _BAR.y + 14), align="centre", most_px=WIDTH - 20)
            draw_hint(screen, stage, "court.hint_end", (WIDTH // 2, HEIGHT - 18))

    def _walk(self) -> Command:
        held = self._stage.devices.anyone.held & DIRECTIONS.keys()
        self._idle_ticks = 0 if held else self._idle_ticks + 1
        if self._idle_ticks < _PATIENCE_TICKS:
            return command_of(held)
        x, y = here = self.battle.side(1)[0].body.pixel
        next_x, next_y = self.battle.routes[ALL_BUT_GROUND].waypoint(here, self.goal) or self.goal
        return Command(sign(next_x - x) * (abs(next_x - x) > 1), sign(next_y - y) * (abs(next_y - y) > 1))

    def _rejoice(self) -> None:
        if not self._crowned_ticks:
            self._field.celebrate(1)
            self._stage.audio.music("victory")
            self._stage.audio.play("cheer")
        self._crowned_ticks += 1
        if self._crowned_ticks > _DEAF_TICKS and (goes_on(self._stage) or goes_back(self._stage)):
            self._go_on()
