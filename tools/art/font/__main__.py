"""`python -m tools.art.font` rewrites data/font."""

from tools.art.font import build

build()
