"""The tables, a campaign and a plot: each through loading, and some seconds of play by the computer."""

import zlib
from functools import cache, partial
from pathlib import Path

from battlecry.battle.engine import Battle
from battlecry.checks.boxes import Boxes
from battlecry.content import folders
from battlecry.content.campaign_file import FIRST_CAMPAIGN, load_campaign
from battlecry.content.catalogue import TABLES, Catalogue, load_catalogue
from battlecry.content.level_file import kept_level
from battlecry.content.skills import Skill
from battlecry.modes.arena.rules.match import Match, RandomPicks
from battlecry.modes.arena.rules.picks import FIRST_LEVEL
from battlecry.modes.arena.rules.rivals import load_rivals
from battlecry.modes.board.autoplay import Autoplay
from battlecry.modes.board.rules.game import Game, Standing
from battlecry.modes.board.rules.kit import TABLES as BOARD_TABLES
from battlecry.modes.board.rules.kit import load_kit
from battlecry.modes.board.rules.position import opening
from battlecry.modes.board.rules.profiles import Players
from battlecry.modes.story.rules.attempt import Attempt
from battlecry.modes.story.rules.autoplay import Hands
from battlecry.modes.story.rules.site import Site
from battlecry.sight.observing import Observer
from tools.fuzz import Kind

_CAMPAIGN = b"""\
version = 1
party = ["brisca", "fennel"]

[cast]
brisca = { race = "knight" }
fennel = { race = "wizard", agility = 26, strength = 22, magic = 28 }
mabel = { race = "shepherdess" }
reveille = { race = "rooster" }
toll = { race = "troll", boss = true }
king = { portrait = "king" }

[things]
toll_key = "key"

[stops]
millpond = [130, 255]

[[chapter]]
name = "hills"
levels = ["millpond", "tollbridge"]
drops = ["apple", "roast"]
"""
"""It takes the place of the shipped story's, and so has that story's maps, plots and texts."""
_FOLDER = f"levels/{FIRST_CAMPAIGN}"

_catalogue = cache(load_catalogue)


def written(relative: str, content: bytes, folder: Path) -> Path:
    path = folder / relative
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def fight(catalogue: Catalogue, ticks: int, seed: int = 0) -> None:
    races = tuple(catalogue.pickable())
    picks = RandomPicks(min(len(races), 4), races)
    level = kept_level(folders.SHIPPED / f"levels/{FIRST_LEVEL}.tmx")
    match = Match(catalogue, level, (picks, picks), computers=(Skill.HARD, Skill.EASY))
    battle = Battle(match.setup(seed))
    computers, observer = match.computers_in(battle), Observer(battle)
    for _ in range(ticks):
        observer.note(battle.step([computer.command() for computer in computers]))


def _copy(relative: str, folder: Path) -> Path:
    return written(relative, (folders.SHIPPED / relative).read_bytes(), folder)


def _use_table(path: Path) -> None:
    fight(load_catalogue(), ticks=240, seed=zlib.crc32(path.read_bytes()))


def _use_rivals(path: Path) -> None:
    for rival in load_rivals().rival.values():
        rival.party(_catalogue())
        rival.skill(Skill.HARD)


def _use_board(path: Path) -> None:
    kit = load_kit(_catalogue())
    skills = Skill.MEDIUM, Skill.EASY
    game = Game(kit.book, Standing(opening(kit.book, zlib.crc32(path.read_bytes()))))
    while not (game.verdict or game.position.duels or game.position.turns > 20):
        Autoplay(kit, Players(skills, skills)).take_turn(game)


def _prepare_plot(folder: Path) -> Path:
    written(f"{_FOLDER}/{folders.CAMPAIGN_FILE}", _CAMPAIGN, folder)
    return _copy(f"{_FOLDER}/tollbridge.toml", folder)


def _use_campaign(ticks: int, path: Path) -> None:
    campaign = load_campaign(FIRST_CAMPAIGN, _catalogue())
    Boxes([campaign])
    attempt = Attempt(_catalogue(), campaign, Site(campaign.episodes[-1]), Skill.MEDIUM, seed=0)
    hands = Hands(attempt, Skill.HARD, players=1)
    for _ in range(ticks):
        attempt.step(hands.commands())


_STEPS = "talk", "visit", "goal", "find", "use", "enter", "exit", "join", "fight", "leap", "guarded", "hold_seconds"

KINDS = {
    **{name: Kind(partial(_copy, f"data/{name}.toml"), _use_table) for name in TABLES},
    "rivals": Kind(partial(_copy, "data/rivals.toml"), _use_rivals),
    **{name: Kind(partial(_copy, f"data/{name}.toml"), _use_board) for name in BOARD_TABLES},
    "campaign": Kind(partial(written, f"{_FOLDER}/{folders.CAMPAIGN_FILE}", _CAMPAIGN), partial(_use_campaign, 30)),
    "plot": Kind(_prepare_plot, partial(_use_campaign, 900), _STEPS),
}
