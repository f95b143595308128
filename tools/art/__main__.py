"""Rebuilds every picture, and the shipped maps: `python -m tools.art`."""

from tools.art import effects, fighters, font, icons, logo, terrain

for part in (fighters, terrain, icons, effects, logo, font):
    part.build()
