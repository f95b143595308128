"""Who enters a bracket."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.bracket import BANNERS, MOST_ENTRANTS, Entrant
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.buttons import back_button
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.rows import Row, next_of, row_boxes

_PERSON, _NOBODY = "person", "nobody"
_KINDS = (_PERSON, *Skill, _NOBODY)
_ROW_PX = 34
_BOX = Rect(90, 66, WIDTH - 180, (MOST_ENTRANTS + 1) * _ROW_PX + 20)
_HELP = Rect(40, _BOX.bottom + 10, WIDTH - 80, 50)


def entrant_name(venue: Venue, entrant: Entrant) -> str:
    return venue.stage.say.name("rival" if entrant.skill else "banner", entrant.name)


class EntrantsScene:
    def __init__(self, venue: Venue, go_on: Callable[[list[Entrant]], object]) -> None:
        self._venue, self._stage, self._go_on = venue, venue.stage, go_on
        stage, say = venue.stage, venue.stage.say
        self._kinds: list[str] = [_PERSON, _PERSON, *[stage.settings.difficulty] * 2, *[_NOBODY] * (MOST_ENTRANTS - 4)]
        self._rivals = venue.chance.sample(list(venue.rivals.rival), MOST_ENTRANTS)
        first, *boxes = row_boxes(_BOX.inflate(-20, -20), MOST_ENTRANTS + 1, _ROW_PX)
        start = Row(first, self._start, "play", partial(say, "bracket.start"), self._start_help)
        self._rows = [self._row(number, box) for number, box in enumerate(boxes)]
        self._menu = Menu(stage, [start, *self._rows, back_button(venue.leave)], back=venue.leave)
        stage.audio.music("plot")

    def tick(self) -> None:
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        draw_page(screen, self._stage, self._stage.say("menu.bracket"))
        panel(screen, _BOX)
        for row, kind in zip(self._rows, self._kinds, strict=True):
            row.icon = {_PERSON: "pad", _NOBODY: ""}.get(kind, "computer")
        self._menu.draw(screen)
        panel(screen, _HELP, colours.LIVERIES[1])
        if isinstance(focus := self._menu.focus, Row):
            self._stage.pen.paragraph(screen, focus.help(), _HELP.inflate(-24, -24).move(0, 4), align="centre")
        self._menu.draw_hint(screen, text="options.hint")

    def _row(self, number: int, box: Rect) -> Row:
        say = self._stage.say

        def turn(step: int) -> None:
            self._kinds[number] = next_of(_KINDS, self._kinds[number], step)
            self._stage.audio.play("menu_move")

        def name() -> str:
            return entrant_name(self._venue, entrant) if (entrant := self._entrant(number)) else ""

        def kind() -> str:
            chosen = self._kinds[number]
            return (
                say("bracket.computer", skill=say(f"skill.{chosen}"))
                if isinstance(chosen, Skill)
                else say(f"bracket.{chosen}")
            )

        return Row(box, partial(turn, 1), "", name, partial(say, "bracket.entrant_help"), kind, turn)

    def _entrant(self, number: int) -> Entrant | None:
        kind = self._kinds[number]
        if isinstance(kind, Skill):
            return Entrant(self._rivals[number], kind)
        return Entrant(BANNERS[number]) if kind == _PERSON else None

    def _entrants(self) -> list[Entrant]:
        return [entrant for number in range(MOST_ENTRANTS) if (entrant := self._entrant(number))]

    def _start_help(self) -> str:
        return self._stage.say("bracket.start_help" if len(self._entrants()) > 1 else "bracket.too_few")

    def _start(self) -> None:
        if len(self._entrants()) > 1:
            self._go_on(self._entrants())
        else:
            self._stage.audio.play("refused")
