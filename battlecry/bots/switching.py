"""Taking another character."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import Fighter
from battlecry.battle.formulas import changed
from battlecry.battle.systems.switching import free_characters
from battlecry.battle.targets import has_way
from battlecry.bots.player import Player
from battlecry.bots.shooting import best_shot
from battlecry.core.command import Command

_USE_PER_SHOT_POINT = 3


@dataclass
class Switch:
    character: int
    absorbing: ClassVar[bool] = True

    def command(self, player: Player) -> Command | None:
        seat = player.seat
        lined_up = sorted(free_characters(player.battle, seat), key=lambda fighter: fighter.body.pixel[0])
        ids = [fighter.id for fighter in lined_up]
        if self.character not in ids:
            return None
        if seat.marker == self.character or seat.marker not in ids:
            return player.tap(Command(character=True))
        return player.tap_toward(ids.index(seat.marker), ids.index(self.character), len(ids))


def switch(player: Player) -> Switch | None:
    """To the free character that is of most use, if that is plainly more than the held one is."""
    uses = {fighter.id: _use_of(player, fighter) for fighter in free_characters(player.battle, player.seat)}
    best = max(uses, key=uses.__getitem__)
    return Switch(best) if uses[best] > changed(uses[player.seat.held], player.knack.switch_percent) else None


def _use_of(player: Player, fighter: Fighter) -> int:
    """What a player can make of its blows and of its best shot. Anyone who can fight at all is above 0."""
    battle = player.battle
    if fighter.life.dying or fighter.stats.shape:
        return 0
    agility, strength, _ = fighter.stats.attributes
    blows = (agility + strength) * (fighter.life.health + 50) * fighter.who.might_percent // (150 * 100)
    if not any(has_way(battle, fighter, enemy.body.pixel) for enemy in battle.enemies(fighter)):
        blows = 0
    _, points = best_shot(player, fighter)
    return 1 + blows + points * _USE_PER_SHOT_POINT * fighter.who.might_percent // 100
