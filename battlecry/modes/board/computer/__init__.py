"""The computer on the board. What it does depends on the position alone, which holds the game's seed."""

from collections.abc import Generator

from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.modes.board.computer.search import Search
from battlecry.modes.board.computer.thumb import at_random, by_rule_of_thumb
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.position import Position

Thought = Generator[None, None, Action]

_FIRST_STREAM = 1_000_000
_WIDTHS = {Skill.MEDIUM: (8,), Skill.HARD: (16, 5)}
"""How many moves it follows up at each turn ahead. They, and no clock, bound its work."""
_WHIMS = {Skill.MEDIUM: 160, Skill.HARD: 30}
_OPENING_WHIM = 300
"""Or every game would begin alike."""


def think(kit: Kit, position: Position, skill: Skill | None) -> Thought:
    """It pauses every millisecond or so, so that a window can go on meanwhile. With no skill it plays at random."""
    chance = Chance(position.seed, _FIRST_STREAM + position.turns)
    if skill is None:
        return at_random(kit.book, position, chance)
    if skill is Skill.EASY:
        return by_rule_of_thumb(kit.book, position, chance)
    whim = _OPENING_WHIM if position.turns < 2 else _WHIMS[skill]
    return (yield from Search(kit).best(position, _WIDTHS[skill], whim, chance))


def decided(thought: Thought) -> Action:
    while (action := think_on(thought)) is None:
        pass
    return action


def think_on(thought: Thought) -> Action | None:
    """Until its next pause. None if it has not decided yet."""
    try:
        next(thought)
    except StopIteration as end:
        action: Action = end.value
        return action
    return None
