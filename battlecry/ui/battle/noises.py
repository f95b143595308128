"""Which sound goes with what happens."""

from collections import defaultdict
from typing import NamedTuple

from battlecry.battle import events
from battlecry.battle.components import MILLI
from battlecry.content.terrain import Terrain
from battlecry.sight.looks import Act, Look, SeatLook
from battlecry.sight.sight import Sight
from battlecry.ui.audio import Audio
from battlecry.ui.battle.effects import HEAVY_FORCE_PERCENT

_BYSTANDER_VOLUME = 0.6
"""Of the small sounds of a fight in which no player has a part, so that a player hears their own."""
_STEP_TICKS = 18

_PLAIN: dict[type[events.Event], str] = {
    events.BlowMissed: "swing",
    events.SpellCast: "cast",
    events.WeaponUsed: "throw",
    events.ShotLost: "fizzle",
    events.Resisted: "resisted",
    events.TraitUsed: "trait",
    events.BecameDying: "dying",
    events.Recovered: "recovered",
    events.Departed: "depart",
    events.Cried: "cry",
    events.Switched: "switch",
    events.ItemVanished: "item_vanished",
    events.Booed: "boo",
    events.Leapt: "leap",
    events.Joined: "join",
    events.Left: "depart",
}


class _Doing(NamedTuple):
    """What a player is at. No event tells of these, so a sound goes with each change."""

    windup: bool = False
    charged: bool = False
    gather: bool = False
    aim_lock: bool = False
    cry_ready: bool = True
    reloaded: bool = True
    marker: int = 0
    menu_move: int = 0


class Noises:
    def __init__(self, audio: Audio, sight: Sight) -> None:
        self._audio, self._sight = audio, sight
        self._doing = defaultdict[int, _Doing](_Doing)

    def tick(self, happened: list[events.Event]) -> None:
        sight = self._sight
        for event in happened:
            fighter = sight.everyone[event.who] if isinstance(event, events.FighterEvent) else None
            for name in self._names(event, fighter):
                if fighter is None:
                    self._audio.play(name)
                else:
                    self._audio.play(name, fighter.x, self._volume(event, fighter))
        if not sight.ended:
            for item in sight.items:
                if item.thrown_at == sight.tick:
                    self._audio.play("item_thrown", item.start[0])
            for seat, held in sight.holding():
                self._follow(seat, held)

    def _names(self, event: events.Event, fighter: Look | None) -> list[str]:
        billing = self._sight.billing
        match event:
            case events.BlowStruck(lucky=False):
                return [f"parry_{event.tick % 2 + 1}"]
            case events.BlowStruck():
                return ["smash" if event.force_percent >= HEAVY_FORCE_PERCENT else f"hit_{event.tick % 3 + 1}"]
            case events.ShotArrived():
                shot = billing.shots[event.shot]
                return [event.shot if event.targets or shot.burst_px or shot.line_px else "fizzle"]
            case events.ArmsUsed():
                return [self._audio.first_of(event.arms, "throw")]
            case events.BoltStopped():
                return [f"hit_{event.tick % 3 + 1}" if event.target else "thud"]
            case events.ShotRefused() if self._sight.players_of(event.who):
                return ["refused"]
            case events.Hurt(cause=events.Cause.CROWD):
                return ["splat"]
            case events.TerrainHurt():
                return ["splash" if event.terrain == "water" else "burn"]
            case events.Healed() if event.milli >= 5 * MILLI:
                return ["heal"]
            case events.StatusEnded() if event.status in billing.morphs:
                return ["unmorph"]
            case events.ItemTaken():
                return [
                    "weapon_taken" if event.item in billing.shots else self._audio.first_of(event.item, "item_taken")
                ]
            case events.Died():
                return ["depart"] if fighter and fighter.who.creator else ["knockout", *["cheer"] * billing.crowd]
            case events.Ended():
                return ["last_blow" if event.ending == "defeat" else "fury"]
        return [_PLAIN[type(event)]] if type(event) in _PLAIN else []

    def _volume(self, event: events.Event, fighter: Look) -> float:
        small = isinstance(event, events.BlowStruck | events.BlowMissed | events.TraitUsed | events.ShotLost)
        target = event.target if isinstance(event, events.BlowStruck) else 0
        return _BYSTANDER_VOLUME if small and not self._sight.players_of(fighter.id, target) else 1

    def _follow(self, seat: SeatLook, held: Look) -> None:
        sight, x = self._sight, held.x
        doing = _Doing(
            windup=held.force_percent > 20,
            charged=held.force_percent == 100,
            gather=held.act is Act.GATHER,
            aim_lock=held.line is not None and held.line.touching > 0,
            cry_ready=sight.party(seat.party).cry_percent == 100,
            reloaded=not held.reload_percent,
            marker=seat.marker,
            menu_move=0 if seat.choice is None else 2 * seat.choice + 1,
        )
        for name, now, before in zip(_Doing._fields, doing, self._doing[seat.player], strict=True):
            if now and now != before:
                self._audio.play(name, x)
        self._doing[seat.player] = doing
        if held.moving and sight.tick % _STEP_TICKS == 0:
            self._audio.play("splash" if held.underfoot is Terrain.WATER else "step", x, _BYSTANDER_VOLUME)
