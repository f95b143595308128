"""Shows the title and starts a battle through the real commands, to show that an installed copy has all its files."""

import os

import pygame

from battlecry.cli import main
from battlecry.content.folders import SHIPPED

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
for command in ([], ["arena", "--lang", "ja"], ["story", "--level", "cockcrow", "--lang", "ar"]):
    pygame.display.init()
    pygame.time.set_timer(pygame.QUIT, 4000 if command else 1000)
    assert main(command) == 0
for folder in ("sounds", "music"):
    assert list((SHIPPED / "data" / folder).glob("*.ogg"))
assert SHIPPED.name == "shipped"
print("The installed game plays.")
