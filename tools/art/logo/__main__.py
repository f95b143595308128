"""`python -m tools.art.logo` rewrites data/logo."""

from tools.art.logo import build

build()
