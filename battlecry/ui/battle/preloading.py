"""What a battle may call for is made ready before it begins, or its first use would hold up a frame."""

import ctypes
import gc
import sys

from battlecry.sight.sight import Sight
from battlecry.ui.art import Pose
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.stage import Stage


def preload(stage: Stage, sight: Sight, landscape: Landscape, live: bool) -> None:
    """For a replay, which calls it at every seek, it costs next to nothing the second time."""
    stage.audio.preload()
    stage.art.preload()
    landscape.preload()
    # The sheets of creations and of morphs are named as their spells and statuses are.
    called_up = [key for key in (*sight.billing.shots, *sight.billing.morphs) if stage.art.has(f"sprites/{key}")]
    for stem in (*called_up, *(look.sprite for look in sight.everyone.values())):
        stage.art.sheet(stem).pose(Pose.WALK_1, left=False)  # which unpacks them all
    if live:
        _tidy_memory()


def _tidy_memory() -> None:
    gc.collect()  # so that the next full collection, which takes a frame or two, is not due for minutes
    # glibc holds on to what loading an arena has used and freed, up to 25 MB, unless it is asked to give it back.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
