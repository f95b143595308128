"""The cup's rounds: who is beaten, who is next, and who waits."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.modes.arena.rules.cup import PARDONS, Cup
from battlecry.modes.arena.rules.rivals import Rival
from battlecry.modes.arena.venue import Venue
from battlecry.ui import colours
from battlecry.ui.widgets.boxes import halo, panel
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.page import draw_page
from battlecry.ui.widgets.portraits import draw_portraits

_ROW = Rect(8, 56, WIDTH - 16, 62)
_ROW_STEP_PX = 65
_MENU_TOP_PX = 390


class LadderScene:
    def __init__(self, venue: Venue, cup: Callable[[], Cup], choices: Sequence[Choice]) -> None:
        self._venue, self._stage, self._cup = venue, venue.stage, cup
        self._rounds = [(rival, rival.party(venue.catalogue)) for rival in venue.rivals.rounds]
        self._menu = Menu(venue.stage, button_row(choices, (WIDTH // 2, _MENU_TOP_PX)), back=venue.leave)
        self._age = 0
        venue.stage.audio.music("plot")

    def tick(self) -> None:
        self._age += 1
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, say, cup = self._stage, self._stage.say, self._cup()
        draw_page(screen, stage, say("menu.cup"))
        for number, (rival, races) in enumerate(self._rounds):
            box = _ROW.move(0, (len(self._rounds) - 1 - number) * _ROW_STEP_PX)
            self._draw_round(screen, cup, number, rival, box)
            draw_portraits(
                screen, stage, races, 2, (box.right - 6 - 20 * len(races), box.y + 4), grey=number < cup.wins
            )
        stage.pen.write(screen, say("option.difficulty"), (90, _MENU_TOP_PX + 4), colours.SILVER, "centre", most_px=160)
        stage.pen.headline(
            screen, say(f"skill.{cup.difficulty}"), (90, _MENU_TOP_PX + 18), colours.SILVERY, most_px=160
        )
        stage.pen.write(
            screen, say("cup.pardons"), (WIDTH - 90, _MENU_TOP_PX + 4), colours.SILVER, "centre", most_px=160
        )
        for index in range(PARDONS):
            pardon = stage.art.doubled(stage.art.icon("pardon"))
            at = WIDTH - 90 - 17 * PARDONS + 34 * index, _MENU_TOP_PX + 18
            screen.blit(pardon if index < PARDONS - cup.defeats else stage.art.faded(pardon), at)
        self._menu.draw(screen)
        self._menu.draw_hint(screen)

    def _draw_round(self, screen: Surface, cup: Cup, number: int, rival: Rival, box: Rect) -> None:
        stage, pen, say = self._stage, self._stage.pen, self._stage.say
        final, beaten = number == len(self._rounds) - 1, number < cup.wins
        if number == cup.wins:
            halo(screen, box, self._age)
        panel(screen, box, colours.LIVERIES[2] if number == cup.wins else colours.ARCANE if final else colours.NEUTRAL)
        if beaten or final:
            picture = stage.art.doubled(stage.art.icon("ready")) if beaten else stage.art.picture("menu/cup")
            screen.blit(picture, (box.x + 10, box.y + 16))
        else:
            pen.headline(screen, str(number + 1), (box.x + 26, box.y + 6), colours.SILVERY, zoom=4)
        x, width = box.x + 52, box.width - 300
        title = say("cup.final") if final else say("cup.round", round=number + 1)
        about = say(
            "cup.about",
            round=title,
            arena=say.name("level", rival.arena),
            skill=say(f"skill.{rival.skill(cup.difficulty)}"),
        )
        pen.write(screen, about, (x, box.y + 3), colours.SILVER, most_px=width)
        shades = colours.SILVERY if beaten else colours.GOLDEN
        pen.headline(screen, say.name("rival", rival.key), (x, box.y + 17), shades, "left", most_px=width)
        boast = say.texts.get(f"rival_{'excuse' if beaten else 'boast'}.{rival.key}", "")
        pen.write(
            screen,
            boast,
            (x, box.y + 44),
            colours.STEEL if beaten else colours.SAND,
            most_px=box.width - 62 - 40 * min(len(rival.races), 6),
        )
