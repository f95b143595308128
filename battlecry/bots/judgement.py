"""The order in which the computer player weighs things."""

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.formulas import distance, distance_px, spell_cost
from battlecry.battle.systems import shots
from battlecry.battle.systems.switching import free_characters
from battlecry.battle.targets import best_target
from battlecry.bots.errands import Errand, Fetch, Go, Switch
from battlecry.bots.player import Player
from battlecry.bots.shooting import Shoot
from battlecry.bots.striking import Strike
from battlecry.bots.walking import has_way
from battlecry.bots.worth import FIGHT_TICKS_PER_POINT, item_worth, shot_worth
from battlecry.content.tables import Spell
from battlecry.core.geometry import length

_LOYALTY_PX = 30
_SPARE_HEALTH = 20


def choose_errand(player: Player, current: Errand | None) -> Errand | None:
    battle, held = player.battle, player.held
    if not battle.enemies(held):
        return None
    if not _is_fit(held):
        return _switch(player) or _fetch(player, current) or _flee(player)
    return _shoot(player) or _fetch(player, current) or _strike(player, current) or _draw_near(player)


def should_cry(player: Player) -> bool:
    battle, held = player.battle, player.held
    if battle.tick < battle.parties[held.who.party].cry_ready_at or held.stats.shape:
        return False
    target = battle.fighters.get(held.instinct.enemy)
    return bool(target and not target.who.creator and distance_px(held, target) < 60 and player.notices())


def _is_fit(fighter: Fighter) -> bool:
    return not fighter.life.dying and not fighter.stats.shape


def _switch(player: Player) -> Errand | None:
    fit = [fighter for fighter in free_characters(player.battle, player.seat) if _is_fit(fighter)]
    return Switch(max(fit, key=lambda fighter: fighter.life.milli).id) if fit else None


def _shoot(player: Player) -> Errand | None:
    battle, held = player.battle, player.held
    if not shots.shots_of(held) or not player.notices():
        return None
    pressed = any(distance(held, enemy) < enemy.stats.reach + 30 * FINE for enemy in battle.enemies(held))
    best, most = None, 12 if pressed else 2
    for shot in shots.shots_of(held):
        if shots.refusal(battle, held, shot):
            continue
        if isinstance(shot, Spell) and held.life.health - spell_cost(held, shot) < _SPARE_HEALTH:
            continue
        target = held if shot.aim == "none" else best_target(battle, held, shot, held.instinct.enemy)
        if target and (worth := shot_worth(battle, held, shot, target)) > most:
            best, most = shot, worth
    return Shoot(best) if best else None


def _fetch(player: Player, current: Errand | None) -> Errand | None:
    battle, held = player.battle, player.held
    x, y = held.body.pixel
    best, most = None, 0
    for row in battle.items().values():
        item = row.item
        away_px = length(item.spot[0] - x, item.spot[1] - y)
        ticks = away_px * FINE // max(held.stats.speed, 1)
        if away_px <= player.knack.item_px and battle.tick + ticks < item.gone_at:
            gain = item_worth(battle, held, item) - ticks // FIGHT_TICKS_PER_POINT
            if gain > most and has_way(battle, held, item.spot):
                best, most = Fetch(row.id), gain
    return best


def _strike(player: Player, current: Errand | None) -> Errand | None:
    battle, held = player.battle, player.held

    def remoteness(enemy: Fighter) -> int:
        return (
            distance_px(held, enemy)
            + player.knack.finishing_px * enemy.life.health // 100
            + 1000 * enemy.stats.modifiers.invulnerable
            + 60 * bool(enemy.who.creator)
            - _LOYALTY_PX * (current == Strike(enemy.id))
        )

    for enemy in sorted(battle.enemies(held), key=remoteness):
        if has_way(battle, held, enemy.body.pixel):
            return Strike(enemy.id)
    return None


def _draw_near(player: Player) -> Errand:
    battle, held = player.battle, player.held
    routes = battle.routes[held.powers.barred]
    enemy = min(battle.enemies(held), key=lambda enemy: distance(held, enemy))
    return Go(routes.posts[routes.nearest(enemy.body.pixel, routes.cells_joined_to(held.body.pixel))])


def _flee(player: Player) -> Errand:
    battle, held = player.battle, player.held
    routes = battle.routes[held.powers.barred]
    region = routes.region[routes.joined_cell(held.body.pixel)]
    spots = [routes.posts[cell] for cell in routes.landmarks if routes.region[cell] == region]
    dangers = [enemy.body.pixel for enemy in battle.enemies(held)]
    return Go(max(spots or [held.body.pixel], key=lambda at: min(length(at[0] - x, at[1] - y) for x, y in dangers)))
