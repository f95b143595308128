"""The order in which instinct weighs things."""

from battlecry.battle.components import Fighter, Phase, Plan
from battlecry.battle.events import MagicRolled
from battlecry.battle.formulas import nearest_first
from battlecry.battle.instinct import casting, fleeing, melee, walking
from battlecry.battle.instinct.creatures import think_as_creation
from battlecry.battle.instinct.detours import take_detour
from battlecry.battle.instinct.feelings import feared, hated, is_rallied
from battlecry.battle.instinct.fetching import fetch_item
from battlecry.battle.instinct.hesitation import is_resolved
from battlecry.battle.state import State
from battlecry.battle.targets import in_reach


def follow_instinct(battle: State) -> None:
    tick = battle.tick
    for fighter in battle.fighters.values():
        instinct = fighter.instinct
        if tick >= instinct.think_at and not instinct.held:
            instinct.think_at = tick + battle.tuning.instinct.think_ticks
            _think(battle, fighter)


def _think(battle: State, fighter: Fighter) -> None:
    intent, phase = fighter.intent, fighter.action.phase
    if walking.leave_harmful_ground(battle, fighter) or take_detour(battle, fighter):
        intent.attack, intent.shot = False, None
    elif not battle.enemies(fighter):
        walking.follow_leader(battle, fighter)
    elif not fighter.who.creation and (fighter.life.dying or fighter.stats.shape):
        _run_for_its_life(battle, fighter)
    elif intent.shot:
        casting.aim(battle, fighter)
    elif phase is Phase.WINDUP:
        melee.finish_blow(battle, fighter)
    else:
        intent.attack = False
        if fighter.who.creation:
            think_as_creation(battle, fighter, fighter.who.creation)
        elif is_rallied(battle, fighter) or not fetch_item(battle, fighter):
            _decide(battle, fighter)


def _run_for_its_life(battle: State, fighter: Fighter) -> None:
    fighter.intent.attack, fighter.intent.shot = False, None
    if fighter.action.phase is Phase.WINDUP:
        fighter.action.phase = Phase.READY
    if not fetch_item(battle, fighter):
        fleeing.flee(battle, fighter, feared(battle, fighter) or battle.enemies(fighter))


def _decide(battle: State, fighter: Fighter) -> None:
    if _stays_engaged(battle, fighter):
        return
    enemies = hated(battle, fighter)
    fighter.instinct.afraid = not enemies
    if not enemies:
        _act_in_fear(battle, fighter)
        return
    agility, strength, magic = fighter.stats.attributes
    if magic > agility and magic > strength:
        casts = _wants_spell(battle, fighter) and casting.cast(battle, fighter, enemies[0])
    else:
        casts = casting.dabble(battle, fighter, enemies[0])
    if not casts and not _attack_one_of(battle, fighter, enemies):
        walking.draw_near(battle, fighter, enemies[0])


def _stays_engaged(battle: State, fighter: Fighter) -> bool:
    """Between two blows on one whom it still hates, it need not weigh all the others."""
    instinct = fighter.instinct
    enemy = battle.fighters.get(instinct.enemy)
    if enemy is None or instinct.plan is not Plan.ATTACK or is_rallied(battle, fighter) or is_resolved(battle, fighter):
        return False
    feeling = instinct.feelings[enemy.id]
    return feeling.hate >= feeling.fear and in_reach(battle, fighter, enemy) and melee.attack(battle, fighter, enemy)


def _act_in_fear(battle: State, fighter: Fighter) -> None:
    enemies = nearest_first(fighter, battle.enemies(fighter))
    if fighter.who.base.magic:
        if casting.cast(battle, fighter, enemies[0]):
            return
    else:
        attacked = {
            friend.instinct.enemy
            for friend in battle.friends(fighter)
            if friend is not fighter and friend.instinct.plan in (Plan.ATTACK, Plan.SHOOT)
        }
        if _attack_one_of(battle, fighter, [enemy for enemy in enemies if enemy.id in attacked]):
            return
    fleeing.flee(battle, fighter, enemies)


def _wants_spell(battle: State, fighter: Fighter) -> bool:
    """One whose magic is its highest attribute rolls once for each completed action."""
    instinct = fighter.instinct
    if instinct.rolled_for != fighter.action.completed:
        health = fighter.life.health
        instinct.rolled_for, instinct.wants_spell = (
            fighter.action.completed,
            battle.chance.below(10) < health // 10,
        )
        battle.history.append(MagicRolled(battle.tick, fighter.id, health, instinct.wants_spell))
    return instinct.wants_spell


def _attack_one_of(battle: State, fighter: Fighter, enemies: list[Fighter]) -> bool:
    """Go for the first that it can get at, by blow, spell or weapon."""
    for enemy in enemies:
        if casting.use_weapon(battle, fighter, enemy):
            return True
        if not is_rallied(battle, fighter):
            enemy = melee.steadied(battle, fighter, enemy, enemies)
        if melee.attack(battle, fighter, enemy):
            return True
        if enemy is enemies[0] and casting.cast(battle, fighter, enemy):
            return True
    return False
