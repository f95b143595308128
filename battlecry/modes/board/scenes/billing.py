"""Before a duel: who meets whom, whom the square favours, and how to attack."""

from pygame import Rect, Surface

from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.modes.board.rules.squares import SIDES
from battlecry.modes.board.rules.turns import Clash
from battlecry.modes.board.scenes.pieces import EMBLEMS, SHADES
from battlecry.modes.board.scenes.sitting import Sitting
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.names import label_of
from battlecry.ui.widgets.boxes import dim

_PLATE = Rect(0, 20, WIDTH, 54)
_NAME_PX = 230
_LINE_PX = 22
_SHADE = 0.88


class Billing:
    def __init__(self, sitting: Sitting, clash: Clash) -> None:
        self._stage, self._names = sitting.stage, {side: sitting.troop.name(clash.of(side)) for side in SIDES}
        self._gifts = {side: sitting.game.position.gift(sitting.kit.book, clash.square, side) for side in SIDES}

    def draw(self, screen: Surface, sight: Sight, awaited: dict[str, str] | None) -> None:
        """`awaited` has the keys of one who is not ready yet."""
        stage, pen, say = self._stage, self._stage.pen, self._stage.say
        dim(screen.subsurface(_PLATE), _SHADE)
        swords = stage.art.picture("menu/battle")
        screen.blit(swords, swords.get_rect(center=_PLATE.center))
        for side, x in zip(SIDES, (_PLATE.centerx - 160, _PLATE.centerx + 160), strict=True):
            pen.headline(screen, self._names[side], (x, _PLATE.y + 6), SHADES[side], most_px=_NAME_PX)
            if gift := self._gifts[side]:
                text = say("duel.gift", health=gift)
                left, top = pen.write(
                    screen, text, (x, _PLATE.y + 36), colours.MINT, "centre", most_px=_NAME_PX
                ).topleft
                screen.blit(stage.art.icon(EMBLEMS[side]), (left - 19, top - 1))
        if awaited:
            ready = say("duel.ready", **awaited)
            pen.headline(screen, ready, (WIDTH // 2, 224), colours.GOLDEN, most_px=380)
        self._draw_people(screen, sight)

    def _draw_people(self, screen: Surface, sight: Sight) -> None:
        pen, say = self._stage.pen, self._stage.say
        for row, (seat, held) in enumerate(sight.holding(), -len(sight.seats)):
            shades = colours.PLAYER_SHADES[seat.player]
            label = label_of(say, sight, seat.player)
            pen.headline(screen, label, (held.x, held.y + 14), shades, most_px=120)
            if (arms := held.who.arms) and seat.player != sight.afar:
                line = Rect(0, FLOOR - 6 + _LINE_PX * (-1 if sight.afar else row), WIDTH, _LINE_PX)
                dim(screen.subsurface(line), _SHADE)
                how = say(f"duel.how_{arms.attack}")
                pen.write(screen, how, (line.centerx, line.y + 5), shades[1], "centre", most_px=600)
