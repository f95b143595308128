"""Small Tiled maps for tests."""

import pygame

SPAWNS = """<objectgroup name="spawns">
<object type="spawn" x="100" y="200"><properties><property name="party" type="int" value="1"/></properties></object>
<object class="Spawn" x="480" y="180" width="40" height="40"><properties><property name="Party" value="2"/></properties>
</object></objectgroup>"""

WATER, BRIDGE, FIRE, PLAIN, SHORE = range(1, 6)
COLOURS = [(0, 0, 255), (120, 80, 0), (255, 0, 0), (0, 255, 0), (0, 255, 255)]

TILESET = """<tileset firstgid="1" name="t" tilewidth="160" tileheight="160" tilecount="5" columns="5">
<image source="tiles.png"/>
<tile id="0" type="water"/><tile id="1" class="Ground"/>
<tile id="2"><properties><property name="Terrain" value="FIRE"/><property name="source" value="x"/></properties>
<animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
<tile id="4" type="water"><objectgroup><object x="0" y="0" width="160" height="48"/></objectgroup></tile>
</tileset>"""


def layer(gid, attributes='name="a"'):
    """A layer with one tile, which covers x 160 to 320 and y 160 to 320."""
    return f'<layer {attributes} width="4" height="3"><data encoding="csv">0,0,0,0,0,{gid},0,0,0,0,0,0</data></layer>'


def objects(*things):
    return f'<objectgroup name="things">{"".join(things)}</objectgroup>'


def write_map(folder, body="", spawns=SPAWNS, attributes='orientation="orthogonal" width="4" height="3"'):
    """The shore tile is white but for the strip of water along its top."""
    tiles = pygame.Surface((800, 160))
    tiles.fill("white")
    for index, colour in enumerate(COLOURS):
        tiles.fill(colour, (index * 160, 0, 160, 48 if index + 1 == SHORE else 160))
    pygame.image.save(tiles, folder / "tiles.png")
    path = folder / "map.tmx"
    path.write_text(f'<map {attributes} tilewidth="160" tileheight="160">\n{TILESET}\n{body}\n{spawns}</map>', "utf-8")
    return path


def properties(**values):
    lines = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{lines}</properties>"


def thing(kind, x, y, width=0, height=0, name="", **values):
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object type="{kind}" name="{name}" {box}>{properties(**values)}</object>'


QUARTERS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "w": (255, 255, 255)}


def tiny_tileset(attributes="", inner=""):
    return (
        f'<tileset firstgid="1" tilewidth="2" tileheight="2" {attributes}>{inner}<image source="tiny.png"/></tileset>'
    )


def write_tiny_map(folder, body, attributes='width="2" height="2"'):
    """Of 2x2 tiles. In tiny.png the first is red and green over blue and white, and the second is all white."""
    sheet = pygame.Surface((4, 2))
    sheet.fill("white")
    for index, colour in enumerate(QUARTERS.values()):
        sheet.set_at((index % 2, index // 2), colour)
    pygame.image.save(sheet, folder / "tiny.png")
    path = folder / "tiny.tmx"
    path.write_text(f'<map {attributes} tilewidth="2" tileheight="2">\n{body}</map>', "utf-8")
    return path


def tiny_layer(gids, attributes=""):
    return f'<layer width="2" height="2" {attributes}><data encoding="csv">{gids}</data></layer>'
