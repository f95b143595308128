"""Feeds the game seeded mutations of sample files. Any outcome but success or an InputError is a finding.

A module of this package adds kinds of file by having `KINDS: dict[str, Kind]`.
"""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import NamedTuple


class Kind(NamedTuple):
    prepare: Callable[[Path], Path]
    """Writes sound samples into an empty folder, which is also the user folder, and returns the one to mutate."""
    use: Callable[[Path], object]
    """Does with that file all that the game would."""
    words: tuple[str, ...] = ()
    """Tokens that mean something in this kind, besides those of the sample."""


def all_kinds() -> dict[str, Kind]:
    names = (module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))
    modules = (import_module(f"{__name__}.{name}") for name in names)
    return {name: kind for module in modules for name, kind in getattr(module, "KINDS", {}).items()}
