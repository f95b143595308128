from itertools import filterfalse
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.language import load_language
from battlecry.core.errors import InputError
from battlecry.ui import colours
from battlecry.ui.text.chain import MISSING, FontChain, installed_fonts
from battlecry.ui.text.fonts import LINE_PX, OutlineFont, PixelFont
from battlecry.ui.text.pen import Pen
from battlecry.ui.text.wrapping import wrap

pytestmark = pytest.mark.usefixtures("_display")


def runs(chain, text):
    return [(type(font).__name__, run) for font, run in chain.runs(text)]


def shades_of(picture):
    return {tuple(picture.get_at((x, y))) for x in range(picture.width) for y in range(picture.height)}


def test_the_pixel_font_has_english_western_and_cyrillic_letters():
    texts = "".join(load_language().texts.values()) + "Größe ¿año? œuf Съешь ещё этих мягких булок, ґїєЙ"
    assert set(filterfalse(PixelFont().has, texts)) == {"\n"}


def test_each_part_of_a_text_goes_to_the_first_font_that_has_it():
    assert runs(installed_fonts(), "Go καλή νίκη 3 \U00013000") == [
        ("PixelFont", "Go "),
        ("OutlineFont", "καλή νίκη "),
        ("PixelFont", f"3 {MISSING}"),
    ]


def test_an_accent_typed_apart_joins_its_letter():
    assert runs(installed_fonts(), "e\u0301\0\u200b\tx") == [("PixelFont", "é x")]


def test_a_font_in_the_user_folder_comes_before_the_last_resort(home):
    before = installed_fonts().render("νίκη").width
    home("data/font/mine.TTF", (Path(pygame.__file__).parent / pygame.font.get_default_font()).read_bytes())
    assert installed_fonts().render("νίκη").width > before


@pytest.mark.parametrize("content", ["?", ""])
def test_a_broken_font_is_named(home, content):
    path = home("data/font/mine.ttf", content)
    with pytest.raises(InputError, match="cannot be read as a font") as caught:
        installed_fonts()
    assert caught.value.file == path


def test_no_font_is_smoothed():
    letters = FontChain([PixelFont(), OutlineFont()]).render("Sieg νίκη")
    assert {shade for shade in shades_of(letters) if shade[3]} == {(*colours.WHITE, 255)}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("one two three", ["one two", "three"]),
        ("a\n\nb", ["a", "", "b"]),
        ("knock-back now", ["knock-", "back", "now"]),
        ("abcdefghij k", ["abcdefg", "hij k"]),
        ("あいうえおかき。く「け」", ["あいうえおか", "き。く「け」"]),
    ],
)
def test_wrapping(text, lines):
    assert wrap(text, 7, len) == lines


@given(st.text("ab -。あ\n", max_size=60), st.integers(1, 20))
def test_wrapping_loses_nothing_and_keeps_within_the_width(text, most):
    lines = wrap(text, most, len)
    assert max(map(len, lines)) <= most
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(st.text(st.characters(), max_size=30) | st.just("x" * 5000))
def test_any_text_is_drawn_within_its_box(text):
    screen, box = pygame.Surface((300, 200), pygame.SRCALPHA), pygame.Rect(100, 50, 60, 3 * LINE_PX)
    pen = Pen(installed_fonts())
    pen.write(screen, text, box.topleft, most_px=box.width)
    pen.headline(screen, text, box.midtop, colours.GOLDEN, most_px=box.width)
    assert pen.paragraph(screen, text, box) <= box.height
    drawn = screen.get_bounding_rect()
    assert not drawn or box.inflate(6, 6).contains(drawn)


def test_a_long_headline_shrinks_before_it_is_cut(game):
    heights = [
        game.stage.pen.headline(game.screen, "Victory!", (320, 100), colours.GOLDEN, zoom=8, most_px=most).height
        for most in (640, 300, 150, 75)
    ]
    assert [height // LINE_PX for height in heights] == [9, 4, 2, 1]
