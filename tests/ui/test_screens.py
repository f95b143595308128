"""What holds for every screen."""

import importlib
import pkgutil
import re
from typing import NamedTuple
from unittest.mock import Mock

import pygame
import pytest

import battlecry
from battlecry.checks.boxes import Boxes
from battlecry.content.campaign_file import load_campaign
from battlecry.content.language import Text, load_language
from battlecry.front.puppet import Puppet
from battlecry.front.screens import screens
from battlecry.ui.stage import new_screen
from tests.scenario import CATALOGUE
from tools import monkey

ENGLISH = load_language().texts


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


class Written(NamedTuple):
    screen: str
    text: str
    px: int
    lines: int
    large: bool


@pytest.fixture(scope="module")
def written(stages):
    """All that the screens write, each with the room that it is given."""
    found = []
    for name, stage in stages[0].items():
        pen, stage.pen = stage.pen, Mock(wraps=stage.pen)
        stage.draw(new_screen())
        calls, stage.pen = stage.pen.method_calls, pen
        for method, args, more in calls:
            if method == "paragraph":
                found.append(Written(name, args[1], args[2].width, args[2].height // more.get("step_px", 12), False))
            elif method in ("write", "headline"):
                found.append(Written(name, args[1], more.get("most_px", 640), 1, method == "headline"))
    return found


def test_no_english_text_is_cut_or_has_a_placeholder_left(game, written):
    assert [it for it in written if len(game.stage.pen.wrap(it.text, it.px)) > it.lines or "{" in it.text] == []


def test_every_word_comes_from_the_language_file(written):
    """But for what is printed on keys, a language's own name, paths, addresses and join codes."""

    def foreign(text):
        if isinstance(text, Text) and text.key in ENGLISH:
            return {word for value in text.values.values() for word in foreign(value)}
        return set(re.findall(r"[A-Za-z]{2,}", text if isinstance(text, str) else ""))

    shown = [it.text for it in written if it.screen not in ("crash", "refusal", "notice")]
    assert set().union(*map(foreign, shown)) == {"English", "WASD", "fd", "MXA"}


def test_the_stated_boxes_are_those_of_the_screens(written):
    """No text has less room than `check` believes, and no box is stated smaller than it is."""
    boxes, rooms = Boxes([load_campaign("hush", CATALOGUE)]), {}
    cramped = set()
    for it in written:
        if isinstance(it.text, Text):
            stated = boxes.of(it.text.key)
            if not any((box.px <= it.px and box.lines <= it.lines) or (box.grows and box.px < 640) for box in stated):
                cramped.add((it.text.key, it.px, it.lines))
            for box in stated:
                rooms.setdefault(box, set()).add((it.px, it.lines))
    firm = [box for box in rooms if not (box.grows or box.together or box.within)]
    assert len(firm) > 60
    assert cramped == set()
    assert [box for box in firm if (box.px, box.lines) not in rooms[box]] == []


def test_every_text_has_a_box():
    boxes = Boxes([load_campaign("hush", CATALOGUE)])
    assert [key for key in ENGLISH if not boxes.of(key)] == []


def test_a_little_random_input_raises_nothing(plug):
    sent = monkey.run(1500, seed=1, each=250, names=["seats", "pick", "cup", "entrants", "controls", "replays"])
    assert len(sent) > 8
