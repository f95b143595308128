"""Before a game: the profile, and all that it keeps."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from pygame import Rect, Surface

from battlecry.content.bindings import KEYBOARDS, PADS
from battlecry.content.skills import Skill
from battlecry.content.terrain import WIDTH
from battlecry.modes.board.rules.duels import LOOKS
from battlecry.modes.board.rules.kit import Kit
from battlecry.modes.board.rules.profiles import DUELS, Profile, Profiles
from battlecry.modes.board.rules.squares import LIGHT, SIDES
from battlecry.modes.board.scenes.looks import SQUARE_PX, Look
from battlecry.modes.board.scenes.pieces import EMBLEMS, Troop, feet_in, side_name
from battlecry.ui import colours
from battlecry.ui.art import WALK, Pose
from battlecry.ui.clock import PictureClock
from battlecry.ui.options.controls import ControlsScene
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import dim, panel
from battlecry.ui.widgets.buttons import Button, Choice, back_button, button_row
from battlecry.ui.widgets.menu import Menu
from battlecry.ui.widgets.rows import ROW_PX, Row, next_of, row_boxes

_ROWS = 10
_BOX = Rect(90, 62, WIDTH - 180, _ROWS * ROW_PX + 16)
_BUTTONS_TOP_PX = _BOX.bottom + 14
_HELP = Rect(40, _BUTTONS_TOP_PX + 86, WIDTH - 80, 46)


class Host(Protocol):
    """Whoever keeps the profiles."""

    kit: Kit
    profiles: Profiles

    def look(self) -> Look: ...

    def choose(self, profile: Profile) -> None: ...

    def rename(self) -> None: ...

    def choices(self) -> list[Choice]: ...

    def news(self) -> str:
        """Of the profile's save."""


class LobbyScene:
    def __init__(self, stage: Stage, host: Host, back: Callable[[], object]) -> None:
        self._stage, self._host, self._back, self._troop = stage, host, back, Troop(stage, host.kit)
        self._clock = PictureClock()
        self._boxes = iter(row_boxes(_BOX.inflate(-20, -16), _ROWS))
        say, skills = stage.say, [None, *Skill]
        profile = self._row("profile", "profile", host.rename, lambda: profile_name(stage, self._profile))
        profile.step = self._turn_profile
        self._rows = [
            profile,
            self._choice("light", "sun", skills, self._player_text),
            self._choice("dark", "moon", skills, self._player_text),
            self._choice("duel_skill", "computer", skills, lambda it: say(f"skill.{it}" if it else "board_value.same")),
            self._choice("duels", "arms_close", DUELS, lambda it: say(f"board_value.{it}")),
            self._choice("first", "flag", SIDES, lambda it: side_name(stage, it)),
            self._choice("look", "screen", ["", *LOOKS], lambda it: say.name("board_look", it or "any")),
            self._choice("light_device", "keyboard", (*KEYBOARDS, *PADS), self._device_text),
            self._choice("dark_device", "keyboard", (*KEYBOARDS, *PADS), self._device_text),
            self._row("controls", "pad", lambda: stage.open(ControlsScene(stage)), self._keys_text),
        ]
        self._lay_out()

    @property
    def _profile(self) -> Profile:
        return self._host.profiles.current

    def tick(self) -> None:
        self._clock.now += 1
        self._menu.tick()

    def draw(self, screen: Surface) -> None:
        stage, look = self._stage, self._host.look()
        look.landscape.draw(screen, self._clock.milliseconds)
        dim(screen, 0.55)
        stage.pen.headline(
            screen, stage.say("menu.board"), (WIDTH // 2, 2), colours.GOLDEN, zoom=4, most_px=WIDTH - 130
        )
        self._draw_armies(screen, look)
        if stage.scenes[-1] is not self:
            return
        panel(screen, _BOX)
        self._menu.draw(screen)
        panel(screen, _HELP, colours.LIVERIES[1])
        text = self._menu.focus.help() if isinstance(self._menu.focus, Row) else self._news
        stage.pen.paragraph(screen, text, _HELP.inflate(-24, -22).move(0, 2), align="centre")
        self._menu.draw_hint(screen, text="" if isinstance(self._menu.focus, Button) else "options.hint")

    def _lay_out(self) -> None:
        buttons = button_row(self._host.choices(), (WIDTH // 2, _BUTTONS_TOP_PX))
        self._menu = Menu(self._stage, [*buttons, *self._rows, back_button(self._back)], self._back)
        self._news = self._host.news()

    def _draw_armies(self, screen: Surface, look: Look) -> None:
        for side in SIDES:
            left = 1 if side == LIGHT else WIDTH - 1 - 2 * SQUARE_PX
            screen.blit(self._stage.art.picture(f"board/{EMBLEMS[side]}"), (left + SQUARE_PX - 16, _BOX.y + 14))
            army = self._host.kit.book.army(side)
            for number, kind in enumerate(list(dict.fromkeys((army.mage, *army.back[::-1], *army.front)))[:8]):
                row, column = divmod(number, 2)
                box = Rect(left + column * SQUARE_PX, _BOX.y + 56 + row * SQUARE_PX, SQUARE_PX, SQUARE_PX)
                screen.blit(look.square((row + column) % 2 if side == LIGHT else 7 - (row + column) % 2), box)
                age = self._clock.tick + 37 * number
                pose = WALK[age // 7 % 4] if age % 200 < 56 else Pose.STAND
                self._troop.draw(screen, self._troop.fresh(kind, side), feet_in(box), pose)

    def _row(self, key: str, icon: str, act: Callable[[], object], value: Callable[[], str]) -> Row:
        stage = self._stage
        name, about = f"board_option.{key}", f"board_option_help.{key}"
        return Row(next(self._boxes), act, icon, lambda: stage.say(name), lambda: stage.say(about), value)

    def _choice(self, key: str, icon: str, values: Sequence[Any], text: Callable[[Any], str]) -> Row:
        def turn(step: int) -> None:
            self._host.choose(replace(self._profile, **{key: next_of(values, getattr(self._profile, key), step)}))
            self._stage.audio.play("menu_move")

        row = self._row(key, icon, lambda: turn(1), lambda: text(getattr(self._profile, key)))
        row.step = turn
        return row

    def _turn_profile(self, step: int) -> None:
        self._host.choose(next_of(self._host.profiles.all, self._profile, step))
        self._stage.audio.play("menu_move")
        self._lay_out()
        self._menu.focus = self._rows[0]

    def _player_text(self, skill: Skill | None) -> str:
        say = self._stage.say
        return say("board_value.computer", skill=say(f"skill.{skill}")) if skill else say("board_value.person")

    def _device_text(self, name: str) -> str:
        say = self._stage.say
        return say("device.pad", number=PADS.index(name) + 1) if name in PADS else say.name("device", name)

    def _keys_text(self) -> str:
        return self._stage.say("board_value.own_keys" if self._profile.bindings else "board_value.usual_keys")


def profile_name(stage: Stage, profile: Profile) -> str:
    return profile.name or stage.say("board_value.unnamed", number=profile.number)
