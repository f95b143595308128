import json
from functools import cache

import pygame
import pytest

from battlecry.checks import check_file
from battlecry.checks.installed import Installed
from battlecry.checks.places import all_files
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
        ("font = ../gone.ttf", ':3: "language.font" names "../gone.ttf", which is not there'),
        ("direction = up", ':3: "language.direction" cannot be "up"'),
    ],
    ids=range(21),
)
def test_each_fault_of_a_language_is_found_with_its_line(home, body, finding):
    assert found(home("lang/pl.ini", HEAD + body))[0].startswith(finding)


def test_a_text_that_just_fits_passes_and_a_missing_one_is_a_warning(home):
    path = home("lang/pl.ini", HEAD + "[pick]\nundo = WWWWWWWW!\n[skill]\neasy = a\nmedium =\nhard = c\n[key]\nf2 = F2")
    assert found(path) == []
    assert len(check_file(path, shipped())) == 4  # of all that it lacks, only the first are named
    lines = (folders.SHIPPED / "lang/en.ini").read_text("utf-8").splitlines()
    number = lines.index("undo = Undo")
    path.write_text("\n".join([*lines[:number], "undo =", *lines[number + 1 :]]), "utf-8")
    assert f'{path}:{number + 1}: warning: "pick.undo" is missing' in "".join(map(str, check_file(path, shipped())))


def test_a_language_is_measured_in_its_own_font(home):
    home("lang/Own.ttf", pygame.pkgdata.getResource(pygame.font.get_default_font()).read())
    body = "[pick]\nundo = WWWWWWWW"
    assert "overflows" in found(home("lang/pl.ini", f"{HEAD}font = own.ttf\n{body}"))[0]
    assert found(home("lang/pl.ini", HEAD + body)) == []


def test_a_modders_race_needs_a_sprite_and_a_name_and_may_then_be_translated(home):
    roster = (folders.SHIPPED / "data/char.txt").read_text("utf-8")
    path = home("data/char.txt", "<good>\nmoss,nosuch:\n5,4,0\n// trait thorns\n" + roster)
    assert [text.partition(";")[0] for text in found(path, Installed())] == [
        ':2: warning: "moss" has no sprite, and plays as a hooded stranger',
        ':2: warning: "moss" has no name that can be translated',
        ":4: warning: this comment has no effect",
    ]
    home("data/char.txt", "<good>\nmoss,troll:\n5,4,0\n" + roster)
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
        ("spells.toml", "[spell.Fire]\ncost = 1", ':1: spell.Fire is not a known key; did you mean "fire"?'),
        (
            "spells.toml",
            "[spell.fire]\nelement = “wind”",
            ":2: this is not TOML (Invalid value); write the quotes straight",
        ),
        ("spell.toml", "", ': the game reads no file of this name; did you mean "spells.toml"?'),
        ("de.ini.txt", "", ": the game reads no file of this name; rename it to de.ini"),
        ("battlecry.ini", "[game]\nlangauge = de", ':2: "game.langauge" is not a setting; did you mean'),
        ("battlecry.ini", "[game]\nmusic = no", ':2: "game.music" is not a setting; move it under [audio]'),
        ("battlecry.ini", "[game]\ncolour = red", ':2: warning: "game.colour" is not a setting'),
        ("sprites/knight.png", "?", ": cannot be read as a picture"),
        ("mine.ttf", "?", ": cannot be read as a font"),
        ("trees.tsx", "", ": this kind of file cannot be checked by itself; check the map"),
    ],
    ids=range(14),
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
    mine = home("Data/Char.TXT", "")
    wanted = "lang/ar.ini", "levels/hills.tmx", "levels/hush/hut.toml", "data/char.txt", "data/tuning.toml"
    assert {mine, *(folders.SHIPPED / name for name in wanted)} <= set(all_files())


@pytest.mark.parametrize(
    ("name", "mend"),
    [
        ("nl.ini", "lang"),
        ("data/lang/nl.ini", "lang"),
        ("level/glade.tmx", "levels"),
        ("levels/glade/glade.tmx", "if it is an arena move it into levels"),
        ("data/moss.png", "data/icons or the like"),
    ],
)
def test_a_file_that_the_game_would_not_find_is_pointed_out(home, name, mend):
    path = home(name, "")
    (finding,) = check_file(path, shipped(), named=False)
    assert (path in all_files(), finding.warning, finding.error.mend.replace("\\", "/").endswith(mend)) == (
        True,
        True,
        True,
    )


def test_a_fault_in_the_roster_is_not_blamed_on_other_files(home):
    names, roster = home("lang/en.ini", "[race]\nmoss = Moss"), home("data/char.txt", "<good>\nmoss,troll\n5,4,0\n")
    assert found(names, Installed()) == []
    roster.write_text("<good>\nmoss,troll:\n5,4,0\n")
    installed = Installed()
    assert found(folders.SHIPPED / "levels/hush/hut.toml", installed) == []
    assert found(roster, installed)[0].startswith(": warning: the story cannot be played with it")


def test_a_new_spell_that_would_do_nothing_is_doubted(home):
    path = home("data/spells.toml", '[spell.Gust]\neffects = [{ do = "harm" }]')
    doubts = "".join(found(path, Installed()))
    assert all(words in doubts for words in ("a capital", "known to nobody", "no rank", "no cost", "by nothing"))


def test_the_exit_status_is_1_for_a_fault_and_with_strict_for_a_warning(home, capsys):
    path = home("battlecry.ini", "[game]\ncolour = red")
    assert [main(["check", *more]) for more in (["--mine"], [str(path), "--strict"], ["gone.ini"])] == [0, 1, 1]
    assert "gone.ini: there is no such file" in capsys.readouterr().out
    main(["check", "--json", str(path)])
    (record,) = json.loads(capsys.readouterr().out)
    assert (record["file"], record["line"], record["warning"]) == (str(path), 2, True)
