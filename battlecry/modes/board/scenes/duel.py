"""A duel in the window: the zoom into its square, the fight, and the way back."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from battlecry.battle.engine import Battle
from battlecry.battle.events import Event
from battlecry.bots.duelist import Duelist
from battlecry.content.bindings import Control
from battlecry.content.terrain import WIDTH
from battlecry.core.command import Command
from battlecry.modes.board.rules.duels import duel_setup, outcome_of
from battlecry.modes.board.rules.squares import SIDES
from battlecry.modes.board.rules.turns import Clash
from battlecry.modes.board.scenes.acting import Banner, Ticks
from battlecry.modes.board.scenes.billing import Billing
from battlecry.modes.board.scenes.pause import is_interrupted
from battlecry.modes.board.scenes.pieces import EMBLEMS, SHADES, box_of
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.replay.recorder import Recorder
from battlecry.ui import colours
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.prompts import PROMPT_BOX
from battlecry.ui.battle.view import BattleView
from battlecry.ui.company.places import BESIDE_THE_CLOCK
from battlecry.ui.company.shared import SharedBattle
from battlecry.ui.debug.overlay import Overlay
from battlecry.ui.stage import new_screen
from battlecry.ui.widgets.menu import goes_on

ZOOM_TICKS = 32
READY_TICKS = 84
_SHOUT_TICKS = 30
_JOY_TICKS = 60
_HURRIED_TICKS = 20
"""Of a duel that is skipped, in each of the window's."""
_SERIES = "duel"


class Duel:
    """The battle, its players and its recording, whether or not it is watched."""

    def __init__(self, sitting: Sitting, clash: Clash) -> None:
        self._sitting, self._clash = sitting, clash
        (catalogue, book, _), position, skills = sitting.kit, sitting.game.position, sitting.players.in_duels
        seats = tuple(sorted(SIDES, key=lambda side: skills[side - 1] is not None))  # people first, as on the couch
        self.battle = Battle(replace(duel_setup(catalogue, book, position, clash, sitting.look.name), seats=seats))
        seated = [skills[side - 1] for side in seats]
        self._duelists = [Duelist(self.battle, player, skill) for player, skill in enumerate(seated, 1) if skill]
        self.scenery = sitting.look.close_up(position.cycle.tone(clash.square), self.battle.setup.level.terrain)
        self.recorder = Recorder(self.battle, seated, self.scenery, _SERIES)
        self._shared = SharedBattle(sitting.friend.company, self.recorder, Duelist) if sitting.friend else None

    def agreed(self) -> bool:
        """Any friend across the network has come as far."""
        return self._shared is None or self._shared.agreed()

    def commands(self) -> list[Command] | None:
        """For the next step, or None while it has to wait."""
        if self._shared:
            return self._shared.commands()
        people = self._sitting.stage.couch.commands()[: len(SIDES) - len(self._duelists)]
        return people + [duelist.command() for duelist in self._duelists]

    def step(self, commands: list[Command]) -> list[Event]:
        """Its outcome is saved in the very tick in which it ends."""
        stage = self._sitting.stage
        stage.recorder = self.recorder
        happened = self.recorder.step(commands)
        if self.battle.result:
            self._sitting.game.settle(outcome_of(self._clash, self.battle.result))
            stage.shelve()
        return happened

    def hurry(self, watch: Callable[[list[Event]], object] = lambda _: None) -> None:
        for _ in range(_HURRIED_TICKS):
            if not self.battle.result and (commands := self.commands()):
                watch(self.step(commands))

    def news(self) -> Banner:
        """Once it has ended."""
        say, result = self._sitting.stage.say, self.battle.result
        for side in SIDES:
            if result and result.winner == side:
                return Banner(say("duel.won", name=self._sitting.troop.name(self._clash.of(side))), EMBLEMS[side], side)
        return Banner(say("duel.both_fell"), "arms_close", None)


