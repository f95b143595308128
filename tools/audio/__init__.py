"""Renders the music and the sound effects from text. docs/sound.md explains the notation."""

from pathlib import Path

SOURCES = Path(__file__).parent
MUSIC = SOURCES.parents[1] / "data" / "music"
SOUNDS = MUSIC.with_name("sounds")
