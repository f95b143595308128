"""Whether the parts of a replay fit each other. Its checksums do not show what someone edited and packed again."""

from itertools import pairwise

from battlecry.battle import events
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.replay.film import Film
from battlecry.sight.looks import Billing
from battlecry.sight.scenery import Scenery

_FAR_PX = 10**6
_MOST_NUMBER = 10**9


def check_film(film: Film, billing: Billing) -> None:
    """Raises ValueError."""
    entered_at = {who: track.begins_at for who, track in film.fighters.items()}
    _require(all(len(track.values_of("id")) == 1 for track in film.fighters.values()), "a fighter changes its id")
    _require(all(one.tick <= other.tick for one, other in pairwise(film.history)), "its events are out of order")
    for event in film.history:
        involved = [event.who] if isinstance(event, events.FighterEvent) else []
        if isinstance(event, events.BlowStruck):
            involved.append(event.target)
        elif isinstance(event, events.BoltStopped):
            involved += [event.target] * bool(event.target)
            _require(max(map(abs, event.spot)) < 10 * WIDTH, "a shot is off the field")
        elif isinstance(event, events.ShotArrived):
            involved += event.targets
            _require(event.shot in billing.shots, "it has an unknown shot")
            _require(max(map(abs, event.start + event.end)) < 10 * WIDTH, "a shot is off the field")
        _require(
            all(entered_at.get(who, event.tick + 1) <= event.tick for who in involved), "it has an unknown fighter"
        )
        _require(_is_possible(event), "it has an impossible event")
    shots = {missile.shot for missiles in film.surroundings.values_of("missiles") for missile in missiles}
    _require(shots <= billing.shots.keys(), "it has an unknown shot")
    players = {seat.player for seats in film.surroundings.values_of("seats") for seat in seats}
    _require(max(players, default=0) <= len(billing.skills), "it has an unknown player")


def check_scenery(scenery: Scenery) -> None:
    """Raises ValueError."""
    _require(len(scenery.terrain) == WIDTH * HEIGHT, "its terrain has the wrong size")
    _require(all(len(rgba) == 4 * width * height for width, height, rgba in scenery.cutouts), "it lacks pixels")
    for piece in scenery.floor + scenery.standing + scenery.air:
        has_frames = len(piece.frames) == len(piece.milliseconds) and max(piece.frames) < len(scenery.cutouts)
        _require(has_frames and max(map(abs, piece.corner)) <= _FAR_PX, "it has an impossible picture")


def _is_possible(event: events.Event) -> bool:
    match event:
        case events.Ended():
            return event.winner in (0, 1, 2) and event.ending in ("defeat", "time")
        case events.Leapt():
            return max(map(abs, event.start)) < 10 * WIDTH
        case events.Joined() | events.Left():
            return 1 <= event.player <= 4
        case events.Booed():
            return event.party in (1, 2)
        case events.TerrainHurt() if event.terrain not in ("water", "fire"):
            return False
        case events.Hurt() | events.Healed() | events.TerrainHurt():
            return 0 <= event.milli <= _MOST_NUMBER
        case events.Tallied():
            return all(0 <= number <= _MOST_NUMBER for number in (event.tick, *event.health))
    return True


def _require(holds: bool, problem: str) -> None:
    if not holds:
        raise ValueError(problem)
