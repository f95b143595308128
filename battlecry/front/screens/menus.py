"""The ways to the screens round a battle."""

from pathlib import Path

from pygame import (
    KSCAN_A,
    KSCAN_D,
    KSCAN_DOWN,
    KSCAN_E,
    KSCAN_J,
    KSCAN_LEFT,
    KSCAN_R,
    KSCAN_S,
    KSCAN_SPACE,
)

from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.puppet import Puppet
from battlecry.front.screens import battles
from battlecry.front.title import TitleScene
from battlecry.modes.arena.rules.bracket import BANNERS, Bracket, Entrant
from battlecry.modes.arena.rules.cup import Cup
from battlecry.modes.arena.rules.picks import TITLE_LEVEL
from battlecry.modes.arena.rules.records import Records
from battlecry.modes.arena.scenes.arena_pick import ArenaPickScene
from battlecry.modes.arena.scenes.ceremony import CeremonyScene
from battlecry.ui.crash import CrashScene

_SECOND = TICKS_PER_SECOND


def title(puppet: Puppet, catalogue: Catalogue, ticks: int = 3 * _SECOND) -> TitleScene:
    scene = TitleScene(puppet.stage, catalogue, battles.SEED)
    scene.show()
    puppet.wait(ticks)
    return scene


def _choose(puppet: Puppet, catalogue: Catalogue, button: str, *then: int) -> None:
    puppet.stage.change(offer_tutorial=False)
    names = [other.name for other in title(puppet, catalogue, ticks=1).buttons]
    puppet.tap(*[KSCAN_D] * names.index(button), KSCAN_SPACE, *then)
    puppet.wait(_SECOND // 3)


def offer(puppet: Puppet, catalogue: Catalogue) -> None:
    title(puppet, catalogue)
    puppet.tap(KSCAN_SPACE)


def tutorial(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "tutorial")


def seats(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "battle", KSCAN_SPACE)


def pick(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "battle", KSCAN_SPACE, KSCAN_J, KSCAN_SPACE, KSCAN_J)
    puppet.tap(KSCAN_SPACE, KSCAN_S, KSCAN_SPACE, KSCAN_D, KSCAN_D, KSCAN_SPACE)
    puppet.tap(KSCAN_DOWN, KSCAN_DOWN, KSCAN_DOWN, KSCAN_J, KSCAN_LEFT, KSCAN_LEFT, KSCAN_LEFT, KSCAN_LEFT, KSCAN_LEFT)
    puppet.wait(_SECOND // 3)


def arena_pick(puppet: Puppet, catalogue: Catalogue, wait: bool = True) -> None:
    _choose(puppet, catalogue, "battle", KSCAN_SPACE, KSCAN_SPACE)
    puppet.tap(KSCAN_E, KSCAN_R)
    puppet.wait(_SECOND // 2)
    puppet.tap(KSCAN_D)
    scene = puppet.stage.scenes[-1]
    puppet.wait_until(lambda: not wait or not isinstance(scene, ArenaPickScene) or scene.loaded, 60 * _SECOND)


def opening(puppet: Puppet, catalogue: Catalogue) -> None:
    arena_pick(puppet, catalogue, wait=False)
    puppet.tap(KSCAN_SPACE)
    puppet.wait(3 * _SECOND // 2)


def cup(puppet: Puppet, catalogue: Catalogue) -> None:
    puppet.stage.keeper.save(Cup.FILE, Cup(Cup.VERSION, Skill.MEDIUM, battles.SEED, wins=2, defeats=1))
    _choose(puppet, catalogue, "cup")


def cup_pick(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "cup", KSCAN_SPACE, KSCAN_SPACE, KSCAN_SPACE)
    puppet.wait(_SECOND // 3)


def ceremony(puppet: Puppet, catalogue: Catalogue) -> None:
    stage, races = puppet.stage, catalogue.pickable()[:6]
    news = stage.say("bracket.summary", entrants=8)
    scene = CeremonyScene(title(puppet, catalogue, 0).venue, stage.say("cup.challengers"), races, news, stage.quit)
    stage.show(scene)
    puppet.wait_until(lambda: scene.crowned, 60 * _SECOND)
    puppet.wait(2 * _SECOND)


def entrants(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "bracket", KSCAN_S)


def bracket(puppet: Puppet, catalogue: Catalogue) -> None:
    rivals = title(puppet, catalogue, 0).venue.rivals.rival
    everyone = [*map(Entrant, BANNERS[:3]), *(Entrant(key, Skill.MEDIUM) for key in list(rivals)[:4])]
    puppet.stage.keeper.save(Bracket.FILE, Bracket(Bracket.VERSION, battles.SEED, tuple(everyone), (2, 1, 2)))
    _choose(puppet, catalogue, "bracket")


def records(puppet: Puppet, catalogue: Catalogue) -> None:
    battles.ending(puppet, catalogue, winner=1, ticks=0)
    party = tuple(race.name for race in catalogue.pickable()[:4])
    with title(puppet, catalogue, 0).venue.changing_records() as book:
        book.note_cup(Cup(Cup.VERSION, Skill.EASY, battles.SEED, party, ticks=252 * _SECOND))
    _choose(puppet, catalogue, "records")


def replays(puppet: Puppet, catalogue: Catalogue) -> None:
    battles.battle(puppet, catalogue, level=TITLE_LEVEL)
    battles.ending(puppet, catalogue, winner=1, ticks=0)
    _choose(puppet, catalogue, "replays", KSCAN_E)


def viewer(puppet: Puppet, catalogue: Catalogue) -> None:
    battles.ending(puppet, catalogue, winner=1, ticks=0)
    _choose(puppet, catalogue, "replays", KSCAN_SPACE, KSCAN_D, KSCAN_SPACE)


def bestiary(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "bestiary", KSCAN_D)


def options(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "options", KSCAN_S, KSCAN_S, KSCAN_A)


def defaults(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "options", *[KSCAN_S] * 14, KSCAN_SPACE)


def controls(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "options", KSCAN_SPACE, *[KSCAN_S] * 5)


def key_test(puppet: Puppet, catalogue: Catalogue) -> None:
    _choose(puppet, catalogue, "options", KSCAN_SPACE, *[KSCAN_S] * 10, KSCAN_SPACE)
    for key in (KSCAN_A, KSCAN_S, KSCAN_LEFT, KSCAN_J):
        puppet.key(key, down=True)
    puppet.wait(2)


def notice(puppet: Puppet, catalogue: Catalogue) -> None:
    keeper = puppet.stage.keeper
    keeper.write(Records.FILE, b"{")
    keeper.tell = puppet.stage.notices.waiting.append  # and not to the terminal
    _choose(puppet, catalogue, "records")


def crash(puppet: Puppet, catalogue: Catalogue) -> None:
    puppet.stage.show(CrashScene(puppet.stage, Path("battlecry", "reports", "report.txt")))
    puppet.wait(2 * _SECOND)
