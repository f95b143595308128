"""Fighting a recorded battle again, under today's rules."""

from pathlib import Path

import msgspec

from battlecry.battle.engine import Battle
from battlecry.battle.setup import Setup
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.core.command import Command
from battlecry.core.errors import InputError
from battlecry.replay.file import read_replay, read_script, read_summary
from battlecry.replay.summary import Summary, summary_of
from battlecry.replay.tracks import Track


def verified(path: Path, catalogue: Catalogue) -> Summary:
    """The rerun's summary, if it is the recorded one. The level and the parties are those of the file."""
    (head, film, scenery), script = read_replay(path), read_script(path)

    def differ(how: str) -> InputError:
        problem = f"today's rules differ from those it was recorded with in version {head.game}: {how}"
        return InputError(problem, "it can still be watched; to verify it, use that version's rules and data", path)

    level = Level(head.billing.level, path, scenery.terrain, script.spawns)
    try:
        commands = [Track.unpacked(Command, columns) for columns in script.commands]
        battle = Battle(Setup(catalogue, level, script.parties, head.billing.seed, script.seats, script.rules))
        while battle.tick < head.ticks:
            if battle.step([track.at(battle.tick + 1) for track in commands]) != film.happened(battle.tick):
                raise differ(f"the battle goes another way at tick {battle.tick}")
            if battle.result:
                break
    except (LookupError, ArithmeticError, ValueError, StopIteration, msgspec.ValidationError):
        # Such as a trait that no longer exists.
        raise differ("its parties or its level cannot be set up") from None
    summary = summary_of(battle)
    if summary != read_summary(path):
        raise differ("the battle ends in another state")
    return summary
