import gc
from collections import Counter
from dataclasses import dataclass

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.core.atomic import replacing
from battlecry.core.chance import Chance
from battlecry.core.digest import digest
from battlecry.core.errors import InputError
from battlecry.core.geometry import TURN, along, angle_of, distance_to_segment, length, resized, turn_between
from battlecry.core.world import World

coordinates = st.integers(-30_000, 30_000)


@dataclass
class Size:
    value: int


@dataclass
class Tag:
    pass


@dataclass
class Tagged:
    id: int
    size: Size
    tag: Tag


@given(st.lists(st.tuples(st.sampled_from(["tagged", "plain", "delete", "untag", "ask"]), st.integers(0, 99))))
def test_a_query_is_always_current_and_oldest_first(steps):
    world, expected = World(), {}
    for step, number in steps:
        if step == "tagged":
            expected[world.create(Size(number), Tag())] = number
        elif step == "plain":
            world.create(Size(number))
        elif step == "ask":
            world.query(Tagged)
        elif expected:
            entity = list(expected)[number % len(expected)]
            world.delete(entity) if step == "delete" else world.remove(entity, Tag)
            del expected[entity]
    assert [(row.id, row.size.value) for row in world.query(Tagged).values()] == list(expected.items())


def test_dropped_worlds_are_freed():
    for _ in range(20):
        World().create(Size(1))
    gc.collect()
    before = len(esper.list_worlds())
    World()
    assert len(esper.list_worlds()) <= before


def test_chance_is_even_and_streams_differ():
    chance = Chance(0)
    counts = Counter(chance.below(6) for _ in range(6000))
    assert set(counts) == set(range(6))
    assert all(900 < count < 1100 for count in counts.values())
    assert len({Chance(seed, stream).below(10**9) for seed in range(-5, 5) for stream in range(5)}) == 50


def test_a_weighted_choice_follows_its_weights():
    chance = Chance(1)
    counts = Counter(chance.weighted([("a", 3), ("never", 0), ("b", 1)]) for _ in range(2000))
    assert set(counts) == {"a", "b"}
    assert counts["a"] == pytest.approx(1500, abs=70)


@given(coordinates, coordinates, st.integers(1, 2000))
def test_resizing_is_accurate_and_favours_no_direction(dx, dy, size):
    x, y = resized(dx, dy, size)
    assert resized(-dx, -dy, size) == (-x, -y)
    assert length(x, y) == pytest.approx(size if dx or dy else 0, abs=2, rel=0.01)


@given(st.integers(0, TURN - 1))
def test_angles_survive_the_round_trip(angle):
    assert abs(turn_between(angle, angle_of(*along(angle, 10_000)))) <= 1


def test_distance_to_a_segment():
    assert [distance_to_segment(point, (0, 0), (100, 0)) for point in ((50, 7), (-3, 4), (130, 0))] == [7, 5, 30]


@pytest.mark.parametrize("unsteady", [0.5, {1, 2}])
def test_the_digest_refuses_what_may_differ_between_machines(unsteady):
    with pytest.raises(TypeError):
        digest([1, unsteady])


def test_an_error_is_one_line_whatever_it_quotes():
    assert str(InputError("bad \x1b[2J\nname", "mend it", "a.txt", 3)) == r"a.txt:3: bad \x1b[2J\nname; mend it"


def test_a_failed_write_leaves_the_old_file(tmp_path):
    def fail_halfway():
        with replacing(path) as file:
            file.write("new")
            raise KeyboardInterrupt

    path = tmp_path / "kept.txt"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        fail_halfway()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("kept.txt", "old")]
