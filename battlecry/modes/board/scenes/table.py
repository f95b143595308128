"""The board as it is shown, which follows the game at the pace of its animations."""

from dataclasses import dataclass

from pygame import Surface

from battlecry.core.geometry import Point
from battlecry.modes.board.rules.position import Creature, Cycle, Position
from battlecry.modes.board.rules.squares import POWER_POINTS, SQUARES, Square
from battlecry.modes.board.scenes.looks import Look
from battlecry.modes.board.scenes.pieces import BOARD, Troop, box_of, draw_corners, draw_power_point, feet_in
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, WALK, Pose
from battlecry.ui.battle.landscape import Blit
from battlecry.ui.clock import PictureClock
from battlecry.ui.stage import Stage

_FADE_TICKS = 24


@dataclass(eq=False)
class Actor:
    """A creature that is off its square."""

    creature: Creature
    feet: Point
    pose: Pose = Pose.STAND
    lift_px: int = 0
    left: bool | None = None


class Table:
    def __init__(self, stage: Stage, troop: Troop, look: Look, position: Position) -> None:
        self._stage, self._troop, self._look = stage, troop, look
        self.clock = PictureClock()
        self.position, self.creatures = position, dict(position.creatures)
        self.actors: list[Actor] = []
        self.trail: tuple[Square, ...] = ()
        """Of the last turn."""
        self.cheering = 0
        """The side that has won."""
        self._puffs: list[tuple[list[Surface], Point, int]] = []
        self._squares = self._fading = self._laid(position.cycle)
        self._faded_at = 0

    def tick(self) -> None:
        self.clock.now += 1
        self.clock.flashes = self._stage.settings.flashes
        self._puffs = [it for it in self._puffs if self.clock.tick - it[2] < len(it[0]) * FRAME_TICKS]

    def show(self, position: Position) -> None:
        if position.cycle.step != self.position.cycle.step:
            self._fading, self._squares = self._squares, self._laid(position.cycle)
            self._faded_at = self.clock.tick + _FADE_TICKS
        self.position, self.creatures, self.actors = position, dict(position.creatures), []

    def puff(self, effect: str, centre: Point) -> None:
        self._puffs.append((self._stage.art.strip(effect), centre, self.clock.tick))

    def draw(self, screen: Surface, marks: list[Blit], lifted: Square | None) -> None:
        age = self.clock.tick
        screen.blit(self._look.frame, self._look.frame.get_rect(center=BOARD.center))
        screen.blit(self._squares, BOARD)
        if age < self._faded_at:
            self._fading.set_alpha(255 * (self._faded_at - age) // _FADE_TICKS)
            screen.blit(self._fading, BOARD)
        for square in POWER_POINTS:
            draw_power_point(screen, self._stage.art, box_of(square), age)
        for square in self.trail:
            draw_corners(screen, box_of(square).inflate(-5, -5), colours.SILVER, arm_px=6, width_px=1)
        screen.fblits(marks)
        for square, creature in self.creatures.items():
            self._troop.draw(screen, creature, feet_in(box_of(square)), *self._bearing(square, creature, lifted))
        for it in self.actors:
            self._troop.draw(screen, it.creature, it.feet, it.pose, it.lift_px, it.left)
        for frames, centre, began in self._puffs:
            frame = frames[(age - began) // FRAME_TICKS]
            screen.blit(frame, frame.get_rect(center=centre))

    def _bearing(self, square: Square, creature: Creature, lifted: Square | None) -> tuple[Pose, int]:
        age = self.clock.tick
        if square == lifted:
            return WALK[age // 7 % 4], 4
        if creature.side == self.cheering:
            beat = (age + 7 * square) % 36
            return (Pose.CAST, beat * (20 - beat) // 14) if beat < 20 else (Pose.STAND, 0)
        # Now and then one of those whose turn it is shifts its feet.
        restless = creature.side == self.position.to_move and not self.cheering and (age + 53 * square) % 240 < 28
        return WALK[age // 7 % 4] if restless and not creature.imprisoned else Pose.STAND, 0

    def _laid(self, cycle: Cycle) -> Surface:
        picture = Surface(BOARD.size, depth=32)
        picture.fblits([(self._look.square(cycle.tone(it)), box_of(it).move(-BOARD.x, -BOARD.y)) for it in SQUARES])
        return picture
