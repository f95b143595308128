"""The title screen."""

from collections.abc import Callable
from functools import cached_property
from threading import Thread
from typing import TYPE_CHECKING

from pygame import Surface

from battlecry.content.bindings import Control
from battlecry.content.catalogue import Catalogue
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.front.backdrop import Backdrop
from battlecry.front.bestiary import BestiaryScene
from battlecry.front.replays import ReplaysScene
from battlecry.modes.arena.arenas import survey_ahead
from battlecry.modes.arena.bracket_run import begin_bracket
from battlecry.modes.arena.cup_run import CupRun
from battlecry.modes.arena.rules.match import Match
from battlecry.modes.arena.rules.picks import TITLE_LEVEL, surprise_match
from battlecry.modes.arena.scenes.records import RecordsScene
from battlecry.modes.arena.single import SingleBattles
from battlecry.modes.arena.venue import Venue
from battlecry.modes.story.library import Library
from battlecry.modes.tutorial.scene import TutorialScene
from battlecry.ui import colours
from battlecry.ui.options.scene import OptionsScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import vignette
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.question import QuestionScene

if TYPE_CHECKING:
    from battlecry.front.network.visit import Visit

_LETTERED_TITLE = "Battle Cry"
"""What logo/lettering.png says. Any other title is written over the crest instead."""
_LOGO_CENTRE = WIDTH // 2, 96
_MENU_TOP_PX = HEIGHT - 92
_DROP_TICKS = 30


def show_title(stage: Stage, catalogue: Catalogue, seed: int) -> None:
    """The logo and the menu show at once. The battle behind them fades in when its arena is ready."""
    TitleScene(stage, catalogue, seed, hurried=True).show()


def show_battle(stage: Stage, match: Match, seed: int) -> None:
    """Straight into a battle, from which the title can be reached."""
    stage.couch.seat_as_usual(match.players)
    SingleBattles(TitleScene(stage, match.catalogue, seed).venue).fight(match, seed)


class TitleScene:
    def __init__(self, stage: Stage, catalogue: Catalogue, seed: int, hurried: bool = False) -> None:
        self._stage, self._seed = stage, seed
        self._waits_for_arena = hurried
        self._surveyor: Thread | None = None
        self.venue = venue = Venue(stage, catalogue, seed, leave=self.show)
        library = Library(stage, catalogue, seed, leave=self.show)
        choices = [
            Choice("battle", lambda: self._play(SingleBattles(venue).begin)),
            Choice("story", lambda: self._play(library.begin)),
            Choice("board", self._open_board),
            Choice("network", lambda: self.visit.show()),
            Choice("cup", lambda: self._play(lambda: CupRun(venue).begin())),
            Choice("bracket", lambda: self._play(lambda: begin_bracket(venue))),
            Choice("tutorial", lambda: self._learn(lambda: None)),
            Choice("replays", lambda: stage.show(ReplaysScene(stage, self.show))),
            Choice("records", lambda: stage.show(RecordsScene(venue))),
            Choice("bestiary", lambda: stage.show(BestiaryScene(stage, catalogue, self.show))),
            Choice("options", lambda: stage.open(OptionsScene(stage))),
            Choice("quit", stage.quit),
        ]
        self.buttons = button_row(choices, (WIDTH // 2, _MENU_TOP_PX))
        self._menu = Menu(stage, self.buttons, back=lambda: self._menu.move(self.buttons[-1]))
        self._age = 0

    @cached_property
    def backdrop(self) -> Backdrop:
        match = surprise_match(self.venue.catalogue, self.venue.court)
        return Backdrop(self._stage, match, self.venue.court_landscape, self._seed)

    @cached_property
    def visit(self) -> "Visit":
        from battlecry.front.network.visit import Visit  # late, like the board

        return Visit(self.venue, self._seed)

    def show(self) -> None:
        self._stage.couch.players = []
        self._stage.show(self)
        self._stage.audio.music("title")

    def tick(self) -> None:
        self._age += 1
        if self._waits_for_arena:
            self._await_arena()
        else:
            self.backdrop.tick()
        # Everyone presses Start on a title screen.
        if any(Control.PAUSE in pad.pressed for pad in self._stage.devices.pads):
            self._menu.choose()
        else:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        if self._waits_for_arena:
            screen.fill(colours.INK)
        else:
            self.backdrop.draw(screen)
        vignette(screen, top_px=150, bottom_px=HEIGHT - _MENU_TOP_PX + 20)
        self._draw_logo(screen)
        if self._stage.scenes[-1] is self:
            self._menu.draw(screen)
            self._menu.draw_hint(screen, text="menu.hint")

    def _await_arena(self) -> None:
        """The work starts after the first frame, which it would hold up."""
        if self._surveyor is None and self._age > 1:
            self._surveyor = survey_ahead(TITLE_LEVEL)
        self._waits_for_arena = self._surveyor is None or self._surveyor.is_alive()

    def _draw_logo(self, screen: Surface) -> None:
        stage, title = self._stage, self._stage.say("game.title")
        x, y = _LOGO_CENTRE[0], _LOGO_CENTRE[1] - round(200 * max(1 - self._age / _DROP_TICKS, 0) ** 3)
        for name in ("crest", "lettering") if title == _LETTERED_TITLE else ("crest",):
            picture = stage.art.picture(f"logo/{name}")
            screen.blit(picture, picture.get_rect(center=(x, y)))
        if title != _LETTERED_TITLE:
            stage.pen.headline(screen, title, (x, y - 52), colours.GOLDEN, zoom=8)

    def _open_board(self) -> None:
        # Imported late, since it would add a tenth to the time until the title shows.
        from battlecry.modes.board.parlour import Parlour

        Parlour(self._stage, self.venue.catalogue, self._seed, leave=self.show).show()

    def _play(self, begin: Callable[[], object]) -> None:
        """Before the first game, the tutorial is offered."""
        if not self._stage.settings.offer_tutorial:
            begin()
            return
        self._stage.change(offer_tutorial=False)
        answers = [Choice("tutorial", lambda: self._learn(begin), "learn"), Choice("skip", begin, "skip_tutorial")]
        self._stage.open(QuestionScene(self._stage, "tutorial", answers))

    def _learn(self, then: Callable[[], object]) -> None:
        def leave() -> None:
            self.show()
            then()

        if self._stage.settings.offer_tutorial:
            self._stage.change(offer_tutorial=False)
        self._stage.show(TutorialScene(self._stage, self.venue.catalogue, leave))
