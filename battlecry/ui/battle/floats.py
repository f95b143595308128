"""The numbers, words and icons that rise over the characters."""

from enum import Enum
from typing import NamedTuple

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import MILLI
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.effects import contact_point
from battlecry.ui.clock import PictureClock
from battlecry.ui.colours import Shades
from battlecry.ui.stage import Stage

_LEAP_TICKS, _LEAP_PX = 12, 9
_NEWSWORTHY_MILLI = 5 * MILLI
_LARGE_MILLI = 20 * MILLI
_LARGE_OWN_MILLI = 8 * MILLI
_WHITE: Shades = colours.WHITE, colours.WHITE, colours.SILVER


class Kind(Enum):
    """With the ticks for which each shows."""

    NUMBER = 40
    ICON = 18
    WORDS = 80


class _Float(NamedTuple):
    kind: Kind
    shown: str | Surface
    at: Point
    began: float
    shades: Shades = _WHITE
    large: bool = False


class Floats:
    def __init__(self, stage: Stage, sight: Sight, clock: PictureClock) -> None:
        self._stage, self._sight, self._clock = stage, sight, clock
        self._floats: list[_Float] = []

    def tick(self, happened: list[events.Event]) -> None:
        self._floats = [afloat for afloat in self._floats if self._clock.now - afloat.began < afloat.kind.value]
        if self._sight.ended and happened:  # of the last blow only the number shows
            self._floats, happened = [], [event for event in happened if isinstance(event, events.Hurt)]
        for event in happened:
            if isinstance(event, events.FighterEvent):
                fighter = self._sight.everyone[event.who]
                self._show(event, fighter)
                if self._sight.players_of(fighter.id):
                    self._tell_player(event, fighter)

    def draw(self, screen: Surface, kind: Kind) -> None:
        pen = self._stage.pen
        for _, shown, (x, y), began, shades, large in (afloat for afloat in self._floats if afloat.kind is kind):
            age = self._clock.now - began
            if not isinstance(shown, str):
                screen.blit(shown, shown.get_rect(center=(x, y - min(int(age), 4))))
                continue
            leap = min(age / _LEAP_TICKS, 1)
            half = pen.width(shown) // 2 + 2
            at = min(max(x, half), WIDTH - half), max(y - round(4 * _LEAP_PX * leap * (1 - leap) + min(age, 24) / 3), 0)
            if large:
                pen.headline(screen, shown, (at[0], at[1] - 10), shades)
            else:
                pen.write(screen, shown, at, shades[1], "centre", outline=True)

    def _show(self, event: events.FighterEvent, fighter: Look) -> None:
        say = self._stage.say
        match event:
            case events.BlowStruck():
                x, y = contact_point(self._sight, event)
                self._icon("hit" if event.lucky else "parry", (x, y - 4))
            case events.Hurt():
                self._show_harm(event, fighter)
            case events.Healed() if self._is_news(event.milli, event.who, event.by):
                self._number(
                    fighter,
                    say("battle.gain", points=round(event.milli / MILLI)),
                    colours.MINTY,
                    event.milli >= _LARGE_MILLI,
                )
            case events.SpellCast():
                self._icon(event.spell, _above(fighter, 34))
            case events.ItemTaken():
                self._words(fighter, say.name("item", event.item), colours.GOLDEN)
            case events.TraitUsed() if fighter.who.trait_is_rare or self._sight.players_of(fighter.id):
                self._icon(event.trait, _above(fighter, 34))
            case events.Resisted():
                self._words(fighter, say("battle.resisted"), colours.SILVERY)
            case events.Cried():
                for friend in self._sight.fighters.values():
                    if friend.who.party == fighter.who.party:
                        self._icon("cry", _above(friend, 36))
                self._words(fighter, say("battle.cry"), colours.GOLDEN, large=True)

    def _tell_player(self, event: events.FighterEvent, held: Look) -> None:
        say = self._stage.say
        match event:
            case events.BecameDying():
                self._words(held, say("battle.dying"), colours.FIERY)
            case events.ShotRefused():
                self._words(held, say(f"refusal.{event.reason}"), _WHITE)
            case events.ShotArrived(targets=()):
                self._words(held, say("battle.missed"), _WHITE)
            case events.TerrainHurt() if held.endangered:
                self._words(held, say(f"battle.in_{event.terrain}"), colours.FIERY)

    def _show_harm(self, hurt: events.Hurt, victim: Look) -> None:
        if hurt.cause is events.Cause.CROWD:
            self._icon("tomato", _above(victim, 26))
        if self._is_news(hurt.milli, hurt.who, hurt.by):
            own = self._sight.players_of(hurt.by)
            shades = colours.FIERY if self._sight.players_of(victim.id) else colours.GOLDEN if own else _WHITE
            large = hurt.milli >= (_LARGE_OWN_MILLI if own else _LARGE_MILLI)
            self._number(victim, str(round(hurt.milli / MILLI)), shades, large)

    def _is_news(self, milli: int, *involved: int) -> bool:
        """Every number would bury the fight, so small ones show only where a player has a part."""
        return milli >= (MILLI * 3 // 4 if self._sight.players_of(*involved) else _NEWSWORTHY_MILLI)

    def _icon(self, name: str, at: Point) -> None:
        self._floats.append(_Float(Kind.ICON, self._stage.art.icon(name), at, self._clock.now))

    def _number(self, fighter: Look, text: str, shades: Shades, large: bool) -> None:
        (x, y), now = _above(fighter, 38), self._clock.now
        crowding = sum(
            now - other.began < 12 and abs(other.at[0] - x) < 26 and other.at[1] == y for other in self._floats
        )
        self._floats.append(_Float(Kind.NUMBER, text, (x + (18, -18, 0)[crowding % 3], y), now, shades, large))

    def _words(self, fighter: Look, text: str, shades: Shades, large: bool = False) -> None:
        self._floats = [other for other in self._floats if other.shown != text]
        self._floats.append(_Float(Kind.WORDS, text, _above(fighter, 60), self._clock.now, shades, large))


def _above(fighter: Look, px: int) -> Point:
    x, y = fighter.spot
    return x, y - px
