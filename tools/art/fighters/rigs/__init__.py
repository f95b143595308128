"""The body plans."""

import importlib
import pkgutil

from tools.art.fighters.figure import Rig


def rigs_by_name() -> dict[str, type[Rig]]:
    """Every Rig in this folder, by its name in lower case."""
    modules = [importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    members = [member for module in modules for member in vars(module).values() if isinstance(member, type)]
    return {member.__name__.lower(): member for member in members if issubclass(member, Rig)}
