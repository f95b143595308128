"""`python -m tools.art.effects` rewrites data/effects."""

from tools.art.effects import build

build()
