"""Choosing a focused shot, and taking it through the spell menu and along the aiming line."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import FINE, NEVER, Fighter, Phase
from battlecry.battle.formulas import distance, distance_px, spell_cost
from battlecry.battle.state import State
from battlecry.battle.systems import shots
from battlecry.battle.targets import best_target
from battlecry.bots.player import Mood, Player
from battlecry.bots.worth import shot_worth
from battlecry.content.tables import Shot, Spell
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import along, sign, turn_between

_SPARE_HEALTH = 20
"""It casts no spell that would leave it less."""
_LEAST_POINTS = 2
_FEEBLE, _ATTRIBUTES_PER_POINT = 40, 8
_PRESSED_PX = 30


@dataclass
class Shoot:
    shot: Shot
    absorbing: ClassVar[bool] = True
    _confirmed: bool = False
    _release_at: int = NEVER

    def command(self, player: Player) -> Command | None:
        held = player.held
        if held.intent.shot:
            return self._aim(player, held) if held.action.phase is Phase.AIM else NO_COMMAND
        if self._confirmed and held.action.phase is Phase.READY:
            # The shot was broken off. Trying again at once would only give the enemy more free blows.
            player.fall_into(Mood.BLINKERED)
        if self._confirmed or self.shot not in shots.shots_of(held) or shots.refusal(player.battle, held, self.shot):
            return None
        return self._pick(player, held)

    def _pick(self, player: Player, held: Fighter) -> Command:
        options, choice = shots.shots_of(held), player.seat.choice
        wanted = options.index(self.shot)
        if choice is not None and choice != wanted:
            return player.tap_toward(choice, wanted, len(options))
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
            # It has seen the tip coming, which is worth a beat; and a line that starts on its caster is no surprise.
            delay = knack.reaction_ticks - knack.beat_ticks + player.chance.between(0, knack.lateness_ticks)
            self._release_at = battle.tick + (0 if touched is held else delay)
            return NO_COMMAND
        return NO_COMMAND if target is held else _turn_toward(player, held, target)


def shoot(player: Player) -> Shoot | None:
    shot, _ = best_shot(player, player.held)
    return Shoot(shot) if shot else None


def best_shot(player: Player, shooter: Fighter, in_peace: bool = False) -> tuple[Shot | None, int]:
    """Its best shot at whomever the line would start on, and the worth of that. None if no shot is worth the time."""
    battle = player.battle
    ready = [
        shot
        for shot in shots.shots_of(shooter)
        if _can_afford(shooter, shot) and not shots.refusal(battle, shooter, shot)
    ]
    if not ready:
        return None, 0
    best, most = None, _blow_points(shooter) if not in_peace and is_pressed(battle, shooter) else _LEAST_POINTS
    for shot in ready:
        target = shooter if shot.aim == "none" else best_target(battle, shooter, shot, shooter.instinct.enemy)
        if target and (worth := shot_worth(battle, shooter, shot, target)) > most:
            best, most = shot, worth
    return best, most if best else 0


def _blow_points(shooter: Fighter) -> int:
    """With an enemy upon it a shot costs blows, and the better it strikes the more."""
    agility, strength, _ = shooter.stats.attributes
    return max((agility + strength - _FEEBLE) // _ATTRIBUTES_PER_POINT, _LEAST_POINTS)


def is_pressed(battle: State, shooter: Fighter) -> bool:
    return any(
        distance(shooter, enemy) < enemy.stats.reach + _PRESSED_PX * FINE
        and battle.ground.blow_reaches(shooter.body.pixel, enemy.body.pixel)
        for enemy in battle.enemies(shooter)
    )


def _can_afford(shooter: Fighter, shot: Shot) -> bool:
    return not isinstance(shot, Spell) or shooter.life.health - spell_cost(shooter, shot) >= _SPARE_HEALTH


def _turn_toward(player: Player, held: Fighter, target: Fighter) -> Command:
    """Only if the tip would pass wide: a line that has been steered no longer starts out at the target."""
    battle = player.battle
    off = turn_between(held.aim.angle, shots.bearing(battle, held, target))
    ahead_px, aside_px = along(off, distance_px(held, target))
    step = shots.step_angle(battle, held)
    if (ahead_px > 0 and abs(aside_px) < battle.tuning.shot.tip_px * 2 // 3) or 2 * abs(off) <= step:
        return NO_COMMAND
    turn = Command(dx=sign(off))
    # A held direction repeats fast, so the last few steps are tapped.
    return turn if abs(off) > player.knack.beat_ticks * step else player.tap(turn)
