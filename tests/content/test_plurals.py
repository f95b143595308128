import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.language import Language, load_language
from battlecry.content.language.locales import best_match
from battlecry.content.language.pattern import filled, flaw_of, placeholders, reworded

FORMS = "{n, plural, zero {z} one {o} two {t} few {f} many {m} other {x}}"


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("en", "xoxxxxxx"),
        ("fr", "ooxxxxxx"),
        ("pt_BR", "ooxxxxxx"),
        ("ru", "moffmmom"),
        ("ar", "zotffmmx"),
        ("ja", "xxxxxxxx"),
        ("ru_mine", "moffmmom"),
        ("nosuch", "xoxxxxxx"),
    ],
)
def test_each_language_counts_by_its_own_rules(code, forms):
    assert "".join(filled(FORMS, {"n": number}, code) for number in (0, 1, 2, 3, 5, 11, 21, 100)) == forms


def test_an_exact_number_comes_first_and_other_stands_in_for_a_missing_form():
    pattern = "{who}: {N, Plural, =0 {none} one {a cat} other {{n} cats for {who}}}."
    assert [filled(pattern, {"n": n, "who": "Al"}, "ru") for n in (0, 1, 2)] == [
        "Al: none.",
        "Al: a cat.",
        "Al: 2 cats for Al.",
    ]


def test_a_form_of_one_word_is_no_placeholder():
    assert placeholders("{n} {n, plural, one {очко} other {очков}}") == {"n"}


def test_a_text_that_is_still_english_counts_as_english_does(home):
    home("lang/ja.ini", "[language]\nname = 日本語\n")
    assert load_language("ja")("cup.pardoned", left=1).endswith("He has one pardon left.")


def test_a_value_is_never_read_as_a_pattern():
    assert filled("{a}", {"a": "{n, plural, other {x}} {b}", "b": 1}, "en") == "{n, plural, other {x}} {b}"


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("{ B } {a} {a}", None),
        ("{b} {a, plural, one {x} other {y}}", None),
        ("{a}", "lacks the placeholder {b}"),
        ("{a} {bb}", "unknown placeholder {bb}"),
        ("{a} {b.__class__}", "no placeholder"),
        ("{a} {b", "no placeholder"),
        ("{a} {b}}", "no placeholder"),
        ("{b} {a, plural, one {x}}", "without the form `other`"),
        ("{b} {a, plural, once {x} other {y}}", 'unknown plural form "once"'),
        ("{b} {a, plural, other {y}", "plural that cannot be read"),
        ("{b} {a, plural, other {{c}}}", "unknown placeholder {c}"),
    ],
)
def test_flaws(text, flaw):
    found = flaw_of(text, "{a} and {b}")
    assert flaw in found[0] if flaw else found is None


@given(
    st.lists(st.sampled_from(["{", "}", "{n}", "{n, plural,", "one", "other {", "=1 {a}", " ", "ب", "a"])).map("".join)
)
def test_a_pattern_without_a_flaw_leaves_no_brace_and_survives_rewording(pattern):
    shown = filled(pattern, {"n": 1}, "ar")
    if flaw_of(pattern, "{n}") is None:
        assert not {"{", "}"} & set(shown)
        assert filled(reworded(pattern, str), {"n": 1}, "ar") == shown


def test_the_pseudo_language_stretches_and_marks_every_text_and_keeps_its_placeholders():
    english, pseudo = load_language().texts, load_language("pseudo")
    assert pseudo("arena.player", player=2) == "[Plááýéér 2]"
    assert pseudo("cup.pardoned", left=1).endswith("øøñéé páárdøøñ lééft.]")
    assert [key for key in english if pseudo(key)[0] != "["] == ["value.decimal_point"]
    assert not any(flaw_of(pseudo(key), english[key]) for key in english)
    assert 1.25 < sum(map(len, pseudo.texts.values())) / sum(map(len, english.values())) < 1.5


def test_a_kept_text_can_be_said_anew_with_the_texts_in_it():
    old, new = Language({"a.b": "{x} wins", "a.c": "Blue"}), Language({"a.b": "Sieg: {x}", "a.c": "Blau"})
    assert (new.anew(old("a.b", x=old("a.c"))), new.anew("Blue")) == ("Sieg: Blau", "Blue")


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        (["de_AT.UTF-8@euro"], "de"),
        (["pt_PT"], "pt_BR"),
        (["zh-tw"], "zh_TW"),
        (["zh_HK"], "zh"),
        (["", "nl", "de", "en"], "de"),
        (["C.UTF-8"], None),
    ],
)
def test_the_nearest_language_is_found(wanted, code):
    assert best_match(wanted, ["de", "en", "pt_BR", "zh", "zh_TW"]) == code
