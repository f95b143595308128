"""The least that pygame can show."""

import pygame

from tools.benchmark.cold.vitals import age, peak_bytes

if __name__ == "__main__":
    pygame.display.init()
    pygame.display.set_mode((640, 480)).fill("navy")
    pygame.display.flip()
    print([*age(), peak_bytes()])
