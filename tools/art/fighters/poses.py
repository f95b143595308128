"""The ten poses. Every rig reads the same few numbers, and bends its own body to them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pose:
    """Distances are in pixels, for a fighter that faces right."""

    name: str
    lean: int = 0  # forwards
    bob: int = 0  # downwards
    step: float = 0  # half the stride; its sign says which foot leads
    flap: int = 0  # how far the wings have beaten down, from -1 to 4
    bite: int = 0  # how far the jaws are open
    rear: int = 0  # how far the head and forefeet are lifted
    fleeing: bool = False


STAND = Pose("stand")
WALK1 = Pose("walk1", bob=1, step=2, flap=2)
WALK2 = Pose("walk2", step=0.5, flap=4)
WALK3 = Pose("walk3", bob=1, step=-2, flap=2)
WINDUP = Pose("windup", lean=-2, bob=1, step=2, flap=-1, rear=2)
BLOW = Pose("blow", lean=2, bob=1, step=3, flap=3, bite=2)
HURT = Pose("hurt", lean=-3, bob=1, step=1, flap=3, bite=1, rear=1)
CAST = Pose("cast", flap=-1, bite=1, rear=3)
FLEE1 = Pose("flee1", lean=1, bob=1, step=3.5, flap=-1, bite=1, fleeing=True)
FLEE2 = Pose("flee2", lean=1, step=-3, flap=4, bite=1, fleeing=True)

# In the order of a sheet's columns.
POSES = (STAND, WALK1, WALK2, WALK3, WINDUP, BLOW, HURT, CAST, FLEE1, FLEE2)
