"""From a player's buttons to the held character's intent."""

from operator import gt

from battlecry.battle.components import Armed, Fighter, Phase, Plan
from battlecry.battle.events import Refusal, ShotRefused
from battlecry.battle.state import Seat, State
from battlecry.battle.systems import shots, switching
from battlecry.battle.systems.cry import cry
from battlecry.battle.targets import blow_target, most_in_view
from battlecry.content.tables import Shot
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import UNIT, Point, along, resized, sign

_FIRST_REPEAT_TICKS = 14
_MENU_REPEAT_TICKS = 9
_AIM_REPEAT_TICKS = 2


def obey_players(battle: State) -> None:
    for seat in battle.seats:
        if fighter := battle.fighters.get(seat.held):
            _obey(battle, seat, fighter)


def _obey(battle: State, seat: Seat, fighter: Fighter) -> None:
    now, before = seat.command, seat.previous
    pressed = NO_COMMAND if now == before else Command(0, 0, *map(gt, now[2:], before[2:]))
    fighter.intent.heading = 0, 0
    seat.attacking &= now.attack
    if row := battle.armed.get(fighter.id):
        _wield(fighter, row.armed, now, pressed)
        return
    _mind_the_enemy(battle, fighter)
    if pressed.cry:
        cry(battle, fighter)
    if seat.marker:
        _steer_marker(battle, seat, pressed)
    elif seat.choice is not None:
        _choose(battle, seat, fighter, seat.choice, pressed)
    elif pressed.character:
        seat.marker, seat.repeat_at = fighter.id, 0
    elif fighter.intent.shot:
        _aim(battle, seat, fighter, pressed)
    else:
        _fight(battle, seat, fighter, pressed)


def _mind_the_enemy(battle: State, fighter: Fighter) -> None:
    """The player's target, which the cry and the aiming line go by."""
    in_reach = blow_target(battle, fighter)
    enemy = in_reach or most_in_view(fighter, battle.enemies(fighter))
    fighter.instinct.enemy = enemy.id if enemy else 0
    striking = fighter.action.phase in (Phase.WINDUP, Phase.RECOVER)
    fighter.instinct.plan = Plan.ATTACK if in_reach and striking else Plan.WAIT


def _fight(battle: State, seat: Seat, fighter: Fighter, pressed: Command) -> None:
    fighter.intent.heading = resized(sign(seat.command.dx), sign(seat.command.dy))
    winding = fighter.action.phase is Phase.WINDUP
    # A tap that comes a moment too early still strikes.
    seat.tapped = (seat.tapped or pressed.attack) and not winding and not fighter.stats.modifiers.helpless
    seat.attacking |= pressed.attack
    fighter.intent.attack = seat.attacking or seat.tapped
    if pressed.magic and not winding:
        seat.attacking = seat.tapped = fighter.intent.attack = False
        _open_choice(battle, seat, fighter)


def _wield(fighter: Fighter, armed: Armed, now: Command, pressed: Command) -> None:
    """While attack is held, a direction attacks instead of walking. A tap without one attacks straight ahead.

    A circle needs no direction, so its owner walks on.
    """
    intent, heading = fighter.intent, resized(sign(now.dx), sign(now.dy))
    steered, tapped = heading != (0, 0), armed.poised and not now.attack
    armed.poised = now.attack and not steered and (pressed.attack or armed.poised)
    if armed.arms.attack == "circle":
        intent.heading, intent.attack = heading, now.attack
    elif now.attack:
        intent.attack = steered
        fighter.body.facing = heading if steered else fighter.body.facing
    else:
        intent.heading, intent.attack = heading, tapped


def _open_choice(battle: State, seat: Seat, fighter: Fighter) -> None:
    options = shots.shots_of(fighter)
    seat.repeat_at = 0
    if not options or fighter.stats.modifiers.helpless:
        battle.history.append(ShotRefused(battle.tick, fighter.id, Refusal.HELPLESS if options else Refusal.NO_MAGIC))
    elif len(options) == 1:
        _confirm(battle, seat, fighter, options[0])
    else:
        last = seat.last_shots.get(fighter.id)
        seat.choice = options.index(last) if last in options else 0


def _choose(battle: State, seat: Seat, fighter: Fighter, choice: int, pressed: Command) -> None:
    options = shots.shots_of(fighter)
    dx, dy = _steps(battle, seat, _MENU_REPEAT_TICKS)
    seat.choice = (choice + (dx or dy)) % len(options)
    if pressed.character or fighter.stats.shape:
        seat.choice = None
    elif pressed.magic or pressed.attack:
        _confirm(battle, seat, fighter, options[seat.choice])


def _confirm(battle: State, seat: Seat, fighter: Fighter, shot: Shot) -> None:
    if reason := shots.refusal(battle, fighter, shot):
        battle.history.append(ShotRefused(battle.tick, fighter.id, reason))
        # Closing on a refusal means that no press can leave a player standing helpless in the menu.
        seat.choice = None
        return
    seat.last_shots[fighter.id] = fighter.intent.shot = shot
    seat.choice, seat.repeat_at = None, 0


def _aim(battle: State, seat: Seat, fighter: Fighter, pressed: Command) -> None:
    intent = fighter.intent
    dx, dy = _steps(battle, seat, _AIM_REPEAT_TICKS)
    # Left and right turn the line as a wheel does. Up and down swing its tip that way.
    intent.turn = dx or dy * (1 if along(fighter.aim.angle, UNIT)[0] >= 0 else -1)
    intent.release = pressed.attack
    if pressed.magic:
        intent.shot = None


def _steer_marker(battle: State, seat: Seat, pressed: Command) -> None:
    dx, dy = _steps(battle, seat, _MENU_REPEAT_TICKS)
    if dx or dy:
        switching.move_marker(battle, seat, dx, dy)
    if pressed.character or pressed.attack:
        switching.take_marked(battle, seat)


def _steps(battle: State, seat: Seat, repeat_ticks: int) -> Point:
    """A direction as single steps that repeat while it is held. One still held from walking counts for nothing."""
    now, before = seat.command, seat.previous
    fresh = sign(now.dx) * (now.dx != before.dx), sign(now.dy) * (now.dy != before.dy)
    if any(fresh):
        seat.repeat_at = battle.tick + _FIRST_REPEAT_TICKS
        return fresh
    if 0 < seat.repeat_at <= battle.tick:
        seat.repeat_at = battle.tick + repeat_ticks
        return sign(now.dx), sign(now.dy)
    return 0, 0
