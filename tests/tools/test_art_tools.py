"""The pipeline itself. `python -m tools.art --check`, which rebuilds everything, is too slow for the suite."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tools.art import court, fighters
from tools.art.outputs import REPAINTED, ROOT, orphans, outdated
from tools.art.raster import read_grids, save

rows = st.lists(st.text("ab#+.", min_size=3, max_size=3), min_size=1, max_size=5)


@pytest.fixture
def folders(tmp_path):
    """A fresh build and a project, with the same two pictures."""
    fresh, project = tmp_path / "fresh", tmp_path / "project"
    for root in (fresh, project):
        (root / "data").mkdir(parents=True)
        for name in "ab":
            save(np.array([[1, 2], [0, 3]]), root / f"data/{name}.png")
    (project / REPAINTED).parent.mkdir(parents=True)
    (project / REPAINTED).write_text("# none\n")
    return fresh, project


def test_a_rebuilt_sheet_is_the_shipped_one(tmp_path):
    fighters.build(tmp_path / "data/sprites", only=["knight", "dragon"])
    assert len(list(tmp_path.rglob("*.png"))) == 2
    assert outdated(tmp_path, ROOT) == []


def test_the_rebuilt_court_is_the_shipped_one(tmp_path):
    court.build(tmp_path / "data/court")
    assert len(list(tmp_path.rglob("*.png"))) == 8
    assert outdated(tmp_path, ROOT) == []


def test_one_pixel_outdates_a_picture_and_another_compression_does_not(folders):
    fresh, project = folders
    with Image.open(fresh / "data/a.png") as picture:
        picture.save(project / "data/a.png", compress_level=0)
    save(np.array([[1, 2], [0, 4]]), project / "data/b.png")
    assert outdated(fresh, project) == ["data/b.png"]


def test_missing_and_stray_pictures_are_found(folders):
    fresh, project = folders
    (project / "data/a.png").rename(project / "data/c.png")
    assert (outdated(fresh, project), orphans(fresh, project)) == (["data/a.png"], ["data/c.png"])


def test_what_an_artist_repainted_or_added_is_left_alone(folders):
    fresh, project = folders
    for name in "ac":
        save(np.array([[5]]), project / f"data/{name}.png")
    (project / REPAINTED).write_text("data/a.png  # with a new hat\ndata/c.png\n")
    assert (outdated(fresh, project), orphans(fresh, project)) == ([], [])


@given(grids=st.dictionaries(st.text("xyz-", min_size=1, max_size=4), st.tuples(rows, st.integers(-9, 9)), max_size=4))
def test_grids_are_read_as_typed(tmp_path, grids):
    path = tmp_path / "grids.txt"
    path.write_text(
        "".join(f"[{name} {x},2] // it\n" + "\n".join([*typed, "\n"]) for name, (typed, x) in grids.items())
    )
    read = {name: (["".join(row) for row in grid.cells], grid.pivot[0]) for name, grid in read_grids(path).items()}
    assert read == grids


@pytest.mark.parametrize(("text", "line"), [("ab\n", 1), ("[a]\nab\na b\n", 3), ("[a]\nab\n\n[a]\nab\n", 4)])
def test_a_faulty_grid_is_named_with_its_line(tmp_path, text, line):
    (tmp_path / "grids.txt").write_text(text)
    with pytest.raises(ValueError, match=f"grids.txt:{line}: "):
        read_grids(tmp_path / "grids.txt")
