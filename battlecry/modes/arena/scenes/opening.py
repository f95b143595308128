"""The king opens a battle."""

from collections.abc import Callable

from pygame import Rect, Surface

from battlecry.battle.setup import PARTIES
from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.scenes.court import draw_court
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.widgets.boxes import panel, vignette
from battlecry.ui.widgets.portraits import draw_portraits
from battlecry.ui.widgets.speech import Line, Speech

_BANNER = Rect(0, 196, 264, 100)
_ENTRY_TICKS = 16


class OpeningScene:
    def __init__(
        self, venue: Venue, match: Match, names: tuple[str, str], go_on: Callable[[], object], final: bool = False
    ) -> None:
        self._venue, self._stage, self._names, self._go_on = venue, venue.stage, names, go_on
        self._parties = [[member.race for member in party] for party in match.setup(0).parties]
        say = venue.stage.say
        asides = [text for key, text in say.texts.items() if key.startswith("aside.")]
        call = say("court.call", blue=names[0], red=names[1], arena=say.name("level", match.level.name))
        lines = [
            Line("herald", call),
            Line("princess", say("court.final_aside") if final else venue.chance.choice(asides)),
            Line("king", say("court.begin_final" if final else "court.begin")),
        ]
        self._speech = Speech(venue.stage, lines)
        self._age = 0
        venue.stage.audio.music("tournament")
        venue.stage.audio.play("cheer")

    def tick(self) -> None:
        self._age += 1
        self._speech.tick()
        if self._speech.over:
            self._go_on()

    def draw(self, screen: Surface) -> None:
        stage, outside = self._stage, max(1 - self._age / _ENTRY_TICKS, 0) ** 2
        draw_court(screen, self._venue, self._age)
        vignette(screen, top_px=0, bottom_px=70)
        for party, name, races in zip(PARTIES, self._names, self._parties, strict=True):
            x = round(12 - outside * 300)
            box, livery = (
                _BANNER.move_to(left=x) if party == 1 else _BANNER.move_to(right=WIDTH - x),
                colours.LIVERIES[party],
            )
            panel(screen, box, livery)
            stage.pen.headline(screen, name, (box.centerx, box.y + 7), livery.shades, most_px=box.width - 14)
            draw_portraits(screen, stage, races, party, (box.centerx, box.y + 37))
        if not outside:
            stage.pen.headline(screen, stage.say("arena.versus"), (WIDTH // 2, 220), colours.FIERY, zoom=4, most_px=84)
        self._speech.draw(screen)
