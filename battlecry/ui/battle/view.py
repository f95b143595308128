"""A battle as its players see, hear and feel it."""

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter
from battlecry.battle.setup import PARTIES
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.battle import marks, pointers
from battlecry.ui.battle.aiming import draw_aiming_lines
from battlecry.ui.battle.character_panel import draw_character_panel
from battlecry.ui.battle.field import Field
from battlecry.ui.battle.finale import Finale
from battlecry.ui.battle.floats import Floats, Kind
from battlecry.ui.battle.jolts import Jolts
from battlecry.ui.battle.noises import Noises
from battlecry.ui.battle.party_strip import draw_party_strip
from battlecry.ui.battle.prompts import draw_prompts
from battlecry.ui.battle.spell_menu import draw_spell_menus
from battlecry.ui.stage import Stage

_NOTICE_TICKS = 3 * TICKS_PER_SECOND


class BattleView:
    def __init__(self, stage: Stage, battle: State) -> None:
        self._stage, self._battle = stage, battle
        self.field = Field(stage.art, battle)
        self.jolts = Jolts(stage, battle)
        self._floats = Floats(stage, battle, self.field.clock)
        self._noises = Noises(stage.audio, battle)
        self._finale: Finale | None = None
        self._notice, self._notice_shades, self._notice_until = "", colours.GOLDEN, 0
        self._in_panel = {party: battle.side(party)[0] for party in PARTIES}

    @property
    def celebrating(self) -> bool:
        """The battle and its last blow are over."""
        return self.field.figures.winner is not None

    def tick(self, happened: list[events.Event]) -> None:
        battle = self._battle
        self.field.tick(happened, self._finale.pace if self._finale else 1)
        for part in (self._floats, self.jolts, self._noises):
            part.tick(happened)
        self._in_panel = {party: self._of_interest(party) or self._in_panel[party] for party in PARTIES}
        for event in happened:
            if isinstance(event, events.Booed):
                self._announce(f"battle.booed_{event.party}", colours.LIVERIES[event.party].shades)
        if battle.tick == battle.tuning.blow.fury_after_ticks > 0 and not battle.result:
            self._announce("battle.fury", colours.GOLDEN)
            self._stage.audio.play("fury")
        if battle.result and not self.celebrating:
            self._end(happened, battle.result.winner)

    def draw(self, screen: Surface) -> None:
        self.field.draw(screen)
        if self._finale:
            self.field.draw_spotlight(screen, self._finale.leads, self._finale.nearness)
        if self._battle.result:
            self._floats.draw(screen, Kind.NUMBER)
        else:
            self._draw_overlays(screen)
        screen.scroll(*self.jolts.offset)
        if self._finale:
            self._finale.draw(screen)
        else:
            self._draw_status(screen)

    def _end(self, happened: list[events.Event], winner: int) -> None:
        if self._finale:
            self._finale.tick()
        else:
            self._finale = Finale.of(self._battle, happened)
        if self._finale is None or self._finale.over:
            self._finale = None
            self.field.celebrate(winner)

    def _draw_overlays(self, screen: Surface) -> None:
        stage, battle, figures, tick = self._stage, self._battle, self.field.figures, self.field.clock.tick
        marks.draw_vitals(screen, stage.art, battle, figures)
        draw_aiming_lines(screen, battle)
        self._floats.draw(screen, Kind.NUMBER)
        self.field.draw_held(screen)
        self._floats.draw(screen, Kind.ICON)
        pointers.draw_pointers(screen, stage, battle, figures, tick)
        self._floats.draw(screen, Kind.WORDS)
        if tick < self._notice_until:
            stage.pen.headline(screen, self._notice, (WIDTH // 2, 40), self._notice_shades)

    def _announce(self, key: str, shades: colours.Shades) -> None:
        self._notice, self._notice_shades = self._stage.say(key), shades
        self._notice_until = self.field.clock.tick + _NOTICE_TICKS

    def _draw_status(self, screen: Surface) -> None:
        stage, battle = self._stage, self._battle
        draw_party_strip(screen, stage, battle)
        for fighter in self._in_panel.values():
            draw_character_panel(screen, stage, battle, fighter)
        draw_prompts(screen, stage, battle)
        if not battle.result:
            draw_spell_menus(screen, stage, battle)

    def _of_interest(self, party: int) -> Fighter | None:
        """The one that a player holds or marks; or else that player's target; or else the first pick left."""
        fighters, seats = self._battle.fighters, self._battle.seats
        own = [seat.marker or seat.held for seat in seats if seat.party == party]
        targets = [fighters[seat.held].instinct.enemy for seat in seats if seat.party != party and seat.held]
        wanted = own + targets + self._battle.parties[party].members
        return next((fighters[entity] for entity in wanted if entity in fighters), None)
