"""All that the art tools make, and how a fresh build differs from the committed files."""

from pathlib import Path

import pygame

from tools.art import board, court, effects, fighters, font, icons, journey, logo, terrain
from tools.art.palette import write_gimp_palette

ROOT = Path(__file__).resolve().parents[2]
REPAINTED = "tools/art/repainted.txt"


def build_all(root: Path) -> None:
    """Into a folder that is laid out like the project."""
    data = root / "data"
    fighters.build(data / "sprites")
    terrain.build(root / "levels")
    journey.build(root / "levels/hush")
    icons.build(data)
    effects.build(data / "effects")
    court.build(data / "court")
    board.build(data / "board")
    logo.build(data / "logo")
    font.build(data / "font")
    write_gimp_palette(root / "tools/art/palette.gpl")


def outdated(fresh: Path, project: Path) -> list[str]:
    """The fresh files that the project lacks or has otherwise."""
    names = _files(fresh, "**/*") - _repainted(project)
    return sorted(name for name in names if _content(fresh / name) != _content(project / name))


def orphans(fresh: Path, project: Path) -> list[str]:
    """The project's pictures that a build does not make."""
    shipped = _files(project, "data/**/*.png") | _files(project, "levels/**/*.png")
    return sorted(shipped - _files(fresh, "**/*") - _repainted(project))


def _files(root: Path, pattern: str) -> set[str]:
    return {path.relative_to(root).as_posix() for path in root.glob(pattern) if path.is_file()}


def _repainted(project: Path) -> set[str]:
    return {line.partition("#")[0].strip() for line in (project / REPAINTED).read_text("utf-8").splitlines()}


def _content(path: Path) -> object:
    """A PNG goes by its pixels, since its bytes depend on the version of zlib."""
    if not path.is_file():
        return None
    if path.suffix != ".png":
        return path.read_text("utf-8")
    picture = pygame.image.load(path)
    return picture.size, pygame.image.tobytes(picture, "RGBA")
