import json
from functools import cache

import pygame
import pytest

from battlecry.checks import all_files, check_file, misplaced_files
from battlecry.checks.installed import Installed
from battlecry.cli import main
from battlecry.content import folders
from tests.maps import objects, thing, write_map
from tests.story.campaigns import TEXTS, VISIT, write_campaign

HEAD = "[language]\nname = X\n"
shipped = cache(Installed)


@pytest.fixture(autouse=True)
def _display():
    shipped()  # before a test has a user folder
    pygame.display.init()


def found(path, installed=None):
    """But for the texts that a small translation lacks."""
    findings = check_file(path, installed or shipped())
    return [str(it).removeprefix(str(path)) for it in findings if "shown in English" not in it.error.problem]


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        ("[menu]\nqiut = a", ':4: "menu.qiut" is an unknown key; did you mean "menu.quit"?'),
        ("[menu]\nquit = a\nQuit = b", ':5: "menu.quit" is already on line 4'),
        ("[pick]\nis = {plase}", ':4: "pick.is" has the unknown placeholder {plase}; did you mean "{place}"?'),
        ("[pick]\nis = One", ':4: "pick.is" lacks the placeholder {place}'),
        ("[menu]\nquit = a\U00013000", ':4: "menu.quit" has a glyph that no font has: \U00013000 (U+13000'),
        ("[pick]\nundo = WWWWWWWWW", ':4: "pick.undo" overflows its box of 50 px: it is 54 px wide'),
        ("[pick]\nundo = あいうえお", ':4: "pick.undo" overflows its box of 50 px: it is 55 px wide'),
        ("[lore]\nelf = a\n b\n c\n d", ':4: "lore.elf" overflows its box of 3 lines of 202 px: it needs 4 lines'),
        ("[pick]\ntitle = " + "W" * 15, ':4: warning: "pick.title" is shown in small letters, since it is 210 px'),
        ("[hush_ambush]\nfennel_2 = " + "W" * 40, ':4: warning: "hush_ambush.fennel_2" is shown in small letters'),
        ("[records]\nagainst = {skill}" + "W" * 44, ':4: "records.against" overflows its box of 290 px'),
        ("[pick]\nis = {place, plural, =1 {" + "W" * 30 + "} few {a} other {a}}", ':4: "pick.is" overflows'),
        ("[debug]\nshow = " + "W" * 40, ':4: "debug.show" overflows its line of 450 px with its neighbours'),
        ("[pick]\nis = {place, plural, one {a} other {b}}", ':4: warning: "pick.is" lacks the plural form "few"'),
        ("[pick]\nis = {place, plural, one {#} few {a} other {b}}", ':4: warning: "pick.is" has a # in a plural'),
        ("[menu]\nquit = a\n  b", ':4: warning: "menu.quit" has more than one line'),
        ("[menu]\nquit = a\n  # b", ':4: warning: "menu.quit" goes on with a line that begins with #'),
        ("[menu]\nquit = a  # b", ':4: warning: "menu.quit" seems to end in a comment'),
        ('[menu]\nquit = "a"', ':4: warning: "menu.quit" stands in quotes'),
        ("font = ../gone.ttf", ':3: "language.font" cannot be "../gone.ttf"'),
        ("direction = up", ':3: "language.direction" cannot be "up"'),
    ],
    ids=range(21),
)
def test_each_fault_of_a_language_is_found_with_its_line(home, body, finding):
    assert found(home("lang/pl.ini", HEAD + body))[0].startswith(finding)


def test_a_text_that_just_fits_passes_and_a_missing_one_is_a_warning(home):
    path = home("lang/pl.ini", HEAD + "[pick]\nundo = WWWWWWWW!\n[skill]\neasy = a\nmedium =\nhard = c\n[key]\nf2 = F2")
    assert found(path) == []
    assert f'{path}:7: warning: "skill.medium" is missing' in "".join(map(str, check_file(path, shipped())))


def test_a_language_is_measured_in_its_own_font(home):
    home("lang/Own.ttf", pygame.pkgdata.getResource(pygame.font.get_default_font()).read())
    body = "[pick]\nundo = WWWWWWWW"
    assert "overflows" in found(home("lang/pl.ini", f"{HEAD}font = own.ttf\n{body}"))[0]
    assert found(home("lang/pl.ini", HEAD + body)) == []


