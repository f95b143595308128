"""The link while scenes come and go: it is kept alive, shown, left, and its end is told."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from pygame import Surface

from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import Point
from battlecry.net.evidence import save_evidence
from battlecry.net.link import Link
from battlecry.net.trouble import TroubleError
from battlecry.replay.recorder import Recorder
from battlecry.ui.company.parting import PartingScene
from battlecry.ui.company.places import FOOT_LEFT, FOOT_RIGHT
from battlecry.ui.company.signs import ABOVE_THE_FIGHT_PX, draw_cut, draw_ping, draw_sign
from battlecry.ui.devices.couch import Player
from battlecry.ui.stage import Scene, Stage
from battlecry.ui.widgets.buttons import Choice
from battlecry.ui.widgets.question import QuestionScene

PATIENCE_TICKS = 12
"""A shorter wait is over before a sign could be read."""
STEADYING_TICKS = 2 * TICKS_PER_SECOND
"""After a cut that was long enough to let go of the controls."""


class Phase(Enum):
    BEFORE = auto()
    PLAYING = auto()
    """The computer could take the friend's seat."""
    AFTER = auto()
    """The friend may leave without disturbing anyone."""


@runtime_checkable
class _PlacesPing(Protocol):
    ping_corner: Point


class Company:
    def __init__(self, stage: Stage, link: Link, then: Callable[[], object]) -> None:
        """`then` shows what follows when the player leaves."""
        self.stage, self.link, self._then = stage, link, then
        self.seat: int = link.seat
        self.script: Iterator[None] = iter(())
        """The mode's. It goes on once a tick, whichever scene is on top."""
        self.phase = Phase.BEFORE
        self.stand_in: Skill | None = None
        """Once the computer has the friend's seat."""
        self.recorder: Recorder | None = None
        """Of the latest battle, as evidence."""
        self.question: QuestionScene | None = None
        self._asked_over: Scene | None = None
        self._sign: tuple[str, int] | None = None
        self._age = self._waited = self._cut_ticks = self._steady_at = 0
        stage.company = self
        stage.couch.players = [Player(link.seat, stage.devices.latest)]
        stage.audio.play("join")

    @property
    def steadying(self) -> bool:
        return self._age < self._steady_at

    def pump(self) -> None:
        self.link.pump()

    def tick(self) -> None:
        link = self.link
        self._age += 1
        self._sign, self._waited = None, max(self._waited - 1, 0)
        if not link.cut and self._cut_ticks > TICKS_PER_SECOND and self.phase is Phase.PLAYING:
            self._steady_at = self._age + STEADYING_TICKS
        self._cut_ticks = self._cut_ticks + 1 if link.cut else 0
        next(self.script, None)
        if link.closed and link.ending and (self.phase is not Phase.AFTER or link.ending.kind not in ("left", "lost")):
            self._part(link.ending)
        elif self.question and self.stage.scenes[-1] is not self._asked_over:
            self.question = None
        elif self.question:
            # It is no scene, since the game beneath has to go on.
            self.question.tick()
            self.stage.devices.blank()

    def draw(self, screen: Surface) -> None:
        stage, link = self.stage, self.link
        if not link.closed:
            draw_ping(screen, stage, None if link.cut else link.pulse.ping_ms, self._ping_corner())
        if self.question:
            self.question.draw(screen)
        elif self._cut_ticks > PATIENCE_TICKS and link.cut:
            draw_cut(screen, stage, link.cut, link.seconds_left, self._age)
        elif self.steadying:
            draw_sign(screen, stage, stage.say("net.back"), ABOVE_THE_FIGHT_PX, self._age)
        elif self._sign:
            draw_sign(screen, stage, *self._sign, self._age)
        elif self._waited > PATIENCE_TICKS:
            draw_sign(screen, stage, stage.say("net.waiting"), ABOVE_THE_FIGHT_PX, self._age)

    def tell(self, text: str, top_px: int) -> None:
        """For this tick."""
        self._sign = text, top_px

    def wait(self) -> None:
        """Call in each tick that the game stands still for the friend. A stutter adds up to a sign too."""
        self._waited = min(self._waited + 2, PATIENCE_TICKS + 8)

    def ask_to_leave(self) -> None:
        answers = [Choice("resume", self.stage.couch.mute_held, "net_stay"), Choice("quit", self.leave, "net_leave")]
        name = "net_leave_match" if self.phase is Phase.PLAYING else "net_leave"
        self.question = QuestionScene(self.stage, name, answers, close=self._close_question)
        self._asked_over = self.stage.scenes[-1]
        self.stage.audio.play("pause")

    def leave(self) -> None:
        self.close()
        self._then()

    def close(self) -> None:
        self.link.leave()
        self.stage.company = None

    def _ping_corner(self) -> Point:
        """Unless a scene has a place for it, at the foot of the screen on the friend's side."""
        usual = FOOT_RIGHT if self.link.hosts else FOOT_LEFT
        return next((it.ping_corner for it in reversed(self.stage.scenes) if isinstance(it, _PlacesPing)), usual)

    def _close_question(self) -> None:
        self.question = None

    def _part(self, ending: TroubleError) -> None:
        stage, link, evidence = self.stage, self.link, None
        self.close()
        if ending.kind == "desync":
            ending.file = evidence = save_evidence(
                stage.keeper, link, self.recorder.packed() if self.recorder else None
            )
        if ending.kind != "left":
            stage.notices.terminal(ending)
        offers = self.phase is Phase.PLAYING and ending.kind != "desync"
        stage.open(PartingScene(stage, ending, evidence, self._stand_in if offers else None, self._then))

    def _stand_in(self, skill: Skill) -> None:
        self.stand_in = skill
        self.stage.couch.mute_held()
        self.stage.couch.disturbed = False
