"""A level's map as its plot sees it: places, and areas that can be touched."""

from itertools import pairwise

from battlecry.battle.level_checks import TOUCH_PX
from battlecry.battle.muster import open_spots
from battlecry.content.campaign import Episode
from battlecry.content.level import Area, Level
from battlecry.content.level_file import areas_out_of_reach, kept_level, out_of_reach
from battlecry.content.plot_names import check_against_map
from battlecry.content.terrain import HEIGHT, WIDTH, spans
from battlecry.core.geometry import Point, distance_to_segment, length


class Zone:
    """All the areas of one name."""

    def __init__(self, areas: list[Area], spots: list[Point]) -> None:
        self._runs: dict[int, list[range]] = {}
        self._edges: list[tuple[Point, Point]] = []
        for area in areas:
            corners = [(round(x), round(y)) for x, y in area.outline]
            self._edges += pairwise([*corners, corners[0]])
            for start, end in spans(area.outline):
                self._runs.setdefault(start // WIDTH, []).append(range(start, end))
        x, y = areas[0].middle
        nearest_first = sorted(spots, key=lambda spot: length(spot[0] - x, spot[1] - y))
        self.spot = next(filter(self.is_touched_from, nearest_first), None)
        """Where to walk to. None if no body fits anywhere near it."""

    def is_touched_from(self, point: Point) -> bool:
        inside = any(point[1] * WIDTH + point[0] in run for run in self._runs.get(point[1], ()))
        return inside or any(distance_to_segment(point, *edge) <= TOUCH_PX for edge in self._edges)


class Site:
    def __init__(self, episode: Episode) -> None:
        """Refuses a map and a plot that do not fit each other."""
        self.episode = episode
        self.level = level = kept_level(episode.map_path)
        check_against_map(episode, level)
        for error in areas_out_of_reach(level):
            raise error
        self.open_spots = open_spots(level)
        self.hotspots = _zones(level, "hot-spot", level.hotspots, self.open_spots)
        self.goals = _zones(level, "goal", level.goals, self.open_spots)
        self.places = {area.name: _on_the_field(area.middle) for area in level.goals + level.hotspots + level.places}


def _zones(level: Level, kind: str, areas: tuple[Area, ...], spots: list[Point]) -> dict[str, Zone]:
    zones = {}
    for area in areas:
        zones[area.name] = Zone([other for other in areas if other.name == area.name], spots)
        if zones[area.name].spot is None:
            raise out_of_reach(level, kind, area)
    return zones


def _on_the_field(point: Point) -> Point:
    return min(max(point[0], 0), WIDTH - 1), min(max(point[1], 0), HEIGHT - 1)
