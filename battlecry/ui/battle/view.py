"""The whole picture, layer by layer."""

from operator import itemgetter

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.components import Fighter
from battlecry.battle.setup import PARTIES
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.ui import colours
from battlecry.ui.battle import marks, pointers, things
from battlecry.ui.battle.aiming import draw_aiming_lines
from battlecry.ui.battle.character_panel import draw_character_panel
from battlecry.ui.battle.figures import Figures
from battlecry.ui.battle.flourishes import Flourishes
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.party_strip import draw_party_strip
from battlecry.ui.battle.prompts import draw_prompts
from battlecry.ui.battle.spell_menu import draw_spell_menus
from battlecry.ui.stage import Stage

_NOTICE_TICKS = 3 * TICKS_PER_SECOND


class BattleView:
    def __init__(self, stage: Stage, battle: State) -> None:
        self._stage, self._battle = stage, battle
        self._landscape = Landscape(battle.setup.level)
        self.figures = Figures(stage.art, battle)
        self._flourishes = Flourishes(stage, battle)
        self._tick = 0
        self._notice, self._notice_colour, self._notice_until = "", colours.WHITE, 0
        self._in_panel = {party: battle.side(party)[0] for party in PARTIES}

    def tick(self, happened: list[events.Event]) -> None:
        """The picture has a clock of its own, so that it lives on before and after the battle."""
        self._tick += 1
        self.figures.tick(happened)
        self._flourishes.tick(happened)
        self._in_panel = {party: self._of_interest(party) or self._in_panel[party] for party in PARTIES}
        for event in happened:
            if isinstance(event, events.Booed):
                self._announce(f"battle.booed_{event.party}", colours.LIVERIES[event.party].light)
        if self._battle.tick == self._battle.tuning.blow.fury_after_ticks > 0:
            self._announce("battle.fury", colours.GOLD)

    def draw(self, screen: Surface) -> None:
        self._draw_field(screen)
        if not self._battle.result:
            self._draw_overlays(screen)
        self._flourishes.draw_floats(screen)
        self._draw_status(screen)

    def _draw_field(self, screen: Surface) -> None:
        art, battle, milliseconds = self._stage.art, self._battle, self._tick * 1000 // TICKS_PER_SECOND
        screen.blit(self._landscape.floor(milliseconds))
        screen.fblits(self.figures.shadows())
        if not battle.result:
            pointers.draw_rings(screen, battle)
            things.draw_on_ground(screen, art, battle)
        upright = sorted(self._landscape.scenery(milliseconds) + self.figures.bodies(), key=itemgetter(0))
        screen.fblits([blit for _, blit in upright])
        if not battle.result:
            pointers.draw_held(screen, battle, self.figures)
            marks.draw_statuses(screen, art, battle)
            things.draw_in_flight(screen, art, battle)
        self._flourishes.draw_effects(screen)
        screen.fblits(self._landscape.air(milliseconds))

    def _draw_overlays(self, screen: Surface) -> None:
        stage, battle = self._stage, self._battle
        marks.draw_vitals(screen, stage.art, battle, self.figures)
        draw_aiming_lines(screen, battle)
        pointers.draw_pointers(screen, stage, battle, self.figures, self._tick)
        if self._tick < self._notice_until:
            at = WIDTH // 2, 40
            stage.pen.write(
                screen, self._notice, at, self._notice_colour, "centre", zoom=2, outline=True, most_px=WIDTH
            )

    def _announce(self, key: str, colour: colours.Colour) -> None:
        self._notice, self._notice_colour, self._notice_until = self._stage.say(key), colour, self._tick + _NOTICE_TICKS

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
