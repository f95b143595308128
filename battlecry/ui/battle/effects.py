"""The short animations that show what just happened: spells, weapons, sparks and dust."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter
from battlecry.battle.state import State
from battlecry.content.effects import Summon
from battlecry.content.terrain import Terrain
from battlecry.core.geometry import Point, length, scale
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import is_fleeing, raised
from battlecry.ui.battle.landscape import Blit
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
_BLIZZARDS = ("ice_storm",)


class Layer(Enum):
    """Where an effect lies, against the characters."""

    UNDER = auto()
    AMONG = auto()
    OVER = auto()


class _Puff(NamedTuple):
    """A strip of frames, played once."""

    frames: list[Surface]
    at: Point | Fighter
    """A place, or the fighter whom it follows."""
    began: float
    layer: Layer


def contact_point(battle: State, blow: events.BlowStruck) -> Point:
    (x, y), (from_x, from_y) = (raised(battle.everyone[who].body.pixel) for who in (blow.target, blow.who))
    return x + scale(from_x - x, 1, 3), y + scale(from_y - y, 1, 3)


class Effects:
    def __init__(self, art: Art, battle: State, clock: PictureClock) -> None:
        self._art, self._battle, self._clock = art, battle, clock
        self._puffs: list[_Puff] = []
        self._particles = Particles(clock, battle.setup.seed)

    def tick(self, happened: list[events.Event]) -> None:
        self._particles.tick()
        if self._battle.result and happened:  # the last blow has the picture to itself
            self._puffs = []
        self._puffs = [puff for puff in self._puffs if self._age(puff) < len(puff.frames) * FRAME_TICKS]
        for event in happened:
            if isinstance(event, events.FighterEvent):
                self._show(event, self._battle.everyone[event.who])
        if not self._battle.result:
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
                centre = raised(puff.at.body.pixel) if isinstance(puff.at, Fighter) else puff.at
                blits.append((frame, frame.get_rect(center=centre).topleft))
        return blits

    def _show(self, event: events.FighterEvent, fighter: Fighter) -> None:
        chest = raised(fighter.body.pixel)
        match event:
            case events.BlowStruck():
                self._show_blow(event)
            case events.Hurt(cause=events.Cause.CROWD):
                self._puff("splat", raised(chest))
            case events.TerrainHurt() if not any(puff.at is fighter and self._age(puff) < 16 for puff in self._puffs):
                self._puff("splash" if event.terrain == "water" else "scorch", fighter)
            case events.ShotArrived():
                self._show_arrival(event, fighter)
            case events.Entered() if event.creator:
                self._puff(event.race if self._art.has(f"effects/{event.race}") else "summon", chest)
            case events.Departed() | events.Died() if fighter.who.creator:
                self._puff("summon", chest)
            case events.Died():
                self._puff("knockout", chest)
            case events.StatusEnded() if self._battle.catalogue.statuses[event.status].shape:
                self._puff("morph", chest, delay=-2 * FRAME_TICKS)
            case events.ItemTaken():
                self._puff("sparkle", fighter)
            case events.ShotLost() if fighter.instinct.held:
                self._puff("dust", chest)
            case events.Cried():
                self._puff("cry", chest)

    def _show_blow(self, blow: events.BlowStruck) -> None:
        contact, victim = contact_point(self._battle, blow), self._battle.everyone[blow.target]
        facing = self._battle.everyone[blow.who].body.facing
        if not blow.lucky:
            self._puff("parry", contact)
            self._particles.spray(contact, (-facing[0], -facing[1]), 4, _COLD)
        elif blow.force_percent < HEAVY_FORCE_PERCENT:
            self._puff("spark", contact)
            self._particles.spray(contact, facing, 5, _HOT)
        else:
            self._puff("smash", contact)
            self._puff("step", victim.body.pixel, low=True)
            self._particles.spray(contact, facing, 12, _HOT, speed=4.5)

    def _show_arrival(self, arrival: events.ShotArrived, shooter: Fighter) -> None:
        shot = self._battle.catalogue.shot(arrival.shot)
        (x, y), (end_x, end_y) = arrival.start, arrival.end
        if shot.line_px:
            steps = max(length(end_x - x, end_y - y) // _WAVE_STEP_PX, 1)
            for step in range(1, steps + 1):
                at = x + (end_x - x) * step // steps, y + (end_y - y) * step // steps
                self._puff(shot.key, raised(at), delay=step)
        elif shot.burst_px:
            self._puff(shot.key, raised(arrival.end))
            self._particles.spray(raised(arrival.end), (0, 0), 24, _HOT, speed=7)
        elif shot.aim != "none":
            target = self._battle.everyone[arrival.targets[0]] if arrival.targets else None
            self._puff(shot.key if target else "dust", target or raised(arrival.end))
        elif not any(isinstance(effect, Summon) for effect in shot.effects):  # shown where the creation rises
            self._puff(shot.key, shooter)
        if shot.key in _BLIZZARDS:
            self._particles.weather(260, (colours.WHITE, colours.ICE), (5, 2), 3, 40)

    def _raise_dust(self) -> None:
        battle = self._battle
        for fighter in battle.fighters.values():
            body = fighter.body
            rushing = body.pushed_until > battle.tick or (
                body.velocity != (0, 0) and fighter.stats.modifiers.speed_percent > 100
            )
            walking = body.velocity != (0, 0) and (fighter.instinct.held or is_fleeing(fighter))
            due = (rushing or walking) and (battle.tick + fighter.id) % (3 if rushing else _STEP_TICKS) == 0
            if due and battle.ground.at(body.pixel) == Terrain.GROUND:
                self._puff("step", body.pixel, low=True)

    def _puff(self, name: str, at: Point | Fighter, delay: float = 0, low: bool = False) -> None:
        frames = self._art.strip(name)
        layer = Layer.UNDER if low else Layer.AMONG if frames[0].height >= _LARGE_PX else Layer.OVER
        self._puffs.append(_Puff(frames, at, self._clock.now + delay, layer))

    def _age(self, puff: _Puff) -> float:
        return self._clock.now - puff.began
