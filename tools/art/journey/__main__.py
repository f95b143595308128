"""`python -m tools.art.journey` rewrites levels/hush/journey.png."""

from tools.art.journey import build

build()
