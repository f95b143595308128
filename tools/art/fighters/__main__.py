"""Rewrite the sheets in data/sprites."""

from tools.art.fighters import build

build()
