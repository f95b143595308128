"""Saves, profiles, and the board's tables."""

from dataclasses import replace

import pytest

from battlecry.content.bindings import PRESETS, USUAL_BINDINGS, Control
from battlecry.content.keeping import Keeper
from battlecry.content.skills import Skill
from battlecry.core.errors import DamagedError, InputError
from battlecry.modes.board.autoplay import Autoplay
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import load_kit, sound_kit
from battlecry.modes.board.rules.position import opening
from battlecry.modes.board.rules.profiles import Profile, Profiles
from battlecry.modes.board.rules.saves import BoardSave
from tests.board.boards import BOOK, KIT, action, position
from tests.scenario import CATALOGUE

EASY, MEDIUM, HARD = Skill


@pytest.fixture
def save(tmp_path):
    return BoardSave(Keeper(tmp_path, pytest.fail), BOOK, 1)


def test_a_game_that_is_resumed_after_every_turn_is_the_same_game(save):
    autoplay = Autoplay(KIT, Profile(1, light=MEDIUM, dark=EASY).players)
    unbroken = Game(BOOK, Standing(opening(BOOK, 4)))
    save.write(Standing(unbroken.position))
    for _ in range(10):
        autoplay.take_turn(unbroken)
        autoplay.take_turn(Game(BOOK, save.read().progress, save.write))
    assert (save.read().progress, unbroken.position.duels > 0) == (Standing(unbroken.position), True)


def test_a_turn_is_saved_before_its_duel(save):
    game = Game(BOOK, Standing(position({(2, 2): "goblin"})), save.write)
    game.play(action((0, 0), (2, 2)))
    assert Game(BOOK, save.read().progress).clash == game.clash is not None


def test_a_damaged_save_gives_way_to_the_turn_before_and_is_set_aside(save):
    first, second = Standing(position({})), Standing(position({}, turns=1))
    assert [save.write(first), save.write(second)] == [True, True]
    save.path.write_text(damaged := save.path.read_text().replace("85", "99"))
    assert (save.read().progress, type(save.read().fault), save.read().previous) == (None, DamagedError, first)
    assert save.write(second)
    assert save.path.with_suffix(".json.damaged").read_text() == damaged


def test_a_duel_that_cannot_come_about_is_damage(save):
    save.write(Standing(position({}), action((0, 0), (8, 8))))
    assert type(save.read().fault) is DamagedError


def test_a_save_with_an_unknown_kind_is_left_alone(save, tmp_path):
    save.write(Standing(position({(2, 2): "elf"})))
    without = replace(BOOK, kind={key: kind for key, kind in BOOK.kind.items() if key != "elf"})
    other, before = BoardSave(Keeper(tmp_path, pytest.fail), without, 1), save.path.read_bytes()
    assert 'game1.json: it has a "elf"' in str(other.read().fault)
    other.remove()
    assert (other.write(Standing(position({}))), save.path.read_bytes()) == (False, before)


@pytest.mark.parametrize(
    ("choices", "in_duels"),
    [
        ({"dark": HARD}, (None, HARD)),
        ({"dark": HARD, "duel_skill": EASY}, (None, EASY)),
        ({"dark": HARD, "duels": "skipped"}, (HARD, HARD)),
        ({"dark": None, "duels": "watched"}, (MEDIUM, MEDIUM)),
        ({"light": EASY, "dark": HARD}, (EASY, HARD)),
    ],
)
def test_who_fights_the_duels(choices, in_duels):
    assert Profile(1, **choices).players.in_duels == in_duels


def test_a_profile_fills_up_its_keys_from_the_games():
    games = {**USUAL_BINDINGS, **PRESETS["shift"]}
    bound = Profile(1, bindings={"left_keys": {Control.ATTACK: ("f",)}, "stray": {}}).bound(games)
    assert bound == {**games, "left_keys": {**games["left_keys"], Control.ATTACK: ("f",)}}


@pytest.mark.parametrize("content", ["{", '{"version": 1, "all": []}', '{"version": 1, "all": [{"number": 99}]}'])
def test_damaged_profiles_are_set_aside(tmp_path, content):
    (tmp_path / "board").mkdir()
    (tmp_path / Profiles.FILE).write_text(content)
    told = []
    assert (Profiles.kept_by(Keeper(tmp_path, told.append)), told[0].aside.read_text()) == (Profiles(), content)


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("board", "[kind.elf]\nsquares = 0", ":2: kind.elf.squares cannot be"),
        ("board", '[dark]\nfront = ["goblin"]', ":2: dark.front has 1 creatures; give it 9"),
        (
            "board",
            "[dark]\nfront = [" + '"gobblin", ' * 9 + "]",
            ':2: dark.front names the unknown kind "gobblin"; did',
        ),
        ("board", '[light]\nmage = "elf"', ":2: light.mage stands 2 times"),
        ("board_odds", "\nwins = [1, 2]", ":2: wins has 2 numbers; give it 21"),
    ],
)
def test_a_faulty_table_is_named_and_does_not_stop_the_game(home, name, text, error):
    path, skipped = home(f"data/{name}.toml", text), []
    with pytest.raises(InputError) as fault:
        load_kit(CATALOGUE)
    assert str(fault.value).startswith(f"{path}{error}")
    assert (sound_kit(CATALOGUE, skipped.append).book, len(skipped)) == (BOOK, 1)
