"""The order in which the computer player weighs things."""

from battlecry.battle.formulas import changed, distance_px
from battlecry.bots.errand import Errand
from battlecry.bots.fetching import fetch_item
from battlecry.bots.player import Player
from battlecry.bots.roaming import draw_near, flee, wade_across
from battlecry.bots.shooting import shoot
from battlecry.bots.striking import strike
from battlecry.bots.switching import switch
from battlecry.core.command import TICKS_PER_SECOND

_MOOD_TICKS = 3 * TICKS_PER_SECOND
_CRY_PX = 60
"""It saves the cry until its target is this near, since the rally is short."""


class Judgement:
    """For a few seconds at a time it either minds the whole field, or sees only the enemy before it."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._mood_until = 0

    def next_errand(self, current: Errand | None) -> Errand | None:
        player = self._player
        battle, held = player.battle, player.held
        if not battle.enemies(held):
            return None
        if held.life.dying or held.stats.shape:
            return switch(player) or fetch_item(player, current) or flee(player, current)
        if battle.tick >= self._mood_until:
            self._mood_until = battle.tick + _MOOD_TICKS
            player.lenient = self._owes_mercy()
            player.heedful = not player.lenient and player.chance.percent(player.knack.heed_percent)
            if player.heedful and not self._crowd_is_restless() and (better := switch(player)):
                return better
        blow = strike(player, current)
        if blow is None:
            return shoot(player) or fetch_item(player, current) or wade_across(player) or draw_near(player, current)
        if self._crowd_is_restless():
            return shoot(player, harmful_only=True) or blow
        if player.heedful:
            return shoot(player) or fetch_item(player, current) or blow
        return fetch_item(player, current, only_current=True) or blow

    def calls_for_cry(self) -> bool:
        player = self._player
        battle, held = player.battle, player.held
        if not player.heedful or battle.tick < battle.parties[held.who.party].cry_ready_at or held.stats.shape:
            return False
        target = battle.fighters.get(held.instinct.enemy)
        if target is None or target.who.creator or target.stats.modifiers.invulnerable:
            return False
        return distance_px(held, target) < _CRY_PX and any(not friend.instinct.held for friend in battle.friends(held))

    def _owes_mercy(self) -> bool:
        """It faces a player who is not yet well ahead."""
        battle, party, mercy = self._player.battle, self._player.seat.party, self._player.knack.mercy_percent
        if not mercy or all(seat.party == party for seat in battle.seats):
            return False
        own, theirs = (
            sum(fighter.life.milli * fighter.who.might_percent for fighter in battle.survivors(side))
            for side in (party, 3 - party)
        )
        return theirs < changed(own, mercy)

    def _crowd_is_restless(self) -> bool:
        battle = self._player.battle
        return 3 * battle.parties[self._player.seat.party].idle_ticks > battle.tuning.crowd.boo_ticks
