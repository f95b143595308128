"""Reads families/, which says how each fighter is put together.

There is one entry for each sheet in data/sprites. `rig` names a class in rigs/, whose fields are the other keys.
Ramps are named in the palette, grids in grids/. `legend` gives the ramps of a grid's letters.
"""

import tomllib
from pathlib import Path

from tools.art.fighters.figure import Rig
from tools.art.fighters.rigs import rigs_by_name


def read_roster() -> dict[str, Rig]:
    """Each sheet's stem and the rig that draws it. A head is named after its stem by default."""
    rigs, roster = rigs_by_name(), {}
    for path in sorted(Path(__file__).with_name("families").glob("*.toml")):
        for stem, entry in tomllib.loads(path.read_text("utf-8")).items():
            roster[stem] = rigs[entry.pop("rig")](**{"head": stem, **entry})
    return roster
