"""A word by each fighter for what it is doing."""

from pygame import Rect, Surface

from battlecry.battle.components import Fighter, Phase
from battlecry.battle.state import State
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.ui.debug.inks import ROW_PX
from battlecry.ui.debug.paths import plan_of
from battlecry.ui.stage import Stage

_FIELD = Rect(0, 0, WIDTH, FLOOR)
_BODY = Rect(-12, -12, 24, 24)
"""Round the feet: what a tag must not cover."""
_PLACES = sorted(
    ((dx, 18 + row * ROW_PX) for dx in range(-72, 73, 24) for row in range(-8, 5)),
    key=lambda at: at[0] ** 2 + 2 * (at[1] - 4) ** 2,
)
"""For a tag's centre, from the feet; best first."""


def draw_tags(sheet: Surface, stage: Stage, battle: State) -> None:
    """Its plan, or in the plan's colour the phase that it is in. In a crush they move aside, so each has a number."""
    taken = [_BODY.move(fighter.body.pixel) for fighter in battle.fighters.values()]
    for fighter in battle.fighters.values():
        text, (x, y) = _text(stage, fighter), fighter.body.pixel
        width = stage.pen.width(text) + 4
        boxes = (Rect(x + dx - width // 2, y + dy - 5, width, ROW_PX - 1).clamp(_FIELD) for dx, dy in _PLACES)
        if box := next((box for box in boxes if box.collidelist(taken) < 0), None):
            taken.append(box)
            stage.pen.write(sheet, text, (box.x + 2, box.y - 1), plan_of(fighter)[1], outline=True)


def _text(stage: Stage, fighter: Fighter) -> str:
    phase = fighter.action.phase
    section, key = ("debug_plan", plan_of(fighter)[0]) if phase is Phase.READY else ("debug_phase", phase.name)
    return stage.say("debug.fighter", number=fighter.id, name=stage.say.name(section, key))
