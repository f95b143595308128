"""All that there is to know about one race."""

from pygame import Rect, Surface

from battlecry.battle.roster import known_spells
from battlecry.battle.setup import Member
from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Attributes, Mind, Race
from battlecry.ui import colours
from battlecry.ui.art import FLEE, WALK, Pose
from battlecry.ui.stage import Stage
from battlecry.ui.text.fonts import LINE_PX
from battlecry.ui.widgets.boxes import ATTRIBUTE_SHADES, bar, panel

LIVERIES = {Mind.GOOD: colours.LIVERIES[1], Mind.EVIL: colours.LIVERIES[2], Mind.MAGIC: colours.ARCANE}

SHOW_TICKS = 84
"""How long each of its acts lasts."""

_REST = (Pose.STAND,) * 3
_ACTS = (
    WALK * 3,
    (*_REST, *(Pose.WINDUP,) * 4, *(Pose.BLOW,) * 3, *_REST[:2]),
    (*_REST, *(Pose.CAST,) * 7, *_REST[:2]),
    (*_REST[:1], *(Pose.HURT,) * 3, *FLEE * 4),
)
_ICON_STEP_PX = 17
_EXPLAINED_PX = 2 * LINE_PX + 1
"""For a spell with its line of help. Where there is no room for that, spells have only their names."""
_GAP_PX = 6


def draw_race_card(screen: Surface, stage: Stage, catalogue: Catalogue, race: Race, box: Rect, tick: int) -> None:
    livery, pen, say = LIVERIES[race.mind], stage.pen, stage.say
    panel(screen, box, livery)
    rest = box.inflate(-14, -12)
    pen.headline(screen, say.name("race", race.name), rest.midtop, colours.GOLDEN, most_px=rest.width)
    _draw_pictures(screen, stage, race, Rect(rest.x, rest.y + 32, rest.width, 102), tick)
    rest = _below(rest, 140)
    lore = say.texts.get(f"lore.{race.name.casefold()}", "")
    pen.paragraph(screen, lore, Rect(rest.topleft, (rest.width, 3 * LINE_PX)), colours.SAND)
    rest = _below(rest, 3 * LINE_PX + _GAP_PX)
    rest = _below(rest, _draw_attributes(screen, stage, race.attributes, rest) + _GAP_PX)
    if race.trait:
        screen.blit(stage.art.icon(race.trait), rest)
        rest = _below(rest, _draw_entry(screen, stage, "trait", race.trait, rest) + _GAP_PX)
    if race.temper:
        screen.blit(stage.art.icon("temper"), rest)
        rest = _below(rest, _draw_entry(screen, stage, "temper", race.temper, rest) + _GAP_PX)
    if race.mind is Mind.MAGIC:
        screen.blit(stage.art.icon(race.name.casefold()), rest)
        _draw_entry(screen, stage, "spell", race.name.casefold(), rest)
    else:
        _draw_spells(screen, stage, catalogue, race, rest)


def _draw_pictures(screen: Surface, stage: Stage, race: Race, box: Rect, tick: int) -> None:
    art, sheet = stage.art, stage.art.sheet(race.file)
    frame = Rect(box.topleft, (70, box.height))
    panel(screen, frame)
    screen.blit(art.doubled(sheet.portrait(left=False)), frame.move(3, 3))
    scene = Rect(frame.right + 4, box.y, box.right - frame.right - 4, box.height)
    panel(screen, scene)
    view = scene.inflate(-6, -6)
    for colour, top in ((colours.LIVERIES[1].light, 0), (colours.ICE, 38), (colours.LIME, 54), (colours.GRASS, 58)):
        screen.fill(colour, (view.x, view.y + top, view.width, view.height - top))
    screen.fill(colours.FOREST, (view.centerx - 22, view.bottom - 18, 48, 8))
    screen.fill(colours.FOREST, (view.centerx - 16, view.bottom - 20, 36, 12))
    act = _ACTS[tick // SHOW_TICKS % len(_ACTS)]
    figure = art.doubled(sheet.pose(act[tick % SHOW_TICKS * len(act) // SHOW_TICKS], left=False))
    screen.blit(figure, figure.get_rect(midbottom=(view.centerx, view.bottom - 8)))
    for index, element in enumerate(race.elements):
        screen.blit(art.icon(f"element_{element}"), (view.right - 18, view.y + 2 + index * _ICON_STEP_PX))


def _draw_attributes(screen: Surface, stage: Stage, attributes: Attributes, box: Rect) -> int:
    for row, (name, value, shades) in enumerate(zip(Attributes._fields, attributes, ATTRIBUTE_SHADES, strict=True)):
        y = box.y + row * 14
        screen.blit(stage.art.icon(f"mini_{name}"), (box.x, y - 1))
        stage.pen.write(screen, stage.say(f"attribute.{name}"), (box.x + 20, y), most_px=62)
        bar(screen, Rect(box.x + 84, y + 4, box.width - 108, 5), value / 100, shades)
        stage.pen.write(screen, str(value), (box.right, y), align="right")
    return 3 * 14


def _draw_entry(screen: Surface, stage: Stage, section: str, key: str, box: Rect) -> int:
    """Its name, and below that its line of help."""
    text = Rect(box.x + 20, box.y + LINE_PX, box.width - 20, min(3 * LINE_PX, box.height - LINE_PX))
    stage.pen.write(screen, stage.say.name(section, key), (text.x, box.y), colours.GOLD, most_px=text.width)
    return LINE_PX + stage.pen.paragraph(screen, stage.say.texts.get(f"{section}_help.{key}", ""), text)


def _draw_spells(screen: Surface, stage: Stage, catalogue: Catalogue, race: Race, box: Rect) -> None:
    spells = known_spells(catalogue, Member(race, race.attributes))
    if not spells:
        screen.blit(stage.art.icon("bow"), box)
        stage.pen.paragraph(
            screen, stage.say("bestiary.no_magic"), Rect(box.x + 20, box.y + 2, box.width - 20, box.height)
        )
        return
    if len(spells) * _EXPLAINED_PX <= box.height:
        for index, spell in enumerate(spells):
            entry = Rect(box.x, box.y + index * _EXPLAINED_PX, box.width, _EXPLAINED_PX)
            screen.blit(stage.art.icon(spell.key), entry)
            _draw_entry(screen, stage, "spell", spell.key, entry)
        return
    width = box.width // 2
    for index, spell in enumerate(spells[: box.height // _ICON_STEP_PX * 2]):
        x, y = box.x + index % 2 * width, box.y + index // 2 * _ICON_STEP_PX
        screen.blit(stage.art.icon(spell.key), (x, y))
        stage.pen.write(screen, stage.say.name("spell", spell.key), (x + 19, y + 2), colours.SILVER, most_px=width - 19)


def _below(box: Rect, px: int) -> Rect:
    return Rect(box.x, box.y + px, box.width, max(box.height - px, 0))
