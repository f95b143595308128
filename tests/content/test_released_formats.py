"""What people stored with a release must open in every later one. The samples are never edited."""

import shutil
from dataclasses import astuple
from pathlib import Path

import pytest

from battlecry.content.campaign_file import load_campaign
from battlecry.content.catalogue import load_catalogue
from battlecry.content.keeping import Keeper
from battlecry.content.language import load_language
from battlecry.content.level_file import find_level, load_level
from battlecry.content.settings_file import read_settings
from battlecry.content.skills import Skill
from battlecry.content.terrain import sketch
from battlecry.modes.arena.rules.bracket import Bracket
from battlecry.modes.arena.rules.cup import Cup
from battlecry.modes.arena.rules.records import Feat, Records, Score
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.board.rules.profiles import Profiles
from battlecry.modes.board.rules.saves import BoardSave
from battlecry.modes.story.rules.autoplay import Autoplay
from battlecry.modes.story.rules.saves import Slot
from battlecry.modes.story.rules.site import Site
from battlecry.net.habits import Habits

SAMPLES = Path(__file__).parent.parent / "samples" / "v1"


@pytest.fixture(autouse=True)
def version_1(monkeypatch):
    monkeypatch.setenv("BATTLECRY_HOME", str(SAMPLES))


def test_char_txt():
    races = [tuple(vars(race).values()) for race in load_catalogue().races.values()]
    assert races == [
        ("knight", "knt", "good", (50, 40, 0), (), "thorns", "brave"),
        ("Sea Witch", "wch", "evil", (40, 20, 80), ("earth", "fire"), "life_drain", None),
        ("worm", "wrm", "magic", (20, 20, 0), (), None, None),
    ]


def test_tables():
    spells = load_catalogue().spells
    assert (spells["fire"].cost, spells["fire"].not_across) == (5, "water")
    assert (spells["gust"].effects[0].px, spells["gust"].effects[1].chance_percent) == (60, 50)
    assert spells["worm"].cost == 4 * load_catalogue().tuning.shot.cost_per_class_percent // 100
    assert load_catalogue().knacks["easy"].reaction_ticks == 40


def test_settings_and_language():
    settings = read_settings(SAMPLES / "battlecry.ini", pytest.fail)
    *plain, bindings = vars(settings).values()
    assert plain == ["de", "hard", 80, True, False, False, 40, False, 30, True, 2, "fit", False, False]
    assert (bindings["left_keys"]["attack"], bindings["pad2"]["cry"]) == (
        ("left_shift", "key135"),
        ("right_trigger", "axis3+"),
    )
    say = load_language(settings.language)
    assert say("result.victory") == "Sieg!"
    assert say("result.by_defeat", time="1:05").endswith("so lange\ndauerte es: 100% = #1; gut")
    assert say("result.defeat") == "Defeat"
    say = load_language("mine", pytest.fail)
    assert [say("bracket.summary", entrants=count) for count in (2, 3, 5)] == ["Двое", "3 участника", "5 участников"]
    assert (say.manner.origin, say.manner.font_px) == ("model-translated", 12)


def test_level():
    level = load_level(find_level("sample"))
    boss = level.spawns[1]
    assert (boss.party, boss.race, boss.strength, boss.might_percent, boss.boss) == (2, "knight", 90, 250, True)
    assert (level.kind, level.hotspots[0].name, level.goals[0].name) == ("story", "door", "home")
    assert [sketch(level.terrain)[row][17:23] for row in (5, 13)] == [".~~~~.", "......"]


def test_rivals():
    first, second = load_rivals().rounds
    assert ([race.name for race in first.party(load_catalogue())], first.skill("hard"), second.key) == (
        ["Sea Witch"],
        "medium",
        "big_lads",
    )


def test_network(tmp_path):
    habits = Habits.kept_by(Keeper(shutil.copytree(SAMPLES, tmp_path / "copy"), pytest.fail))
    assert astuple(habits) == (1, "[fd00::7]:5000", 4000, "board", True)


def test_cup_bracket_and_records(tmp_path):
    keeper = Keeper(shutil.copytree(SAMPLES, tmp_path / "copy"), pytest.fail)
    cup, bracket, records = (keeper.load(kind.FILE, kind, kind.VERSION) for kind in (Cup, Bracket, Records))
    assert (cup.difficulty, cup.party, cup.wins, cup.defeats, cup.battles) == ("hard", ("knight", "elf"), 2, 1, 4)
    assert [(bracket.entrants[it].name, bracket.entrants[it].party) for it in bracket.next_pair()] == [
        ("stag", ("elf",)),
        ("owl", ()),
    ]
    assert (records.against_computer, records.between_people) == ({"easy": Score(7, 2, 1)}, Score(3, 4, 0))
    assert (records.fastest_cups["easy"], records.most_harm) == (Feat(15000, ("knight", "elf")), Feat(312, ("wizard",)))
    assert (records.longest_streak, records.brackets, records.last_parties[1]) == (5, 1, ("orc",))


def test_save():
    progress = Slot(Keeper(SAMPLES, print), "hush", 1).read().progress
    assert astuple(progress) == ("medium", 41666, 1, "cockcrow", 0, 5196)


def test_board_tables():
    _, book, odds = load_kit(load_catalogue())
    assert astuple(book.kind["bear"]) == ("bear", 90, ("wail", "circle", 30, 60, 50, 300, 30, 0), 4, False, 100)
    assert (book.board.quiet_turns, book.duel.drain.points, book.light.front[0]) == (30, 8, "bear")
    assert (book.elemental["air"].health, odds.rate_of("goblin", "bear")) == (70, 40)


def test_board_profiles_and_game():
    keeper = Keeper(SAMPLES, pytest.fail)
    own_keys = {"left_keys": {"attack": ("f",)}}
    profile = 3, "Zoë", "hard", None, "easy", "skipped", 2, "swamp", "pad1", "left_keys", own_keys
    assert astuple(Profiles.kept_by(keeper).current) == profile
    standing = BoardSave(keeper, load_kit(load_catalogue()).book, 1).read().progress
    position = standing.position
    assert (astuple(standing.pending), astuple(position.creatures[59])) == (
        ((37, 59), "teleport", ""),
        ("dragon", 2, 130, True),
    )
    assert (len(position.creatures), len(position.lost), position.cast) == (31, 5, ((1, "imprison"), (2, "summon")))
    assert (position.seed, position.to_move, astuple(position.cycle), position.turns) == (5, 1, (2, 1), 16)


def test_campaign():
    catalogue = load_catalogue()
    campaign = load_campaign("picnic", catalogue)
    attempt = Autoplay(catalogue, campaign, Skill.HARD).attempt(Site(campaign.episodes[0]), Skill.EASY, seed=1)
    assert (attempt.outcome, astuple(attempt.troupe.standing)) == ("won", (("ann", "bob"), (3, 4, 5), ()))
    assert load_language()(campaign.roles["hag"].name) == "The hag"
