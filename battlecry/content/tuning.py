"""The numbers in data/tuning.toml, where each is explained."""

from dataclasses import dataclass
from typing import Annotated

from battlecry.content.schema import Count, Percent, Positive, Within


@dataclass(frozen=True)
class Span:
    """A value that follows an attribute in a straight line."""

    at_0: Positive
    at_100: Positive

    def at(self, attribute: int) -> int:
        return self.at_0 + (self.at_100 - self.at_0) * attribute // 100


@dataclass(frozen=True)
class BodyTuning:
    radius_px: Annotated[int, Within(4, 16)]
    px_per_second: Span
    wading_percent: Percent
    healing_milli: Span
    push_ticks: Positive


@dataclass(frozen=True)
class TerrainTuning:
    harm_milli: Count
    resisted_permille: tuple[Count, ...]


@dataclass(frozen=True)
class BlowTuning:
    harm_milli: Positive
    power_percent: Span
    toughness_percent: Span
    shortest_windup_ticks: Positive
    full_windup_ticks: Positive
    full_force_percent: Positive
    windup_speed_percent: Percent
    recovery_ticks: Span
    swing_ticks: Count
    parry_reload_ticks: Span
    luck_weight: Span
    winding_parry_percent: Percent
    fury_after_ticks: Count
    fury_percent_per_minute: Count


@dataclass(frozen=True)
class ShotTuning:
    gather_ticks: Positive
    recovery_ticks: Positive
    growth_px: Positive
    lingering_px: Positive
    tip_px: Positive
    sweeps: Positive
    step_degrees: Span
    power_percent: Span
    toughness_percent: Span
    rank_magic: tuple[Count, ...]
    cost_per_class_percent: Count


@dataclass(frozen=True)
class InstinctTuning:
    think_ticks: Positive
    hate: Positive
    fear: Count
    most_feeling: Positive
    hate_per_point: Count
    friend_hate_per_point: Count
    fear_per_point: Count
    outclassed_fear: Count
    most_resting_fear: Count
    drift_per_second: Positive
    bonus_px: Count
    lunge_px: Count
    back_off_ticks: Count
    hesitation_ticks: Span
    hesitation_percent: tuple[Count, ...]
    dabbling_ticks: Count
    reaction_ticks: Span
    spare_health: Count
    patience_ticks: Count


@dataclass(frozen=True)
class CryTuning:
    ticks: Positive
    reload_ticks: Count


@dataclass(frozen=True)
class ItemTuning:
    flight_ticks: Positive
    lying_ticks: Positive
    blink_ticks: Count
    pick_up_px: Positive


@dataclass(frozen=True)
class CrowdTuning:
    throw_ticks: Positive
    windup_ticks: Count
    boo_ticks: Positive
    pelt_ticks: Positive
    pelt_harm_milli: Count


@dataclass(frozen=True)
class ArenaTuning:
    party_class: Annotated[int, Within(3, 19)]
    pick_step_tenths: Annotated[int, Within(1, 40)]
    might_percent: tuple[Positive, ...]
    limit_ticks: Positive


@dataclass(frozen=True)
class StoryTuning:
    foe_might_percent: tuple[Positive, ...]
    shared_class_percent: Percent
    guard_percent: tuple[Percent, ...]
    out_of_reach_ticks: Positive
    lull_ticks: Positive
    stroll_px_per_second: Positive
    hint_ticks: Count


@dataclass(frozen=True)
class Tuning:
    body: BodyTuning
    terrain: TerrainTuning
    blow: BlowTuning
    shot: ShotTuning
    instinct: InstinctTuning
    cry: CryTuning
    item: ItemTuning
    crowd: CrowdTuning
    arena: ArenaTuning
    story: StoryTuning
