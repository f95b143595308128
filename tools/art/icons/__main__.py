"""`python -m tools.art.icons` rewrites data/icons and data/menu."""

from tools.art.icons import build

build()
