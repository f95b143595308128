"""Language files, battlecry.ini and char.txt: each through `check`, and through what the game does with it."""

from functools import cache, partial
from pathlib import Path

import pygame

from battlecry.checks import check_file
from battlecry.checks.installed import Installed
from battlecry.content.catalogue import load_catalogue
from battlecry.content.keeping import Keeper
from battlecry.content.language import load_language
from battlecry.content.language.drafts import add_missing
from battlecry.content.language.pattern import placeholders
from battlecry.content.settings import Settings
from battlecry.content.settings_file import NAME, load_settings, save_settings
from battlecry.ui import colours
from battlecry.ui.stage import new_screen
from battlecry.ui.text.chain import installed_fonts
from battlecry.ui.text.pen import Pen
from tools.fuzz import Kind
from tools.fuzz.tables import fight, written

_LANGUAGE = """\
# A comment
[language]
name = العربية
version = 1
direction = rtl
plurals = ru
font_size = 11

[arena]
fight = «Kämpft!» 100% ; # = :
player = لاعب ({player}) a

[pick]
how = 先に選ぶほど、ランクが「上がる」。
    Вторая строка, νίκη

[cup]
pardoned = {left, plural, =0 {нет} one {{left} раз} few {{left} раза} other {{left} раз}}
"""
_ROSTER = """\
// version: 1
<good>
knight,knight:
5,4,0  // a comment
// trait: thorns
// temper: brave
fée;fairy:
6;1;7
water;wind

<evil>
witch,witch:
4,2,8
fire,earth

<magic>
golem,golem:
2,9,0
"""

_installed = cache(Installed)


def _checked(path: Path) -> None:
    """Raises the first fault."""
    for finding in check_file(path, _installed()):
        if not finding.warning:
            raise finding.error


def _use_language(path: Path) -> None:
    pygame.display.init()
    say, screen = load_language(path.stem), new_screen()
    pen = Pen(installed_fonts(say.manner), say)
    for key in ("arena.fight", "arena.player", "pick.how", "cup.pardoned"):
        text = say(key, **dict.fromkeys(placeholders(say(key)), 22))
        pen.headline(screen, text, (320, 0), colours.GOLDEN)
        pen.paragraph(screen, text, pygame.Rect(0, 0, 90, 36))
    _checked(path)
    add_missing(path, str)


def _prepare_settings(folder: Path) -> Path:
    save_settings(Keeper(folder, print), Settings(), Settings(language="de"))
    return folder / NAME


def _use_settings(path: Path) -> None:
    try:
        _checked(path)
    finally:
        keeper = Keeper(path.parent, lambda _: None)
        save_settings(keeper, load_settings(keeper), Settings(speed=50))
        for aside in path.parent.glob("*.damaged"):
            aside.unlink()


def _use_roster(path: Path) -> None:
    _checked(path)
    fight(load_catalogue(), ticks=60)


KINDS = {
    "language": Kind(
        partial(written, "lang/xx.ini", _LANGUAGE.encode()),
        _use_language,
        ("font", "origin", "ltr", "two", "many", "{", "}", "{x.y}", "\u202e", "\u2067", "\u200c", "\u064e", "\u0301"),
    ),
    "settings": Kind(_prepare_settings, _use_settings, ("escape", "f11", "key135", "button1", "axis3+", "pseudo")),
    "char": Kind(
        partial(written, "data/char.txt", _ROSTER.encode()),
        _use_roster,
        ("<bad>", "<neutral>", "worm", "frog_morph"),
    ),
}
