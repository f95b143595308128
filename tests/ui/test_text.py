from itertools import filterfalse
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.language import load_language
from battlecry.content.language.pattern import filled
from battlecry.content.language.texts import Manner
from battlecry.ui import colours
from battlecry.ui.text.chain import MISSING, installed_fonts
from battlecry.ui.text.direction import from_the_left
from battlecry.ui.text.fonts import LINE_PX, PixelFont
from battlecry.ui.text.pen import Pen
from battlecry.ui.text.wrapping import wrap

pytestmark = pytest.mark.usefixtures("_display")
MIXED = installed_fonts(Manner(right_to_left=True))


def runs(chain, text):
    return [(type(font).__name__, run) for font, run in chain.runs(text)]


def shades_of(picture):
    return {tuple(picture.get_at((x, y))) for x in range(picture.width) for y in range(picture.height)}


def test_the_pixel_font_has_english_western_and_cyrillic_letters():
    texts = "".join(load_language().texts.values()) + "Größe ¿año? œuf Съешь ещё этих мягких булок, ґїєЙ"
    assert set(filterfalse(PixelFont().has, texts)) == {"\n"}


def test_each_part_of_a_text_goes_to_the_first_font_that_has_it():
    assert runs(installed_fonts(), "Go καλή 3勝\U00013000") == [
        ("PixelFont", "Go "),
        ("OutlineFont", "καλή"),
        ("PixelFont", " 3"),
        ("OutlineFont", "勝"),
        ("PixelFont", MISSING),
    ]


def test_an_accent_typed_apart_joins_its_letter():
    assert runs(installed_fonts(), "e\u0301\0\u200b\tx") == [("PixelFont", "é x")]


def test_a_font_in_the_user_folder_comes_before_the_last_resort(home):
    before = installed_fonts().render("νίκη").width
    home("data/font/mine.TTF", (Path(pygame.__file__).parent / pygame.font.get_default_font()).read_bytes())
    assert installed_fonts().render("νίκη").width > before


@pytest.mark.parametrize("content", ["?", ""])
def test_a_broken_font_is_named_and_left_out(home, content):
    path = home("data/font/mine.ttf", content)
    assert installed_fonts(fault=(faults := []).append).lacks("νίκη") == []
    assert [(fault.file, fault.problem) for fault in faults] == [(path, "cannot be read as a font")]


def test_no_font_is_smoothed():
    letters = installed_fonts().render("Sieg νίκη 勝利")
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


def from_left(text, right_to_left=True):
    return [stretch.strip() for stretch, _ in from_the_left(text, right_to_left) if stretch.strip()]


def test_numbers_and_latin_words_keep_their_order_in_arabic_and_brackets_are_mirrored():
    assert from_left("اضغط (123 مرة) abc ١٢") == ["١٢ abc (", "مرة", "123)", "اضغط"]
    assert from_left("You are 1:05 late!") == ["You are 1:05 late!"]
    assert from_left("Name: العربية!", right_to_left=False) == ["Name:", "العربية", "!"]


def test_a_value_stays_in_one_piece_in_arabic():
    assert from_left(filled("{key}: اضغط {time}", {"key": "Num +", "time": "1:05"}, "ar")) == ["1:05", "اضغط", ":Num +"]


def pieces(picture):
    return len(pygame.mask.from_surface(picture).connected_components())


def test_arabic_letters_join_and_run_from_the_right():
    fonts = installed_fonts()
    assert [pieces(fonts.render(word)) for word in ("محمد", "ورد", "سَلام")] == [1, 3, 2]
    # The alef comes first, and is the tall stroke.
    letters = fonts.render("ام")
    assert letters.subsurface(0, 2, letters.width, 1).get_bounding_rect().x > letters.width // 2


@pytest.mark.parametrize("code", ["ar", "de", "es", "fr", "ja", "pt_BR", "ru"])
def test_the_installed_fonts_have_every_letter_of_a_shipped_language(code):
    say = load_language(code)
    assert installed_fonts(say.manner).lacks("".join(set("".join(say.texts.values())))) == []


def test_a_languages_own_font_comes_first(home):
    home("lang/mine.ttf", (Path(pygame.__file__).parent / pygame.font.get_default_font()).read_bytes())
    home("lang/xx.ini", "[language]\nfont = mine.ttf\n")
    assert runs(installed_fonts(load_language("xx").manner), "Go 勝") == [("OutlineFont", "Go "), ("OutlineFont", "勝")]


def test_arabic_lines_are_flush_right_and_english_ones_among_them_flush_left():
    say, box = load_language("ar"), pygame.Rect(10, 10, 200, 24)
    edges = []
    for text in ("محمد محمد محمد\nورد", "one two three\nfour"):
        screen = pygame.Surface((300, 50), pygame.SRCALPHA)
        Pen(installed_fonts(say.manner), say).paragraph(screen, text, box)
        first, second = (screen.subsurface(0, y, 300, 8).get_bounding_rect() for y in (12, 24))
        edges.append((abs(first.left - second.left) < 3, abs(first.right - second.right) < 3))
    assert edges == [(False, True), (True, False)]


@given(st.text("اب ةلأ1٢a(.)-\u200c\u200f\u2067\u202e\u064eאあ", max_size=12), st.sampled_from([1, 2]))
def test_a_mixed_line_is_as_wide_as_it_is_said_to_be(text, zoom):
    assert MIXED.render(text, zoom).width == MIXED.width(text, zoom)
