"""The pages of an intermission: who speaks, what is found, who joins."""

import pygame
from pygame import Surface

from battlecry.content.races import Mind
from battlecry.core.command import NO_COMMAND, Command
from battlecry.modes.story.rules.attempt import Attempt, Beat
from battlecry.modes.story.scenes.words import role_name
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.menu import goes_back, goes_on
from battlecry.ui.widgets.speech import court_portrait, draw_speech, is_being_spoken, murmur

_DEAF_TICKS = 8
"""So that a blow meant for an enemy does not turn the first page."""
_ALL_SHOWN = 10_000


class Intermission:
    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        self._stage, self._attempt = stage, attempt
        self._beat: Beat | None = None
        self._age = 0

    def follow(self) -> None:
        """Call after each step of the attempt."""
        beat, self._age = self._attempt.beat, self._age + 1
        if beat is not self._beat:
            self._beat, self._age = beat, 0
            self._stage.couch.mute_held()
            if beat and beat.sound:
                self._stage.audio.play(beat.sound)
        if beat:
            murmur(self._stage, self._words(beat)[1], self._age)

    def command(self) -> Command:
        """Any device and the mouse turn the pages. A first press only shows the rest of the line."""
        if self._beat is None or self._age < _DEAF_TICKS:
            return NO_COMMAND
        if goes_back(self._stage):
            return Command(character=True)
        if not goes_on(self._stage):
            return NO_COMMAND
        hurried = is_being_spoken(self._words(self._beat)[1], self._age)
        self.show_all()
        return Command(attack=not hurried)

    def show_all(self) -> None:
        self._age = _ALL_SHOWN

    def draw(self, screen: Surface) -> None:
        if (beat := self._beat) is None:
            return
        stage, art, campaign = self._stage, self._stage.art, self._attempt.campaign
        (name, text), livery = self._words(beat), colours.ARCANE
        if beat.kind in ("find", "use"):
            picture = Surface((64, 72), pygame.SRCALPHA)
            picture.blit(art.doubled(art.doubled(art.icon(campaign.file.things[beat.subject]))))
        elif (role := campaign.roles[beat.subject]).portrait or role.race is None:
            picture = court_portrait(stage, role.portrait, text, self._age)
        else:
            picture = art.doubled(art.sheet(role.race.file).portrait(left=False))
            livery = colours.LIVERIES[1] if role.race.mind is Mind.GOOD else colours.ARCANE
        draw_speech(screen, stage, picture, name, text, self._age, livery)

    def _words(self, beat: Beat) -> tuple[str, str]:
        """Its heading, and its text."""
        say, campaign = self._stage.say, self._attempt.campaign
        if beat.kind in ("find", "use"):
            return say(campaign.text(beat.subject, "thing")), say(f"story.{beat.kind}")
        role = campaign.roles[beat.subject]
        name = role_name(say, role)
        if beat.kind == "say" or role.race is None:
            return name, say(beat.text)
        trait = role.race.trait or ""
        about = say("story.trait", trait=say.name("trait", trait), help=say.texts.get(f"trait_help.{trait}", ""))
        return say("story.join", name=name), about if trait else ""
