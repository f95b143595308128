"""The lengths of the ways to one cell, worked out only as far as they are asked for."""

from array import array
from collections.abc import Mapping

_UNREACHED = 0xFFFF

Links = Mapping[int, list[tuple[int, int]]]
"""For each cell: its neighbours, each with a cost of 1 to 3."""


class Flood:
    """Dijkstra's method, with a bucket for each length. A whole field at once would be a hitch in the picture."""

    __slots__ = "_buckets", "_length", "_links", "_reached", "lengths"

    def __init__(self, links: Links, cells: int, source: int) -> None:
        self.lengths = array("H", [_UNREACHED]) * cells
        """Final for each cell that the flood has reached, and for all that are nearer."""
        self.lengths[source] = self._length = self._reached = 0
        self._links = links
        self._buckets: list[list[int]] = [[source], [], [], []]

    def reach(self, cell: int) -> "array[int]":
        while self.lengths[cell] > self._length and any(self._buckets):
            self._spread()
        return self.lengths

    def nearest(self, count: int) -> list[int]:
        """So many cells, or all that are joined to the source. Nearest first, and then by number."""
        lengths = self.lengths
        while self._reached < count and any(self._buckets):
            self._spread()
        cells = [cell for cell in self._links if lengths[cell] < self._length]
        return sorted(cells, key=lengths.__getitem__)[:count]

    def _spread(self) -> None:
        """One step farther."""
        lengths, links, buckets, length = self.lengths, self._links, self._buckets, self._length
        cells = [cell for cell in buckets[0] if lengths[cell] == length]
        for cell in cells:
            for near, cost in links[cell]:
                if length + cost < lengths[near]:
                    lengths[near] = length + cost
                    buckets[cost].append(near)
        self._buckets, self._length = [*buckets[1:], []], length + 1
        self._reached += len(cells)
