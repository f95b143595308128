"""What the outcomes add up to. These records are the JSON of `battlecry balance`, so their fields never change."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from statistics import median
from typing import TypedDict

from battlecry.balance.outcome import Outcome, Ring, Use
from battlecry.balance.plan import Study
from battlecry.balance.rates import Band, Rate, Score
from battlecry.battle.setup import PARTIES, PARTY_SIZE
from battlecry.content.tables import Trait, Trigger
from battlecry.core.command import TICKS_PER_SECOND

FAIR_RACE, FAIR_SIZE, FAIR_SIDE = Band(0.42, 0.58), Band(0.40, 0.60), Band(0.44, 0.56)
BIN_SECONDS = 10


class RaceRow(Rate):
    race: str
    trait: str | None


class SizeRow(Rate):
    size: int
    against: int


class SideRow(Rate):
    party: int


class ArenaRow(Rate):
    """The rate is party 1's, in mirror battles. The length is of all battles there."""

    arena: str
    median_seconds: float | None


class GiftRow(Rate):
    """A spell or a trait. The rate is that of parties with it against parties without, in the study of races."""

    key: str
    holders: int
    uses: int | None
    """None for a trait that is always at work."""


class ItemRow(TypedDict):
    key: str
    thrown: int
    taken: int
    shots: int | None


class LengthRow(TypedDict):
    study: str
    battles: int
    shortest_seconds: float
    median_seconds: float
    longest_seconds: float
    timed_out: int
    histogram: list[int]


class Report(TypedDict):
    battles: int
    seed: int
    ai: dict[str, str]
    races: list[RaceRow]
    sizes: list[SizeRow]
    sides: list[SideRow]
    arenas: list[ArenaRow]
    spells: list[GiftRow]
    traits: list[GiftRow]
    items: list[ItemRow]
    lengths: list[LengthRow]


class _Sums:
    """They come out the same in whatever order the outcomes arrive."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.scores: defaultdict[tuple[object, ...], Score] = defaultdict(Score)
        self.uses: Counter[Use] = Counter()
        self.ticks: defaultdict[Study | int, list[int]] = defaultdict(list)
        """By study, and by arena."""
        self.timed_out: Counter[Study] = Counter()
        for outcome in outcomes:
            bout = outcome.bout
            self.uses.update(outcome.uses)
            self.ticks[bout.study].append(outcome.ticks)
            self.ticks[bout.arena].append(outcome.ticks)
            self.timed_out[bout.study] += outcome.timed_out
            gifts = _gifts(outcome, 1), _gifts(outcome, 2)
            self.uses.update(gifts[0] + gifts[1])
            for party, own, others in zip(PARTIES, gifts, gifts[::-1], strict=True):
                for key in _tried(outcome, party, set(own) - set(others)):
                    self.scores[key].note(party, outcome.winner)


def _gifts(outcome: Outcome, party: int) -> list[Use]:
    traits = [("trait", race.trait) for race in outcome.bout.parties[party - 1] if race.trait]
    return traits + [("spell", key) for key in outcome.spells[party - 1]]


def _tried(outcome: Outcome, party: int, own_gifts: set[Use]) -> list[tuple[object, ...]]:
    """Whose scores a party's result counts toward."""
    bout = outcome.bout
    own, others = bout.parties[party - 1], bout.parties[2 - party]
    if bout.study is Study.RACES:
        return [*(("race", race.name) for race in own), *own_gifts]
    if bout.study is Study.SIZES and len(own) < len(others):
        return [("size", len(own), len(others))]
    if bout.study is Study.SIDES:
        return [("side", party), ("arena", bout.arena, party)]
    return []


def report(ring: Ring, seed: int, outcomes: Iterable[Outcome]) -> Report:
    sums, catalogue = _Sums(outcomes), ring.catalogue
    scores, uses = sums.scores, sums.uses
    pairs = [pair for pair in combinations(range(1, PARTY_SIZE + 1), 2) if ("size", *pair) in scores]
    lengths = [_lengths(study, sums.ticks[study], sums.timed_out[study]) for study in Study if sums.ticks[study]]

    def gift(kind: str, key: str, used: int | None) -> GiftRow:
        return GiftRow(key=key, holders=uses[kind, key], uses=used, **scores[kind, key].rated(FAIR_RACE))

    return Report(
        battles=sum(row["battles"] for row in lengths),
        seed=seed,
        ai={study: ring.seats[study] or "none" for study in Study if sums.ticks[study]},
        races=[
            RaceRow(race=race.name, trait=race.trait, **scores["race", race.name].rated(FAIR_RACE))
            for race in catalogue.pickable()
        ],
        sizes=[SizeRow(size=a, against=b, **scores["size", a, b].rated(FAIR_SIZE)) for a, b in pairs],
        sides=[SideRow(party=party, **scores["side", party].rated(FAIR_SIDE)) for party in PARTIES],
        arenas=[
            ArenaRow(
                arena=level.name,
                median_seconds=_seconds(median(sums.ticks[number])) if sums.ticks[number] else None,
                **scores["arena", number, 1].rated(FAIR_SIDE),
            )
            for number, level in enumerate(ring.arenas)
        ],
        spells=[gift("spell", key, uses["cast", key]) for key in catalogue.spells],
        traits=[gift("trait", key, _trait_uses(trait, uses)) for key, trait in catalogue.traits.items()],
        items=[
            ItemRow(
                key=key,
                thrown=uses["thrown", key],
                taken=uses["taken", key],
                shots=uses["shot", key] if key in catalogue.weapons else None,
            )
            for key in (*catalogue.bonuses, *catalogue.weapons)
        ],
        lengths=lengths,
    )


def _trait_uses(trait: Trait, uses: Counter[Use]) -> int | None:
    if trait.spell:
        return uses["cast", trait.spell]
    return None if trait.when in (None, Trigger.SECOND) else uses["triggered", trait.key]


def _lengths(study: Study, ticks: list[int], timed_out: int) -> LengthRow:
    bins = Counter(each // (BIN_SECONDS * TICKS_PER_SECOND) for each in ticks)
    return LengthRow(
        study=study,
        battles=len(ticks),
        shortest_seconds=_seconds(min(ticks)),
        median_seconds=_seconds(median(ticks)),
        longest_seconds=_seconds(max(ticks)),
        timed_out=timed_out,
        histogram=[bins[number] for number in range(max(bins) + 1)],
    )


def _seconds(ticks: float) -> float:
    return round(ticks / TICKS_PER_SECOND, 1)
