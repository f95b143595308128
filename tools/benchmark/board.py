"""How long the hard computer keeps a player of Light and Dark waiting, and what its thinking does to the frames."""

import time

from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.board.parlour import Parlour
from battlecry.modes.board.rules.profiles import Profile
from battlecry.modes.board.scenes.board import BoardScene
from battlecry.ui.stage import new_screen
from tools.benchmark.findings import Findings, Ratio
from tools.benchmark.unseen import unseen_venue

_GAMES = 3
_ANSWER_SECONDS = 2
_FRAME_SECONDS = 1 / TICKS_PER_SECOND


def measure(seed: int, share: float) -> Findings:
    answers: list[float] = []
    frames: list[float] = []
    with unseen_venue() as venue:
        stage, screen = venue.stage, new_screen()
        parlour = Parlour(stage, venue.catalogue, seed, stage.quit)
        for _ in range(max(round(_GAMES * share), 1)):
            parlour.play_unsaved(Profile(1, light=Skill.HARD, dark=Skill.HARD, duels="skipped"))
            scene, waited = next(it for it in stage.scenes if isinstance(it, BoardScene)), 0.0
            stage.tick()  # a game's first frame loads its music and its pictures
            stage.draw(screen)
            while not scene.game.verdict:
                began = time.process_time()
                stage.tick()
                stage.draw(screen)
                if scene.thinking:
                    frames.append(time.process_time() - began)
                    waited += max(frames[-1], _FRAME_SECONDS)
                elif waited:
                    answers.append(waited)
                    waited = 0
    figures: dict[str, float | str] = {
        "turns": len(answers),
        "longest answer, s": max(answers),
        "longest frame while it thinks, ms": 1000 * max(frames),
    }
    ratios = [
        Ratio("longest answer over two seconds", max(answers) / _ANSWER_SECONDS, 1),
        Ratio("longest frame while it thinks over a sixtieth of a second", max(frames) / _FRAME_SECONDS, 2),
    ]
    return Findings(ratios, figures)
