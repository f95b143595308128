"""Short-lived pictures and numbers that show what just happened."""

from dataclasses import dataclass

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import MILLI
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import TURN, Point, along, length, scale
from battlecry.ui import colours
from battlecry.ui.battle.figures import CHEST_PX
from battlecry.ui.colours import Colour
from battlecry.ui.stage import Stage

_FRAME_TICKS = 4
_FLOAT_TICKS = 40
_ICON_TICKS = 18
_WAVE_STEP_PX = 16
_NEWSWORTHY_MILLI = 8 * MILLI


@dataclass
class _Puff:
    """A strip of frames, played once."""

    frames: list[Surface]
    at: Point
    age: int = 0
    follows: int = 0


@dataclass
class _Float:
    """A word, a number or an icon that rises a little and goes."""

    shown: str | Surface
    at: Point
    ticks: int
    colour: Colour = colours.WHITE
    age: int = 0


class Flourishes:
    def __init__(self, stage: Stage, battle: State) -> None:
        self._stage, self._battle = stage, battle
        self._puffs: list[_Puff] = []
        self._floats: list[_Float] = []

    def tick(self, happened: list[events.Event]) -> None:
        for puff in self._puffs:
            puff.age += 1
        for afloat in self._floats:
            afloat.age += 1
        self._puffs = [puff for puff in self._puffs if puff.age < len(puff.frames) * _FRAME_TICKS]
        self._floats = [afloat for afloat in self._floats if afloat.age < afloat.ticks]
        for event in happened:
            if isinstance(event, events.FighterEvent):
                self._show(event)

    def draw_effects(self, screen: Surface) -> None:
        for puff in self._puffs:
            if puff.age >= 0:
                frame = puff.frames[puff.age // _FRAME_TICKS]
                screen.blit(frame, frame.get_rect(center=self._chest(puff.follows) if puff.follows else puff.at))

    def draw_floats(self, screen: Surface) -> None:
        pen = self._stage.pen
        for afloat in self._floats:
            x, y = afloat.at
            if isinstance(afloat.shown, str):
                half = pen.width(afloat.shown) // 2 + 2
                at = min(max(x, half), WIDTH - half), max(y - min(afloat.age, 24) // 2, 0)
                pen.write(screen, afloat.shown, at, afloat.colour, "centre", outline=True)
            else:
                screen.blit(afloat.shown, afloat.shown.get_rect(center=(x, y - min(afloat.age, 4))))

    def _show(self, event: events.FighterEvent) -> None:
        say, who = self._stage.say, event.who
        fighter = self._battle.everyone[who]
        match event:
            case events.BlowStruck():
                self._show_blow(event)
            case events.Hurt():
                self._show_harm(event)
            case events.TerrainHurt():
                self._show_terrain(event)
            case events.Healed() if self._is_news(event.milli, who, event.by):
                self._number(who, say("battle.gain", points=round(event.milli / MILLI)), colours.MINT)
            case events.ShotArrived():
                self._show_arrival(event)
            case events.SpellCast():
                self._icon(event.spell, self._above(who, 34))
            case events.Entered() if event.creator:
                self._puff("summon", self._chest(who))
            case events.Departed() | events.Died() if fighter.who.creator:
                self._puff("summon", self._chest(who))
            case events.Died():
                self._puff("morph", self._chest(who))
            case events.StatusBegan() | events.StatusEnded() if self._battle.catalogue.statuses[event.status].shape:
                self._puff("morph", self._chest(who), age=2 * _FRAME_TICKS)
            case events.ItemTaken():
                self._puff("sparkle", self._chest(who))
                self._words(who, say.name("item", event.item), colours.GOLD)
            case events.TraitUsed() if fighter.who.trait.reload_ticks or fighter.instinct.held:
                self._icon(event.trait, self._above(who, 34))
            case events.BecameDying() if fighter.instinct.held:
                self._words(who, say("battle.dying"), colours.SALMON)
            case events.Resisted():
                self._words(who, say("battle.resisted"), colours.SILVER)
            case events.ShotRefused() if fighter.instinct.held:
                self._words(who, say(f"refusal.{event.reason}"), colours.WHITE)
            case events.ShotLost() if fighter.instinct.held:
                self._puff("dust", self._chest(who))
            case events.Cried():
                self._show_cry(who)

    def _show_blow(self, blow: events.BlowStruck) -> None:
        (x, y), (from_x, from_y) = self._chest(blow.target), self._chest(blow.who)
        contact = x + scale(from_x - x, 1, 4), y + scale(from_y - y, 1, 4)
        self._icon("hit" if blow.lucky else "parry", contact)
        if blow.lucky:
            self._puff("spark", (x, y))

    def _show_harm(self, hurt: events.Hurt) -> None:
        if hurt.cause is events.Cause.CROWD:
            self._puff("splat", self._above(hurt.who, 24))
            self._icon("tomato", self._above(hurt.who, 26))
        if self._is_news(hurt.milli, hurt.who, hurt.by):
            held = self._battle.everyone[hurt.who].instinct.held
            self._number(hurt.who, str(round(hurt.milli / MILLI)), colours.SALMON if held else colours.WHITE)

    def _is_news(self, milli: int, *involved: int) -> bool:
        """Every number would bury the fight, so small ones show only where a player has a part."""
        players_own = any(seat.held in involved for seat in self._battle.seats if seat.held)
        return milli >= (MILLI * 3 // 4 if players_own else _NEWSWORTHY_MILLI)

    def _show_terrain(self, hurt: events.TerrainHurt) -> None:
        fighter = self._battle.everyone[hurt.who]
        if not any(puff.follows == hurt.who and puff.age < 4 * _FRAME_TICKS for puff in self._puffs):
            self._puff("splash" if hurt.terrain == "water" else "hellwave", (0, 0), follows=hurt.who)
        if fighter.instinct.held and not self._battle.ground.room_at(fighter.body.pixel, fighter.powers.barred):
            self._words(hurt.who, self._stage.say(f"battle.in_{hurt.terrain}"), colours.SALMON)

    def _show_arrival(self, arrival: events.ShotArrived) -> None:
        catalogue = self._battle.catalogue
        shot = catalogue.spells.get(arrival.shot) or catalogue.weapons[arrival.shot]
        (x, y), (end_x, end_y) = arrival.start, arrival.end
        if shot.line_px:
            steps = max(length(end_x - x, end_y - y) // _WAVE_STEP_PX, 1)
            for step in range(1, steps + 1):
                at = x + (end_x - x) * step // steps, y + (end_y - y) * step // steps - CHEST_PX
                self._puff(shot.key, at, age=-step // 2)
        elif shot.burst_px or not arrival.targets:
            self._puff(shot.key if shot.burst_px else "dust", (end_x, end_y - CHEST_PX))
        elif shot.aim != "none":
            self._puff(shot.key, arrival.end, follows=arrival.targets[0])
        elif self._stage.art.has_strip(shot.key):
            self._puff(shot.key, arrival.end, follows=arrival.who)
        if not arrival.targets and self._battle.everyone[arrival.who].instinct.held:
            self._words(arrival.who, self._stage.say("battle.missed"), colours.WHITE)

    def _show_cry(self, crier: int) -> None:
        x, y = self._chest(crier)
        for ring in (1, 2, 3):
            for angle in range(0, TURN, TURN // (6 * ring)):
                dx, dy = along(angle, 22 * ring)
                self._puff("spark", (x + dx, y + dy * 2 // 3), age=-4 * ring)
        for friend in self._battle.friends(self._battle.everyone[crier]):
            self._icon("cry", self._above(friend.id, 36))
        self._words(crier, self._stage.say("battle.cry"), colours.GOLD)

    def _puff(self, name: str, at: Point, age: int = 0, follows: int = 0) -> None:
        self._puffs.append(_Puff(self._stage.art.strip(name), at, age, follows))

    def _icon(self, name: str, at: Point) -> None:
        self._floats.append(_Float(self._stage.art.icon(name), at, _ICON_TICKS))

    def _number(self, who: int, text: str, colour: Colour) -> None:
        x, y = self._above(who, 38)
        crowding = sum(1 for other in self._floats if other.age < 12 and abs(other.at[0] - x) < 26 and other.at[1] == y)
        self._floats.append(_Float(text, (x + (14, -14, 0)[crowding % 3], y), _FLOAT_TICKS, colour))

    def _words(self, who: int, text: str, colour: Colour) -> None:
        self._floats = [other for other in self._floats if other.shown != text]
        self._floats.append(_Float(text, self._above(who, 54), 2 * _FLOAT_TICKS, colour))

    def _chest(self, who: int) -> Point:
        return self._above(who, CHEST_PX)

    def _above(self, who: int, px: int) -> Point:
        x, y = self._battle.everyone[who].body.pixel
        return x, y - px
