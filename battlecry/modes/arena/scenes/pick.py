"""Both sides pick their parties at once."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.bindings import Control
from battlecry.content.races import Race
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.geometry import Point
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.scenes.pick_panel import PANELS, Chip, chip_box, draw_chip, draw_draft
from battlecry.modes.arena.scenes.pick_roster import Roster
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.devices.controls import DIRECTIONS, Controls
from battlecry.ui.devices.couch import Player
from battlecry.ui.seating.vacancy import VacancyScene
from battlecry.ui.widgets.boxes import wallpaper

_SETTLING_TICKS = 24
"""Between the last side's ready and the next screen."""
_SHOW_TICKS = 120
"""How long the card of a side without a cursor shows each member."""
_SHORTCUTS = {
    Control.MAGIC: Chip.RANDOM,
    Control.CHARACTER: Chip.UNDO,
    Control.CRY: Chip.READY,
    Control.PAUSE: Chip.READY,
}


@dataclass(eq=False)
class Cursor:
    number: int
    player: Player | None
    """None for whoever picks for two computers: first one side, and then the other."""
    party: int
    at: int | tuple[int, Chip]
    """A race's number in the roster, or a party's chip."""


class PickScene:
    def __init__(
        self,
        venue: Venue,
        drafts: tuple[Draft, Draft],
        go_on: Callable[[tuple[Race, ...], tuple[Race, ...]], object],
        back: Callable[[], object],
    ) -> None:
        self._venue, self._stage, self._go_on, self._back = venue, venue.stage, go_on, back
        self.drafts = dict(zip(PARTIES, drafts, strict=True))
        seated: list[tuple[Player | None, int]] = [(player, player.party) for player in venue.stage.couch.fighting]
        seated = seated or [(None, 1)]
        self._roster = Roster(self.drafts[seated[0][1]].among)
        self.cursors = [
            Cursor(
                number,
                player,
                party,
                (party, Chip.READY) if self.drafts[party].picks else self._roster.start(number, party),
            )
            for number, (player, party) in enumerate(seated, 1)
        ]
        self._steered = {party for _, party in seated} if seated[0][0] else set(PARTIES)
        self._moved_last = list(self.cursors)
        self._moved_at = dict.fromkeys(PARTIES, 0)
        self._age = self._settled_ticks = 0

    def tick(self) -> None:
        stage, devices = self._stage, self._stage.devices
        self._age += 1
        if stage.couch.vacant:
            stage.open(VacancyScene(stage, self._back))
            return
        if "escape" in devices.keys.pressed or pygame.BUTTON_RIGHT in devices.mouse.buttons.pressed:
            self._leave()
            return
        for cursor in self.cursors:
            self._obey(cursor, stage.couch.controls(cursor.player) if cursor.player else devices.anyone)
        self._obey_mouse()
        settled = all(draft.ready for party, draft in self.drafts.items() if party in self._steered or draft.afar)
        self._settled_ticks = self._settled_ticks + 1 if settled else 0
        if self._settled_ticks > _SETTLING_TICKS:
            self._go_on(tuple(self.drafts[1].picks), tuple(self.drafts[2].picks))

    def draw(self, screen: Surface) -> None:
        stage = self._stage
        wallpaper(screen)
        stage.pen.headline(screen, stage.say("pick.title"), (8, 0), colours.GOLDEN, "left", most_px=200)
        stage.pen.paragraph(screen, stage.say("pick.how"), Rect(212, 1, WIDTH - 218, 24), colours.SAND, "right")
        marks = [(cursor.number, cursor.at) for cursor in self._moved_last if isinstance(cursor.at, int)]
        self._roster.draw(screen, stage, self.drafts, marks, self._age)
        for party, draft in self.drafts.items():
            draw_draft(
                screen,
                stage,
                self._venue.catalogue,
                party,
                draft,
                self._shown(party),
                self._age - self._moved_at[party],
            )
            for chip in self._chips_of(party):
                on_it = [cursor.number for cursor in self._moved_last if cursor.at == (party, chip)]
                draw_chip(screen, stage, party, chip, draft, on_it[-1] if on_it else 0)
        for cursor in {cursor.party: cursor for cursor in self._moved_last}.values():
            device = stage.couch.in_hand(cursor.player) if cursor.player else stage.devices.latest
            hint = stage.say("pick.hint", **{control.value: stage.labels.of(device, control) for control in Control})
            at, colour = (PANELS[cursor.party].centerx, HEIGHT - 15), colours.PLAYER_COLOURS[cursor.number]
            stage.pen.write(screen, hint, at, colour, "centre", outline=True, most_px=PANELS[1].width)

    def _shown(self, party: int) -> Race | None:
        """The race under the party's cursor, or else each of its members in turn."""
        for cursor in reversed(self._moved_last):
            if cursor.party == party and isinstance(cursor.at, int):
                return self._roster.races[cursor.at]
        picks = self.drafts[party].picks
        return picks[self._age // _SHOW_TICKS % len(picks)] if picks else None

    def _chips_of(self, party: int) -> list[Chip]:
        """The computer's party can only be drawn anew, and a rival's not even that."""
        return list(Chip) if party in self._steered else [Chip.RANDOM] * bool(self.drafts[party].among)

    def _chips_for(self, cursor: Cursor) -> list[tuple[int, Chip]]:
        parties = [party for party in PARTIES if party == cursor.party or party not in self._steered]
        return [(party, chip) for party in parties for chip in self._chips_of(party)]

    def _obey(self, cursor: Cursor, controls: Controls) -> None:
        if controls.pressed:
            self._heed(cursor)
        for control, direction in DIRECTIONS.items():
            if control in controls.stepped:
                self._move(cursor, self._neighbour(cursor, direction))
        if Control.ATTACK in controls.pressed:
            self._choose(cursor)
        for control, chip in _SHORTCUTS.items():
            if control in controls.pressed:
                self._use(cursor, cursor.party, chip)

    def _obey_mouse(self) -> None:
        """It works for the first side that is not ready, or for the side whose chip it is on."""
        mouse = self._stage.devices.mouse
        clicked = pygame.BUTTON_LEFT in mouse.buttons.pressed
        if not (clicked or mouse.moved or mouse.wheel):
            return
        self._roster.scroll(mouse.wheel)
        for cursor in sorted(self.cursors, key=lambda cursor: self.drafts[cursor.party].ready):
            chip = next((chip for chip in self._chips_for(cursor) if chip_box(*chip).collidepoint(mouse.at)), None)
            if (at := chip or self._roster.number_at(mouse.at)) is not None:
                self._move(cursor, at)
                if clicked:
                    self._choose(cursor)
                return

    def _neighbour(self, cursor: Cursor, direction: Point) -> int | tuple[int, Chip]:
        """The chips are one more row under the roster."""
        chips = self._chips_for(cursor)
        if isinstance(cursor.at, int):
            number = self._roster.neighbour(cursor.at, direction)
            likeliest = Chip.READY if self.drafts[cursor.party].picks else Chip.RANDOM
            return (cursor.party, likeliest) if number is None else number
        if direction[0]:
            return chips[(chips.index(cursor.at) + direction[0]) % len(chips)]
        return self._roster.at_edge(chip_box(*cursor.at).centerx, top=direction[1] > 0)

    def _move(self, cursor: Cursor, at: int | tuple[int, Chip]) -> None:
        if at != cursor.at:
            cursor.at = at
            self._stage.audio.play("menu_move", PANELS[cursor.party].centerx)
            self._moved_at[cursor.party] = self._age
            self._heed(cursor)
            if isinstance(at, int):
                self._roster.show(at)

    def _heed(self, cursor: Cursor) -> None:
        """Of two on one side, the card and the hint are for whoever acted last."""
        self._moved_last = [other for other in self._moved_last if other is not cursor] + [cursor]

    def _choose(self, cursor: Cursor) -> None:
        draft = self.drafts[cursor.party]
        if not isinstance(cursor.at, int):
            self._use(cursor, *cursor.at)
        elif self._heard(cursor, draft.toggle(self._roster.races[cursor.at]), "item_taken") and draft.full:
            cursor.at = cursor.party, Chip.READY

    def _use(self, cursor: Cursor, party: int, chip: Chip) -> None:
        draft = self.drafts[party]
        match chip:
            case Chip.UNDO:
                if not draft.undo():
                    self._step_back(cursor)
                    return
                self._stage.audio.play("menu_back")
            case Chip.READY:
                if self._heard(cursor, draft.confirm(), "cry"):
                    cursor.party = party if cursor.player else 2
                    cursor.at = cursor.party, Chip.READY
            case Chip.RANDOM | Chip.LAST:
                done = draft.shuffle(self._venue.chance) if chip is Chip.RANDOM else draft.recall()
                if self._heard(cursor, done, "weapon_taken") and party == cursor.party:
                    cursor.at = party, Chip.READY

    def _step_back(self, cursor: Cursor) -> None:
        """Undo with nothing to undo leaves the screen, unless that would throw away a friend's picks."""
        if cursor.player is None and cursor.party == 2:
            self.drafts[1].ready, cursor.party, cursor.at = False, 1, (1, Chip.READY)
        elif not any(self.drafts[other.party].picks for other in self.cursors):
            self._leave()

    def _heard(self, cursor: Cursor, allowed: bool, sound: str) -> bool:
        self._stage.audio.play(sound if allowed else "refused", PANELS[cursor.party].centerx)
        return allowed

    def _leave(self) -> None:
        self._stage.audio.play("menu_back")
        self._back()
