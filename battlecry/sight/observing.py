"""From a battle's state to its looks: the only place where the picture meets the rules."""

from collections.abc import Sequence
from typing import Literal, cast

from battlecry.battle import events
from battlecry.battle.components import FINE, MILLI, Fighter, Phase, Plan
from battlecry.battle.formulas import spell_cost
from battlecry.battle.instinct.feelings import is_rallied
from battlecry.battle.setup import Member
from battlecry.battle.state import State
from battlecry.battle.systems.shots import refusal, shots_of, tip
from battlecry.battle.targets import in_reach
from battlecry.content.effects import Summon
from battlecry.content.skills import Skill
from battlecry.content.tables import Shot, Spell, Weapon
from battlecry.content.terrain import Terrain
from battlecry.core.geometry import TURN, along, angle_of, octant
from battlecry.sight import looks
from battlecry.sight.looks import FACINGS, Act, Billing, Frame, Look
from battlecry.sight.sight import Sight

_ANGRY_PERCENT = 160
"""Of the resting hate."""
_RELOAD_STEPS = 16
_ACTS = {Phase.WINDUP: Act.WINDUP, Phase.GATHER: Act.GATHER, Phase.AIM: Act.AIM}
_TERRAINS = tuple(Terrain)


class Observer:
    """Keeps a sight in step with a battle."""

    def __init__(self, battle: State, skills: Sequence[Skill | None] = ()) -> None:
        """Seats for which no skill is given are people's."""
        self._battle = battle
        self._skills = (*skills, *[None] * (len(battle.seats) - len(skills)))
        self._who: dict[int, looks.Who] = {}
        self._present = set(battle.everyone)
        self._panels = {party: battle.parties[party].members[:1] or [0] for party in battle.parties}
        self.frame = self._observe()
        self.sight = Sight(_billing(battle, self._skills), self.frame)

    def note(self, happened: list[events.Event]) -> list[events.Event]:
        """Call after each step with its events, which it hands on."""
        self.frame = self._observe()
        self.sight.show(self.frame)
        self.sight.ended = next((event for event in happened if isinstance(event, events.Ended)), self.sight.ended)
        return happened

    def _observe(self) -> Frame:
        battle = self._battle
        first, second = self._party(1), self._party(2)
        held = {seat.held for seat in battle.seats}
        in_view = held | {first.panel, second.panel} | {seat.marker for seat in battle.seats}
        # A creation may rise and fall between two looks.
        shown = sorted(self._present | battle.fighters.keys() | (battle.everyone.keys() - self._who.keys()))
        self._present = set(battle.fighters)
        surroundings = looks.Surroundings(
            tuple(
                looks.SeatLook(s.player, _party(s.party), s.held, s.marker, s.choice)
                for s in battle.seats
                if s.player not in battle.absent
            ),
            (first, second),
            tuple(
                looks.ItemLook(item.key, item.thrown_from, item.spot, item.thrown_at, item.lands_at, blinks_at)
                for row in battle.items().values()
                for item, blinks_at in [(row.item, row.item.gone_at - battle.tuning.item.blink_ticks + 1)]
            ),
            tuple(
                looks.MissileLook(it.shot.key, it.target, it.start, it.end, it.left_at, it.arrives_at)
                for it in (row.missile for row in battle.missiles().values())
            ),
            tuple(
                looks.BoltLook(it.arms.name, (it.x // FINE, it.y // FINE), octant(*it.stride))
                for it in (row.bolt for row in battle.bolts().values())
            ),
            tuple(looks.RockLook((rock.x, rock.y), rock.shade(battle.tick)) for rock in battle.setup.rules.rocks),
        )
        return Frame(battle.tick, [self._look(battle.everyone[who], who in in_view) for who in shown], surroundings)

    def _party(self, number: int) -> looks.PartyLook:
        battle, party = self._battle, self._battle.parties[number]
        waiting, reload = max(party.cry_ready_at - battle.tick, 0), battle.tuning.cry.reload_ticks
        cry_percent = max(100 + -100 * waiting // reload, 0) if waiting else 100
        return looks.PartyLook(
            self._of_interest(number), cry_percent, party.cry_target * (battle.tick < party.cry_until)
        )

    def _of_interest(self, party: int) -> int:
        """The one that a person holds or marks; or else such a one's target; or else the computer's; or any."""
        battle, fighters = self._battle, self._battle.fighters
        people = [seat for seat in battle.seats if not self._skills[seat.player - 1]]
        wanted = [seat.marker or seat.held for seat in people if seat.party == party]
        wanted += [fighters[seat.held].instinct.enemy for seat in people if seat.party != party and seat.held]
        wanted += [seat.held for seat in battle.seats if seat.party == party] + battle.parties[party].members
        self._panels[party] = [who for who in wanted if who in fighters] or self._panels[party]
        return self._panels[party][0]

    def _look(self, fighter: Fighter, in_view: bool) -> Look:
        battle, body, action, instinct = self._battle, fighter.body, fighter.action, fighter.instinct
        x, y = spot = body.pixel
        moving, underfoot = body.velocity != (0, 0), _TERRAINS[battle.ground.at(spot)]
        acted, blow = battle.tick - action.began_at, battle.tuning.blow
        swings = action.phase is Phase.RECOVER and acted <= blow.swing_ticks
        enemy = battle.fighters.get(instinct.enemy) if instinct.held else None
        if fighter.id not in self._who:
            self._who[fighter.id] = _who(fighter, battle.entered_as[fighter.id])
        armed = battle.armed.get(fighter.id)
        return Look(
            fighter.id,
            self._who[fighter.id],
            x,
            y,
            facing=(angle_of(*body.facing) * 2 * FACINGS + TURN) // (2 * TURN) % FACINGS,
            health=fighter.life.health,
            attributes=fighter.stats.attributes,
            gone=fighter.id not in battle.fighters,
            dying=fighter.life.dying,
            shape=fighter.stats.shape,
            act=Act.SWING if swings else _ACTS.get(action.phase, Act.NONE),
            force_percent=min(100 * acted // blow.full_windup_ticks, 100) if action.phase is Phase.WINDUP else 0,
            moving=moving,
            fleeing=moving and (fighter.life.dying or (instinct.plan is Plan.FLEE and not instinct.held)),
            rushing=body.pushed_until > battle.tick or (moving and fighter.stats.modifiers.speed_percent > 100),
            rooted=not fighter.stats.speed,
            underfoot=underfoot,
            endangered=bool(fighter.powers.barred >> underfoot & 1),
            mood=_mood(battle, fighter),
            enemy=instinct.enemy,
            target=fighter.intent.target,
            last_foe=fighter.life.last_foe,
            statuses=tuple(fighter.statuses.laid),
            loops=_loops(fighter),
            line=_line(fighter) if action.phase is Phase.AIM else None,
            creation=fighter.powers.creation,
            uses=fighter.powers.uses,
            shots=tuple(_shot_state(battle, fighter, shot) for shot in shots_of(fighter)) if in_view else (),
            enemy_in_reach=enemy is not None and in_reach(battle, fighter, enemy),
            reload_percent=_reload_percent(battle, fighter) if armed else 0,
            has_ring=armed is not None and armed.armed.has_ring(battle.tick),
        )


def _billing(battle: State, skills: tuple[Skill | None, ...]) -> Billing:
    setup, catalogue = battle.setup, battle.catalogue
    return Billing(
        setup.level.name,
        setup.seed,
        skills,
        setup.rules.limit_ticks,
        0 if battle.armed and len(battle.armed) == len(battle.fighters) else battle.tuning.blow.fury_after_ticks,
        setup.rules.crowd,
        {key: _shot_look(shot) for key, shot in catalogue.shots.items()},
        tuple(key for key, status in catalogue.statuses.items() if status.shape),
        setup.rules.drain.after_ticks if setup.rules.drain else None,
    )


def _shot_look(shot: Shot) -> looks.ShotLook:
    summons = any(isinstance(effect, Summon) for effect in shot.effects)
    return looks.ShotLook(
        isinstance(shot, Weapon), shot.aim != "none", shot.speed_px > 0, summons, shot.burst_px, shot.line_px
    )


def _party(number: int) -> looks.Party:
    return cast(looks.Party, number)


def _reload_percent(battle: State, fighter: Fighter) -> int:
    action = fighter.action
    if action.phase is not Phase.RECOVER:
        return 0
    return max(100 * (action.ends_at - battle.tick) // (action.ends_at - action.began_at), 1)


def _who(fighter: Fighter, member: Member) -> looks.Who:
    who = fighter.who
    most_health, rare = fighter.life.most_milli // MILLI, who.trait.reload_ticks > 0
    return looks.Who(
        _party(who.party),
        who.race.name,
        who.race.file,
        who.base,
        most_health,
        who.creator,
        who.trait.key,
        rare,
        member.name,
        who.boss,
        looks.ArmsLook(arms.name, arms.attack, arms.reach_px) if (arms := member.arms) else None,
    )


def _mood(battle: State, fighter: Fighter) -> Literal["anger", "fear"] | None:
    instinct = fighter.instinct
    if instinct.held:
        return None
    if instinct.afraid or instinct.plan is Plan.FLEE:
        return "fear"
    feeling = instinct.feelings.get(instinct.enemy)
    angry = feeling is not None and feeling.hate * 100 >= battle.tuning.instinct.hate * _ANGRY_PERCENT
    return "anger" if angry or is_rallied(battle, fighter) else None


def _loops(fighter: Fighter) -> tuple[str, ...]:
    names = tuple(laid.status.picture for laid in fighter.statuses.laid.values() if laid.status.picture)
    if fighter.action.phase is not Phase.GATHER:
        return names
    element = fighter.action.shot.element if isinstance(fighter.action.shot, Spell) else None
    return *names, f"loop_gather_{element}" if element else "loop_gather"


def _line(fighter: Fighter) -> looks.Line:
    (x, y), (dx, dy) = fighter.body.pixel, along(fighter.aim.angle, fighter.aim.limit_px)
    return looks.Line(tip(fighter), (x + dx, y + dy), fighter.aim.touching)


def _shot_state(battle: State, fighter: Fighter, shot: Shot) -> looks.ShotState:
    reason = refusal(battle, fighter, shot)
    if not isinstance(shot, Spell):
        return looks.ShotState(shot.key, None, reason, 100)
    steps, waiting = _RELOAD_STEPS, fighter.powers.ready_at.get(shot.key, 0) - battle.tick
    if waiting > 0:
        whole = shot.reload_ticks + shot.tiring_ticks * (fighter.powers.casts[shot.key] - 1)
        steps = max(steps - 1 - steps * waiting // whole, 0)
    return looks.ShotState(shot.key, spell_cost(fighter, shot), reason, 100 * steps // _RELOAD_STEPS)
