"""The computer takes this side's seat, without a window and as fast as the other side allows."""

from collections.abc import Callable, Iterator

from battlecry.battle.engine import Battle
from battlecry.bots.computer import Computer
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.skills import Skill
from battlecry.core.command import NO_COMMAND
from battlecry.modes.arena.remote.talks import Bout, Talks
from battlecry.modes.arena.rules.match import Picks, drawn
from battlecry.net.link import Link
from battlecry.net.trouble import TroubleError
from battlecry.net.unattended import fight, rounds, until
from battlecry.replay.recorder import Recorder
from battlecry.replay.summary import Summary, summary_of
from battlecry.ui.battle.cutting import cut_scenery


def battles(
    link: Link,
    catalogue: Catalogue,
    picks: Picks,
    level: Level | None,
    skill: Skill | None,
    seeds: range,
    record: Callable[[Recorder], object],
) -> Iterator[Summary]:
    """Only the host has a `level`. `record` gets each battle as it begins."""
    talks = Talks(link, catalogue)
    for seed, anew in rounds(link, seeds):
        if anew:
            talks.declare(drawn(picks, seed, link.seat) or (), ready=True)
        else:
            talks.agree_to_rematch()
        match, hosts_seed, _ = _agreed(link, talks, level, seed)
        battle = Battle(match.setup(hosts_seed))
        record(recorder := Recorder(battle, match.skills, cut_scenery(match.level)))
        fight(link, battle, Computer(battle, link.seat, skill).command if skill else lambda: NO_COMMAND, recorder.step)
        yield summary_of(battle)


def _agreed(link: Link, talks: Talks, level: Level | None, seed: int) -> Bout:
    def talk() -> Bout | None:
        bout = talks.listen()
        if level and talks.refusal:
            link.leave()
        elif level and not bout and all(talks.ready.values()):
            talks.offer(level, seed)
        return bout

    try:
        return until(link, talk)
    except TroubleError as trouble:
        raise talks.refusal if talks.refusal and trouble.kind == "left" else trouble from None
