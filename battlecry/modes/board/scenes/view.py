"""The board's screen: the table, the panels round it, and what is said below."""

from pygame import Rect, Surface

from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.position import Creature, Spell
from battlecry.modes.board.rules.squares import SIDES, Side, Square, each
from battlecry.modes.board.rules.turns import Verdict
from battlecry.modes.board.scenes.acting import Banner
from battlecry.modes.board.scenes.panels import Panels, card_box, draw_cycle
from battlecry.modes.board.scenes.picking import Picking
from battlecry.modes.board.scenes.pieces import BOARD, EMBLEMS, SHADES, box_of, draw_cursor, mark, side_name
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.modes.board.scenes.table import Table
from battlecry.ui import colours
from battlecry.ui.battle.landscape import Blit
from battlecry.ui.widgets.boxes import dim, panel

_TOP = Rect(BOARD.x - 8, 1, BOARD.width + 16, 32)
_BOTTOM = Rect(0, BOARD.bottom + 9, WIDTH, HEIGHT - BOARD.bottom - 9)
HELP_BUTTON = Rect(4, _BOTTOM.y + 4, 26, 26)
PAUSE_BUTTON = HELP_BUTTON.move_to(right=WIDTH - 4)
_MESSAGE_PX = 570
_CORNER_PX = 104
_DRAW_WARNING_TURNS = 20


