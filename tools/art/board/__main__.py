"""`python -m tools.art.board` rewrites data/board."""

from tools.art.board import build

build()
