"""`python -m tools.art.court` rewrites data/court."""

from tools.art.court import build

build()
