"""Choosing a spell or a weapon, and aiming it."""

from battlecry.battle.components import FINE, NEVER, Fighter, Phase, Plan
from battlecry.battle.formulas import distance, spell_cost
from battlecry.battle.instinct.feelings import is_rallied
from battlecry.battle.instinct.hesitation import is_resolved
from battlecry.battle.instinct.walking import stand
from battlecry.battle.state import State
from battlecry.battle.systems import shots
from battlecry.battle.targets import best_target, has_clear_shot
from battlecry.content.effects import Cure
from battlecry.content.tables import Shot, Spell
from battlecry.core.geometry import sign, turn_between

_THROWING_PX = 64
"""Any nearer, and it would rather strike."""
_STEER_TICKS = 5
_RESCUE_WEIGHT = 12


def cast(battle: State, fighter: Fighter, enemy: Fighter, patient: bool = True) -> bool:
    """Begin a spell that would do some good, or wait for one that is nearly ready. False if there is none."""
    instinct, patience_ticks = fighter.instinct, battle.tuning.instinct.patience_ticks * patient
    ready: list[tuple[tuple[Spell, Fighter], int]] = []
    soon = False
    for spell in fighter.powers.spells:
        if shots.refusal(battle, fighter, spell, patience_ticks) or _too_dear(battle, fighter, spell):
            continue
        if target := _target_of(battle, fighter, spell, enemy):
            soon = True
            if not shots.refusal(battle, fighter, spell):
                ready.append(((spell, target), _weight(spell)))
    if not soon:
        return False
    stand(fighter)
    instinct.plan, instinct.enemy = Plan.SHOOT, enemy.id
    if ready and is_resolved(battle, fighter):
        _begin(fighter, *battle.chance.weighted(ready))
    return True


def dabble(battle: State, fighter: Fighter, enemy: Fighter) -> bool:
    """A spell now and then, or the magic of one who mainly strikes would be wasted."""
    instinct = fighter.instinct
    due = fighter.powers.spells and battle.tick >= instinct.dabble_at and is_resolved(battle, fighter)
    if not due or is_rallied(battle, fighter) or not cast(battle, fighter, enemy, patient=False):
        return False
    instinct.dabble_at = battle.tick + battle.tuning.instinct.dabbling_ticks
    return True


def use_weapon(battle: State, fighter: Fighter, enemy: Fighter) -> bool:
    weapon = fighter.powers.weapon
    if weapon is None or enemy.stats.modifiers.invulnerable or not has_clear_shot(battle, fighter, weapon, enemy):
        return False
    if distance(fighter, enemy) < _THROWING_PX * FINE and battle.ground.blow_reaches(
        fighter.body.pixel, enemy.body.pixel
    ):
        return False
    stand(fighter)
    fighter.instinct.plan, fighter.instinct.enemy = Plan.SHOOT, enemy.id
    if is_resolved(battle, fighter):
        _begin(fighter, weapon, enemy)
    return True


def aim(battle: State, fighter: Fighter) -> None:
    """Steer the line as a player would, and release it a moment after the tip touches the target."""
    instinct, intent, action = fighter.instinct, fighter.intent, fighter.action
    instinct.think_at = max(action.ends_at if action.phase is Phase.GATHER else 0, battle.tick + 1)
    target = battle.fighters.get(intent.target)
    if target is None or _too_dear(battle, fighter, intent.shot):
        intent.shot = None
    elif action.phase is Phase.AIM:
        if fighter.aim.touching != target.id:
            instinct.release_at = NEVER
        elif instinct.release_at == NEVER:
            delay = battle.tuning.instinct.reaction_ticks.at(fighter.stats.attributes.agility)
            instinct.release_at = battle.tick + (delay // 2 if target is fighter else delay)
        intent.release = battle.tick >= instinct.release_at
        if target is not fighter and not battle.tick % _STEER_TICKS:
            off = turn_between(fighter.aim.angle, shots.bearing(battle, fighter, target))
            intent.turn = sign(off) if 3 * abs(off) > 2 * shots.step_angle(battle, fighter) else 0


def _too_dear(battle: State, caster: Fighter, shot: Shot | None) -> bool:
    return (
        isinstance(shot, Spell) and caster.life.health - spell_cost(caster, shot) < battle.tuning.instinct.spare_health
    )


def _begin(fighter: Fighter, shot: Shot, target: Fighter) -> None:
    fighter.intent.shot, fighter.intent.target = shot, target.id
    fighter.instinct.release_at = NEVER


def _target_of(battle: State, caster: Fighter, spell: Spell, enemy: Fighter) -> Fighter | None:
    if spell.aim != "none":
        return best_target(battle, caster, spell, enemy.id)
    cured = [status for effect in spell.effects if isinstance(effect, Cure) for status in effect.statuses]
    needed = not cured or any(status in friend.statuses.laid for friend in battle.friends(caster) for status in cured)
    return caster if needed else None


def _weight(spell: Spell) -> int:
    """Greater spells are likelier. A cure or a trait's own spell is too good a chance to miss."""
    special = spell.element is None or any(isinstance(effect, Cure) for effect in spell.effects)
    return _RESCUE_WEIGHT if special else 1 + spell.rank
