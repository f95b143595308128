"""The instinct of creations, which know neither hate nor fear."""

from battlecry.battle.components import Fighter, Plan
from battlecry.battle.formulas import distance
from battlecry.battle.instinct import melee, walking
from battlecry.battle.state import State
from battlecry.battle.systems.creations import depart
from battlecry.content.tables import Creation
from battlecry.core.geometry import resized


def think_as_creation(battle: State, creature: Fighter, creation: Creation) -> None:
    instinct = creature.instinct
    current = battle.fighters.get(instinct.enemy)
    if instinct.bitten and creation.after_blow == "leave":
        depart(battle, creature)
    elif current and battle.tick < instinct.back_off_until:
        instinct.plan = Plan.FLEE
        creature.intent.heading = resized(creature.body.x - current.body.x, creature.body.y - current.body.y)
    elif not (current and melee.attack(battle, creature, current)):
        enemies = _by_preference(battle, creature)
        if not any(melee.attack(battle, creature, enemy) for enemy in enemies):
            walking.draw_near(battle, creature, enemies[0])


def _by_preference(battle: State, creature: Fighter) -> list[Fighter]:
    """Nearest first; but the one just bitten, and any who cannot be hurt, last."""
    last = creature.instinct.bitten[-1:]
    return sorted(
        battle.enemies(creature),
        key=lambda enemy: (enemy.stats.modifiers.invulnerable, enemy.id in last, distance(creature, enemy)),
    )
