"""Which character a player holds."""

from battlecry.battle.components import Fighter, Phase, Plan
from battlecry.battle.events import Switched
from battlecry.battle.formulas import distance
from battlecry.battle.state import Seat, State
from battlecry.battle.systems import shots


def free_characters(battle: State, seat: Seat) -> list[Fighter]:
    """Those whom the player may take: its own, and any that no other player holds."""
    return [
        fighter
        for fighter in battle.side(seat.party)
        if not fighter.who.creator and (fighter.id == seat.held or not fighter.instinct.held)
    ]


def take(battle: State, seat: Seat, fighter: Fighter) -> None:
    if fighter.id == seat.held:
        return
    if former := battle.fighters.get(seat.held):
        _hand_over(battle, former, held=False)
    _hand_over(battle, fighter, held=True)
    seat.held, seat.choice = fighter.id, None
    seat.attacking = seat.tapped = False
    battle.history.append(Switched(battle.tick, fighter.id, seat.player))


def take_nearest_free(battle: State, seat: Seat, near: Fighter) -> None:
    free = [fighter for fighter in free_characters(battle, seat) if fighter.life.milli]
    if free:
        take(battle, seat, min(free, key=lambda fighter: distance(near, fighter)))
    else:
        let_go(battle, seat)


def let_go(battle: State, seat: Seat) -> None:
    if former := battle.fighters.get(seat.held):
        _hand_over(battle, former, held=False)
    seat.held, seat.marker, seat.choice = 0, 0, None


def move_marker(battle: State, seat: Seat, dx: int, dy: int) -> None:
    """Step to the next character in that direction, and round again from the far side."""
    axis, step = (0, dx) if dx else (1, dy)
    lined_up = sorted(free_characters(battle, seat), key=lambda fighter: fighter.body.pixel[axis])
    ids = [fighter.id for fighter in lined_up]
    seat.marker = ids[(ids.index(seat.marker) + step) % len(ids)] if seat.marker in ids else seat.held


def take_marked(battle: State, seat: Seat) -> None:
    for fighter in free_characters(battle, seat):
        if fighter.id == seat.marker:
            take(battle, seat, fighter)
    seat.marker = 0


def after_death(battle: State, dead: Fighter) -> None:
    for seat in battle.seats:
        if seat.held == dead.id:
            take_nearest_free(battle, seat, dead)
        if seat.marker == dead.id:
            seat.marker = seat.held


def _hand_over(battle: State, fighter: Fighter, held: bool) -> None:
    """Whoever takes over starts with free hands."""
    shots.break_off(battle, fighter)
    if fighter.action.phase is Phase.WINDUP:
        fighter.action.phase = Phase.READY
    intent, instinct = fighter.intent, fighter.instinct
    intent.heading, intent.attack, intent.target, intent.shot = (0, 0), False, 0, None
    instinct.held, instinct.plan, instinct.afraid, instinct.think_at = held, Plan.WAIT, False, battle.tick
