import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecry.content.char_file import read_races
from battlecry.core.errors import InputError
from tests.scenario import CATALOGUE

PLAIN = "<good>\nknight,knt:\n5,4,0\n// trait: thorns\n\n<evil>\nfée,wch:\n4,2,8\nfire,earth\n"


def read(data):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "char.txt")
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_races(path, CATALOGUE.traits, CATALOGUE.tempers)


class TestTheShippedRoster:
    races = tuple(CATALOGUE.races.values())

    def test_has_89_races(self):
        assert Counter(race.mind for race in self.races) == {"good": 42, "evil": 43, "magic": 4}
        assert {race.name for race in self.races if race.mind == "magic"} == {"worm", "spider", "golem", "skeleton"}
        assert CATALOGUE.races["knight"].attributes == (50, 40, 0)
        assert (CATALOGUE.races["wizard"].mind, CATALOGUE.races["sorceress"].mind) == ("good", "evil")

    def test_has_no_two_alike(self):
        assert len({(race.attributes, race.elements, race.trait) for race in self.races}) == 89

    def test_gives_every_fighting_race_a_trait_and_uses_them_all(self):
        assert {race.trait for race in CATALOGUE.pickable()} == set(CATALOGUE.traits)
        assert {race.temper for race in CATALOGUE.pickable()} == set(CATALOGUE.tempers)

    def test_leans_to_white_magic_if_good_and_black_if_evil_with_exceptions(self):
        tally = Counter((race.mind, race.elements[0] in ("fire", "earth")) for race in self.races if race.elements)
        assert tally["good", False] > tally["good", True] > 0
        assert tally["evil", True] > tally["evil", False] > 0


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace(",", ";").replace("\n", ";;\r\n"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", " \t\n\n  ").replace(",", " , "),
        PLAIN.replace(",", ";"),
        PLAIN.replace("é", "e\u0301"),
        PLAIN.replace("<evil>", "<BAD>").replace("fire", "Fire").replace("trait: thorns", "Trait:THORNS"),
        PLAIN.replace("5,4,0\n", "5,4,0 // sturdy "),
    ],
)
def test_it_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(PLAIN)


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("5,4,0", "5,4", 3, "three whole numbers"),
        ("5,4,0", "5,x,0", 3, "three whole numbers"),
        ("5,4,0", "0,4,0", 3, "agility is 0; use 1 to 10"),
        ("5,4,0", "5,4,11", 3, "magic is 11; use 0 to 10"),
        ("5,4,0", "", 2, "has no attributes"),
        ("5,4,0", "5,4,0\nfire", 4, "elements but no magic"),
        ("fire,earth", "", 7, "magic but no elements"),
        ("fire,earth", "fire,water", 9, "black and white magic are mixed"),
        ("fire,earth", "fier", 9, 'did you mean "fire"'),
        ("thorns", "thrns", 4, 'did you mean "thorns"'),
        ("<evil>", "<evl>", 6, 'did you mean "<evil>"'),
        ("<good>", "", 2, "has no mind"),
        ("knight,knt:", "knight,knt", 2, "ending in a colon"),
        ("knight,knt:", "knight:", 2, "a name and a sprite file"),
        ("knt", "../knt", 2, "not a file's stem"),
        ("fée", "KNIGHT", 7, "already a race"),
        ("<good>", "// version: 2", 1, "newer than this game"),
    ],
)
def test_a_broken_line_is_named(old, new, line, says):
    with pytest.raises(InputError) as caught:
        read(PLAIN.replace(old, new))
    assert f"char.txt:{line}: " in str(caught.value)
    assert says in str(caught.value)


def test_a_legacy_code_page_is_refused_with_advice():
    with pytest.raises(InputError, match=r"char\.txt:7: .*save the file as UTF-8"):
        read(PLAIN.encode("cp1252"))


@given(
    st.integers(1, 10), st.integers(1, 10), st.integers(0, 10), st.sampled_from(["fire", "earth,fire", "water,wind"])
)
def test_any_valid_race_is_read_as_written(agility, strength, magic, elements):
    elements = elements if magic else ""
    (race,) = read(f"<good>\nx,y:\n{agility},{strength},{magic}\n{elements}").values()
    assert (race.attributes, ",".join(race.elements)) == ((agility * 10, strength * 10, magic * 10), elements)


@given(st.integers(0, len(PLAIN)), st.integers(0, 8), st.text(max_size=6))
def test_any_damage_gives_sound_races_or_a_clear_error(start, cut, junk):
    with suppress(InputError):
        for race in read(PLAIN[:start] + junk + PLAIN[start + cut :]).values():
            assert bool(race.elements) == bool(race.attributes.magic)
            assert min(race.attributes[:2]) >= 10


def test_a_roster_has_a_limit():
    with pytest.raises(InputError, match="more than 5,000 races") as caught:
        read("<good>\n" + "".join(f"r{number},x:\n1,1,0\n" for number in range(5001)))
    assert caught.value.line == 10_002
