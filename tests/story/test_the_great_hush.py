"""The game's own story."""

import pytest

from battlecry.content.campaign_file import load_campaign
from battlecry.content.language import load_language
from battlecry.content.plot import Fight, Goal, Visit
from battlecry.content.races import Mind
from battlecry.content.skills import Skill
from battlecry.modes.story.rules.attempt import Outcome
from battlecry.modes.story.rules.autoplay import Autoplay
from battlecry.modes.story.rules.site import Site
from battlecry.modes.story.rules.troupe import Troupe
from tests.scenario import CATALOGUE

ENGLISH = load_language().texts
HUSH = load_campaign("hush", CATALOGUE)
EPISODES = {episode.name: episode for episode in HUSH.episodes}


def fights(episode):
    return [step for step in episode.plot.step if isinstance(step, Fight)]


def test_it_has_24_levels_and_its_party_grows_from_two_to_six():
    assert (len(HUSH.episodes), len(HUSH.file.chapter), len(HUSH.file.stops)) == (24, 5, 24)
    assert (len(HUSH.episodes[0].before.party), len(HUSH.episodes[-1].after.party)) == (2, 6)
    assert HUSH.episodes[-1].after.things == ()


def test_each_chapter_ends_in_a_boss_with_a_pattern_of_its_own():
    lasts = [fights(EPISODES[chapter.levels[-1]])[-1] for chapter in HUSH.file.chapter]
    assert all(HUSH.roles[fight.foes[0].who].boss for fight in lasts)
    repeated = [{cue.barrage for cue in fight.cue if cue.every_seconds} - {None} for fight in lasts]
    assert all(repeated)
    assert len(set(map(frozenset, repeated))) == len(lasts)


def test_every_evil_race_appears():
    met = {HUSH.roles[foe.who].race for episode in HUSH.episodes for fight in fights(episode) for foe in fight.all_foes}
    assert met == {race for race in CATALOGUE.pickable() if race.mind is Mind.EVIL}


def test_the_drops_improve_from_apples_to_bombs():
    weapons = list(CATALOGUE.weapons)
    ranks = [[weapons.index(item) for item in chapter.drops if item in weapons] for chapter in HUSH.file.chapter]
    means = [sum(some) / len(some) for some in ranks]
    assert means == sorted(set(means))
    assert (max(ranks[0]), min(ranks[-1])) == (weapons.index("stone"), weapons.index("spear"))


def test_every_text_of_a_level_is_used():
    for episode in HUSH.episodes:
        steps, section = episode.plot.step, f"hush_{episode.name}."
        used = {line for part in (*steps, *episode.plot.aside) for line in part.lines} | {"about"}
        used |= {step.task for step in steps if isinstance(step, Visit | Goal)}
        used |= {cue.line for fight in fights(episode) for cue in fight.cue if cue.line}
        assert {key.removeprefix(section) for key in ENGLISH if key.startswith(section)} == used


def test_no_party_starts_on_the_hotspot_that_it_is_sent_to():
    for episode in HUSH.episodes:
        if isinstance(first := next(it for it in episode.plot.step if isinstance(it, Visit | Fight)), Visit):
            site = Site(episode)
            heroes = Troupe(CATALOGUE, HUSH, site, seed=1).battle.side(1)
            assert not any(site.hotspots[first.hotspot].is_touched_from(it.body.pixel) for it in heroes), episode.name


@pytest.mark.parametrize("name", EPISODES)
def test_the_computer_wins_each_level_on_easy(name):
    """Alone and with a friend, by turns. `python -m tools.curve` plays them in earnest."""
    players = 1 + list(EPISODES).index(name) % 2
    attempt = Autoplay(CATALOGUE, HUSH, Skill.HARD, players).attempt(Site(EPISODES[name]), Skill.EASY, seed=1)
    assert (attempt.outcome, attempt.troupe.standing) == (Outcome.WON, EPISODES[name].after)
    assert attempt.battle.shared == (players == 2)
