"""The ways to the screens of network play. The friend is a second puppet, on a network that is only in memory."""

from pygame import KSCAN_E, KSCAN_ESCAPE, KSCAN_R, KSCAN_S, KSCAN_SPACE

from battlecry.content.catalogue import Catalogue
from battlecry.content.level_file import find_level, kept_level
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.network.visit import Visit
from battlecry.front.puppet import Puppet
from battlecry.front.title import TitleScene
from battlecry.modes.arena.rules.picks import FIRST_LEVEL
from battlecry.modes.arena.scenes.battle import BattleScene
from battlecry.net.address import Address
from battlecry.net.messages import Mode
from battlecry.net.rehearsal import HOST
from battlecry.ui.company.parting import DEAF_TICKS

_CODE = "K7MXA"
_ONE_WAY_SECONDS = 0.01


def lobby(puppet: Puppet, catalogue: Catalogue, seed: int = 1) -> Visit:
    puppet.stage.notices.terminal = lambda _: None  # these troubles are staged
    puppet.network.one_way_seconds = _ONE_WAY_SECONDS
    visit = TitleScene(puppet.stage, catalogue, seed).visit
    visit.level, visit.hosts_code = kept_level(find_level(FIRST_LEVEL)), _CODE
    visit.remember(address=HOST)
    visit.show()
    puppet.wait(15)
    return visit


def address(puppet: Puppet, catalogue: Catalogue) -> None:
    lobby(puppet, catalogue)
    puppet.tap(*[KSCAN_S] * 4, KSCAN_SPACE)


def refused(puppet: Puppet, catalogue: Catalogue) -> None:
    lobby(puppet, catalogue).join()
    puppet.wait(15)


def hosting(puppet: Puppet, catalogue: Catalogue, mode: Mode = "arena") -> None:
    visit = lobby(puppet, catalogue)
    visit.remember(mode=mode)
    visit.host()
    puppet.wait(15)


def stranger(puppet: Puppet, catalogue: Catalogue) -> None:
    _meet(puppet, catalogue, code="")


def joining(puppet: Puppet, catalogue: Catalogue) -> None:
    puppet.network.listen(*Address(""))
    refused(puppet, catalogue)


def pick(puppet: Puppet, catalogue: Catalogue) -> Puppet:
    friend = _meet(puppet, catalogue)
    friend.tap(KSCAN_E)
    puppet.tap(KSCAN_E, KSCAN_R)
    puppet.wait(10)
    return friend


def countdown(puppet: Puppet, catalogue: Catalogue) -> Puppet:
    friend = pick(puppet, catalogue)
    friend.tap(KSCAN_R)
    puppet.wait_until(lambda: isinstance(puppet.stage.scenes[-1], BattleScene), 120)
    puppet.wait(40)
    return friend


def leaving(puppet: Puppet, catalogue: Catalogue) -> None:
    _battle(puppet, catalogue)
    puppet.tap(KSCAN_ESCAPE)


def cut(puppet: Puppet, catalogue: Catalogue, seconds: int) -> None:
    _battle(puppet, catalogue)
    puppet.friends.clear()
    puppet.wait(seconds * TICKS_PER_SECOND)


def offer(puppet: Puppet, catalogue: Catalogue) -> None:
    _battle(puppet, catalogue).stage.quit()
    puppet.wait(DEAF_TICKS + 10)


def board(puppet: Puppet, catalogue: Catalogue) -> None:
    _meet(puppet, catalogue, "board")
    puppet.tap(KSCAN_ESCAPE)  # the rules


def _meet(puppet: Puppet, catalogue: Catalogue, mode: Mode = "arena", code: str = _CODE) -> Puppet:
    hosting(puppet, catalogue, mode)
    friend = puppet.befriend()
    visit = lobby(friend, catalogue, seed=2)
    visit.code = code
    visit.join()
    puppet.wait(25)
    return friend


def _battle(puppet: Puppet, catalogue: Catalogue) -> Puppet:
    friend = countdown(puppet, catalogue)
    puppet.wait(200)
    return friend
