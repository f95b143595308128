"""From a plot's fight to a battle's foes and rules."""

from dataclasses import dataclass

from battlecry.battle import setup
from battlecry.battle.setup import Member, Rules
from battlecry.content.campaign import Campaign
from battlecry.content.effects import Modifiers
from battlecry.content.plot import Cue, Fight, Foe, speaker_of
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.story.rules.site import Site

_BOSS = Modifiers(reach_px=10)
"""It is drawn twice as large."""


@dataclass(frozen=True)
class Encounter:
    campaign: Campaign
    site: Site
    fight: Fight
    might_percent: int
    """The difficulty's."""

    def foes(self) -> tuple[Member, ...]:
        return self._members(self.fight.foes)

    def rules(self) -> Rules:
        return Rules(
            limit_ticks=self.fight.hold_seconds * TICKS_PER_SECOND or None,
            drops=self.site.episode.chapter.drops,
            cues=tuple(map(self._cue, self.fight.cue)),
            routs=True,
        )

    def _members(self, foes: tuple[Foe, ...]) -> tuple[Member, ...]:
        return tuple(
            Member(
                role.race,
                role.attributes,
                max(self.might_percent * self.fight.might_percent * foe.might_percent // 10_000, 1),
                foe.health,
                foe.health,
                role.boss,
                _BOSS if role.boss else Modifiers(),
                self.site.places[foe.at],
                role.name,
                foe.weapon,
            )
            for foe in foes
            if (role := self.campaign.roles[foe.who]).race
            for _ in range(foe.count)
        )

    def _cue(self, cue: Cue) -> setup.Cue:
        """In a boss's fight a cue is the boss's. In any other, foes come at the latest when none are left."""
        roles = self.campaign.roles
        by = cue.by or next((foe.who for foe in self.fight.foes if roles[foe.who].boss), "")
        left = 0 if cue.left is None and cue.foes and not by else cue.left
        after_seconds = cue.after_seconds
        if after_seconds is None and (left is None or cue.every_seconds):
            after_seconds = cue.every_seconds
        return setup.Cue(
            by=by and roles[by].name,
            below_percent=cue.below_percent,
            after_ticks=None if after_seconds is None else after_seconds * TICKS_PER_SECOND,
            every_ticks=cue.every_seconds * TICKS_PER_SECOND,
            left=left,
            guarded=cue.guarded,
            arrivals=self._members(cue.foes),
            leaps=tuple(self.site.places[place] for place in cue.leap),
            pounces=cue.pounce,
            barrage=cue.barrage,
            status=cue.status,
            status_ticks=cue.status_seconds * TICKS_PER_SECOND,
            supplies=cue.supply,
            call=self._call(cue.line) if cue.line else None,
        )

    def _call(self, line: str) -> tuple[str, str]:
        return self.campaign.roles[speaker_of(line)].name, self.campaign.text(line, self.site.episode.name)
