import pytest

from battlecry.core.errors import InputError
from tools.fuzz import all_kinds
from tools.fuzz.mutations import mutated

SAMPLE = b'<a x="1" name="b">\n<c y="2.5"/>\n</a>\n'


def test_a_seed_always_gives_the_same_damage_and_most_seeds_differ():
    first, second = ([mutated(SAMPLE, seed) for seed in range(200)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 150


@pytest.mark.parametrize("name", ["tmx", "tsx", "tx"])
def test_a_damaged_map_is_read_or_refused(tmp_path, name):
    kind = all_kinds()[name]
    path = kind.prepare(tmp_path)
    sample, refusals = path.read_bytes(), []
    for content in (sample, *(mutated(sample, seed, kind.words) for seed in range(4))):
        path.write_bytes(content)
        try:
            kind.use(path)
        except InputError as error:
            refusals.append((content, error.file))
    assert refusals
    assert all(content != sample and file.parent == path.parent for content, file in refusals)
