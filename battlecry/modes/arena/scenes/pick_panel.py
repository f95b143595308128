"""One side's part of the pick screen: a card, the party so far, and its chips."""

from enum import StrEnum

import pygame
from pygame import Rect, Surface

from battlecry.battle.roster import known_spells
from battlecry.battle.setup import PARTY_SIZE, Member
from battlecry.content.catalogue import Catalogue
from battlecry.content.races import Attributes, Race
from battlecry.modes.arena.rules.draft import Draft
from battlecry.modes.arena.rules.match import scaled_party
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import ATTRIBUTE_SHADES, bar, panel

PANELS = {1: Rect(4, 216, 314, 247), 2: Rect(322, 216, 314, 247)}

_TELLING_TICKS = 120
_SLOT_PX = 41
_LABELS_PX = 58


class Chip(StrEnum):
    """Each is the name of its icon, and of its text under [pick]."""

    RANDOM = "dice"
    LAST = "last"
    UNDO = "undo"
    READY = "ready"


def chip_box(party: int, chip: Chip) -> Rect:
    return Rect(PANELS[party].x + 6 + list(Chip).index(chip) * 76, PANELS[party].bottom - 29, 74, 23)


def draw_chip(screen: Surface, stage: Stage, party: int, chip: Chip, draft: Draft, player: int) -> None:
    """`player` is the one whose cursor is on it, or 0."""
    box, usable = chip_box(party, chip), {Chip.RANDOM: True, Chip.LAST: draft.last}.get(chip, draft.picks)
    if player:
        screen.fill(colours.INK, box.inflate(6, 6))
        screen.fill(colours.PLAYER_COLOURS[player], box.inflate(4, 4))
    screen.fill(colours.INK, box)
    screen.fill(colours.FOREST if draft.ready and chip is Chip.READY else colours.SLATE, box.inflate(-2, -2))
    icon, colour = stage.art.icon(chip), colours.WHITE if usable else colours.STEEL
    screen.blit(icon if usable else stage.art.faded(icon), (box.x + 3, box.y + 3))
    stage.pen.write(screen, stage.say(f"pick.{chip}"), (box.x + 22, box.y + 5), colour, most_px=box.width - 24)


def draw_draft(
    screen: Surface, stage: Stage, catalogue: Catalogue, party: int, draft: Draft, shown: Race | None, age: int
) -> None:
    """`age` is the ticks since the side's cursor last moved."""
    box, tuning = PANELS[party], catalogue.tuning.arena
    panel(screen, box, colours.LIVERIES[party])
    stage.pen.write(screen, draft.name, (box.x + 7, box.y + 3), outline=True, most_px=150)
    card = Rect(box.x + 6, box.y + 19, box.width - 12, 110)
    if shown is None:
        stage.pen.paragraph(
            screen,
            stage.say("pick.afar" if draft.afar else "pick.empty"),
            card.inflate(-16, -80),
            colours.SAND,
            "centre",
        )
    else:
        place, member = draft.preview(tuning, shown)
        text = stage.say("pick.is" if shown in draft.picks else "pick.would_be", place=place + 1)
        stage.pen.write(screen, text, (box.right - 7, box.y + 3), colours.GOLD, "right", outline=True, most_px=146)
        _draw_card(screen, stage, catalogue, party, member, card, age)
    members = scaled_party(tuning, draft.picks) if draft.picks else ()
    _draw_party(screen, stage, party, members, shown, Rect(card.x, card.bottom + 3, card.width, 82))
    if 0 < len(draft.picks) < draft.least:
        stage.pen.write(
            screen, stage.say("pick.too_few"), (box.right - 8, card.bottom + 64), colours.GOLD, "right", most_px=196
        )
    if draft.ready and (draft.among or draft.afar):
        stage.pen.headline(
            screen, stage.say("seats.ready"), (box.centerx + 28, card.bottom + 6), colours.MINTY, zoom=4, most_px=250
        )


