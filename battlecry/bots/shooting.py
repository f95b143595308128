"""A focused shot: through the spell menu, and along the aiming line."""

from dataclasses import dataclass, field
from typing import ClassVar

from battlecry.battle.components import NEVER, Fighter, Phase
from battlecry.battle.formulas import distance_px
from battlecry.battle.systems import shots
from battlecry.battle.targets import best_target
from battlecry.bots.errands import shorter_way
from battlecry.bots.player import Player
from battlecry.bots.worth import shot_worth
from battlecry.content.tables import Shot
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import along, sign, turn_between


@dataclass
class Shoot:
    shot: Shot
    absorbing: ClassVar[bool] = True
    _confirmed: bool = field(default=False, compare=False)
    _release_at: int = field(default=NEVER, compare=False)

    def command(self, player: Player) -> Command | None:
        held = player.held
        if held.intent.shot:
            return self._aim(player, held) if held.action.phase is Phase.AIM else NO_COMMAND
        if self._confirmed or self.shot not in shots.shots_of(held) or shots.refusal(player.battle, held, self.shot):
            return None
        return self._pick(player, held)

    def _pick(self, player: Player, held: Fighter) -> Command:
        options, choice = shots.shots_of(held), player.seat.choice
        wanted = options.index(self.shot)
        if choice is not None and choice != wanted:
            return player.tap(Command(dx=shorter_way(choice, wanted, len(options))))
        if held.action.phase is Phase.WINDUP:
            return NO_COMMAND
        press = player.tap(Command(magic=True))
        self._confirmed = press.magic and (choice is not None or len(options) == 1)
        return press

    def _aim(self, player: Player, held: Fighter) -> Command | None:
        battle, knack = player.battle, player.knack
        if battle.tick >= self._release_at:
            return player.tap(Command(attack=True))
        if self._release_at != NEVER:
            return NO_COMMAND
        target = best_target(battle, held, self.shot, held.instinct.enemy)
        if target is None:
            return None
        touched = battle.fighters.get(held.aim.touching)
        if touched is target or (touched and touched is not held and shot_worth(battle, held, self.shot, touched) > 0):
            # The line starts on a caster who needs it, which is no surprise.
            delay = 0 if touched is held else knack.reaction_ticks - knack.beat_ticks
            self._release_at = battle.tick + delay + player.chance.between(0, knack.lateness_ticks)
            return NO_COMMAND
        return NO_COMMAND if target is held else _turn_toward(player, held, target)


def _turn_toward(player: Player, held: Fighter, target: Fighter) -> Command:
    """Only if the tip would pass wide: a line that has been steered no longer starts out at the target."""
    battle = player.battle
    off = turn_between(held.aim.angle, shots.bearing(battle, held, target))
    ahead_px, aside_px = along(off, distance_px(held, target))
    step = shots.step_angle(battle, held)
    if (ahead_px > 0 and abs(aside_px) < battle.tuning.shot.tip_px * 2 // 3) or 2 * abs(off) <= step:
        return NO_COMMAND
    turn = Command(dx=sign(off))
    return turn if abs(off) > 2 * player.knack.beat_ticks * step // 2 else player.tap(turn)
