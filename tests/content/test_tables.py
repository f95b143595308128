import pytest

from battlecry.content.catalogue import load_catalogue
from battlecry.core.errors import InputError


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("spells", "\n[spell.fire\n", "spells.toml:2: this is not TOML"),
        (
            "spells",
            "[spell.fire]\n\ncots = 3",
            'spells.toml:3: spell.fire.cots is not a known key; did you mean "cost"',
        ),
        ("spells", "[spell.fire]\nrank = 5", "spells.toml:2: spell.fire.rank cannot be"),
        ("spells", "[spell.fire]\ncost = 1.5", "use a whole number"),
        ("spells", "[spell.new]\ncost = 1", "spells.toml:1: spell.new has no effects"),
        ("spells", '[spell.fire]\neffects = [{ do = "hram" }]', 'did you mean "harm"'),
        ("spells", "[creation.ghoul]\nfade_milli = 1", 'unknown race "ghoul"'),
        ("items", '[bonus.x]\neffects = [{ do = "lay", status = "venmo" }]', "items.toml:2: bonus.x.effects names the"),
        ("traits", '[trait.x]\nspell = "toad"', 'unknown spell "toad"'),
        ("tuning", "[arena]\nmight_percent = [100]", "tuning.toml:2: arena.might_percent has 1 numbers; give it 6"),
        pytest.param("tuning", "\n" + "a." * 100_000 + "a = 1", "tuning.toml:2: tables, lists or", id="dotted"),
        pytest.param("tuning", "a = " + "[\n" * 999, "tuning.toml:51: tables, lists or dotted keys", id="nested"),
        ("tuning", "blow = 3", "write a table"),
        ("tuning", "version = 2", "tuning.toml:1: format version 2 is newer"),
    ],
)
def test_a_mistake_is_named_with_its_line(home, name, text, says):
    home(f"data/{name}.toml", text)
    with pytest.raises(InputError) as caught:
        load_catalogue()
    assert says in str(caught.value)


def test_a_roster_without_the_magic_races_can_still_create_them(home):
    home("data/char.txt", "<good>\nknight,knt:\n5,4,0")
    catalogue = load_catalogue()
    assert list(catalogue.races) == ["knight"]
    assert catalogue.created_races["golem"].mind == "magic"
