"""The aiming aid for humans."""

from battlecry.battle.components import MILLI, Fighter, Phase
from battlecry.battle.formulas import spell_cost
from battlecry.battle.state import State
from battlecry.battle.targets import is_immune, likeliest_target
from battlecry.content.effects import Heal
from battlecry.content.tables import Shot, Spell
from battlecry.core.command import Command


def aided(battle: State, player: int, command: Command) -> Command:
    """The command, with attack pressed when the line's tip is on a target, and never when it would miss."""
    seat = battle.seats[player - 1]
    held = battle.fighters.get(seat.held)
    # While the marker is out, attack takes the marked character.
    if held is None or seat.marker or not held.action.focusing:
        return command
    # A press counts only after a tick with the button up.
    return command._replace(attack=not seat.command.attack and _should_release(battle, held, command.attack))


def _should_release(battle: State, shooter: Fighter, pressed: bool) -> bool:
    shot, touched = shooter.action.shot, battle.fighters.get(shooter.aim.touching)
    if shooter.action.phase is not Phase.AIM or not shot or not touched or _is_wasted(shooter, shot, touched):
        return False
    # A line for friends passes over its caster on the way out.
    return pressed or touched is not shooter or likeliest_target(battle, shooter, shot) is shooter


def _is_wasted(shooter: Fighter, shot: Shot, target: Fighter) -> bool:
    if not all(isinstance(effect, Heal) for effect in shot.effects):
        return is_immune(target, shot)
    scratch = spell_cost(shooter, shot) if target is shooter and isinstance(shot, Spell) else 0
    return target.life.milli + scratch * MILLI >= target.life.most_milli
