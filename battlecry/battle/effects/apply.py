"""Carrying out a table's list of effects."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import assert_never

from battlecry.battle import formulas
from battlecry.battle.components import FINE, MILLI, Fighter
from battlecry.battle.effects.health import heal, hurt
from battlecry.battle.effects.statuses import lay, lift
from battlecry.battle.events import Cause, TraitUsed
from battlecry.battle.ground import ALL_BUT_GROUND
from battlecry.battle.instinct.feelings import frighten
from battlecry.battle.roster import enter
from battlecry.battle.setup import Member
from battlecry.battle.state import State
from battlecry.content.effects import Cure, Effect, Frighten, Harm, Heal, Lay, Push, Recharge, Summon
from battlecry.content.tables import Trigger
from battlecry.core.geometry import resized


@dataclass(frozen=True, slots=True)
class Source:
    """Who sets effects off, and how."""

    fighter: Fighter
    cause: Cause
    blow_milli: int = 0


def apply_effects(battle: State, effects: Iterable[Effect], source: Source, target: Fighter) -> None:
    for effect in effects:
        if effect.chance_percent == 100 or battle.chance.percent(effect.chance_percent):
            for recipient in recipients(battle, effect, source.fighter, target):
                _apply(battle, effect, source, recipient)


def trigger_trait(battle: State, fighter: Fighter, moment: Trigger, target: Fighter, blow_milli: int = 0) -> None:
    trait = fighter.who.trait
    if trait.when is moment and battle.tick >= fighter.powers.trait_at and not fighter.stats.shape:
        fighter.powers.trait_at = battle.tick + trait.reload_ticks
        if moment is not Trigger.SECOND:
            battle.history.append(TraitUsed(battle.tick, fighter.id, trait.key))
        apply_effects(battle, trait.effects, Source(fighter, Cause.TRAIT, blow_milli), target)


def recipients(battle: State, effect: Effect, owner: Fighter, target: Fighter) -> list[Fighter]:
    if effect.on in ("target", "self"):
        return [target if effect.on == "target" else owner]
    if effect.on == "everyone":
        return list(battle.fighters.values())
    return [
        other
        for other in (battle.friends(owner) if effect.on == "friends" else battle.enemies(owner))
        if formulas.distance(other, target) <= effect.radius_px * FINE
        and not (effect.on == "others" and other is target)
    ]


def _apply(battle: State, effect: Effect, source: Source, fighter: Fighter) -> None:
    match effect:
        case Harm():
            hurt(battle, fighter, _harm_milli(battle, effect, source, fighter), source.cause, source.fighter)
        case Heal():
            milli = fighter.life.most_milli if effect.full else _amount_milli(effect, source)
            heal(battle, fighter, milli, source.fighter)
        case Lay():
            lay(battle, fighter, effect, source.fighter, source.cause)
        case Cure():
            for status in effect.statuses:
                lift(battle, fighter, status)
        case Push():
            _push(battle, fighter, source.fighter, effect.px)
        case Frighten():
            frighten(battle, fighter, source.fighter, effect.fear)
        case Summon():
            _summon(battle, fighter, effect.creation)
        case Recharge():
            battle.parties[fighter.who.party].cry_ready_at = battle.tick
        case _:
            assert_never(effect)


def _amount_milli(effect: Harm | Heal, source: Source) -> int:
    return effect.points * MILLI + source.blow_milli * effect.share_percent // 100


def _harm_milli(battle: State, effect: Harm, source: Source, victim: Fighter) -> int:
    milli = _amount_milli(effect, source)
    if source.cause is Cause.SPELL:
        milli = milli * battle.tuning.shot.power_percent.at(source.fighter.stats.attributes.magic) // 100
    if source.cause in (Cause.SPELL, Cause.WEAPON):
        milli = formulas.shot_milli(battle.tuning, milli, victim)
    return milli


def _push(battle: State, victim: Fighter, pusher: Fighter, px: int) -> None:
    ticks = battle.tuning.body.push_ticks
    body = victim.body
    body.push = resized(body.x - pusher.body.x, body.y - pusher.body.y, px * FINE // ticks)
    body.pushed_until = battle.tick + ticks


def _summon(battle: State, creator: Fighter, key: str) -> None:
    """It rises on dry ground, a step ahead of its creator if there is room."""
    if creator.powers.creation or creator.who.creator:
        return
    x, y = creator.body.pixel
    ahead_x, ahead_y = resized(*creator.body.facing, 3 * battle.tuning.body.radius_px)
    routes = battle.routes[ALL_BUT_GROUND]
    spot = routes.posts[routes.nearest((x + ahead_x, y + ahead_y), routes.cells_joined_to((x, y), most=25))]
    race, creation = battle.catalogue.created_races[key], battle.catalogue.creations[key]
    member = Member(race, race.attributes, creator.who.might_percent, modifiers=creation.modifiers)
    creator.powers.creation = enter(battle, member, creator.who.party, spot, creator.id, creation).id
