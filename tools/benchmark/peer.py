"""The peer: PettingZoo's knights, archers and zombies, at its fastest."""

import random

from tools.benchmark.findings import from_bench_extra
from tools.benchmark.meter import Meter, clock

_GAME = "butterfly/knights_archers_zombies-v11"
_ACTIONS = 6


class Peer:
    """Only its logic is timed: no wrapper, observation, picture, reset or choice of action."""

    def __init__(self, agents: int) -> None:
        make = from_bench_extra("pettingzoo").make
        self._game = make("aec", _GAME, num_knights=agents // 2, num_archers=agents - agents // 2).unwrapped
        self.ticks = Meter()
        self.agent_ticks = 0

    def play(self, seed: int) -> None:
        """An episode of random actions. In a tick each living agent acts once."""
        game, chance = self._game, random.Random(seed)
        game.reset(seed=seed)
        while game.agents:
            actions = [chance.randrange(_ACTIONS) for _ in game.agents]
            start = clock()
            for action in actions:
                game.step(action)
            while game.agents and (game.terminations[game.agent_selection] or game.truncations[game.agent_selection]):
                game.step(None)  # which takes the fallen agent out
            self.ticks.seconds += clock() - start
            self.ticks.count += 1
            self.agent_ticks += len(actions)
