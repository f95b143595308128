"""A battle as its players see, hear and feel it."""

from pygame import Surface

from battlecry.battle import events
from battlecry.battle.setup import PARTIES
from battlecry.content.terrain import WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle import marks, pointers
from battlecry.ui.battle.aiming import draw_aiming_lines
from battlecry.ui.battle.character_panel import Panels
from battlecry.ui.battle.duel_status import draw_duel_status
from battlecry.ui.battle.field import Field
from battlecry.ui.battle.finale import Finale
from battlecry.ui.battle.floats import Floats, Kind
from battlecry.ui.battle.jolts import Jolts
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.noises import Noises
from battlecry.ui.battle.party_strip import draw_party_strip
from battlecry.ui.battle.plates import draw_plated
from battlecry.ui.battle.preloading import preload
from battlecry.ui.battle.prompts import draw_prompts
from battlecry.ui.battle.spell_menu import draw_spell_menus
from battlecry.ui.stage import Stage

_BATTLE_TUNES = "battle1", "battle2"
_NOTICE_TICKS = 3 * TICKS_PER_SECOND


def tune_of(own: str, seed: int) -> str:
    """The level's own, or else the battle tunes in turn."""
    return own or _BATTLE_TUNES[seed % len(_BATTLE_TUNES)]


def verdict(sight: Sight, winner: int) -> tuple[str, colours.Shades]:
    """A text's name, and its colours."""
    parties = {seat.party for seat in sight.here}
    if not winner:
        return "result.draw", colours.SILVERY
    if len(parties) != 1:
        return f"{'duel' if sight.is_duel else 'result'}.winner_{winner}", colours.LIVERIES[winner].shades
    return ("result.victory", colours.GOLDEN) if winner in parties else ("result.defeat", colours.FIERY)


class BattleView:
    def __init__(self, stage: Stage, sight: Sight, landscape: Landscape, live: bool = True) -> None:
        """What is not `live` is a replay: nobody is at the controls."""
        self._stage, self._sight, self._live = stage, sight, live
        self.field = Field(stage, sight, landscape)
        self.jolts = Jolts(stage, sight, live)
        self._floats = Floats(stage, sight, self.field.clock)
        self._noises = Noises(stage.audio, sight)
        self._panels = Panels(stage, sight)
        self._finale: Finale | None = None
        self._notice, self._notice_shades, self._notice_until = "", colours.GOLDEN, 0
        preload(stage, sight, landscape, live)
        for text, shades in (verdict(sight, winner) for winner in PARTIES):
            stage.pen.prepare_headline(stage.say(text), shades, zoom=8)

    @property
    def celebrating(self) -> bool:
        """The battle and its last blow are over."""
        return self.field.figures.winner is not None

    def tick(self, happened: list[events.Event], heard: bool = True) -> None:
        sight, say = self._sight, self._stage.say
        self.field.tick(happened, self._finale.pace if self._finale else 1)
        self._floats.tick(happened)
        self.jolts.tick(happened)
        if heard:
            self._noises.tick(happened)
        for event in happened:
            if isinstance(event, events.Booed):
                self._announce(say(f"battle.booed_{event.party}"), colours.LIVERIES[event.party].shades)
            elif isinstance(event, events.Called) and {event.speaker, event.words} <= say.texts.keys():
                self._announce(say("battle.call", speaker=say(event.speaker), words=say(event.words)), colours.GOLDEN)
        for begins_at, warning in ((sight.billing.fury_at, "battle.fury"), (sight.billing.drain_at, "duel.drain")):
            if begins_at and sight.tick == begins_at and not sight.ended:
                self._announce(say(warning), colours.GOLDEN)
                if heard:
                    self._stage.audio.play("fury")
        if sight.ended and not self.celebrating:
            self._end(happened, sight.ended.winner)

    def draw(self, screen: Surface) -> None:
        self.field.draw(screen)
        if self._finale:
            self.field.draw_spotlight(screen, self._finale.leads, self._finale.nearness)
        if self._sight.ended:
            self._floats.draw(screen, Kind.NUMBER)
        else:
            self._draw_overlays(screen)
        screen.scroll(*self.jolts.offset)
        if self._finale:
            self._finale.draw(screen, self.field.clock.flashes)
        else:
            self._draw_status(screen)

    def draw_calm(self, screen: Surface) -> None:
        """While nobody fights: without the strip and the status bar."""
        self.field.draw(screen)
        self._draw_overlays(screen, calm=True)

    def draw_verdict(self, screen: Surface) -> None:
        if self._sight.ended and self.celebrating:
            text, shades = verdict(self._sight, self._sight.ended.winner)
            self._stage.pen.headline(screen, self._stage.say(text), (WIDTH // 2, 44), shades, zoom=8)

    def _end(self, happened: list[events.Event], winner: int) -> None:
        if self._finale:
            self._finale.tick()
        else:
            self._finale = Finale.of(self._sight, happened)
        if self._finale is None or self._finale.over:
            self._finale = None
            self.field.celebrate(winner)

    def _draw_overlays(self, screen: Surface, calm: bool = False) -> None:
        stage, sight, figures, clock = self._stage, self._sight, self.field.figures, self.field.clock
        marks.draw_vitals(screen, stage.art, sight, figures, clock, calm)
        draw_aiming_lines(screen, sight)
        self._floats.draw(screen, Kind.NUMBER)
        self.field.draw_held(screen)
        self._floats.draw(screen, Kind.ICON)
        pointers.draw_pointers(screen, stage, sight, figures, clock)
        self._floats.draw(screen, Kind.WORDS)
        if clock.tick < self._notice_until and not calm:
            self._draw_notice(screen)

    def _draw_notice(self, screen: Surface) -> None:
        top = 40 + 20 * any(look.who.boss for look in self._sight.fighters.values())
        draw_plated(screen, self._stage.pen, self._notice, top, self._notice_shades, 0.65)

    def _announce(self, text: str, shades: colours.Shades) -> None:
        self._notice, self._notice_shades = text, shades
        self._notice_until = self.field.clock.tick + _NOTICE_TICKS

    def _draw_status(self, screen: Surface) -> None:
        stage, sight = self._stage, self._sight
        if sight.is_duel:
            draw_duel_status(screen, stage, sight, self._live)
            return
        draw_party_strip(screen, stage, sight, self.field.clock)
        self._panels.draw(screen)
        if self._live:
            draw_prompts(screen, stage, sight)
        if not sight.ended:
            draw_spell_menus(screen, stage, sight)
