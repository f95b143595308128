"""The story through its real scenes."""

import json

import pytest

from battlecry.content.campaign_file import load_campaign
from battlecry.content.keeping import Keeper
from battlecry.content.plot import Fight
from battlecry.content.skills import Skill
from battlecry.modes.story.rules.attempt import Mode
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import Slot
from battlecry.modes.story.scenes import defeat, ending
from battlecry.modes.story.scenes.level import SHOUT_TICKS
from battlecry.modes.story.scenes.reward import GROWN_TICKS
from battlecry.replay.verifying import verified
from tests.scenario import CATALOGUE, set_health
from tests.story.campaigns import CAMPAIGN, FIGHT, JOIN, TALK, TEXTS, VISIT, write_campaign

INVITATION = "A friend? Press J to join"
LONG_FIGHT = FIGHT.replace("health = 20", "health = 900")


@pytest.fixture
def picnic(game, home):
    """Sets out on a new game of a campaign with those steps."""

    def picnic(*steps, **files):
        write_campaign(home, *steps, **files)
        return game.open("story").tap("DOWN", "RETURN", "RETURN", "RETURN", "RETURN").until("Level")

    return picnic


def slot_of(game, campaign="hush"):
    return Slot(Keeper(game.folder, print), campaign, 1)


def fell(game, party):
    for fighter in game.run(SHOUT_TICKS + 1).battle.side(party):
        fighter.life.milli = 0
    return game


def test_a_new_game_asks_for_the_difficulty_and_is_saved_at_once(game):
    game.open("story").tap("RETURN").choose("Hard")
    assert {"Chapter 1: A Quiet Morning", "1. A Late Breakfast"} <= set(game.words())
    assert slot_of(game).read().progress.difficulty is Skill.HARD
    assert "Easy" in game.tap("RIGHT", "RETURN").words()
    assert slot_of(game).read().progress.difficulty is Skill.EASY


def test_a_users_campaign_is_played_from_the_menu_to_its_end(picnic):
    game = picnic(TALK, VISIT, FIGHT)
    assert "Ann" in game.words()
    assert "Bob" in game.run(10).tap("SPACE").words()
    assert "Go there" in game.run(10).tap("ESCAPE").words()
    game.key("D").run(90).key("D", down=False)
    words = set(fell(game, 2).until("Reward").run(GROWN_TICKS).words())
    assert {"Magic +2", "New spell: Hellwave", "Saved in slot 1"} <= words
    assert slot_of(game, "picnic").read().progress.won == 1
    assert "Everyone went home." in game.tap("RETURN").until("Ending").words()
    assert game.run(ending.DEAF_TICKS).tap("RETURN").on == "Title"


def test_a_first_press_hurries_a_long_line_and_a_second_turns_the_page(picnic):
    game = picnic(TALK, VISIT, texts=TEXTS.replace("One.", "Once upon a time. " * 9))
    assert 0 < sum(line.count("Once") for line in game.run(10).drawn()) < 4
    assert sum(line.count("Once") for line in game.tap("SPACE").drawn()) == 9
    assert "Bob" in game.click((5, 5)).words()


def test_a_friend_joins_in_mid_fight_leaves_and_joins_again(picnic):
    game = picnic(LONG_FIGHT).run(SHOUT_TICKS + 60)
    assert INVITATION in game.tap("RETURN").words()  # Enter is everybody's
    words = game.tap("J").words()
    assert ("Party class drops to 75% for this level." in words, INVITATION in words) == (True, False)
    ann, bob = game.battle.side(1)[:2]
    before = ann.body.y, bob.body.y
    game.key("UP").key("S").run(70).key("UP", down=False).key("S", down=False).run(200)
    assert (ann.body.y > before[0], bob.body.y < before[1]) == (True, True)
    assert "Party class 75% on this level" in game.words()
    game.tap("ESCAPE").choose("Player 2 leaves").run(20)
    assert (game.on, bob.instinct.held) == ("Level", False)
    assert game.tap("J").run(20).battle.seats[1].held == bob.id
    assert verified(game.stage.shelve(), CATALOGUE)["ticks"] == game.battle.tick


