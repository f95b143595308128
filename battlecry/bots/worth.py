"""What spells, items and characters are worth, in points of health. It goes by effects, never by names."""

from typing import assert_never

from battlecry.battle import formulas
from battlecry.battle.components import MILLI, Fighter, Item
from battlecry.battle.effects.apply import recipients
from battlecry.battle.state import State
from battlecry.battle.systems.items import can_take
from battlecry.battle.targets import aimable, is_immune
from battlecry.content.effects import Cure, Effect, Frighten, Harm, Heal, Lay, Modifiers, Push, Recharge, Summon
from battlecry.content.tables import Shot, Spell, Status, Weapon
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import distance_to_segment

FIGHT_TICKS_PER_POINT = 20
"""In a fight a character deals, and takes, about a point in this time."""
_HORIZON_TICKS = 20 * TICKS_PER_SECOND
"""How far ahead it counts on anything."""
_CRY_POINTS = 4
_BITE_POINTS = 9
_USUAL_ATTRIBUTES = 200
"""A creation with this much agility, strength and magic together fights as well as a character."""


def shot_worth(battle: State, shooter: Fighter, shot: Shot, target: Fighter) -> int:
    """What it does for the shooter's party, less its cost."""
    gain = sum(
        _gain(battle, shooter, effect, struck)
        for struck in _struck(battle, shooter, shot, target)
        if not is_immune(struck, shot)
        for effect in shot.effects
    )
    return gain - (formulas.spell_cost(shooter, shot) if isinstance(shot, Spell) else 0)


def item_worth(battle: State, fighter: Fighter, item: Item) -> int:
    if not can_take(battle, fighter, item):
        return 0
    if weapon := battle.catalogue.weapons.get(item.key):
        old = fighter.powers.weapon
        return _weapon_worth(weapon, weapon.uses) - (_weapon_worth(old, fighter.powers.uses) if old else 0)
    return sum(_gain(battle, fighter, effect, fighter) for effect in battle.catalogue.bonuses[item.key].effects)


def is_rotten(battle: State, item: Item) -> bool:
    bonus = battle.catalogue.bonuses.get(item.key)
    return bonus is not None and any(
        isinstance(effect, Harm) and effect.on not in ("enemies", "others") for effect in bonus.effects
    )


def _weapon_worth(weapon: Weapon, uses: int) -> int:
    """A third of its harm, since the time of each shot could have gone into blows."""
    return uses * sum(effect.points for effect in weapon.effects if isinstance(effect, Harm)) // 3


def _struck(battle: State, shooter: Fighter, shot: Shot, target: Fighter) -> list[Fighter]:
    if not shot.burst_px and not shot.line_px:
        return [target]
    end = target.body.pixel
    start = shooter.body.pixel if shot.line_px else end
    return [
        other
        for other in aimable(battle, shooter, shot)
        if distance_to_segment(other.body.pixel, start, end) <= (shot.line_px or shot.burst_px)
    ]


def _gain(battle: State, owner: Fighter, effect: Effect, target: Fighter) -> int:
    """Good done to friends and harm done to enemies. A creation, which fades anyway, counts for little."""
    gain = 0
    for fighter in recipients(battle, effect, owner, target):
        good = _good(battle, effect, fighter) // (4 if fighter.who.creator and fighter is not owner else 1)
        gain += good if fighter.who.party == owner.who.party else -good
    return gain * effect.chance_percent // 100


def _good(battle: State, effect: Effect, fighter: Fighter) -> int:
    """How much good an effect does to the one on whom it falls. Harm is below 0."""
    laid = fighter.statuses.laid
    match effect:
        case Harm():
            return -effect.points
        case Heal():
            missing = (fighter.life.most_milli - fighter.life.milli) // MILLI
            return missing if effect.full else min(effect.points, missing)
        case Lay():
            status = battle.catalogue.statuses[effect.status]
            return 0 if effect.status in laid else _status_good(status, effect.ticks or _HORIZON_TICKS, fighter)
        case Cure():
            cured = (laid[key] for key in effect.statuses if key in laid)
            return -sum(_status_good(each.status, each.ends_at - battle.tick, fighter) for each in cured)
        case Summon():
            return _creation_good(battle, effect.creation)
        case Recharge():
            return _CRY_POINTS * (battle.tick < battle.parties[fighter.who.party].cry_ready_at)
        case Push() | Frighten():
            return -1
        case _:
            assert_never(effect)


def _creation_good(battle: State, key: str) -> int:
    """What it deals, and the blows that it draws, until it fades or burrows away."""
    creation, attributes = battle.catalogue.creations[key], battle.catalogue.created_races[key].attributes
    if creation.after_blow == "leave":
        return _BITE_POINTS
    ticks = min(100 * MILLI * TICKS_PER_SECOND // creation.fade_milli, _HORIZON_TICKS)
    return ticks * sum(attributes) // (FIGHT_TICKS_PER_POINT * _USUAL_ATTRIBUTES)


def _status_good(status: Status, ticks: int, fighter: Fighter) -> int:
    ticks = min(ticks, _HORIZON_TICKS)
    harm = status.harm_milli * ticks // (MILLI * TICKS_PER_SECOND)
    return _edge_percent(status.modifiers, fighter) * ticks // (100 * FIGHT_TICKS_PER_POINT) - harm


def _edge_percent(modifiers: Modifiers, fighter: Fighter) -> int:
    """Roughly how much better it fights with them."""
    if modifiers.helpless or modifiers.invulnerable:
        return -100 if modifiers.helpless else 100
    attributes = modifiers.agility + modifiers.strength + (modifiers.magic // 3 if fighter.who.base.magic else 0)
    gifts = modifiers.luck_percent + modifiers.reach_px + (modifiers.speed_percent + modifiers.healing_percent) // 10
    burdens = (
        modifiers.blow_harm_percent * 2 // 3
        + (modifiers.shot_harm_percent + modifiers.recovery_percent) // 5
        + (modifiers.gather_percent + modifiers.cost_percent) // 10
    )
    return min(max(attributes + gifts - burdens, -100), 100)
