"""Rebuilds the sheets that are named, or all: `python -m tools.art.fighters [STEM ...]`."""

import sys

from tools.art.fighters import build

build(only=sys.argv[1:])