def test_a_friend_joins_on_a_free_pad_picks_a_hero_and_may_be_unplugged(picnic, plug):
    game = picnic(JOIN, VISIT).run(10).tap("ESCAPE")
    pad = plug()
    assert "A friend? Press J / A to join" in game.words()
    pad.tap(0)
    marked = game.battle.seats[1].marker
    pad.tap(14, 0)
    assert game.battle.seats[1].held not in (0, marked, game.battle.seats[0].held)
    pad.unplug()
    assert game.run(2).on == "Vacancy"
    assert game.tap("ESCAPE").choose("Player 2 leaves").run(2).battle.absent == [2]


def test_the_press_that_joins_turns_no_page_even_before_a_fight(picnic):
    game = picnic(LONG_FIGHT + 'lines = ["goblin_1"]\n').run(20).tap("J")
    assert {"Goblin", "Player 2 joins!"} <= set(game.words())
    assert game.tap("SPACE").run(SHOUT_TICKS + 2).battle.seats[1].held


def test_a_friend_is_told_when_no_hero_is_free(picnic):
    game = picnic(VISIT, campaign=CAMPAIGN.replace(', "bob"]', "]")).tap("J")
    assert ("No hero is free" in game.words(), len(game.stage.couch.players)) == (True, 1)


def test_a_retreat_starts_the_level_again_from_its_starting_state_and_without_the_friend(picnic):
    game = picnic(TALK, LONG_FIGHT).run(10).tap("J", "ESCAPE")
    seed = game.run(SHOUT_TICKS + 1).battle.setup.seed
    for hero in game.battle.side(1):
        set_health(hero, 5)
    assert "Retreat!" in game.until("Defeat").run(defeat.DEAF_TICKS).words()
    attempt = game.choose("Start the level again").scene.attempt
    assert (attempt.mode, attempt.battle.shared, INVITATION in game.words()) == (Mode.TALK, False, True)
    assert game.run(10).tap("ESCAPE").battle.setup.seed != seed


def test_game_over_offers_the_last_save(picnic):
    game = fell(picnic(FIGHT), 1).until("Defeat").run(defeat.DEAF_TICKS)
    assert "Game over" in game.words()
    assert "1. Field" in game.choose("Load the last save").until("Journey").words()


def test_a_faulty_campaign_is_named_and_the_game_goes_on(game, home, capsys):
    write_campaign(home, VISIT.replace("tree", "oak"))
    words = game.open("story").tap("DOWN", "RETURN").words()
    assert {"field.toml has a fault", "picnic/field.toml:3"} <= set(words)
    assert 'field.toml:3: step.hotspot names the unknown hot-spot "oak"' in capsys.readouterr().err
    assert game.tap("RETURN", "UP", "RETURN").on == "Slots"


def test_a_damaged_save_is_named_and_the_previous_one_can_be_played(game):
    slot = slot_of(game)
    for won in (3, 4):
        slot.write(Progress(Skill.EASY, 1, won))
    slot.path.write_text("{")
    words = game.open("story").words()
    assert ("slot1.json is damaged" in words, any(word.endswith("4. The Island Choir") for word in words)) == (
        True,
        True,
    )
    assert game.tap("RETURN").on == "Journey"
    assert slot.read().progress.won == 3


def test_a_newer_save_cannot_be_chosen(game):
    slot = slot_of(game)
    slot.path.parent.mkdir(parents=True)
    slot.path.write_text(newer := json.dumps({"version": 9}))
    assert "slot1.json is from a newer game" in game.open("story").words()
    assert (game.tap("RETURN").on, slot.path.read_text()) == ("Slots", newer)


def test_a_slot_is_started_anew_only_after_a_question(game):
    slot_of(game).write(Progress(Skill.EASY, 1, 9))
    game.open("story").tap("RIGHT", "RETURN", "RETURN")
    assert (game.on, slot_of(game).read().progress.won) == ("Slots", 9)
    game.tap("RETURN", "RIGHT", "RETURN", "RETURN")
    assert (game.on, slot_of(game).read().progress.won) == ("Journey", 0)


def test_every_line_of_the_story_fits_its_box(game):
    campaign, pen, say = load_campaign("hush", CATALOGUE), game.stage.pen, game.stage.say
    for episode in campaign.episodes:
        steps = episode.plot.step
        for line in (line for part in (*steps, *episode.plot.aside) for line in part.lines):
            assert len(pen.wrap(say(campaign.text(line, episode.name)), 458)) <= 3
        for cue in (cue for step in steps if isinstance(step, Fight) for cue in step.cue if cue.line):
            assert pen.width(say(campaign.text(cue.line, episode.name))) < 200
        assert len(pen.wrap(say(campaign.text("about", episode.name)), 176)) <= 5
