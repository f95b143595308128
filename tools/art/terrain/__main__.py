"""`python -m tools.art.terrain` rewrites the tilesets and the arenas."""

from tools.art.terrain import build

build()
