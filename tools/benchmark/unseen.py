"""The game without a window."""

from collections.abc import Iterator
from contextlib import contextmanager

from battlecry.content.catalogue import load_catalogue
from battlecry.content.language import load_language
from battlecry.front.puppet import Puppet, unseen
from battlecry.modes.arena.venue import Venue


@contextmanager
def unseen_venue() -> Iterator[Venue]:
    """Its sounds are loaded and mixed, but not heard."""
    with unseen():
        puppet = Puppet(load_language())
        yield Venue(puppet.stage, load_catalogue(), 0, leave=puppet.stage.quit)