class DuelScene:
    ping_corner = BESIDE_THE_CLOCK

    def __init__(self, sitting: Sitting, clash: Clash) -> None:
        self._sitting, self._stage, self._clash = sitting, sitting.stage, clash
        position, self._billing = sitting.game.position, Billing(sitting, clash)
        self._duel = Duel(sitting, clash)
        self.battle, self._sight = self._duel.battle, self._duel.recorder.sight
        self._view = BattleView(self._stage, self._sight, Landscape(self._duel.scenery))
        self._overlay = Overlay(self._stage, self.battle, self._view)
        self.nearness = 0.0
        """From 0, the board, to 1, the field."""
        self._field = new_screen()
        unprepared = not position.duels or self._stage.devices.mouse.in_use
        self._unready = [seat.party for seat in self._sight.seats if unprepared and not sitting.friend]
        """At the first duel there is something to read, and a hand on the mouse is not on the keys."""
        # Over the network nobody can hold the other up, so there is more time instead.
        self._ready_ticks = READY_TICKS * (1 if not sitting.friend else 2 if position.duels else 4)
        self._hurried = False
        self._script = self._run()

    def tick(self) -> None:
        if not is_interrupted(self._sitting, stoppable=not self._overlay.shown):  # which uses the same key
            self._hurried |= not self._sight.seats and goes_on(self._stage)
            next(self._script, None)

    def draw(self, screen: Surface) -> None:
        if self.nearness < 1:
            self._draw_zoom(screen)
        elif self._stage.scenes[-1] is not self:
            self._view.draw(screen)
        else:
            self._overlay.draw(screen)
            self._draw_words(screen)

    def _run(self) -> Ticks:
        stage, audio = self._stage, self._stage.audio
        audio.hush(True)
        audio.play("duel_zoom")
        for tick in range(1, ZOOM_TICKS + 1):
            self.nearness = tick / ZOOM_TICKS
            yield
        audio.music("duel")
        while self._unready:
            self._unready = [it for it in self._unready if Control.ATTACK not in self._sitting.controls(it).pressed]
            yield from self._idle(1)
        while not self._duel.agreed():
            yield from self._idle(1)
        stage.couch.mute_held()
        yield from self._idle(self._ready_ticks)
        audio.play("fight")
        while not self.battle.result:
            stage.pace_percent = stage.settings.speed
            if self._hurried:
                self._duel.hurry(lambda happened: self._view.tick(happened, heard=False))
            else:
                self._overlay.tick(self._fight)
            yield
        audio.music("")
        while not (self._duel.agreed() and self._view.celebrating):
            yield from self._idle(1)
        self._hurried = False
        yield from self._idle(_JOY_TICKS)
        for tick in range(ZOOM_TICKS - 2, -1, -2):
            self.nearness = tick / ZOOM_TICKS
            yield
        stage.close(self)

    def _fight(self) -> None:
        if commands := self._duel.commands():
            self._view.tick(self._duel.step(commands))

    def _idle(self, ticks: int) -> Ticks:
        for _ in range(ticks):
            self._view.tick([])
            if not self._hurried:
                yield

    def _draw_words(self, screen: Surface) -> None:
        stage, tick = self._stage, self.battle.tick
        if self._view.celebrating:
            text, _, side = self._duel.news()
            stage.pen.headline(screen, text, (WIDTH // 2, 84), SHADES[side] if side else colours.SILVERY, zoom=4)
        elif not tick:
            self._billing.draw(screen, self._sight, self._sitting.keys(self._unready[0]) if self._unready else None)
        elif tick < _SHOUT_TICKS and not self._overlay.shown:
            stage.pen.headline(screen, stage.say("arena.fight"), (WIDTH // 2, 24), colours.FIERY, zoom=4)
        if not (self._sight.seats or self.battle.result or self._overlay.shown):
            hint = stage.say("duel.skip", **stage.labels.for_menus())
            stage.pen.write(screen, hint, (PROMPT_BOX.centerx, PROMPT_BOX.y + 26), colours.GOLD, "centre", most_px=128)

    def _draw_zoom(self, screen: Surface) -> None:
        """The board is on the screen. Its square grows until it fills it, and the field fades in."""
        whole, square = screen.get_rect(), box_of(self._clash.square)
        scale = (square.width / whole.width) ** (self.nearness**2)
        way = (1 - scale) / (1 - square.width / whole.width)
        centre = [far + (near - far) * way for far, near in zip(whole.center, square.center, strict=True)]
        view = Rect(0, 0, round(whole.width * scale), round(whole.height * scale)).move_to(center=centre).clamp(whole)
        pygame.transform.scale(screen.subsurface(view).copy(), whole.size, screen)
        if (shown := 3 * self.nearness - 2) > 0:
            self._view.draw(self._field)
            self._field.set_alpha(round(255 * shown))
            screen.blit(self._field)
