"""Whether all that a plot names exists, and comes in an order that can be played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from battlecry.content import folders
from battlecry.content.campaign import Episode, Role, Standing, text_name
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.plot import (
    MOST_ON_A_SIDE,
    Cue,
    Enter,
    Exit,
    Fight,
    Find,
    Foe,
    Goal,
    Join,
    Plot,
    Step,
    Use,
    Visit,
    speaker_of,
)
from battlecry.content.races import Mind
from battlecry.content.schema import Keys, Table
from battlecry.core.errors import quoted

_RACES_OR_CAST = "`battlecry races` lists the races, and anyone else goes under [cast] in campaign.toml"


@dataclass(frozen=True)
class Names:
    campaign: str
    catalogue: Catalogue
    roles: Mapping[str, Role]
    things: Mapping[str, str]
    texts: Mapping[str, str]

    def check_plot(self, level: str, plot: Plot, table: Table, standing: Standing) -> Standing:
        """Returns how things stand at its end."""
        self.require_text(table, (), level, "about")
        for number, aside in enumerate(plot.aside):
            self._check_lines(table, ("aside", number, "lines"), level, aside.lines)
        on_stage: set[str] = set()
        for number, step in enumerate(plot.step):
            keys = "step", number
            self._check_step(table, keys, level, step, standing)
            if isinstance(step, Enter):
                on_stage.add(step.who)
            elif isinstance(step, Exit) and step.who not in on_stage:
                raise table.error((*keys, "who"), f"has {quoted(step.who)} exit", "let them enter first")
            standing = standing.after(step)
        return standing

    def require_text(self, table: Table, keys: Keys, part: str, key: str) -> None:
        if (name := text_name(self.campaign, part, key)) not in self.texts:
            section = name.removesuffix(f".{key.casefold()}")
            mend = f"add `{key} = ...` under [{section}] in lang/en.ini"
            raise table.error(keys, f"needs the missing text {quoted(name)}", mend, key)

    def require_item(self, table: Table, keys: Keys, item: str) -> None:
        table.require(keys, "item", item, [*self.catalogue.bonuses, *self.catalogue.weapons])

    def require_hero(self, table: Table, keys: Keys, who: str) -> None:
        race = self._fighter(table, keys, who).race
        if race and race.mind is not Mind.GOOD:
            raise table.error(keys, f"makes a hero of {quoted(who)}, who is evil", "name one of a good race", who)

    @cached_property
    def _sounds(self) -> dict[str, Path]:
        return folders.listing("data/sounds", ".ogg")

    def _fighter(self, table: Table, keys: Keys, who: str) -> Role:
        table.require(keys, "race or character", who, self.roles, _RACES_OR_CAST)
        if self.roles[who].race is None:
            raise table.error(keys, f"puts {quoted(who)} on the field", "give them a race in campaign.toml", who)
        return self.roles[who]

    def _check_lines(self, table: Table, keys: Keys, level: str, lines: Sequence[str]) -> None:
        for line in lines:
            if speaker_of(line) not in self.roles:
                mend = 'begin it with a race or one of the cast, as in "goblin_1"'
                raise table.error(keys, f"has {quoted(line)}, which has no known speaker", mend, line)
            self.require_text(table, keys, level, line)

    def _check_step(self, table: Table, keys: Keys, level: str, step: Step, standing: Standing) -> None:
        self._check_lines(table, (*keys, "lines"), level, step.lines)
        if step.sound:
            table.require((*keys, "sound"), "sound", step.sound, self._sounds)
        match step:
            case Visit() | Goal():
                self.require_text(table, (*keys, "task"), level, step.task)
            case Find() | Use():
                table.require((*keys, "thing"), "thing", step.thing, self.things, "add it to [things] in campaign.toml")
                if isinstance(step, Use) and step.thing not in standing.things:
                    raise table.error((*keys, "thing"), f"uses {quoted(step.thing)}", "let the party find it first")
            case Enter() | Exit():
                self._fighter(table, (*keys, "who"), step.who)
            case Join():
                self.require_hero(table, (*keys, "who"), step.who)
                if step.who in standing.party or len(standing.party) == MOST_ON_A_SIDE:
                    mend = f"a party has up to {MOST_ON_A_SIDE}, each once"
                    raise table.error((*keys, "who"), f"cannot have {quoted(step.who)} join", mend)
            case Fight():
                self._check_foes(table, (*keys, "foes"), step.foes, least=1)
                for number, cue in enumerate(step.cue):
                    self._check_cue(table, (*keys, "cue", number), level, cue, step)

    def _check_foes(self, table: Table, keys: Keys, foes: Sequence[Foe], least: int) -> None:
        if not least <= (count := sum(foe.count for foe in foes)) <= MOST_ON_A_SIDE:
            raise table.error(keys, f"has {count} foes", f"give it 1 to {MOST_ON_A_SIDE}; a cue can bring more later")
        for foe in foes:
            role = self._fighter(table, keys, foe.who)
            if foe.weapon:
                table.require(keys, "weapon", foe.weapon, self.catalogue.weapons)
                if role.attributes.magic:
                    raise table.error(keys, f"arms {quoted(foe.who)}", "only one with magic 0 can hold a weapon")

    def _check_cue(self, table: Table, keys: Keys, level: str, cue: Cue, fight: Fight) -> None:
        self._check_foes(table, (*keys, "foes"), cue.foes, least=0)
        self._check_lines(table, (*keys, "line"), level, [cue.line] if cue.line else [])
        if cue.by:
            table.require((*keys, "by"), "foe", cue.by, [foe.who for foe in fight.all_foes])
        if cue.status:
            table.require((*keys, "status"), "status", cue.status, self.catalogue.statuses)
        if cue.barrage:
            bursts = [key for key, shot in self.catalogue.shots.items() if shot.burst_px]
            table.require((*keys, "barrage"), "burst", cue.barrage.shot, bursts, f"use one of {', '.join(bursts)}")
        for item in cue.supply:
            self.require_item(table, (*keys, "supply"), item)
        has_boss = any(self.roles[foe.who].boss for foe in fight.foes)
        if cue.foes and cue.every_seconds and not has_boss and not fight.hold_seconds:
            raise table.error(keys, "brings foes without end", "give the fight a boss, or hold_seconds")
        if cue.status and not cue.guarded and 0 < cue.every_seconds <= cue.status_seconds:
            raise table.error(keys, "lays a status that never ends", "make status_seconds less than every_seconds")


def check_against_map(episode: Episode, level: Level) -> None:
    areas = {"hot-spot": level.hotspots, "goal": level.goals, "place": level.places + level.hotspots + level.goals}
    classes = {"hot-spot": "hotspot", "goal": "goal", "place": "spawn"}
    for keys, kind, name in _map_names(episode.plot):
        mend = f"add an object of class {classes[kind]} with that name to {level.path.name}"
        episode.table.require(keys, kind, name, [area.name for area in areas[kind]], mend)


def _map_names(plot: Plot) -> Iterator[tuple[Keys, str, str]]:
    for number, aside in enumerate(plot.aside):
        yield ("aside", number, "hotspot"), "hot-spot", aside.hotspot
    for number, step in enumerate(plot.step):
        places: list[str] = []
        match step:
            case Visit():
                yield ("step", number, "hotspot"), "hot-spot", step.hotspot
            case Goal():
                yield ("step", number, "goal"), "goal", step.goal
            case Enter():
                places = [step.at, step.out_of or step.at]
            case Exit():
                places = [step.to] if step.to else []
            case Join():
                places = [step.at]
            case Fight():
                places = [foe.at for foe in step.all_foes] + [place for cue in step.cue for place in cue.leap]
        yield from ((("step", number), "place", place) for place in places)
