"""The ways to every page of a campaign, so that each of its texts can be seen in its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from battlecry.battle import events
from battlecry.content import plot
from battlecry.content.campaign import Campaign
from battlecry.content.catalogue import Catalogue
from battlecry.front.puppet import Puppet, Script
from battlecry.front.screens import story
from battlecry.modes.story.rules.attempt import Beat, Task
from battlecry.modes.story.scenes.level import LevelScene
from battlecry.ui.stage import FADE_TICKS

Shown = Beat | plot.Visit | plot.Goal | plot.Cue


@dataclass(frozen=True)
class Page:
    """The pages of one series can be shown by one puppet, one after another, which is far quicker."""

    campaign: Campaign
    level: int
    shown: Shown

    @property
    def series(self) -> object:
        return self.campaign.name, self.level, isinstance(self.shown, plot.Cue)

    def __call__(self, puppet: Puppet, catalogue: Catalogue) -> None:
        campaign, shown = self.campaign, self.shown
        if not puppet.stage.scenes and isinstance(shown, plot.Cue):
            story.fight(puppet, catalogue, self.level, seconds=0, campaign=campaign)
        elif not puppet.stage.scenes:
            story.set_out(puppet, catalogue, self.level, campaign)
            puppet.wait(FADE_TICKS)
        scene = next(scene for scene in puppet.stage.scenes if isinstance(scene, LevelScene))
        site = scene.attempt.site
        if isinstance(shown, plot.Cue):
            speaker = campaign.roles[plot.speaker_of(shown.line)].name
            scene.view.tick([events.Called(scene.battle.tick, speaker, campaign.text(shown.line, site.episode.name))])
        elif isinstance(shown, Beat):
            scene.show_page(shown)
        else:
            if not scene.battle.setup.rules.endless:
                scene.attempt.troupe.stroll()  # the level has opened with a fight, in which no task is shown
            zone = site.hotspots[shown.hotspot] if isinstance(shown, plot.Visit) else site.goals[shown.goal]
            scene.attempt.task = Task(campaign.text(shown.task, site.episode.name), zone, True, 0)
            scene.show_page(None)


def pages_of(campaign: Campaign, prefix: str) -> dict[str, Script]:
    """For each level: its place on the map, its first fight, and each page, task and shout by the key of its text."""
    scripts: dict[str, Script] = {}
    for number, episode in enumerate(campaign.episodes):
        level = f"{prefix}_{episode.name}"
        scripts[f"{level}_map"] = partial(story.journey, won=number, campaign=campaign)
        scripts[level] = partial(story.fight, won=number, campaign=campaign)
        scripts |= {f"{level}_{key}": Page(campaign, number, shown) for key, shown in _shown(campaign, number)}
    scripts[f"{prefix}_ending"] = partial(story.journey, won=len(campaign.episodes), campaign=campaign)
    return {re.sub(r"[^\w-]", "_", name): script for name, script in scripts.items()}


def _shown(campaign: Campaign, level: int) -> Iterator[tuple[str, Shown]]:
    episode = campaign.episodes[level]
    for line in episode.plot.lines:
        yield line, Beat("say", plot.speaker_of(line), campaign.text(line, episode.name))
    for step in episode.plot.step:
        match step:
            case plot.Visit() | plot.Goal():
                yield step.task, step
            case plot.Find():
                yield f"find_{step.thing}", Beat("find", step.thing)
            case plot.Use():
                yield f"use_{step.thing}", Beat("use", step.thing)
            case plot.Join():
                yield f"join_{step.who}", Beat("join", step.who)
    for step in episode.plot.step:
        if isinstance(step, plot.Fight):
            yield from ((cue.line, cue) for cue in step.cue if cue.line)
