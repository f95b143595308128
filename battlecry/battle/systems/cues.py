"""Waves, and the patterns of bosses."""

from battlecry.battle.components import NEVER, CueClock, CueRow, Fighter
from battlecry.battle.effects.statuses import lay
from battlecry.battle.events import Called, Cause
from battlecry.battle.formulas import distance
from battlecry.battle.muster import bring_on
from battlecry.battle.setup import PARTY_SIZE, Cue, Member
from battlecry.battle.state import State
from battlecry.battle.systems import items
from battlecry.battle.systems.barrages import let_fly
from battlecry.battle.systems.fates import put_to_flight
from battlecry.battle.systems.leaps import leap
from battlecry.content.effects import Lay


def follow_cues(battle: State) -> None:
    cues = battle.setup.rules.cues
    if not cues or not battle.has_survivor(1):
        return
    wave_waits, foes = False, battle.survivors(2)
    for row in battle.world.query(CueRow).values():
        cue = cues[row.clock.number]
        is_wave = cue.left is not None and not cue.every_ticks
        if is_wave and wave_waits:
            continue
        doer = next((foe for foe in foes if cue.by in ("", battle.entered_as[foe.id].name)), None)
        if _is_due(battle, cue, row.clock, doer, len(foes)):
            _carry_out(battle, cue, doer, row.clock.times)
            foes = battle.survivors(2)
            row.clock.due_at, row.clock.times = battle.tick + cue.every_ticks, row.clock.times + 1
            if not cue.every_ticks:
                battle.world.delete(row.id)
        else:
            wave_waits |= is_wave


def _is_due(battle: State, cue: Cue, clock: CueClock, doer: Fighter | None, survivors: int) -> bool:
    if cue.by and doer is None:
        return False
    if clock.due_at is None:
        if doer and 100 * doer.life.milli > cue.below_percent * doer.life.most_milli:
            return False
        clock.due_at = NEVER if cue.after_ticks is None else battle.tick + cue.after_ticks
    if (cue.guarded and survivors < 2) or (not cue.every_ticks and survivors + len(cue.arrivals) > PARTY_SIZE):
        return False
    return battle.tick >= clock.due_at or (cue.left is not None and (not survivors or _left(battle) <= cue.left))


def _left(battle: State) -> int:
    """The morphed count, since they will be back in a moment."""
    return sum(not foe.who.creator and not foe.life.dying for foe in battle.side(2))


def _carry_out(battle: State, cue: Cue, doer: Fighter | None, times: int) -> None:
    heroes = battle.survivors(1)
    if cue.call:
        battle.history.append(Called(battle.tick, *cue.call))
    for member in cue.arrivals[: PARTY_SIZE - len(battle.survivors(2))]:
        _arrive(battle, member)
    for item in cue.supplies:
        taker = min(battle.chance.sample(heroes, len(heroes)), key=lambda hero: hero.who.base.magic)
        x, y = items.spot_beside(battle, taker.body.pixel)
        items.throw(battle, item, (x, 0), (x, y))
    if doer is None:
        return
    if cue.pounces:
        leap(battle, doer, max(heroes, key=lambda hero: distance(hero, doer)).body.pixel)
    elif cue.leaps:
        leap(battle, doer, cue.leaps[times % len(cue.leaps)])
    if cue.barrage:
        let_fly(battle, doer, cue.barrage, times)
    if cue.status:
        lay(battle, doer, Lay(status=cue.status, ticks=cue.status_ticks), doer, Cause.SPELL)


def _arrive(battle: State, member: Member) -> None:
    """If six are on the field, one who is out of the fight makes way."""
    present = [fighter for fighter in battle.side(2) if not fighter.who.creator]
    if len(present) >= PARTY_SIZE:
        spent = (fighter for fighter in present if fighter.life.dying or fighter.stats.shape)
        put_to_flight(battle, min(spent, key=lambda fighter: (fighter.who.boss, fighter.life.milli)))
    spawn = battle.setup.level.start_of(2)
    bring_on(battle, member, 2, member.start or (spawn.x, spawn.y))
