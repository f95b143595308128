"""The order in which the computer player weighs things."""

from battlecry.battle.formulas import changed, distance_px
from battlecry.bots.errand import Errand
from battlecry.bots.fetching import fetch_item
from battlecry.bots.ground import cast_from_haven, haven
from battlecry.bots.player import Mood, Player
from battlecry.bots.roaming import Go, draw_near, flee, wade_across
from battlecry.bots.shooting import shoot
from battlecry.bots.striking import strike
from battlecry.bots.switching import switch

_CRY_PX = 60
"""It saves the cry until its target is this near, since the rally is short."""


def next_errand(player: Player, current: Errand | None) -> Errand | None:
    battle, held = player.battle, player.held
    if not battle.enemies(held):
        return Go(player.destination) if player.destination else None
    if held.life.dying or held.stats.shape:
        return switch(player) or fetch_item(player, current) or _escape(player, current)
    if battle.tick >= player.mood_until:
        player.fall_into(_new_mood(player))
        # Weighing a switch only now gives each character a few seconds at least.
        if player.heedful and (better := switch(player)):
            return better
    blow = strike(player, current)
    if blow is None:
        return shoot(player) or fetch_item(player, current) or wade_across(player) or draw_near(player, current)
    if _crowd_is_restless(player):
        return blow
    if player.mood is Mood.SHARP and (retreat := cast_from_haven(player)):
        return retreat
    if player.heedful:
        return shoot(player) or fetch_item(player, current) or blow
    return fetch_item(player, current, only_current=True) or blow


def should_cry(player: Player) -> bool:
    battle, held = player.battle, player.held
    if not player.heedful or battle.tick < battle.parties[held.who.party].cry_ready_at or held.stats.shape:
        return False
    target = battle.fighters.get(held.instinct.enemy)
    if target is None or target.who.creator or target.stats.modifiers.invulnerable:
        return False
    return distance_px(held, target) < _CRY_PX and any(not friend.instinct.held for friend in battle.friends(held))


def _escape(player: Player, current: Errand | None) -> Errand:
    hide = haven(player) if player.mood is Mood.SHARP else None
    return hide or flee(player, current)


def _new_mood(player: Player) -> Mood:
    if _owes_mercy(player):
        return Mood.LENIENT
    if not player.chance.percent(player.knack.heed_percent):
        return Mood.BLINKERED
    return Mood.SHARP if player.chance.percent(player.knack.sharp_percent) else Mood.HEEDFUL


def _owes_mercy(player: Player) -> bool:
    """Its party is well ahead. Who plays the other party, if anyone, makes no difference."""
    battle, party, mercy_percent = player.battle, player.seat.party, player.knack.mercy_percent
    if not mercy_percent:
        return False
    own, theirs = (
        sum(fighter.life.milli * fighter.who.might_percent for fighter in battle.survivors(side))
        for side in (party, 3 - party)
    )
    return own > changed(theirs, mercy_percent)


def _crowd_is_restless(player: Player) -> bool:
    battle = player.battle
    return 3 * battle.parties[player.seat.party].idle_ticks > battle.tuning.crowd.boo_ticks
