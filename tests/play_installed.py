"""Plays five seconds through the real command, to show that an installed copy has all its files."""

import os

import pygame

from battlecry.cli import main
from battlecry.content.folders import SHIPPED

os.environ["SDL_VIDEODRIVER"] = "dummy"
pygame.display.init()
pygame.time.set_timer(pygame.QUIT, 5000)
assert main([]) == 0
assert SHIPPED.name == "shipped"
print("The installed game plays.")
