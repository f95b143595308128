"""The body plans, by the names that roster.toml gives them."""

from tools.art.fighters.figure import Rig
from tools.art.fighters.rigs.birds import Flier, Strutter
from tools.art.fighters.rigs.brute import Brute
from tools.art.fighters.rigs.bugs import Beetle, Scorpion, Spider, Wasp
from tools.art.fighters.rigs.crawlers import Frog, Tortoise
from tools.art.fighters.rigs.dragon import Dragon
from tools.art.fighters.rigs.golem import Golem
from tools.art.fighters.rigs.humanoid import Humanoid
from tools.art.fighters.rigs.lumps import Boulder, Slime
from tools.art.fighters.rigs.plants import Tree, Vine
from tools.art.fighters.rigs.quadruped import Quadruped
from tools.art.fighters.rigs.serpents import Cobra, Worm, Wyrm
from tools.art.fighters.rigs.spirits import Fairy, Flame, Ghost

RIGS: dict[str, type[Rig]] = {
    "beetle": Beetle,
    "boulder": Boulder,
    "brute": Brute,
    "cobra": Cobra,
    "dragon": Dragon,
    "fairy": Fairy,
    "flame": Flame,
    "flier": Flier,
    "frog": Frog,
    "ghost": Ghost,
    "golem": Golem,
    "humanoid": Humanoid,
    "quadruped": Quadruped,
    "scorpion": Scorpion,
    "slime": Slime,
    "spider": Spider,
    "strutter": Strutter,
    "tortoise": Tortoise,
    "tree": Tree,
    "vine": Vine,
    "wasp": Wasp,
    "worm": Worm,
    "wyrm": Wyrm,
}