def _draw_card(
    screen: Surface, stage: Stage, catalogue: Catalogue, party: int, member: Member, box: Rect, age: int
) -> None:
    pen, say, art, race = stage.pen, stage.say, stage.art, member.race
    frame = Rect(box.x, box.y + 2, 70, 102)
    panel(screen, frame)
    screen.blit(art.doubled(art.sheet(race.file).portrait(left=party == 2)), frame.move(3, 3))
    rest = Rect(frame.right + 6, box.y, box.right - frame.right - 6, 0)
    pen.headline(
        screen, say.name("race", race.name), (rest.x, rest.y - 3), colours.GOLDEN, "left", most_px=rest.width - 36
    )
    for index, element in enumerate(race.elements):
        screen.blit(art.icon(f"element_{element}"), (rest.right - 16 - 17 * index, rest.y + 2))
    for row, (name, value, shades) in enumerate(
        zip(Attributes._fields, member.attributes, ATTRIBUTE_SHADES, strict=True)
    ):
        y = rest.y + 22 + row * 11
        screen.blit(art.icon(f"mini_{name}"), (rest.x - 1, y - 1))
        pen.write(screen, say(f"attribute.{name}"), (rest.x + 19, y), most_px=62)
        bar(screen, Rect(rest.x + 82, y + 4, rest.width - 106, 5), value / 100, shades)
        pen.write(screen, str(value), (rest.right - 2, y), align="right")
    _draw_spells(screen, stage, catalogue, member, Rect(rest.x, rest.y + 57, rest.width, 16), age)
    if race.trait:
        screen.blit(art.icon(race.trait), (rest.x, rest.y + 88))
        text = say(
            "pick.trait", trait=say.name("trait", race.trait), help=say.texts.get(f"trait_help.{race.trait}", "")
        )
        pen.paragraph(screen, text, Rect(rest.x + 19, rest.y + 86, rest.width - 19, 24), colours.SAND)


def _draw_spells(screen: Surface, stage: Stage, catalogue: Catalogue, member: Member, box: Rect, age: int) -> None:
    """Grey are those that it would know as the first of six. Each is explained in turn, the strongest first."""
    pen, say, known = stage.pen, stage.say, known_spells(catalogue, member)
    at_its_best = scaled_party(catalogue.tuning.arena, [member.race] * PARTY_SIZE)[0]
    spells = known_spells(catalogue, at_its_best)[: box.width // 17]
    if not spells:
        name, text = ("magic", "pick.no_spells") if member.attributes.magic else ("bow", "pick.no_magic")
        screen.blit(stage.art.icon(name), box)
        pen.write(screen, say(text), (box.x + 19, box.y + 2), colours.SILVER, most_px=box.width - 19)
        return
    told = sorted(spells, key=lambda spell: (spell not in known, -spell.rank))[age // _TELLING_TICKS % len(spells)]
    step = 17 if len(spells) <= 8 else 16
    for index, spell in enumerate(spells):
        icon = stage.art.icon(spell.key)
        screen.blit(icon if spell in known else stage.art.faded(icon), box.move(step * index, 0))
    pygame.draw.rect(screen, colours.GOLD, (box.x + step * spells.index(told) - 1, box.y - 1, 18, 18), 1)
    x = box.x + step * len(spells) + 2
    pen.write(screen, say.name("spell", told.key), (x, box.y + 2), colours.GOLD, most_px=box.right - x + 2)
    about = say.texts.get(f"spell_help.{told.key}", "") if told in known else say("pick.lacks_magic")
    pen.write(screen, about, (box.x, box.bottom), colours.ICE if told in known else colours.SILVER, most_px=box.width)


def _draw_party(
    screen: Surface, stage: Stage, party: int, members: tuple[Member, ...], shown: Race | None, box: Rect
) -> None:
    """Class falls with the order of picks, and might with their number. Power is the two multiplied."""
    pen, say = stage.pen, stage.say
    screen.blit(stage.art.icon("might"), (box.x + 18, box.y + 3))
    pen.write(screen, say("pick.might"), (box.x + 26, box.y + 20), colours.SILVER, "centre", most_px=_LABELS_PX - 4)
    if members:
        might = say("pick.times", factor=say.decimal(f"{members[0].might_percent / 100:.2g}"))
        pen.headline(screen, might, (box.x + 26, box.y + 29), colours.GOLDEN, most_px=_LABELS_PX - 2)
    for row, key in enumerate(("class", "power")):
        pen.write(
            screen, say(f"pick.{key}"), (box.x + 2, box.y + 56 + 12 * row), colours.SILVER, most_px=_LABELS_PX - 4
        )
    for place in range(PARTY_SIZE):
        frame = Rect(box.x + _LABELS_PX + place * _SLOT_PX, box.y + 1, 38, 54)
        if place >= len(members):
            screen.fill(colours.INK, frame)
            pen.write(screen, str(place + 1), (frame.centerx, frame.centery - 6), colours.SLATE, "centre")
            continue
        member = members[place]
        if member.race == shown:
            screen.fill(colours.GOLD, frame.inflate(2, 2))
        panel(screen, frame, colours.LIVERIES[party])
        screen.blit(stage.art.sheet(member.race.file).portrait(left=party == 2), frame.move(3, 3))
        power = member.attributes.class_ * member.might_percent / 100
        pen.write(
            screen, say.decimal(f"{member.attributes.class_:.1f}"), (frame.centerx, frame.bottom + 1), align="centre"
        )
        pen.write(screen, f"{power:.0f}", (frame.centerx, frame.bottom + 13), colours.GOLD, "centre")
