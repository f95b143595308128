"""Rebuilds the settings that are named, or all: `python -m tools.art.terrain [SETTING ...]`."""

import sys

from tools.art.terrain import build

build(only=sys.argv[1:])
