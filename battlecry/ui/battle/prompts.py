"""The middle of the status bar: what each button does just now."""

from pygame import Rect, Surface

from battlecry.content.bindings import Control
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.sight.looks import SeatLook
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.character_panel import PANEL_PX
from battlecry.ui.battle.help_card import CONTROL_ICONS
from battlecry.ui.colours import PLAYER_COLOURS
from battlecry.ui.devices.controls import BUTTONS, Device
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, panel

PROMPT_BOX = Rect(PANEL_PX, FLOOR, WIDTH - 2 * PANEL_PX, HEIGHT - FLOOR)
_INSIDE = PROMPT_BOX.inflate(-14, -4)
_KEY_PX = 40

Prompt = tuple[Control | None, str]
"""A button, or None for left and right; and a text's name under [prompt]."""


def draw_prompts(screen: Surface, stage: Stage, sight: Sight) -> None:
    panel(screen, PROMPT_BOX)
    seated = [] if sight.ended else list(zip(sight.here, map(stage.couch.in_hand, stage.couch.fighting), strict=False))
    # Several players share the panel, until one of them is picking or aiming.
    needy = [(seat, device) for seat, device in seated if len(seated) == 1 or _special_prompts(sight, seat)]
    if needy:
        rows = len(BUTTONS) // len(needy)
        for index, (seat, device) in enumerate(needy):
            _draw_for_one(screen, stage, sight, seat, device, _INSIDE.move(0, index * rows * _row_px(stage)), rows)
    elif len(seated) == 2:
        _draw_for_two(screen, stage, sight, seated)
    elif seated:
        _draw_for_many(screen, stage, sight, seated)
    else:
        name, (x, y) = stage.say.name("level", sight.billing.level), _INSIDE.midtop
        stage.pen.write(screen, name, (x, y + 10), colours.GOLD, "centre", most_px=_INSIDE.width)
        if not sight.ended:
            text = stage.say("battle.watching", **stage.labels.for_menus())
            stage.pen.write(screen, text, (x, y + 22), align="centre", most_px=_INSIDE.width)


def _draw_for_one(
    screen: Surface, stage: Stage, sight: Sight, seat: SeatLook, device: Device, inside: Rect, rows: int
) -> None:
    prompts = _special_prompts(sight, seat) or _usual_prompts(sight, seat)
    for row, (button, action) in enumerate(prompts[:rows] if rows > 1 else prompts[1:2]):
        y, usable = inside.y + row * _row_px(stage), _is_usable(sight, seat, action)
        key_colour, colour = (PLAYER_COLOURS[seat.player], colours.WHITE) if usable else (colours.STEEL, colours.STEEL)
        key = _fitting(stage, stage.labels.of(device, button), _KEY_PX - 2) if button else stage.labels.steering(device)
        x = max(stage.pen.write(screen, key, (inside.x, y), key_colour, most_px=62).right + 3, inside.x + _KEY_PX)
        if action == Control.CRY and not usable:
            box = Rect(x + 1, y + 5, inside.right - x - 2, 3)
            bar(screen, box, sight.party(seat.party).cry_percent / 100, (colours.SILVER, colours.STEEL))
        else:
            stage.pen.write(screen, stage.say(f"prompt.{action}"), (x, y), colour, most_px=inside.right - x + 2)


def _draw_for_two(screen: Surface, stage: Stage, sight: Sight, seated: list[tuple[SeatLook, Device]]) -> None:
    for row, button in enumerate(BUTTONS):
        y = _INSIDE.y + row * _row_px(stage)
        text = stage.pen.write(screen, stage.say(f"prompt.{button}"), (_INSIDE.centerx, y), align="centre", most_px=62)
        for (seat, device), x in zip(seated, (_INSIDE.left, _INSIDE.right), strict=True):
            colour = PLAYER_COLOURS[seat.player] if _is_usable(sight, seat, button) else colours.SLATE
            most_px = (_INSIDE.width - text.width) // 2
            key = _fitting(stage, stage.labels.of(device, button), most_px)
            stage.pen.write(screen, key, (x, y), colour, "left" if x == _INSIDE.left else "right", most_px=most_px)


def _draw_for_many(screen: Surface, stage: Stage, sight: Sight, seated: list[tuple[SeatLook, Device]]) -> None:
    """A column for each button, and a row for each set of keys."""
    rows = {tuple(stage.labels.of(device, button) for button in BUTTONS): seat for seat, device in reversed(seated)}
    headed = len(rows) < len(BUTTONS)
    for column, button in enumerate(BUTTONS):
        x = _INSIDE.x + (18, 52, 82, 112)[column]
        if headed:
            screen.blit(stage.art.icon(CONTROL_ICONS[button]), (x - 8, _INSIDE.y))
        for row, (keys, seat) in enumerate(sorted(rows.items(), key=lambda keys_and_seat: keys_and_seat[1])):
            colour = PLAYER_COLOURS[seat.player] if _is_usable(sight, seat, button) else colours.SLATE
            at = x, _INSIDE.y + 13 * headed + row * _row_px(stage)
            most_px = 30 if column else 38
            stage.pen.write(screen, _fitting(stage, keys[column], most_px), at, colour, "centre", most_px=most_px)


def _row_px(stage: Stage) -> int:
    return stage.pen.close_rows_px(stage.say("prompt.attack"))


def _fitting(stage: Stage, key: str, most_px: int) -> str:
    """The key that is used most has a long name in many languages."""
    return stage.say("key.space_short") if key == stage.say("key.space") and stage.pen.width(key) > most_px else key


def _special_prompts(sight: Sight, seat: SeatLook) -> list[Prompt]:
    held = sight.fighters.get(seat.held)
    if seat.marker:
        return [(None, "pick_friend"), (Control.CHARACTER, "take")]
    if seat.choice is not None:
        return [(None, "pick_spell"), (Control.MAGIC, "cast"), (Control.CHARACTER, "back")]
    if held and held.focusing:
        return [(None, "turn"), (Control.ATTACK, "release"), (Control.MAGIC, "back")]
    return []


def _usual_prompts(sight: Sight, seat: SeatLook) -> list[Prompt]:
    held = sight.fighters.get(seat.held)
    magic = "throw" if held and held.uses else Control.MAGIC
    return [(button, magic if button is Control.MAGIC else button) for button in BUTTONS]


def _is_usable(sight: Sight, seat: SeatLook, action: str) -> bool:
    held = sight.fighters.get(seat.held)
    if action == Control.MAGIC:
        return held is not None and bool(held.shots)
    return action != Control.CRY or sight.party(seat.party).cry_percent == 100
