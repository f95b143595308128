"""Renders the music and the sounds into data/: `python -m tools.audio [NAME ...]`."""

import argparse
import sys

from battlecry.core.errors import InputError, quoted, suggest
from tools.audio import MUSIC, SOUNDS, ogg
from tools.audio.mix import mixed
from tools.audio.patches import read_instruments, read_sounds
from tools.audio.score import read_score, tune_files

_MUSIC_QUALITY = 0.4
_SOUND_QUALITY = 0.5


def build(names: list[str]) -> None:
    instruments, sounds, tunes = read_instruments(), read_sounds(), tune_files()
    known = [*sounds, *tunes]
    for name in names:
        if name not in known:
            raise InputError(f"there is no tune or sound {quoted(name)}", suggest(name, known))
    for name in dict.fromkeys(names or known):
        if name in sounds:
            ogg.write(SOUNDS / f"{name}.ogg", sounds[name].effect(), _SOUND_QUALITY, sounds[name].digest)
        if name in tunes:
            score = read_score(tunes[name], instruments)
            ogg.write(MUSIC / f"{name}.ogg", mixed(score), _MUSIC_QUALITY, score.digest)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.audio", description="Render the music and the sounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a tune or sound; without one, all of them")
    try:
        build(parser.parse_args().names)
    except InputError as error:
        sys.exit(str(error))
