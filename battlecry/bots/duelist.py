"""The computer player for a character with arms."""

from battlecry.battle.components import FINE, FINE_BITS, READY, Armed, Fighter
from battlecry.battle.formulas import nearest_first
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.battle.setup import ROCK_PX
from battlecry.battle.state import State
from battlecry.battle.systems.arms import BOLT_PX
from battlecry.battle.systems.rocks import is_solid
from battlecry.content.skills import Skill
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.chance import Chance
from battlecry.core.command import NO_COMMAND, TICKS_PER_SECOND, Command
from battlecry.core.geometry import Point, distance_to_segment, length, octant, resized, scale

_FIRST_STREAM = 2000
_STEP_PX = 16
_STEPS = {Command(dx, dy): resized(dx, dy, _STEP_PX) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
_FLIGHT_TICKS = 22
"""A bolt that takes longer is easily dodged."""
_BOLD_TICKS = 40 * TICKS_PER_SECOND
"""By then it has lost patience, and shoots from half as far."""
_RETREAT_PX = 70
_SAFE_PX = 150
_QUICKEST_TICKS = 12
_ROOM_PX = 24
_MOOD_TICKS = 45
_LEAD_TICKS = 30
"""Nobody walks straight on for much longer."""


class Duelist:
    """Its hands move on a beat, and it goes by where its foe was at the beat before."""

    def __init__(self, battle: State, player: int, skill: Skill) -> None:
        self._battle, self._seat, self._knack = battle, battle.seats[player - 1], battle.catalogue.knacks[skill]
        self._chance = Chance(battle.setup.seed, stream=_FIRST_STREAM + player)
        self._command = NO_COMMAND
        self._beat_at = self._chance.below(self._knack.beat_ticks)
        self._seen: tuple[Point, Point] | None = None
        self._mood_until = self._eager_at = 0
        self._heedful = self._sharp = False
        self._whim = 0, 0

    def command(self) -> Command:
        """Call once before each step of the battle."""
        battle = self._battle
        if battle.tick >= self._beat_at:
            self._beat_at = battle.tick + self._knack.beat_ticks
            me = battle.fighters.get(self._seat.held)
            foe = next(iter(nearest_first(me, battle.enemies(me))), None) if me else None
            self._command = self._beat(me, battle.armed[me.id].armed, foe) if me else NO_COMMAND
        return self._command

    def _beat(self, me: Fighter, armed: Armed, foe: Fighter | None) -> Command:
        if self._battle.tick >= self._mood_until:
            self._change_mood()
        seen, self._seen = self._seen, (foe.body.pixel, foe.body.velocity) if foe else None
        dodge = self._dodge(me) if self._heedful else None
        if foe is None or seen is None:
            return dodge or NO_COMMAND
        there = self._expected(seen, self._knack.beat_ticks)
        if me.action.phase is not READY:
            # Only the quickest see at once that the reload is over.
            self._eager_at = me.action.ends_at + self._chance.below(
                2 * (self._knack.reaction_ticks - _QUICKEST_TICKS) + 1
            )
        elif self._battle.tick >= self._eager_at and (way := self._opening(me, armed, seen)):
            return Command(*way, attack=True)
        return dodge or self._walk(me, armed, foe, there)

    def _change_mood(self) -> None:
        chance, knack = self._chance, self._knack
        self._mood_until = self._battle.tick + chance.between(_MOOD_TICKS // 2, 3 * _MOOD_TICKS // 2)
        self._heedful, self._sharp = chance.percent(knack.heed_percent), chance.percent(knack.sharp_percent)
        self._whim = chance.between(-4, 4), chance.between(-4, 4)

    def _expected(self, seen: tuple[Point, Point], in_ticks: int) -> Point:
        (x, y), (dx, dy) = seen
        lead = in_ticks * self._knack.foresight_percent
        return x + scale(dx, lead, 100 * FINE), y + scale(dy, lead, 100 * FINE)

    def _opening(self, me: Fighter, armed: Armed, seen: tuple[Point, Point]) -> Point | None:
        """The direction of an attack that should strike."""
        arms, (x, y), beat = armed.arms, me.body.pixel, self._knack.beat_ticks
        to_x, to_y = self._expected(seen, beat)
        gap = length(to_x - x, to_y - y)
        if arms.attack != "missile":
            near = arms.reach_px if arms.attack == "close" else arms.reach_px * 3 // 4
            return octant(to_x - x, to_y - y) if gap <= near else None
        if self._sharp and gap > 2 * self._range_px(armed):
            return None
        to_x, to_y = self._expected(seen, beat + min(gap * TICKS_PER_SECOND // arms.px_per_second, _LEAD_TICKS))
        slack = self._battle.tuning.body.radius_px + self._knack.lateness_ticks
        aligned = _off_line(to_x - x, to_y - y) <= slack
        return octant(to_x - x, to_y - y) if aligned and not self._is_covered((x, y), (to_x, to_y)) else None

    def _is_covered(self, start: Point, end: Point) -> bool:
        tick = self._battle.tick
        return any(
            distance_to_segment((rock.x, rock.y), start, end) < ROCK_PX and is_solid(rock, tick)
            for rock in self._battle.setup.rules.rocks
        )

    def _dodge(self, me: Fighter) -> Command | None:
        """Across the way of a bolt that it has had the time to notice."""
        battle, body = self._battle, me.body
        for row in battle.bolts().values():
            bolt = row.bolt
            if bolt.shooter == me.id or battle.tick - bolt.left_at < self._knack.reaction_ticks:
                continue
            (along_x, along_y), dx, dy = bolt.stride, body.x - bolt.x, body.y - bolt.y
            aside = (along_x * dy - along_y * dx) // length(along_x, along_y) >> FINE_BITS
            if along_x * dx + along_y * dy > 0 and abs(aside) < battle.tuning.body.radius_px + BOLT_PX + _STEP_PX:
                side = 1 if aside >= 0 else -1
                away = Command(*octant(-along_y * side, along_x * side))
                return away if self._room(me, _STEPS[away]) >= CLEARANCE_PX else Command(-away.dx, -away.dy)
        return None

    def _walk(self, me: Fighter, armed: Armed, foe: Fighter, there: Point) -> Command:
        """The best of the nine steps: to the gap that it wants, onto its own line of fire, and off the foe's."""
        battle, (x, y) = self._battle, me.body.pixel
        soon = me.action.ends_at - battle.tick < self._knack.reaction_ticks
        wanted = self._wanted_px(armed, foe, soon)
        aims = armed.arms.attack == "missile" and soon
        theirs = battle.armed[foe.id].armed.arms.attack if foe.id in battle.armed else "close"
        shuns = self._sharp and not aims and theirs == "missile" and foe.action.ends_at - battle.tick < _STEP_PX

        def merit(command: Command) -> int:
            step = step_x, step_y = _STEPS[command]
            dx, dy = there[0] - x - step_x, there[1] - y - step_y
            gap, off = length(dx, dy), _off_line(dx, dy)
            value = -4 * abs(gap - wanted) + (step_x * self._whim[0] + step_y * self._whim[1]) // 4
            value += -7 * off * aims + 3 * min(off, _ROOM_PX) * shuns
            return value + 4 * self._room(me, step) * (gap < wanted)

        return max(_STEPS, key=merit)

    def _wanted_px(self, armed: Armed, foe: Fighter, soon: bool) -> int:
        """How far from its foe it wants to be."""
        battle, arms = self._battle, armed.arms
        theirs = battle.armed[foe.id].armed if foe.id in battle.armed else None
        ringed = theirs is not None and theirs.has_ring(battle.tick) and self._heedful
        if arms.attack == "missile":
            return self._range_px(armed) + _RETREAT_PX * (self._heedful and not soon)
        if armed.has_ring(battle.tick):
            return 0
        if ringed and self._sharp:
            return _SAFE_PX
        outranged = theirs is not None and theirs.arms.attack == "missile"
        return 0 if soon or outranged or not self._heedful else _SAFE_PX

    def _range_px(self, armed: Armed) -> int:
        patience = 2 * _BOLD_TICKS - min(self._battle.tick, _BOLD_TICKS)
        return armed.arms.px_per_second * _FLIGHT_TICKS * patience // (2 * _BOLD_TICKS * TICKS_PER_SECOND)

    def _room(self, me: Fighter, step: Point) -> int:
        x, y = me.body.pixel
        end = min(max(x + step[0], 0), WIDTH - 1), min(max(y + step[1], 0), HEIGHT - 1)
        return min(self._battle.ground.room_at(end, WALLS), _ROOM_PX)


def _off_line(dx: int, dy: int) -> int:
    """How far a point lies from the nearest of the eight lines of attack."""
    wide, high = abs(dx), abs(dy)
    return min(wide, high, abs(wide - high) * 7 // 10)
