"""Reads roster.toml, which says how each fighter is put together."""

import tomllib
from pathlib import Path

from tools.art.fighters.figure import Rig
from tools.art.fighters.rigs import RIGS


def read_roster() -> dict[str, Rig]:
    """Each sheet's stem and the rig that draws it. A head is named after its stem by default."""
    entries = tomllib.loads(Path(__file__).with_name("roster.toml").read_text("utf-8"))
    roster = {}
    for stem, entry in entries.items():
        rig_class = RIGS[entry.pop("rig")]
        roster[stem] = rig_class(**{"head": stem, **entry})
    return roster
