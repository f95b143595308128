"""The ways to the story's screens."""

from pygame import KSCAN_D, KSCAN_J, KSCAN_SPACE

from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import Catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.errors import InputError
from battlecry.front.puppet import Puppet
from battlecry.front.screens.battles import SEED
from battlecry.modes.story.journey import Journey
from battlecry.modes.story.library import Library
from battlecry.modes.story.rules.attempt import Attempt, Mode, Outcome
from battlecry.modes.story.rules.autoplay import STALLED_TICKS, Hands
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.saves import Slot
from battlecry.modes.story.scenes.campaigns import CampaignsScene
from battlecry.modes.story.scenes.level import SHOUT_TICKS, LevelScene
from battlecry.modes.story.scenes.refusal import RefusalScene
from battlecry.modes.story.scenes.reward import GROWN_TICKS
from battlecry.ui.stage import FADE_TICKS

_SECOND = TICKS_PER_SECOND


def _progress(won: int) -> Progress:
    return Progress(Skill.MEDIUM, SEED, won, ticks=won * 170 * _SECOND, defeats=won // 4)


def _journey(puppet: Puppet, catalogue: Catalogue, won: int, campaign: Campaign | None) -> Journey:
    stage, campaign = puppet.stage, campaign or load_campaign(FIRST_CAMPAIGN, catalogue)
    won = min(won, len(campaign.episodes))
    return Journey(stage, catalogue, campaign, Slot(stage.keeper, campaign.name, 1), _progress(won), stage.quit)


def set_out(puppet: Puppet, catalogue: Catalogue, won: int, campaign: Campaign | None = None) -> Attempt:
    _journey(puppet, catalogue, won, campaign).begin_level()
    return next(scene for scene in puppet.stage.scenes if isinstance(scene, LevelScene)).attempt


def _play_to_fight(attempt: Attempt) -> None:
    """Behind the scene's back, which is quick. The scene takes up the new battle in its next tick."""
    hands = Hands(attempt, Skill.HARD, players=1)
    while attempt.battle.setup.rules.endless and not attempt.outcome and attempt.ticks < STALLED_TICKS:
        attempt.step(hands.commands())


def campaigns(puppet: Puppet, catalogue: Catalogue) -> None:
    puppet.stage.show(CampaignsScene(puppet.stage, [FIRST_CAMPAIGN], lambda _: None, puppet.stage.quit))
    puppet.wait(FADE_TICKS)


def refusal(puppet: Puppet, catalogue: Catalogue) -> None:
    campaigns(puppet, catalogue)
    error = InputError('step.hotspot names the unknown hot-spot "tre"', 'did you mean "tree"?', "pie/meadow.toml", 5)
    puppet.stage.open(RefusalScene(puppet.stage, error))


def slots(puppet: Puppet, catalogue: Catalogue) -> None:
    Slot(puppet.stage.keeper, FIRST_CAMPAIGN, 1).write(_progress(12))
    Slot(puppet.stage.keeper, FIRST_CAMPAIGN, 2).write(_progress(3))
    Library(puppet.stage, catalogue, SEED, puppet.stage.quit).open(FIRST_CAMPAIGN)
    puppet.wait(FADE_TICKS)


def difficulty(puppet: Puppet, catalogue: Catalogue) -> None:
    Library(puppet.stage, catalogue, SEED, puppet.stage.quit).open(FIRST_CAMPAIGN)
    puppet.wait(FADE_TICKS)
    puppet.tap(KSCAN_SPACE)


def journey(puppet: Puppet, catalogue: Catalogue, won: int = 11, campaign: Campaign | None = None) -> None:
    _journey(puppet, catalogue, won, campaign).show_map()
    puppet.wait(3 * _SECOND // 2)


def intermission(puppet: Puppet, catalogue: Catalogue) -> None:
    set_out(puppet, catalogue, 0)
    puppet.wait(_SECOND)


def plot(puppet: Puppet, catalogue: Catalogue) -> None:
    """A friend has just joined."""
    set_out(puppet, catalogue, 4)
    puppet.key(KSCAN_D, down=True)
    puppet.wait(_SECOND // 2)
    puppet.key(KSCAN_D, down=False)
    puppet.tap(KSCAN_J)


def fight(
    puppet: Puppet, catalogue: Catalogue, won: int = 4, seconds: int = 6, campaign: Campaign | None = None
) -> Attempt:
    attempt = set_out(puppet, catalogue, won, campaign)
    _play_to_fight(attempt)
    puppet.wait(1)
    for _ in range(100):
        if attempt.mode is Mode.TALK:
            puppet.wait(10)
            puppet.tap(KSCAN_SPACE)
    puppet.wait(SHOUT_TICKS + seconds * _SECOND)
    return attempt


def outcome(puppet: Puppet, catalogue: Catalogue, how: Outcome, won: int) -> None:
    set_out(puppet, catalogue, won).outcome = how
    puppet.wait(GROWN_TICKS + 10)
