"""Entering and leaving the field."""

from battlecry.battle import formulas
from battlecry.battle.components import (
    FINE,
    MILLI,
    Action,
    Aim,
    Armed,
    Body,
    Fighter,
    Identity,
    Instinct,
    Intent,
    Life,
    Powers,
    Stats,
    Statuses,
)
from battlecry.battle.events import Entered
from battlecry.battle.ground import WALLS
from battlecry.battle.instinct.feelings import acquaint
from battlecry.battle.setup import Member
from battlecry.battle.state import State
from battlecry.battle.stats import refresh_stats
from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Race
from battlecry.content.tables import Creation, Spell, Temper, Trait
from battlecry.content.terrain import WIDTH, Terrain
from battlecry.content.tuning import Tuning
from battlecry.core.geometry import UNIT, Point

_NO_TRAIT = Trait("", effects=())
_USUAL_TEMPER = Temper("")


def enter(
    battle: State, member: Member, party: int, spot: Point, creator: int = 0, creation: Creation | None = None
) -> Fighter:
    race, catalogue = member.race, battle.catalogue
    trait = _trait_of(catalogue, race)
    temper = catalogue.tempers[race.temper] if race.temper else _USUAL_TEMPER
    entity = battle.world.create(
        Identity(
            race,
            party,
            member.attributes,
            member.might_percent,
            member.modifiers,
            trait,
            temper,
            member.boss,
            creator,
            creation,
        ),
        Body(
            spot[0] * FINE + FINE // 2,
            spot[1] * FINE + FINE // 2,
            (UNIT if spot[0] < WIDTH // 2 else -UNIT, 0),
        ),
        Life(member.health * MILLI, member.most_health * MILLI, dying=member.health * MILLI <= battle.dying_milli),
        Stats(member.attributes, member.modifiers),
        Statuses(),
        Intent(),
        Action(),
        Aim(),
        Powers(() if creation or member.arms else known_spells(catalogue, member), barrier(battle.tuning, member)),
        # Each thinks on a beat of its own, which spreads the work and favours neither party.
        Instinct(think_at=battle.tick + 1 + battle.chance.below(battle.tuning.instinct.think_ticks)),
        *([Armed(member.arms)] if member.arms else []),
    )
    battle.recount()
    fighter = battle.fighters[entity]
    battle.entered_as[entity] = member
    if member.weapon:
        fighter.powers.weapon = catalogue.weapons[member.weapon]
        fighter.powers.uses = fighter.powers.weapon.uses
    refresh_stats(battle.tuning, fighter)
    acquaint(battle, fighter)
    battle.history.append(Entered(battle.tick, entity, race.name, party, creator))
    return fighter


def leave(battle: State, fighter: Fighter) -> None:
    if fighter.who.creator:
        battle.world.delete(fighter.id)
        battle.everyone[fighter.who.creator].powers.creation = 0
    else:
        battle.world.remove(fighter.id, Body)
    battle.recount()
    for enemy in battle.enemies(fighter):
        del enemy.instinct.feelings[fighter.id]


def _trait_of(catalogue: Catalogue, race: Race) -> Trait:
    return catalogue.traits[race.trait] if race.trait else _NO_TRAIT


def known_spells(catalogue: Catalogue, member: Member) -> tuple[Spell, ...]:
    """They follow the base magic, so neither bonuses nor dying change them."""
    needs = catalogue.tuning.shot.rank_magic
    taught = _trait_of(catalogue, member.race).spell
    return tuple(
        spell
        for spell in catalogue.spells.values()
        if spell.key == taught
        or (spell.element in member.race.elements and member.attributes.magic >= needs[spell.rank - 1])
    )


def barrier(tuning: Tuning, member: Member) -> int:
    """Obstacles, and whichever of fire and water harms it faster than it heals even when dying."""
    healing = tuning.body.healing_milli.at(member.attributes.strength // 2)
    return WALLS + sum(
        1 << terrain
        for terrain in (Terrain.WATER, Terrain.FIRE)
        if formulas.terrain_milli(tuning, member.race, member.attributes.magic, terrain) >= healing
    )
