"""Which sound goes with what happens."""

from typing import NamedTuple

from battlecry.battle import events
from battlecry.battle.components import MILLI, Fighter, Phase
from battlecry.battle.state import Seat, State
from battlecry.ui.audio import Audio
from battlecry.ui.battle.effects import HEAVY_FORCE_PERCENT
from battlecry.ui.battle.figures import force_share, is_wading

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
    events.ItemAppeared: "item_thrown",
    events.ItemVanished: "item_vanished",
    events.Booed: "boo",
}


class _Doing(NamedTuple):
    """What a player is at. No event tells of these, so a sound goes with each change."""

    windup: bool = False
    charged: bool = False
    gather: bool = False
    aim_lock: bool = False
    cry_ready: bool = True
    marker: int = 0
    menu_move: int = 0


class Noises:
    def __init__(self, audio: Audio, battle: State) -> None:
        self._audio, self._battle = audio, battle
        self._doing = {seat.player: _Doing() for seat in battle.seats}

    def tick(self, happened: list[events.Event]) -> None:
        battle = self._battle
        for event in happened:
            fighter = battle.everyone[event.who] if isinstance(event, events.FighterEvent) else None
            for name in self._names(event, fighter):
                if fighter is None:
                    self._audio.play(name)
                else:
                    self._audio.play(name, fighter.body.pixel[0], self._volume(event, fighter))
        for seat in battle.seats:
            if not battle.result and (held := battle.fighters.get(seat.held)):
                self._follow(seat, held)

    def _names(self, event: events.Event, fighter: Fighter | None) -> list[str]:
        catalogue, crowd = self._battle.catalogue, ["cheer"] * self._battle.setup.rules.crowd
        match event:
            case events.BlowStruck(lucky=False):
                return [f"parry_{event.tick % 2 + 1}"]
            case events.BlowStruck():
                return ["smash" if event.force_percent >= HEAVY_FORCE_PERCENT else f"hit_{event.tick % 3 + 1}"]
            case events.ShotArrived():
                shot = catalogue.shot(event.shot)
                return [event.shot if event.targets or shot.burst_px or shot.line_px else "fizzle"]
            case events.ShotRefused() if fighter and fighter.instinct.held:
                return ["refused"]
            case events.Hurt(cause=events.Cause.CROWD):
                return ["splat"]
            case events.TerrainHurt():
                return ["splash" if event.terrain == "water" else "burn"]
            case events.Healed() if event.milli >= 5 * MILLI:
                return ["heal"]
            case events.StatusEnded() if catalogue.statuses[event.status].shape:
                return ["unmorph"]
            case events.ItemTaken():
                return [
                    "weapon_taken"
                    if event.item in catalogue.weapons
                    else self._audio.first_of(event.item, "item_taken")
                ]
            case events.Died():
                return ["depart"] if fighter and fighter.who.creator else ["knockout", *crowd]
            case events.Ended():
                return ["last_blow" if event.ending == "defeat" else "fury"]
        return [_PLAIN[type(event)]] if type(event) in _PLAIN else []

    def _volume(self, event: events.Event, fighter: Fighter) -> float:
        small = isinstance(event, events.BlowStruck | events.BlowMissed | events.TraitUsed | events.ShotLost)
        target = event.target if isinstance(event, events.BlowStruck) else 0
        return _BYSTANDER_VOLUME if small and not self._battle.players_of(fighter.id, target) else 1

    def _follow(self, seat: Seat, held: Fighter) -> None:
        battle, phase, x = self._battle, held.action.phase, held.body.pixel[0]
        doing = _Doing(
            windup=force_share(battle, held) > 0.2,
            charged=force_share(battle, held) >= 1,
            gather=phase is Phase.GATHER,
            aim_lock=phase is Phase.AIM and held.aim.touching > 0,
            cry_ready=battle.tick >= battle.parties[seat.party].cry_ready_at,
            marker=seat.marker,
            menu_move=0 if seat.choice is None else 2 * seat.choice + 1,
        )
        for name, now, before in zip(_Doing._fields, doing, self._doing[seat.player], strict=True):
            if now and now != before:
                self._audio.play(name, x)
        self._doing[seat.player] = doing
        if held.body.velocity != (0, 0) and battle.tick % _STEP_TICKS == 0:
            self._audio.play("splash" if is_wading(battle, held) else "step", x, _BYSTANDER_VOLUME)
