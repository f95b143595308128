"""What holds for every screen."""

import importlib
import pkgutil
import re

import pygame
import pytest

import battlecry
from battlecry.content.language import Language, load_language
from battlecry.front.puppet import Puppet
from battlecry.front.screens import screens
from tests.scenario import CATALOGUE
from tools import monkey

LIKE_OTHERS = {"melee", "last_blow", "celebration", "defeat", "throw", "battle", "offer", "cup_pick", "notice"}


@pytest.fixture(scope="module")
def stages(_display):
    puppets = {name: Puppet(load_language()) for name in screens([])}
    for name, script in screens([]).items():
        script(puppets[name], CATALOGUE)
    return {name: puppet.stage for name, puppet in puppets.items()}, puppets


def test_every_scene_has_a_screenshot_and_no_two_are_alike(stages):
    modules = [
        importlib.import_module(found.name)
        for found in pkgutil.walk_packages(battlecry.__path__, "battlecry.")
        if "__main__" not in found.name
    ]
    scenes = {name for module in modules for name in vars(module) if name.endswith("Scene") and name != "Scene"}
    assert {type(stage.scenes[-1]).__name__ for stage in stages[0].values()} == scenes
    assert len({pygame.image.tobytes(puppet.photograph(), "RGB") for puppet in stages[1].values()}) == len(stages[1])


def test_no_english_text_is_cut_or_has_a_placeholder_left(game, stages, monkeypatch):
    for game.stage in stages[0].values():
        lines, pen = [], game.stage.pen
        monkeypatch.setattr(
            pen, "write", lambda *args, lines=lines, **more: lines.append((args[1], more)) or pygame.Rect()
        )
        game.picture()
        monkeypatch.undo()
        assert [text for text, more in lines if pen.width(text) > more.get("most_px", 640) or "{" in text] == []


def test_every_word_comes_from_the_language_file(game):
    """But for what is printed on keys, a language's own name, a report's path and a quoted error."""
    blank, words = Language(dict.fromkeys(load_language().texts, "#")), set()
    for name in screens([]).keys() - LIKE_OTHERS - {"crash", "refusal"}:
        puppet = Puppet(blank)
        screens([])[name](puppet, CATALOGUE)
        game.stage = puppet.stage
        words |= {word for text in game.words() for word in re.findall(r"[A-Za-z]{2,}", text)}
    assert words == {"English", "WASD"}


def test_a_little_random_input_raises_nothing(plug):
    sent = monkey.run(1500, seed=1, each=250, names=["seats", "pick", "cup", "entrants", "controls", "replays"])
    assert len(sent) > 8
