"""The spell menu, and after Revive the list of the fallen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.modes.board.rules.actions import Action, Refusal, refusal
from battlecry.modes.board.rules.position import Spell
from battlecry.modes.board.rules.squares import DARK
from battlecry.modes.board.scenes.pieces import BOARD
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, halo, panel
from battlecry.ui.widgets.buttons import Widget
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.rows import row_boxes

_WIDTH_PX, _ROW_PX, _HEAD_PX, _HELP_PX = 260, 24, 42, 70


@dataclass(eq=False)
class Entry(Widget):
    picture: Surface
    name: str
    help: str
    refused: Refusal | None

    def draw(self, screen: Surface, stage: Stage, focused: bool, age: int) -> None:
        box = self.box.inflate(0, -2)
        if focused:
            halo(screen, box, age)
        screen.fill(colours.ARCANE.deep if focused else colours.INK, box)
        picture = stage.art.faded(self.picture) if self.refused else self.picture
        screen.blit(picture, picture.get_rect(center=(box.x + 16, box.centery)))
        colour = colours.STEEL if self.refused else colours.GOLD if focused else colours.WHITE
        stage.pen.write(screen, self.name, (box.x + 34, box.centery - 6), colour, most_px=box.width - 40)


class SpellsScene:
    def __init__(self, sitting: Sitting, begin: Callable[[Action], object]) -> None:
        self._sitting, self._begin, self._position = sitting, begin, sitting.game.position
        self._stage, self._book, self._troop = sitting.stage, sitting.kit.book, sitting.troop
        stage, say = sitting.stage, sitting.stage.say
        self._offer(
            say("board.spells"),
            [(Action(spell=it), stage.art.icon(f"board_{it}"), say(f"board_spell.{it}")) for it in Spell],
        )

    def tick(self) -> None:
        controls = self._sitting.controls(self._position.to_move)
        if Control.MAGIC in controls.pressed:
            self._stage.close(self)
        else:
            self._menu.tick(controls)

    def draw(self, screen: Surface) -> None:
        stage, box, entry = self._stage, self._box, self._menu.focus
        dim(screen.subsurface(BOARD), 0.35)
        panel(screen, box, colours.ARCANE)
        stage.pen.headline(screen, self._title, (box.centerx, box.y + 10), colours.GOLDEN, most_px=box.width - 24)
        self._menu.draw(screen)
        if isinstance(entry, Entry):
            below = Rect(box.x + 12, box.bottom - _HELP_PX + 2, box.width - 24, 36)
            stage.pen.paragraph(screen, entry.help, below, align="centre")
            if entry.refused:
                reason = stage.say(f"board_refusal.{entry.refused}")
                stage.pen.paragraph(screen, reason, below.move(0, 38).move_to(height=24), colours.SALMON, "centre")
        hint = stage.say("menu.hint_back", **self._sitting.keys(self._position.to_move))
        stage.pen.write(screen, hint, (BOARD.centerx, BOARD.bottom + 26), colours.SILVER, "centre")

    def _offer(self, title: str, options: list[tuple[Action, Surface, str]]) -> None:
        stage, self._title = self._stage, title
        self._box = Rect(0, 0, _WIDTH_PX, _HEAD_PX + len(options) * _ROW_PX + 6 + _HELP_PX).move_to(center=BOARD.center)
        boxes = row_boxes(self._box.inflate(-24, 0).move(0, _HEAD_PX), len(options), _ROW_PX)
        entries = [
            Entry(
                box,
                partial(self._choose, action),
                picture,
                name,
                stage.say(f"board_spell_help.{action.spell}"),
                refusal(self._book, self._position, action),
            )
            for box, (action, picture, name) in zip(boxes, options, strict=True)
        ]
        self._menu = Menu(stage, entries, back=lambda: stage.close(self))
        self._menu.focus = next((entry for entry in entries if not entry.refused), entries[0])

    def _choose(self, action: Action) -> None:
        side = self._position.to_move
        if refusal(self._book, self._position, action):
            self._stage.audio.play("refused")
        elif action.spell is Spell.REVIVE and not action.kind:
            fallen = [self._troop.fresh(kind, side) for kind in dict.fromkeys(self._position.lost_kinds(side))]
            self._offer(
                self._stage.say("board_spell.revive"),
                [
                    (Action((), Spell.REVIVE, it.kind), self._troop.sheet(it).bust(side == DARK), self._troop.name(it))
                    for it in sorted(fallen, key=lambda creature: -creature.health)
                ],
            )
        else:
            self._stage.close(self)
            self._begin(action)
