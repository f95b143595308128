"""From an image file to a surface, for maps and for data/ alike. It needs no display."""

from io import BytesIO

import pygame
from pygame import Surface

from battlecry.content.tiled import limits
from battlecry.content.tiled.model import Picture
from battlecry.core.errors import InputError


def decoded(picture: Picture) -> Surface:
    try:
        image = pygame.image.load(picture.path if picture.embedded is None else BytesIO(picture.embedded))
    except (pygame.error, OSError) as error:
        problem = f"cannot be read as a picture ({error})"
        raise InputError(problem, "save it again as a PNG", picture.path, picture.line) from None
    # The usual formats were measured before this, by their headers.
    limits.IMAGE_SIDE.check(max(image.size), picture.path)
    limits.IMAGE_PIXELS.check(image.width * image.height, picture.path)
    plain = Surface(image.size, pygame.SRCALPHA)
    if image.get_colorkey() is None:
        return image.convert(plain)
    # To convert it would clear each entry of the palette that has the same colour as the clear one.
    plain.blit(image)
    return plain
