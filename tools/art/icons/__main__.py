"""`python -m tools.art.icons` rewrites data/icons."""

from tools.art.icons import build

build()
