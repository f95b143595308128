"""Ticks a CPU second, six against six on instinct, over the peer's with twelve agents."""

from battlecry.battle.engine import Battle
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths, load_level
from battlecry.modes.arena.rules.match import Match, RandomPicks
from tools.benchmark.findings import Findings, Ratio
from tools.benchmark.meter import Meter
from tools.benchmark.peer import Peer

_FIGHTERS = 12


def measure(seed: int, share: float) -> Findings:
    """A battle and an episode take turns. Filling the path caches is part of our time."""
    peer, catalogue = Peer(_FIGHTERS), load_catalogue()
    six = RandomPicks(_FIGHTERS // 2, tuple(catalogue.pickable()))
    full, thinned, each = Meter(), Meter(), max(round(5 * share), 1)
    for number, path in enumerate(level_paths().values()):
        match = Match(catalogue, load_level(path), (six, six))
        for own_seed in range(seed + number * each, seed + (number + 1) * each):
            _fight(Battle(match.setup(own_seed)), full, thinned)
            peer.play(own_seed)
    whole = Meter(full.seconds + thinned.seconds, full.count + thinned.count)
    return Findings(
        [Ratio("ours with twelve or more, over the peer's", full.rate / peer.ticks.rate, 2, at_least=True)],
        {
            "ours over whole battles, ticks a second": whole.rate,
            "ours with twelve or more on the field, ticks a second": full.rate,
            "the peer, ticks a second": peer.ticks.rate,
            "the peer's living agents, mean": peer.agent_ticks / peer.ticks.count,
        },
    )


def _fight(battle: Battle, full: Meter, thinned: Meter) -> None:
    while battle.result is None:
        is_full, start = len(battle.fighters) >= _FIGHTERS, battle.tick
        meter = full if is_full else thinned
        with meter.running():
            while battle.result is None and (len(battle.fighters) >= _FIGHTERS) == is_full:
                battle.step()
        meter.count += battle.tick - start
