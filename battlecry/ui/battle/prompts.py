"""The middle of the status bar: what each button does just now."""

from pygame import Rect, Surface

from battlecry.battle.state import Seat, State
from battlecry.battle.systems.shots import shots_of
from battlecry.content.terrain import FLOOR, HEIGHT, WIDTH
from battlecry.ui import colours
from battlecry.ui.battle.character_panel import PANEL_PX
from battlecry.ui.battle.pointers import PLAYER_COLOURS
from battlecry.ui.devices.controls import BUTTONS, Control
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar, panel

_BOX = Rect(PANEL_PX, FLOOR, WIDTH - 2 * PANEL_PX, HEIGHT - FLOOR)
_ROW_PX = 10
_KEY_PX = 40

Prompt = tuple[str, str]
"""A key's name in a [keys_...] section, and a text's name under [prompt]."""


def draw_prompts(screen: Surface, stage: Stage, battle: State) -> None:
    panel(screen, _BOX)
    inside = _BOX.inflate(-14, -4)
    kits = [] if battle.result else stage.devices.kits(len(battle.seats))
    # Two players share the panel, until one of them is picking or aiming.
    needy = [seat for seat in battle.seats if len(kits) == 1 or (kits and _special_prompts(battle, seat))]
    if needy:
        rows = len(BUTTONS) // len(needy)
        for index, seat in enumerate(needy):
            prompts = (_special_prompts(battle, seat) or _usual_prompts(battle, seat))[-rows:]
            box = inside.move(0, index * rows * _ROW_PX)
            _draw_for_one(screen, stage, battle, seat, prompts, kits[seat.player - 1].prompts, box)
    elif kits:
        for row, button in enumerate(BUTTONS):
            y = inside.y + row * _ROW_PX
            stage.pen.write(screen, stage.say(f"prompt.{button}"), (inside.centerx, y), align="centre", most_px=62)
            for seat, kit in zip(battle.seats, kits, strict=True):
                colour = PLAYER_COLOURS[seat.player] if _is_usable(battle, seat, button) else colours.SLATE
                key = stage.say(f"{kit.prompts}.{button}")
                if seat.player == 1:
                    stage.pen.write(screen, key, (inside.left, y), colour)
                else:
                    stage.pen.write(screen, key, (inside.right, y), colour, "right")
    else:
        name = stage.say.name("level", battle.setup.level.name)
        stage.pen.write(screen, name, (inside.centerx, inside.y + 10), colours.GOLD, "centre", most_px=inside.width)
        if not battle.result:
            stage.pen.write(screen, stage.say("battle.watching"), (inside.centerx, inside.y + 22), align="centre")


def _draw_for_one(
    screen: Surface, stage: Stage, battle: State, seat: Seat, prompts: list[Prompt], keys: str, inside: Rect
) -> None:
    for row, (key, action) in enumerate(prompts):
        y, usable = inside.y + row * _ROW_PX, _is_usable(battle, seat, action)
        key_colour, colour = (PLAYER_COLOURS[seat.player], colours.WHITE) if usable else (colours.STEEL, colours.STEEL)
        stage.pen.write(screen, stage.say(f"{keys}.{key}"), (inside.x, y), key_colour, most_px=_KEY_PX - 2)
        if action == Control.CRY and not usable:
            waiting = battle.parties[seat.party].cry_ready_at - battle.tick
            box = Rect(inside.x + _KEY_PX + 1, y + 5, inside.width - _KEY_PX - 2, 3)
            bar(screen, box, 1 - waiting / battle.tuning.cry.reload_ticks, (colours.SILVER, colours.STEEL))
        else:
            text = stage.say(f"prompt.{action}")
            stage.pen.write(screen, text, (inside.x + _KEY_PX, y), colour, most_px=inside.width - _KEY_PX + 2)


def _special_prompts(battle: State, seat: Seat) -> list[Prompt]:
    held = battle.fighters.get(seat.held)
    if seat.marker:
        return [("steer", "pick_friend"), (Control.CHARACTER, "take")]
    if seat.choice is not None:
        return [("steer", "pick_spell"), (Control.MAGIC, "cast"), (Control.CHARACTER, "back")]
    if held and held.action.focusing:
        return [("steer", "turn"), (Control.ATTACK, "release"), (Control.MAGIC, "back")]
    return []


def _usual_prompts(battle: State, seat: Seat) -> list[Prompt]:
    held = battle.fighters.get(seat.held)
    magic = "throw" if held and held.powers.weapon else Control.MAGIC
    return [(button, magic if button is Control.MAGIC else button) for button in BUTTONS]


def _is_usable(battle: State, seat: Seat, action: str) -> bool:
    held = battle.fighters.get(seat.held)
    if action == Control.MAGIC:
        return held is not None and bool(shots_of(held))
    return action != Control.CRY or battle.tick >= battle.parties[seat.party].cry_ready_at
