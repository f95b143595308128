"""The short animations that show what just happened: spells, weapons, sparks and dust."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from battlecry.battle import events
from battlecry.content.terrain import Terrain
from battlecry.core.geometry import UNIT, Point, length, scale
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import raised
from battlecry.ui.battle.landscape import Blit
from battlecry.ui.battle.leaps import LEAP_TICKS
from battlecry.ui.battle.particles import Particles
from battlecry.ui.clock import PictureClock

HEAVY_FORCE_PERCENT = 200

_WAVE_STEP_PX = 16
_STEP_TICKS = 14
_LARGE_PX = 96
_BEHIND_PX = 24
"""A large effect is sorted as if it stood this far back from its centre, so that it hides no one whom it strikes."""
_HOT = colours.WHITE, colours.GOLD, colours.ORANGE, colours.RED
_COLD = colours.WHITE, colours.ICE, colours.STEEL
_SPARKLESS = "quake", "rockfall", "frog_rain", "hush"
_BLIZZARDS = ("ice_storm",)


class Layer(Enum):
    """Where an effect lies, against the characters."""

    UNDER = auto()
    AMONG = auto()
    OVER = auto()


class _Puff(NamedTuple):
    """A strip of frames, played once."""

    frames: list[Surface]
    at: Point | int
    """A place, or the id of the fighter whom it follows."""
    began: float
    layer: Layer


def contact_point(sight: Sight, blow: events.BlowStruck) -> Point:
    (x, y), (from_x, from_y) = (raised(sight.everyone[who].spot) for who in (blow.target, blow.who))
    return x + scale(from_x - x, 1, 3), y + scale(from_y - y, 1, 3)


class Effects:
    def __init__(self, art: Art, sight: Sight, clock: PictureClock) -> None:
        self._art, self._sight, self._clock = art, sight, clock
        self._puffs: list[_Puff] = []
        self._particles = Particles(clock, sight.billing.seed)

    def tick(self, happened: list[events.Event]) -> None:
        self._particles.tick()
        if self._sight.ended and happened:  # the last blow has the picture to itself
            self._puffs = []
        self._puffs = [puff for puff in self._puffs if self._age(puff) < len(puff.frames) * FRAME_TICKS]
        for event in happened:
            if isinstance(event, events.FighterEvent):
                self._show(event, self._sight.everyone[event.who])
        if not self._sight.ended:
            self._raise_dust()

    def celebrate(self, winner: int) -> None:
        livery = colours.LIVERIES[winner]
        self._particles.weather(900, (livery.light, livery.bright, colours.GOLD, colours.WHITE), (0.5, 1.2), 4, 420)

    def draw_under(self, screen: Surface) -> None:
        screen.fblits(self._blits(Layer.UNDER))

    def among(self) -> list[tuple[float, Blit]]:
        """Each with the y at which it stands."""
        return [(y + frame.height // 2 - _BEHIND_PX, (frame, (x, y))) for frame, (x, y) in self._blits(Layer.AMONG)]

    def draw_over(self, screen: Surface) -> None:
        screen.fblits(self._blits(Layer.OVER))
        self._particles.draw(screen)

    def _blits(self, layer: Layer) -> list[Blit]:
        blits = []
        for puff in self._puffs:
            if puff.layer is layer and (age := self._age(puff)) >= 0:
                frame = puff.frames[int(age) // FRAME_TICKS]
                centre = raised(self._sight.everyone[puff.at].spot) if isinstance(puff.at, int) else puff.at
                blits.append((frame, frame.get_rect(center=centre).topleft))
        return blits

    def _show(self, event: events.FighterEvent, fighter: Look) -> None:
        chest = raised(fighter.spot)
        match event:
            case events.BlowStruck():
                self._show_blow(event)
            case events.Hurt(cause=events.Cause.CROWD):
                self._puff("splat", raised(chest))
            case events.TerrainHurt() if not any(
                puff.at == fighter.id and self._age(puff) < 16 for puff in self._puffs
            ):
                self._puff("splash" if event.terrain == "water" else "scorch", fighter.id)
            case events.ShotArrived():
                self._show_arrival(event, fighter)
            case events.BoltStopped():
                self._puff("smash" if event.target else "dust", raised(event.spot))
                self._particles.spray(raised(event.spot), (0, 0), 8, _HOT if event.target else _COLD)
            case events.Hurt(cause=events.Cause.ARMS):
                self._particles.spray(chest, (0, 0), 3, _HOT)
            case events.Entered() if event.creator:
                self._puff(event.race if self._art.has(f"effects/{event.race}") else "summon", chest)
            case events.Departed() | events.Died() if fighter.who.creator:
                self._puff("summon", chest)
            case events.Departed():
                self._puff("sparkle", chest)
            case events.Died():
                self._puff("knockout", chest)
            case events.StatusEnded() if event.status in self._sight.billing.morphs:
                self._puff("morph", chest, delay=-2 * FRAME_TICKS)
            case events.Leapt():
                self._puff("dust", event.start)
                self._puff("dust", fighter.spot, delay=LEAP_TICKS)
            case events.ItemTaken():
                self._puff("sparkle", fighter.id)
            case events.ShotLost() if self._sight.players_of(fighter.id):
                self._puff("dust", chest)
            case events.Cried():
                self._puff("cry", chest)

    def _show_blow(self, blow: events.BlowStruck) -> None:
        contact, victim = contact_point(self._sight, blow), self._sight.everyone[blow.target]
        facing = self._sight.everyone[blow.who].ahead(UNIT)
        if not blow.lucky:
            self._puff("parry", contact)
            self._particles.spray(contact, (-facing[0], -facing[1]), 4, _COLD)
        elif blow.force_percent < HEAVY_FORCE_PERCENT:
            self._puff("spark", contact)
            self._particles.spray(contact, facing, 5, _HOT)
        else:
            self._puff("smash", contact)
            self._puff("step", victim.spot, low=True)
            self._particles.spray(contact, facing, 12, _HOT, speed=4.5)

    def _show_arrival(self, arrival: events.ShotArrived, shooter: Look) -> None:
        key, shot = arrival.shot, self._sight.billing.shots[arrival.shot]
        (x, y), (end_x, end_y) = arrival.start, arrival.end
        if shot.line_px:
            steps = max(length(end_x - x, end_y - y) // _WAVE_STEP_PX, 1)
            for step in range(1, steps + 1):
                at = x + (end_x - x) * step // steps, y + (end_y - y) * step // steps
                self._puff(key, raised(at), delay=step)
        elif shot.burst_px:
            self._puff(key, raised(arrival.end))
            if key not in _SPARKLESS:
                self._particles.spray(raised(arrival.end), (0, 0), 24, _HOT, speed=7)
        elif shot.aimed:
            target = arrival.targets[0] if arrival.targets else None
            self._puff(key if target else "dust", target or raised(arrival.end))
        elif not shot.summons:  # shown where the creation rises
            self._puff(key, shooter.id)
        if key in _BLIZZARDS:
            self._particles.weather(260, (colours.WHITE, colours.ICE), (5, 2), 3, 40)

    def _raise_dust(self) -> None:
        sight = self._sight
        for fighter in sight.fighters.values():
            walking = fighter.fleeing or (fighter.moving and fighter.id in sight.held)
            beat = 3 if fighter.rushing else _STEP_TICKS
            due = (fighter.rushing or walking) and (sight.tick + fighter.id) % beat == 0
            if due and fighter.underfoot is Terrain.GROUND:
                self._puff("step", fighter.spot, low=True)

    def _puff(self, name: str, at: Point | int, delay: float = 0, low: bool = False) -> None:
        frames = self._art.strip(name)
        layer = Layer.UNDER if low else Layer.AMONG if frames[0].height >= _LARGE_PX else Layer.OVER
        self._puffs.append(_Puff(frames, at, self._clock.now + delay, layer))

    def _age(self, puff: _Puff) -> float:
        return self._clock.now - puff.began