def test_a_modders_race_needs_a_sprite_and_a_name_and_may_then_be_translated(home):
    path = home("data/char.txt", "<good>\nmoss,nosuch:\n5,4,0\n// trait thorns\n")
    assert [text.partition(";")[0] for text in found(path, Installed())] == [
        ':2: warning: "moss" has no sprite, and plays as a hooded stranger',
        ':2: warning: "moss" has no name that can be translated',
        ":4: warning: this comment has no effect",
    ]
    home("data/char.txt", "<good>\nmoss,troll:\n5,4,0\n")
    files = path, home("lang/en.ini", "[race]\nmoss = Moss"), home("lang/pl.ini", HEAD + "[race]\nmoss = Mech")
    installed = Installed()
    assert [found(file, installed) for file in files] == [[], [], []]


@pytest.mark.parametrize(
    ("name", "content", "finding"),
    [
        ("char.txt", "<magic>\nworm,worm:\n1,1,0", ": there is no good or evil race"),
        ("spells.toml", '[spell.fire]\nelement = "ice"', ':2: spell.fire.element cannot be "ice"'),
        ("items.toml", '\n[bonus.pie]\nweight = 1\neffects = [{ do = "heal" }]', ":2: warning: bonus.pie has no name"),
        ("rivals.toml", '[rival.x]\nraces = ["orcc"]', ':2: warning: rival.x goes without the unknown race "orcc"'),
        ("spell.toml", "", ': the game reads no file of this name; did you mean "spells.toml"?'),
        ("de.ini.txt", "", ": the game reads no file of this name; rename it to de.ini"),
        ("battlecry.ini", "[game]\nlangauge = de", ':2: "game.langauge" is not a setting; did you mean'),
        ("battlecry.ini", "[game]\nmusic = no", ':2: "game.music" is not a setting; move it under [audio]'),
        ("battlecry.ini", "[game]\ncolour = red", ':2: warning: "game.colour" is not a setting'),
        ("sprites/knight.png", "?", ": cannot be read as a picture"),
        ("mine.ttf", "?", ": cannot be read as a font"),
        ("trees.tsx", "", ": this kind of file cannot be checked by itself; check the map"),
    ],
    ids=range(12),
)
def test_other_files_are_checked_wherever_they_lie(home, name, content, finding):
    assert found(home(f"elsewhere/{name}", content))[0].startswith(finding)


def test_a_level_and_a_plot_are_checked(home, tmp_path):
    wall = objects(thing("obstacle", 300, 0, 40, 480))
    assert "cannot meet" in found(write_map(tmp_path, wall))[0]
    write_campaign(home, VISIT.replace("tree", "oak"), texts=TEXTS + "[picnik]\na = b\n")
    folder, installed = tmp_path / "levels/picnic", Installed()
    assert found(folder / "field.toml", installed)[0].startswith(':3: step.hotspot names the unknown hot-spot "oak"')
    (unknown,) = found(folder / "lang/en.ini", installed)
    assert '"picnik.a" is an unknown key' in unknown


def test_with_no_argument_all_that_is_installed_and_all_of_the_users_is_checked(home):
    mine, stray = home("Data/Char.TXT", ""), home("nl.ini", "")
    wanted = "lang/ar.ini", "levels/hills.tmx", "levels/hush/hut.toml", "data/char.txt", "data/tuning.toml"
    assert {mine, *(folders.SHIPPED / name for name in wanted)} <= set(all_files())
    assert [finding.error.file for finding in misplaced_files()] == [stray]


def test_the_exit_status_is_1_for_a_fault_and_with_strict_for_a_warning(home, capsys):
    path = home("battlecry.ini", "[game]\ncolour = red")
    assert [main(["check", *more]) for more in (["--mine"], [str(path), "--strict"], ["gone.ini"])] == [0, 1, 1]
    assert "gone.ini: there is no such file" in capsys.readouterr().out
    main(["check", "--json", str(path)])
    (record,) = json.loads(capsys.readouterr().out)
    assert (record["file"], record["line"], record["warning"]) == (str(path), 2, True)
