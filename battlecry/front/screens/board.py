"""The ways to the screens of Light and Dark."""

from dataclasses import replace
from typing import Any

from pygame import KSCAN_A, KSCAN_D, KSCAN_E, KSCAN_ESCAPE, KSCAN_S, KSCAN_SPACE, KSCAN_W

from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.front.puppet import Puppet
from battlecry.modes.board.parlour import Parlour
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.game import Standing
from battlecry.modes.board.rules.position import Creature, Cycle, Position, Spell, opening
from battlecry.modes.board.rules.saves import BoardSave
from battlecry.modes.board.rules.squares import DARK, LIGHT, POWER_POINTS, square_at
from battlecry.modes.board.scenes.duel import READY_TICKS, ZOOM_TICKS, DuelScene

_SEED = 5
_MOVED = {
    (1, 4): (3, 4),
    (1, 2): (3, 1),
    (0, 2): (1, 4),
    (0, 0): (4, 0),
    (7, 4): (4, 4),
    (7, 5): (3, 5),
    (8, 3): (5, 6),
}
_FALLEN = (1, 6), (1, 0), (7, 2), (8, 8), (7, 7)


def _parlour(puppet: Puppet, catalogue: Catalogue, **choices: Any) -> Parlour:
    parlour = Parlour(puppet.stage, catalogue, _SEED, puppet.stage.quit)
    parlour.choose(replace(parlour.profile, dark=Skill.MEDIUM, **choices))
    return parlour


def _middle_game(parlour: Parlour) -> Position:
    start = opening(parlour.kit.book, _SEED)
    creatures = dict(start.creatures)
    lost = [creatures.pop(square_at(*place)) for place in _FALLEN]
    for place, end in _MOVED.items():
        creature = creatures.pop(square_at(*place))
        creatures[square_at(*end)] = replace(creature, health=max(creature.health * (5 + end[0]) // 10, 1))
    creatures[square_at(5, 6)] = replace(creatures[square_at(5, 6)], imprisoned=True)
    return Position(
        _SEED,
        dict(sorted(creatures.items())),
        LIGHT,
        Cycle(2, 1),
        turns=16,
        duels=len(lost),
        cast=((LIGHT, Spell.IMPRISON), (DARK, Spell.SUMMON)),
        lost=tuple((it.side, it.kind) for it in lost),
    )


def _resume(puppet: Puppet, parlour: Parlour, standing: Standing) -> None:
    BoardSave(puppet.stage.keeper, parlour.kit.book, parlour.profile.number).write(standing)
    parlour.show()
    puppet.tap(KSCAN_SPACE)
    puppet.wait(20)


def lobby(puppet: Puppet, catalogue: Catalogue, *keys: int) -> None:
    _parlour(puppet, catalogue).show()
    puppet.wait(20)
    puppet.tap(*keys)


def naming(puppet: Puppet, catalogue: Catalogue) -> None:
    lobby(puppet, catalogue, KSCAN_D, KSCAN_D, KSCAN_SPACE)


def how_to(puppet: Puppet, catalogue: Catalogue, page: int) -> None:
    lobby(puppet, catalogue, KSCAN_D, *[KSCAN_SPACE] * (page + 1))
    puppet.wait(20)


def board(puppet: Puppet, catalogue: Catalogue, *keys: int, look: str = "hills") -> None:
    parlour = _parlour(puppet, catalogue, look=look)
    _resume(puppet, parlour, Standing(_middle_game(parlour)))
    puppet.tap(*keys)


def moves(puppet: Puppet, catalogue: Catalogue) -> None:
    board(puppet, catalogue, KSCAN_SPACE, KSCAN_D, KSCAN_D, KSCAN_S, look="tournament")


def refusal(puppet: Puppet, catalogue: Catalogue) -> None:
    board(puppet, catalogue, KSCAN_A, KSCAN_W, KSCAN_SPACE, *[KSCAN_D] * 6, KSCAN_SPACE, look="desert")


def spells(puppet: Puppet, catalogue: Catalogue) -> None:
    board(puppet, catalogue, KSCAN_E, KSCAN_W, look="swamp")


def casting(puppet: Puppet, catalogue: Catalogue) -> None:
    board(puppet, catalogue, KSCAN_E, KSCAN_S, KSCAN_SPACE, KSCAN_SPACE, look="valley")
    puppet.wait(48)


def pause(puppet: Puppet, catalogue: Catalogue) -> None:
    board(puppet, catalogue, KSCAN_ESCAPE)


def duel(puppet: Puppet, catalogue: Catalogue, ticks: int, look: str = "hills") -> None:
    """So many ticks after the zoom begins. Once it is fought, the computer fights for both."""
    parlour = _parlour(puppet, catalogue, look=look, duels="watched" if ticks > ZOOM_TICKS + READY_TICKS else "fought")
    _resume(
        puppet, parlour, Standing(_middle_game(parlour), Action((square_at(1, 4), square_at(5, 6)), Spell.TELEPORT))
    )
    puppet.wait_until(lambda: isinstance(puppet.stage.scenes[-1], DuelScene), 120)
    puppet.wait(ticks)


def ending(puppet: Puppet, catalogue: Catalogue) -> None:
    parlour = _parlour(puppet, catalogue)
    position = _middle_game(parlour)
    kind = parlour.kit.book.kind[parlour.kit.book.light.front[4]]
    guards = dict.fromkeys(
        (*POWER_POINTS[:2], *POWER_POINTS[3:], square_at(3, 4)), Creature(kind.key, LIGHT, kind.health)
    )
    creatures = {
        it: creature for it, creature in sorted({**position.creatures, **guards}.items()) if it != POWER_POINTS[2]
    }
    _resume(puppet, parlour, Standing(replace(position, creatures=creatures)))
    puppet.tap(KSCAN_D, KSCAN_D, KSCAN_SPACE, KSCAN_D, KSCAN_SPACE)
    puppet.wait(150)
