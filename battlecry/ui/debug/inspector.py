"""Which fighter is inspected, and the card with its numbers."""

from pygame import Rect, Surface

from battlecry.battle.components import FINE, MILLI, Fighter, Phase
from battlecry.battle.state import State
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.geometry import Point, length
from battlecry.ui import colours
from battlecry.ui.debug.feelings import draw_gauge, feelings_of, ruling_colour
from battlecry.ui.debug.inks import FEAR, HATE, ROW_PX, plate
from battlecry.ui.debug.legend import LEGEND
from battlecry.ui.debug.paths import plan_of
from battlecry.ui.stage import Stage

_ROOM = Rect(0, LEGEND.bottom, WIDTH, FLOOR - LEGEND.bottom).inflate(-4, -4)
_CORNERS = "topleft", "topright", "bottomleft", "bottomright"
_CARD_PX = 176
_HEAD_ROWS = 3
_HOVER_PX = 24
_CHEST_PX = 6
"""Above the feet, so that pointing at either the figure or its disc will do."""


class Inspector:
    def __init__(self, stage: Stage, battle: State, keep_clear: Rect) -> None:
        self._stage, self._battle, self._keep_clear = stage, battle, keep_clear
        self._chosen = 0
        self._corner, self._may_move_at = _CORNERS[0], 0

    @property
    def fighter(self) -> Fighter | None:
        """The chosen one while it is on the field; or else the first that is held, or the first of all."""
        fighters = self._battle.fighters
        wanted = self._chosen, *(seat.held for seat in self._battle.seats), *fighters
        return next((fighters[it] for it in wanted if it in fighters), None)

    def choose_next(self) -> None:
        if fighter := self.fighter:
            ids = list(self._battle.fighters)
            self._chosen = ids[(ids.index(fighter.id) + 1) % len(ids)]

    def choose_at(self, point: Point) -> None:
        away = {
            fighter.id: length(fighter.body.pixel[0] - point[0], fighter.body.pixel[1] - _CHEST_PX - point[1])
            for fighter in self._battle.fighters.values()
        }
        self._chosen = min((it for it in away if away[it] < _HOVER_PX), key=away.__getitem__, default=self._chosen)

    def keep_out_of_the_way(self) -> None:
        """Take the card to the corner where it hides least, but not so often that it cannot be read."""
        battle, inspected = self._battle, self.fighter
        if inspected is None:
            return

        def harm(corner: str) -> tuple[bool, bool, int]:
            box = self._box(inspected, corner)
            hidden = [it.id for it in battle.fighters.values() if box.inflate(24, 24).collidepoint(it.body.pixel)]
            return box.colliderect(self._keep_clear), inspected.id in hidden, len(hidden)

        best = min((self._corner, *_CORNERS), key=harm)
        if best != self._corner and (battle.tick >= self._may_move_at or any(harm(self._corner)[:2])):
            self._corner, self._may_move_at = best, battle.tick + 2 * TICKS_PER_SECOND

    def draw(self, screen: Surface) -> None:
        if fighter := self.fighter:
            box = self._box(fighter, self._corner)
            plate(screen, box, alpha=225)
            self._draw_head(screen, fighter, box.inflate(-8, -4))
            self._draw_feelings(screen, fighter, box.inflate(-8, -4).move(0, _HEAD_ROWS * ROW_PX + 2))

    def _box(self, fighter: Fighter, corner: str) -> Rect:
        felt = len(feelings_of(self._battle, fighter))
        box = Rect(0, 0, _CARD_PX, (_HEAD_ROWS + felt + bool(felt)) * ROW_PX + 8)
        setattr(box, corner, getattr(_ROOM, corner))
        return box

    def _draw_head(self, screen: Surface, fighter: Fighter, box: Rect) -> None:
        say, write, action = self._stage.say, self._stage.pen.write, fighter.action
        (x, y), (plan, colour) = fighter.body.pixel, plan_of(fighter)
        health = say("debug.health", health=fighter.life.health, most=fighter.life.most_milli // MILLI)
        write(screen, health, box.topright, align="right")
        room_px = box.width - self._stage.pen.width(health) - 3
        write(screen, self._name(fighter), box.topleft, colours.LIVERIES[fighter.who.party].light, most_px=room_px)

        ticks = 0 if action.phase is Phase.READY else action.ends_at - self._battle.tick
        words = {"plan": say.name("debug_plan", plan), "phase": say.name("debug_phase", action.phase.name)}
        doing = say("debug.doing_until" if ticks > 0 else "debug.doing", ticks=ticks, **words)
        write(screen, doing, (box.x, box.y + ROW_PX), colour, most_px=box.width)
        body = say("debug.body", x=x, y=y, reach=fighter.stats.reach // FINE)
        write(screen, body, (box.x, box.y + 2 * ROW_PX), colours.SILVER, most_px=box.width)

    def _draw_feelings(self, screen: Surface, fighter: Fighter, box: Rect) -> None:
        """A name is in the colour of the feeling that rules, and the enemy in mind has a lit row."""
        say, write, felt = self._stage.say, self._stage.pen.write, feelings_of(self._battle, fighter)
        hate_x, fear_x = box.right - 28, box.right
        if felt:
            write(screen, say("debug.toward"), box.topleft, colours.STEEL, most_px=100)
            write(screen, say("debug.hate"), (hate_x, box.y), HATE, "right", most_px=36)
            write(screen, say("debug.fear"), (fear_x, box.y), FEAR, "right", most_px=27)
        for row, (enemy, feeling) in enumerate(felt, 1):
            y = box.y + row * ROW_PX
            if enemy.id == fighter.instinct.enemy:
                screen.fill(colours.NIGHT, (box.x - 3, y + 1, box.width + 6, ROW_PX))
            write(screen, self._name(enemy), (box.x, y), ruling_colour(feeling), most_px=90)
            draw_gauge(screen, self._battle, Rect(box.x + 92, y + 4, 22, 5), feeling.hate, feeling.fear)
            write(screen, str(feeling.hate), (hate_x, y), HATE, "right")
            write(screen, str(feeling.fear), (fear_x, y), FEAR, "right")

    def _name(self, fighter: Fighter) -> str:
        say = self._stage.say
        return say("debug.fighter", number=fighter.id, name=say.name("race", fighter.who.race.name))
