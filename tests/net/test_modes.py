"""What each mode says over a link, and what it refuses to hear."""

from dataclasses import replace

import pytest

from battlecry.content.level_file import find_level, kept_level
from battlecry.modes.arena.remote.talks import Talks
from battlecry.modes.board.remote.turns import Turns, agree_on_opening
from battlecry.modes.board.rules.actions import Action
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.board.rules.position import Spell, opening
from battlecry.modes.board.rules.squares import square_at
from battlecry.net.handshake import level_hash
from battlecry.net.messages import Answer, Offer, Opening, Party, Turn
from tests.net.pairs import Pair
from tests.scenario import CATALOGUE

HILLS = kept_level(find_level("hills"))
ELF, ORC, WOLF = (CATALOGUE.races[name] for name in ("elf", "orc", "wolf"))
BOOK = load_kit(CATALOGUE).book


class Parley(Pair):
    def __init__(self):
        super().__init__(100)
        self.talks = [Talks(link, CATALOGUE) for link in self.links]
        self.talks[0].declare([ELF], True)
        self.talks[1].declare([ORC], True)
        self.listen()

    def listen(self):
        bouts = [None, None]
        for _ in range(3):
            self.run(0.1)
            bouts = [bout or talks.listen() for bout, talks in zip(bouts, self.talks, strict=True)]
        return bouts


def test_each_picks_a_party_and_the_host_the_arena():
    parley = Parley()
    parley.talks[0].offer(HILLS, -1)
    hosts, guests = parley.listen()
    assert hosts == guests
    assert (guests.match.picks, guests.match.level, guests.seed) == (((ELF,), (ORC,)), HILLS, 2**32 - 1)


def test_an_offer_that_crosses_a_change_of_mind_stands():
    parley = Parley()
    parley.talks[0].offer(HILLS, 1)
    parley.talks[0].declare([WOLF], False)
    parley.talks[1].declare([WOLF], False)
    assert [bout.match.picks for bout in parley.listen()] == [((ELF,), (ORC,))] * 2
    assert (parley.endings, parley.guest.has(Party)) == ((None, None), False)


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (replace(HILLS, name="glade"), 'only the host has the level "glade"'),
        (replace(HILLS, name=str(HILLS.path)), "only the host has the level"),
        (replace(HILLS, spawns=HILLS.spawns[::-1]), 'the level "hills" differs'),
        (replace(HILLS, terrain=HILLS.terrain[::-1]), 'the level "hills" differs'),
    ],
)
def test_a_level_that_the_guest_lacks_is_refused_by_name_and_another_can_be_chosen(level, words):
    parley = Parley()
    parley.talks[0].offer(level, 1)
    assert parley.listen() == [None, None]
    assert all(words in str(talks.refusal) for talks in parley.talks)
    parley.talks[0].offer(HILLS, 1)
    assert all(parley.listen())


@pytest.mark.parametrize(
    ("sender", "message", "kind"),
    [
        ("guest", Party(("orc", "orc"), True), "illegal"),
        ("guest", Party(("worm",), True), "illegal"),
        ("guest", Party(("nobody",), False), "illegal"),
        ("guest", Party((), True), "illegal"),
        ("guest", Party(tuple(CATALOGUE.pickable_by_name())[:7], True), "illegal"),
        ("guest", Answer(None), "out_of_turn"),
        ("guest", Offer("hills", level_hash(HILLS), 1, (("elf",), ("orc",))), "out_of_turn"),
        ("host", Offer("hills", level_hash(HILLS), 1, (("elf",), ("wolf",))), "trespass"),
        ("host", Offer("hills", level_hash(HILLS), 1, ((), ("orc",))), "illegal"),
    ],
)
def test_a_party_against_the_rules_ends_the_link(sender, message, kind):
    parley = Parley()
    getattr(parley, sender).send(message)
    assert parley.listen() == [None, None]
    assert set(parley.endings) == {kind, "accused"}


def darks_turn():
    pair, game = Pair(mode="board"), Game(BOOK, Standing(opening(BOOK, 1)))
    game.play(Action((square_at(1, 4), square_at(2, 4))))
    return pair, Turns(pair.host, game), Turns(pair.guest, game)


@pytest.mark.parametrize("action", [Action((square_at(7, 4), square_at(6, 4))), Action((), Spell.SHIFT_TIME)])
def test_a_turn_arrives(action):
    pair, light, dark = darks_turn()
    dark.tell(action)
    assert light.hear() is None
    pair.run(0.1)
    assert light.hear() == action


@pytest.mark.parametrize(
    ("turn", "kind"),
    [
        (Turn((square_at(2, 4), square_at(3, 4)), "", ""), "trespass"),
        (Turn((square_at(7, 4), square_at(2, 4)), "", ""), "illegal"),
        (Turn((square_at(7, 4),), "", ""), "illegal"),
        (Turn((square_at(7, 4), 999), "", ""), "illegal"),
        (Turn((square_at(7, 4), square_at(6, 4)), "fireball", ""), "illegal"),
        (Turn((square_at(7, 3),), "revive", "dragon"), "illegal"),
    ],
)
def test_an_illegal_turn_ends_the_link(turn, kind):
    pair, light, _ = darks_turn()
    pair.guest.send(turn)
    pair.run(0.1)
    assert (light.hear(), pair.endings[0]) == (None, kind)


def test_the_board_has_only_its_own_looks():
    pair = Pair(mode="board")
    pair.host.send(Opening(1, "../../hills"))
    pair.run(0.1)
    assert (agree_on_opening(pair.guest, 0, "hills"), pair.endings[1]) == (None, "illegal")
