"""The parts of the screen on which players take their seats."""

from collections.abc import Sequence

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.help_card import CONTROL_ICONS
from battlecry.ui.devices.controls import BUTTONS, Device
from battlecry.ui.devices.couch import Player
from battlecry.ui.devices.pads import Pad
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import halo, panel

SIDES = {1: Rect(8, 58, 256, 304), 0: Rect(270, 150, 100, 212), 2: Rect(376, 58, 256, 304)}
INVITATION = Rect(8, 368, WIDTH - 16, 90)

_CARD_PX = 126
_EMPTY = colours.Livery(colours.INK, colours.INK, colours.SLATE, colours.STEEL)


def draw_side(screen: Surface, stage: Stage, party: int, name: str) -> None:
    box, livery = SIDES[party], colours.LIVERIES[party]
    panel(screen, box, livery)
    stage.pen.headline(screen, name, (box.centerx, box.y + 8), livery.shades, most_px=box.width - 16)
    stage.pen.headline(screen, stage.say("arena.versus"), (WIDTH // 2, 80), colours.FIERY, zoom=4, most_px=104)


def draw_gallery(screen: Surface, stage: Stage) -> None:
    box = SIDES[0]
    panel(screen, box)
    screen.blit(stage.art.picture("menu/watch"), (box.centerx - 16, box.y + 6))
    stage.pen.paragraph(screen, stage.say("seats.watch"), Rect(box.x + 5, box.y + 40, 90, 24), colours.SILVER, "centre")


def draw_empty(screen: Surface, stage: Stage, party: int, place: int) -> None:
    box = _card(party, place)
    panel(screen, box, _EMPTY)
    stage.pen.write(screen, stage.say("seats.free"), (box.centerx, box.centery - 6), colours.SLATE, "centre")


def draw_computer(screen: Surface, stage: Stage, party: int, skill: Skill, adjustable: bool) -> None:
    box, say = _card(party, 0), stage.say
    panel(screen, box)
    screen.blit(stage.art.doubled(stage.art.picture("menu/computer")), (box.x + 12, box.y + 30))
    x = box.x + 156
    stage.pen.headline(screen, say("seats.computer"), (x, box.y + 22), colours.SILVERY, most_px=146)
    stage.pen.headline(screen, say(f"skill.{skill}"), (x, box.y + 54), colours.GOLDEN, most_px=146)
    if adjustable:
        stage.pen.write(screen, say("seats.difficulty"), (x, box.y + 88), colours.SILVER, "centre", most_px=146)


def draw_player(screen: Surface, stage: Stage, player: Player, number: int, place: int, ready: bool, age: int) -> None:
    device, pen, say, labels = player.device, stage.pen, stage.say, stage.labels
    if device is None:
        return
    name, shades = say("arena.player", player=number), colours.PLAYER_SHADES[number]
    if not player.party:
        box = Rect(SIDES[0].x + 6, SIDES[0].y + 68 + 35 * place, 88, 32)
        panel(screen, box)
        screen.blit(stage.art.icon("ready" if ready else _picture_of(device)), (box.x + 6, box.y + 8))
        pen.write(screen, name, (box.x + 26, box.y + 10), shades[1], most_px=58)
        return
    box = _card(player.party, place)
    if ready:
        halo(screen, box, 20)
    panel(screen, box)
    pen.headline(screen, name, (box.x + 10, box.y + 6), shades, "left", most_px=box.width - 20)
    picture = stage.art.doubled(stage.art.picture(f"menu/{_picture_of(device)}"))
    screen.blit(picture, (box.x + 12, box.y + 32 - 2 * bool(device.held)))
    rows = [("swift", labels.walking(device), Control.UP)]
    rows += [(CONTROL_ICONS[button], labels.of(device, button), button) for button in BUTTONS]
    for row, (icon, key, control) in enumerate(rows):
        x, y = box.x + 92, box.y + 31 + 14 * row
        screen.blit(stage.art.icon(icon), (x + 6 * (row % 2) - 3, y - 2))
        pen.write(screen, key, (x + 24, y), shades[1], most_px=52)
        pen.write(screen, say(f"prompt.{control}" if row else "prompt.walk"), (x + 78, y), colours.SILVER, most_px=62)
    keys = {"attack": _attack_keys(stage, device), "character": labels.of(device, Control.CHARACTER)}
    text, colour = (say("seats.ready"), colours.MINT) if ready else (say("seats.ready_how", **keys), colours.WHITE)
    pen.write(
        screen, text, (box.centerx, box.bottom - 19 - (not ready and age // 20 % 2)), colour, "centre", most_px=228
    )


def draw_invitation(screen: Surface, stage: Stage, free: Sequence[Device] | None, age: int) -> None:
    """`free` is None when no seat is."""
    box, say = INVITATION, stage.say
    if not free:
        text = say("seats.full" if free is None else "seats.plug_in")
        stage.pen.write(screen, text, (box.centerx, box.centery - 6), colours.SILVER, "centre", most_px=box.width - 16)
        return
    stage.pen.headline(screen, say("seats.join"), (box.centerx, box.y + 6 - age // 20 % 2), colours.GOLDEN)
    step = min(box.width // len(free), 190)
    for index, device in enumerate(free):
        x = box.centerx + (2 * index - len(free)) * step // 2 + max(step - 150, 0) // 2 + 6
        screen.blit(stage.art.picture(f"menu/{_picture_of(device)}"), (x, box.y + 44))
        stage.pen.headline(
            screen, _attack_keys(stage, device), (x + 38, box.y + 38), colours.SILVERY, "left", most_px=step - 48
        )
        stage.pen.write(screen, stage.labels.name(device), (x + 38, box.y + 66), colours.SILVER, most_px=step - 44)


def _card(party: int, place: int) -> Rect:
    side = SIDES[party]
    return Rect(side.x + 8, side.y + 38 + place * (_CARD_PX + 6), side.width - 16, _CARD_PX)


def _attack_keys(stage: Stage, device: Device) -> str:
    return stage.say.listed(stage.labels.all_of(device, Control.ATTACK)[:2])


def _picture_of(device: Device) -> str:
    return "pad" if isinstance(device, Pad) else "keyboard"
