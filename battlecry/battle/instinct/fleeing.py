"""Running away, and hiding."""

from battlecry.battle.components import Fighter, Plan
from battlecry.battle.instinct.walking import head_for, stand
from battlecry.battle.state import State
from battlecry.core.geometry import Point, length

_RETHINK_TICKS = 48
_LOYALTY_PX = 40
"""How much better another refuge must be to change its mind."""
_MOST_THREATS = 4


def flee(battle: State, fighter: Fighter, threats: list[Fighter]) -> None:
    instinct = fighter.instinct
    if instinct.plan is not Plan.FLEE:
        instinct.refuge = None
    if instinct.refuge is None or battle.tick >= instinct.refuge_until:
        instinct.refuge, instinct.refuge_until = (
            _best_refuge(battle, fighter, threats),
            battle.tick + _RETHINK_TICKS,
        )
    instinct.plan = Plan.FLEE
    if not head_for(battle, fighter, instinct.refuge):
        stand(fighter)


def _best_refuge(battle: State, fighter: Fighter, threats: list[Fighter]) -> Point:
    routes, here = battle.routes[fighter.powers.barred], fighter.body.pixel
    cell = routes.cell_seen_from(here)
    if cell is None or not threats:
        return here
    region = routes.region[cell]
    hideouts = [cell for cell in routes.hideouts if routes.region[cell] == region] if fighter.life.dying else []
    cells = hideouts or [cell for cell in routes.landmarks if routes.region[cell] == region]
    x, y = here
    dangers = sorted((threat.body.pixel for threat in threats), key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)
    del dangers[_MOST_THREATS:]
    current = fighter.instinct.refuge

    def safety(spot: Point) -> int:
        """Far from them all, and not somewhere that they would get to first."""
        theirs = min([length(spot[0] - danger_x, spot[1] - danger_y) for danger_x, danger_y in dangers])
        own = length(spot[0] - x, spot[1] - y)
        if hideouts:
            return min(theirs, 2 * _LOYALTY_PX) - own + _LOYALTY_PX * (spot == current)
        return theirs - 6 * max(own - theirs, 0) + _LOYALTY_PX * (spot == current)

    return max([routes.posts[cell] for cell in cells] or [here], key=safety)
