"""Rebuilds every picture, and the shipped maps: `python -m tools.art`."""

from tools.art import effects, fighters, font, icons, terrain

for part in (fighters, terrain, icons, effects, font):
    part.build()
