"""Getting somewhere."""

from battlecry.battle.components import FINE, Fighter, Plan
from battlecry.battle.ground import ALL_BUT_GROUND, WALLS
from battlecry.battle.state import State
from battlecry.core.geometry import Point, length, resized

_THERE_PX = 4
_NEAR_ENOUGH_PX = 24
_ISLAND_PX = 48
_FOLLOWING_PX = 34


def head_for(battle: State, fighter: Fighter, goal: Point, stop_px: int = 0, barred: int | None = None) -> bool:
    """Walk the safe way to within `stop_px` of a goal. False if there is no way."""
    body = fighter.body
    waypoint = battle.routes[barred or fighter.powers.barred].waypoint(body.pixel, goal)
    if waypoint is None:
        return False
    dx, dy = waypoint[0] * FINE + FINE // 2 - body.x, waypoint[1] * FINE + FINE // 2 - body.y
    left = length(dx, dy) - (stop_px * FINE if waypoint == goal else 0)
    if waypoint == goal and left <= _THERE_PX * FINE:
        stand(fighter)
        return True
    fighter.intent.heading = resized(dx, dy)
    if fighter.stats.speed:
        # Thinking again on arrival keeps it from overshooting.
        arrival = battle.tick + max(left // fighter.stats.speed, 1)
        fighter.instinct.think_at = min(fighter.instinct.think_at, arrival)
    return True


def stand(fighter: Fighter) -> None:
    fighter.intent.heading = 0, 0


def draw_near(battle: State, fighter: Fighter, enemy: Fighter) -> None:
    """Wait as close as it can get to one whom it cannot reach."""
    instinct, routes = fighter.instinct, battle.routes[fighter.powers.barred]
    if instinct.plan is not Plan.WAIT or instinct.refuge is None or battle.tick >= instinct.refuge_until:
        instinct.refuge = routes.posts[routes.nearest(enemy.body.pixel, routes.cells_joined_to(fighter.body.pixel))]
        instinct.refuge_until = battle.tick + 5 * battle.tuning.instinct.think_ticks
    instinct.plan, instinct.enemy = Plan.WAIT, enemy.id
    if not head_for(battle, fighter, instinct.refuge, _NEAR_ENOUGH_PX):
        stand(fighter)


def follow_leader(battle: State, fighter: Fighter) -> None:
    """In single file, behind the first whom a player holds."""
    intent, instinct = fighter.intent, fighter.instinct
    intent.attack, intent.shot, instinct.plan, instinct.afraid = False, None, Plan.WAIT, False
    if battle.meeting_point and head_for(battle, fighter, battle.meeting_point):
        return
    friends = battle.friends(fighter)
    file = [friend for friend in friends if friend.instinct.held][:1]
    ahead = file and file + [friend for friend in friends if not friend.instinct.held and friend.id < fighter.id]
    if not ahead or not head_for(battle, fighter, ahead[-1].body.pixel, _FOLLOWING_PX):
        stand(fighter)


def leave_harmful_ground(battle: State, fighter: Fighter) -> bool:
    """Make for the nearest safe spot, if it stands in fire or water that it cannot bear."""
    here, barred = fighter.body.pixel, fighter.powers.barred
    if battle.ground.room_at(here, barred):
        return False
    shore = _best_shore(battle, here, barred)
    if not head_for(battle, fighter, shore, barred=WALLS):
        fighter.intent.heading = resized(shore[0] - here[0], shore[1] - here[1])
    fighter.instinct.plan = Plan.FLEE
    return True


def _best_shore(battle: State, here: Point, barred: int) -> Point:
    """The nearest that no obstacle cuts off; but rather the open area than an island on which to be stranded."""
    wading = battle.routes[WALLS]
    region = wading.region[wading.joined_cell(here)]
    posts = battle.routes[barred].posts
    open_area = set(battle.open_spots)

    def remoteness(spot: Point) -> int:
        stranded = barred == ALL_BUT_GROUND and spot not in open_area
        return length(spot[0] - here[0], spot[1] - here[1]) + _ISLAND_PX * stranded

    return min(
        [post for cell, post in posts.items() if wading.region.get(cell) == region] or posts.values(), key=remoteness
    )