class BoardView:
    def __init__(self, sitting: Sitting, table: Table) -> None:
        self._sitting, self._stage, self._book, self._table = sitting, sitting.stage, sitting.kit.book, table
        self._panels = Panels(sitting.stage, sitting.kit.book, sitting.troop)
        self.verdict: Verdict | None = None
        """Once it is shown."""
        self.proclaiming = False
        """For a moment, the verdict lies over the board too."""

    def draw(self, screen: Surface, picking: Picking | None, banner: Banner | None) -> None:
        table, position, age = self._table, self._table.position, self._table.clock.tick
        self._sitting.look.landscape.draw(screen, table.clock.milliseconds)
        dim(screen, 0.3)
        dim(screen.subsurface(_BOTTOM), 0.75)
        lifted = picking.begun.squares[0] if picking and picking.begun.squares else None
        table.draw(screen, self._marks(picking) if picking else [], lifted)
        lit = self.verdict.winner if self.verdict else position.to_move
        for side in SIDES:
            self._panels.draw_side(screen, position, side, self._player(side), side == lit, age)
            if self.verdict:
                panel(screen, card_box(side), colours.LIVERIES[side])
            elif card := self._card_of(side, picking):
                self._panels.draw_card(screen, card[0], position.gift(self._book, card[1], side))
        panel(screen, _TOP)
        if self.verdict:
            self._draw_verdict(screen, self.verdict)
            return
        self._draw_top(screen)
        if picking:
            draw_cursor(screen, box_of(picking.cursor), age)
            if (percent := self._odds(picking)) is not None:
                self._draw_odds(screen, picking.cursor, percent)
        if banner:
            self._draw_banner(screen, banner)

    def draw_messages(self, screen: Surface, picking: Picking | None, thinking: bool) -> None:
        stage, position = self._stage, self._table.position
        say, pen, side = stage.say, stage.pen, side_name(stage, position.to_move)
        for box in (HELP_BUTTON, PAUSE_BUTTON):
            panel(screen, box)
        pen.write(screen, "?", (HELP_BUTTON.centerx, HELP_BUTTON.y + 7), colours.GOLD, "centre")
        screen.blit(stage.art.icon("door" if self._sitting.friend else "pause"), PAUSE_BUTTON.move(5, 5))
        text, colour = say("board.thinking", side=side) if thinking else "", colours.CREAM
        if picking and picking.refused:
            text, colour = say(f"board_refusal.{picking.refused}"), colours.SALMON
        elif picking and (percent := self._odds(picking)) is not None:
            text = say("board.odds", percent=percent)
        elif picking:
            text = say(f"board_ask.{picking.begun.spell or 'move'}_{len(picking.begun.squares) + 1}", side=side)
        pen.write(screen, text, (WIDTH // 2, _BOTTOM.y + 3), colour, "centre", most_px=_MESSAGE_PX)
        pen.write(
            screen, self._hint(picking), (WIDTH // 2, _BOTTOM.y + 18), colours.SILVER, "centre", most_px=_MESSAGE_PX
        )

    def _player(self, side: Side) -> str:
        say, profile, people = self._stage.say, self._sitting.profile, self._sitting.here
        if skill := self._sitting.players.on_board[side - 1]:
            return say(f"skill.{skill}")
        if side not in people:
            return say("net.friend")
        return (
            say("arena.player", player=people.index(side) + 1) if len(people) > 1 else profile.name or say("arena.you")
        )

    def _hint(self, picking: Picking | None) -> str:
        say, friend = self._stage.say, self._sitting.friend
        if picking is None:
            return say("net.hint_leave" if friend else "battle.watching", **self._stage.labels.for_menus())
        keys = self._sitting.keys(self._table.position.to_move)
        if picking.begun != Action():
            return say("board.hint_begun", **keys)
        return say("board.hint_afar" if friend else "board.hint", **keys)

    def _marks(self, picking: Picking) -> list[Blit]:
        """Until something is begun, where the creature under the cursor could go, be it friend or foe."""
        position, begun = self._table.position, picking.begun
        if begun == Action() and (creature := position.creatures.get(picking.cursor)):
            faint = mark(colours.MINT if creature.side == position.to_move else colours.SALMON, faint=True)
            reach = each(position.reach(self._book, picking.cursor))
            return [(mark(colours.SALMON) if it in position.creatures else faint, box_of(it).topleft) for it in reach]
        plain = colours.LILAC if begun.spell else colours.MINT
        return [
            (mark(colours.RED if self._is_duel(begun, it) else plain), box_of(it).topleft) for it in picking.targets
        ]

    def _is_duel(self, begun: Action, target: Square) -> bool:
        lands = begun.spell in (None, Spell.TELEPORT) and bool(begun.squares)
        return target in self._table.position.creatures and (lands or begun.spell is Spell.SUMMON)

    def _odds(self, picking: Picking) -> int | None:
        """Of the duel that a press would start. Measured odds are rough, so they go in steps, and are never sure."""
        position, begun, square = self._table.position, picking.begun, picking.cursor
        if square not in picking.targets or not begun.squares or not self._is_duel(begun, square):
            return None
        own, foe = position.creatures[begun.squares[0]], position.creatures[square]
        own_health, foe_health = (it.health + position.gift(self._book, square, it.side) for it in (own, foe))
        percent = self._sitting.kit.odds.prospect(own.kind, own_health, foe.kind, foe_health).percent
        return min(max((percent + 2) // 5 * 5, 5), 95)

    def _card_of(self, side: Side, picking: Picking | None) -> tuple[Creature, Square] | None:
        """With the square whose gift it shows. It is the one in hand, under the cursor or moving; or else the mage."""
        table, position = self._table, self._table.position
        for actor in table.actors:
            if actor.creature.side == side and table.trail:
                return actor.creature, table.trail[-1]
        wanted = [*picking.begun.squares, picking.cursor] if picking else []
        for square in (*wanted, *reversed(table.trail), position.mage(self._book, side), *table.creatures):
            if square is not None and (creature := table.creatures.get(square)) and creature.side == side:
                going = picking is not None and square in picking.begun.squares and picking.cursor in picking.targets
                return creature, picking.cursor if picking and going else square
        return None

    def _draw_top(self, screen: Surface) -> None:
        stage, position = self._stage, self._table.position
        cycle, y = position.cycle, _TOP.y + 10
        draw_cycle(screen, stage, self._sitting.look, cycle, _TOP.center)
        favours = stage.say(f"board.favours_{EMBLEMS[cycle.favours]}")
        stage.pen.write(screen, favours, (_TOP.x + 60, y), SHADES[cycle.favours][1], "centre", most_px=_CORNER_PX)
        left = self._book.board.quiet_turns - position.quiet_turns
        text, colour = stage.say("board.round", number=position.turns // 2 + 1), colours.SILVER
        if left <= _DRAW_WARNING_TURNS:
            text, colour = stage.say("board.draw_in", turns=left), colours.SALMON
        stage.pen.write(screen, text, (_TOP.right - 60, y), colour, "centre", most_px=_CORNER_PX)

    def _draw_odds(self, screen: Surface, square: Square, percent: int) -> None:
        tag = Rect(0, 0, 38, 14).move_to(center=box_of(square).midtop)
        screen.fill(colours.INK, tag)
        colour = colours.LIME if percent > 55 else colours.GOLD if percent >= 45 else colours.SALMON
        self._stage.pen.write(
            screen, self._stage.say("value.percent", percent=percent), (tag.centerx, tag.y + 1), colour, "centre"
        )

    def _draw_banner(self, screen: Surface, banner: Banner) -> None:
        stage, box = self._stage, _TOP.move_to(top=_BOTTOM.y)
        panel(screen, box, colours.ARCANE)
        shades = SHADES[banner.side] if banner.side else colours.SILVERY
        words = stage.pen.headline(screen, banner.text, (box.centerx, box.y + 3), shades, most_px=360)
        for x in (words.left - 20, words.right + 4):
            screen.blit(stage.art.icon(banner.icon), (x, box.y + 8))

    def _draw_verdict(self, screen: Surface, verdict: Verdict) -> None:
        stage, (winner, ending) = self._stage, verdict
        text, shades = (f"duel.winner_{winner}", SHADES[winner]) if winner else ("result.draw", colours.SILVERY)
        stage.pen.headline(screen, stage.say(text), (_TOP.centerx, _TOP.y + 3), shades)
        if self.proclaiming:
            dim(screen.subsurface(Rect(0, BOARD.centery - 56, WIDTH, 112)), 0.7)
            stage.pen.headline(screen, stage.say(text), (BOARD.centerx, BOARD.centery - 52), shades, zoom=8)
        why = stage.say(f"board_ending.{ending}", turns=self._book.board.quiet_turns)
        stage.pen.write(screen, why, (WIDTH // 2, _BOTTOM.y + 3), colours.GOLD, "centre", most_px=_MESSAGE_PX)
        position = self._table.position
        summary = stage.say("board.summary", rounds=(position.turns + 1) // 2, duels=position.duels)
        stage.pen.write(screen, summary, (WIDTH // 2, _BOTTOM.y + 18), colours.SILVER, "centre", most_px=_MESSAGE_PX)
