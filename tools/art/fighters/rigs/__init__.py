"""The body plans, by the names that roster.toml gives them."""

from tools.art.fighters.figure import Rig
from tools.art.fighters.rigs.bugs import Spider
from tools.art.fighters.rigs.dragon import Dragon
from tools.art.fighters.rigs.golem import Golem
from tools.art.fighters.rigs.humanoid import Humanoid
from tools.art.fighters.rigs.quadruped import Quadruped

RIGS: dict[str, type[Rig]] = {
    "dragon": Dragon,
    "golem": Golem,
    "humanoid": Humanoid,
    "quadruped": Quadruped,
    "spider": Spider,
}
