from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.balance.outcome import USUAL_SEATS, Outcome, Ring
from battlecry.balance.page import page
from battlecry.balance.plan import Bout, Study
from battlecry.balance.rates import Band, Score, interval
from battlecry.balance.report import report
from battlecry.balance.sections import conclusion
from tests.scenario import CATALOGUE, level

RING = Ring(CATALOGUE, (replace(level(), name="near"), replace(level(), name="far")), USUAL_SEATS)


def outcome(study, first, second, winner, arena=0, seconds=50, spells=((), ()), uses=()):
    parties = tuple(tuple(CATALOGUE.races[name] for name in party.split()) for party in (first, second))
    return Outcome(Bout(arena, 0, study, parties), winner, 60 * seconds, seconds == 600, spells, Counter(uses))


def row(rows, **wanted):
    (found,) = (row for row in rows if wanted.items() <= row.items())
    return found


def score(row):
    return row["wins"], row["draws"], row["battles"]


@pytest.mark.parametrize(("wins", "battles", "ends"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_the_interval_is_wilsons(wins, battles, ends):
    assert interval(wins, battles) == pytest.approx(ends, abs=1e-4)


@given(st.integers(0, 5000), st.integers(1, 5000))
def test_an_interval_holds_its_rate_and_narrows_with_more_battles(wins, losses):
    (low, high), (lower, higher) = interval(wins, wins + losses), interval(4 * wins, 4 * (wins + losses))
    assert 0 <= low <= wins / (wins + losses) + 1e-12 <= high <= 1
    assert higher - lower < high - low


@pytest.mark.parametrize(
    ("wins", "battles", "verdict"),
    [
        (500, 1000, "fair"),
        (5, 10, "unsure"),
        (590, 1000, "unsure"),
        (650, 1000, "strong"),
        (0, 20, "weak"),
        (0, 0, "unsure"),
    ],
)
def test_a_verdict_is_given_only_when_the_battles_bear_it_out(wins, battles, verdict):
    assert Score(battles, wins).rated(Band(0.42, 0.58))["verdict"] == verdict


def test_each_result_counts_for_its_own_study_and_party():
    found = report(
        RING,
        0,
        [
            outcome(Study.RACES, "knight elf", "orc bear", 1),
            outcome(Study.RACES, "orc wolf", "knight bear", 0),
            outcome(Study.SIZES, "knight elf orc", "bear", 2),
            outcome(Study.SIZES, "bear", "knight elf orc", 2),
            outcome(Study.SIDES, "knight", "knight", 2, arena=1),
        ],
    )
    assert [score(row(found["races"], race=name)) for name in ("knight", "orc", "troll")] == [
        (1, 1, 2),
        (0, 1, 2),
        (0, 0, 0),
    ]
    assert [(size["size"], size["against"], score(size)) for size in found["sizes"]] == [(1, 3, (1, 0, 2))]
    assert list(map(score, found["sides"])) == [(0, 0, 1), (1, 0, 1)]
    assert list(map(score, found["arenas"])) == [(0, 0, 0), (0, 0, 1)]
    # Both parties of the second battle had rage.
    assert (score(row(found["traits"], key="rage")), row(found["traits"], key="rage")["holders"]) == ((0, 0, 1), 8)


def test_uses_and_lengths_add_up():
    uses = [("cast", "fire")] * 3 + [("thrown", "bow"), ("taken", "bow"), ("shot", "bow"), ("triggered", "thorns")]
    outcomes = [
        outcome(Study.RACES, "knight", "dwarf", 1, 0, seconds, (("fire",), ()), uses) for seconds in (12, 35, 600)
    ]
    found = report(RING, 0, outcomes)
    assert found == report(RING, 0, outcomes[::-1])
    fire = row(found["spells"], key="fire")
    assert (fire["holders"], fire["uses"], fire["rate"]) == (3, 9, 1)
    assert [row(found["traits"], key=key)["uses"] for key in ("thorns", "armour")] == [3, None]
    assert row(found["items"], key="bow") == {"key": "bow", "thrown": 3, "taken": 3, "shots": 3}
    (lengths,) = found["lengths"]
    assert (lengths["median_seconds"], lengths["timed_out"], lengths["histogram"][:5]) == (35, 1, [0, 1, 0, 1, 0])


def test_too_few_battles_are_not_taken_for_fairness():
    found = report(RING, 0, [outcome(Study.RACES, "knight", "orc", 1)])
    assert conclusion(found).endswith("nothing. More battles are needed for 2 of 2 races, sizes and arenas.")


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = Counter(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags[tag] += 1
        self.attributes |= dict(attrs).keys()

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_stands_alone_charts_each_rate_and_keeps_names_as_text():
    name = '<script src="x">&amp;'
    ring = replace(RING, arenas=(replace(level(), name=name),))
    found = report(ring, 0, [outcome(Study.SIDES, "knight", "knight", 1)] * 30)
    read = Reader(page(found))
    assert conclusion(found) == f"Surely unfair: party 1 on {name} is strong (100.0%)."
    assert name in read.texts
    assert not {"script", "link", "img"} & read.tags.keys()
    assert "src" not in read.attributes
    assert read.tags["circle"] == 3
