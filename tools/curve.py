"""A campaign's curve of difficulty: `python -m tools.curve [--tries N] [--ai A] [--players N] [LEVEL ...]`.

The computer plays each level so many times from its starting state, each time as a first try on a seed of its own.
"""

import argparse
from functools import cache, partial
from statistics import median

from battlecry.cli.workers import all_cores, shared_out
from battlecry.content.campaign import Campaign
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import load_catalogue
from battlecry.content.skills import Skill
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.modes.story.rules.attempt import Outcome
from battlecry.modes.story.rules.autoplay import Autoplay
from battlecry.modes.story.rules.progress import Progress
from battlecry.modes.story.rules.site import Site


@cache
def _campaign(name: str) -> Campaign:
    return load_campaign(name, load_catalogue())


def first_tries(args: argparse.Namespace, level: int) -> list[tuple[Outcome | None, int]]:
    """How each ended, and its ticks."""
    campaign = _campaign(args.campaign)
    autoplay, site = Autoplay(load_catalogue(), campaign, args.ai, args.players), Site(campaign.episodes[level])
    lucks = (Progress(args.difficulty, seed).luck(level, 0) for seed in range(args.seed, args.seed + args.tries))
    return [(it.outcome, it.ticks) for it in (autoplay.attempt(site, args.difficulty, luck) for luck in lucks)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--campaign", default=FIRST_CAMPAIGN)
    parser.add_argument("--ai", type=Skill, default=Skill.MEDIUM)
    parser.add_argument("--difficulty", type=Skill, default=Skill.MEDIUM)
    parser.add_argument("--players", type=int, choices=(1, 2), default=1)
    parser.add_argument("--tries", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    episodes = _campaign(args.campaign).episodes
    levels = [number for number, episode in enumerate(episodes) if episode.name in (args.levels or [episode.name])]
    stalls = 0
    print("level           won  game over  stalled  median")
    with shared_out(partial(first_tries, args), levels, all_cores()) as results:
        for level, tries in zip(levels, results, strict=True):
            outcomes, seconds = (
                [outcome for outcome, _ in tries],
                median(ticks for _, ticks in tries) / TICKS_PER_SECOND,
            )
            won, over = (outcomes.count(outcome) / len(tries) for outcome in (Outcome.WON, Outcome.GAME_OVER))
            stalls += outcomes.count(None)
            name = f"{level + 1:2} {episodes[level].name}"
            print(f"{name:14} {won:4.0%} {over:10.0%} {outcomes.count(None):8} {seconds:5.0f} s", flush=True)
    return bool(stalls)


if __name__ == "__main__":
    raise SystemExit(main())
