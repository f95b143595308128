"""A level in the window: its walks, its intermissions and its fights."""

from collections.abc import Callable

from pygame import Surface

from battlecry.battle.engine import Battle
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.content.watch import Watch
from battlecry.core.command import NO_COMMAND, TICKS_PER_SECOND, Command
from battlecry.core.geometry import Point
from battlecry.modes.story.rules.attempt import Attempt, Beat, Mode
from battlecry.modes.story.scenes.camera import Camera
from battlecry.modes.story.scenes.extras import draw_speaking, spot_of, standing_extras
from battlecry.modes.story.scenes.friend import Friend
from battlecry.modes.story.scenes.intermission import Intermission
from battlecry.modes.story.scenes.plot_bar import BAR, draw_plot_bar, draw_way
from battlecry.ui import colours
from battlecry.ui.battle.commands import players_commands
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.pause import pause_if_due, resume
from battlecry.ui.battle.view import BattleView, tune_of
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.buttons import Choice

SHOUT_TICKS = 45
CELEBRATION_TICKS = 120
_TITLE_TICKS = 3 * TICKS_PER_SECOND
_ABOVE_SPEECH_PX = FLOOR - 62


class LevelScene:
    def __init__(
        self,
        stage: Stage,
        attempt: Attempt,
        ways_out: list[Choice],
        ended: Callable[[], object],
        redrawn: Callable[[], object],
    ) -> None:
        """The pause offers `ways_out`. `ended` is called once there is an outcome, and `redrawn` if a file is saved."""
        files = *attempt.site.level.sources, attempt.site.episode.table.path
        self._redrawn, self._watch = redrawn, Watch(lambda: files)
        self._stage, self.attempt, self._ways_out, self._ended = stage, attempt, ways_out, ended
        self._landscape = Landscape(cut_scenery(attempt.site.level))
        self._friend, self._intermission = Friend(stage), Intermission(stage, attempt)
        self._spots: dict[str, Point] = {}
        """Where the extras were last seen."""
        self._take_up_battle(None)
        self._follow()

    @property
    def battle(self) -> Battle:
        return self.attempt.battle

    @property
    def view(self) -> BattleView:
        return self._camera.view

    def show_page(self, beat: Beat | None) -> None:
        """Whole and out of turn, for a screenshot."""
        if self.battle is not self._camera.battle:
            self._take_up_battle(None)
        self.attempt.beat = beat
        self._intermission.follow()
        self._intermission.show_all()

    def tick(self) -> None:
        stage, attempt, camera = self._stage, self.attempt, self._camera
        sat_down = self._friend.sits_down()
        if attempt.outcome:
            self._ended()
        elif self.battle.result:
            self._celebrate(self.battle.result.winner)
        elif attempt.mode is Mode.TALK:
            self._step([NO_COMMAND if sat_down else self._intermission.command()])
        elif pause_if_due(stage, camera.sight, self._pause_choices()):
            return
        elif attempt.mode is Mode.WALK:
            self._step(stage.couch.commands())
        elif self._shout_ticks:
            self._shout()
        else:
            camera.overlay.tick(self._fight)

    def reload(self) -> None:
        if self._watch.changed():
            self._redrawn()

    def draw(self, screen: Surface) -> None:
        stage, attempt, camera = self._stage, self.attempt, self._camera
        on_top = stage.scenes[-1] is self
        if attempt.mode is not Mode.FIGHT:
            self._draw_plot(screen)
        elif on_top:
            camera.overlay.draw(screen)
            camera.view.draw_verdict(screen)
            if self._shout_ticks:
                stage.pen.headline(screen, stage.say("arena.fight"), (WIDTH // 2, 150), colours.FIERY, zoom=8)
        else:
            camera.view.draw(screen)
        if on_top and not self.battle.result:
            self._friend.draw(screen, self.battle, _ABOVE_SPEECH_PX if attempt.beat else FLOOR - 2)

    def _draw_plot(self, screen: Surface) -> None:
        stage, attempt = self._stage, self.attempt
        self._camera.view.draw_calm(screen)
        if attempt.ticks < _TITLE_TICKS:
            title = stage.say.name("level", attempt.site.episode.name)
            stage.pen.headline(screen, title, (WIDTH // 2, 14), colours.GOLDEN, zoom=4, most_px=WIDTH - 20)
        if attempt.beat is None:
            draw_way(screen, stage, attempt)
            draw_plot_bar(screen, stage, attempt)
            return
        if role := attempt.beat.kind == "say" and attempt.campaign.roles[attempt.beat.subject]:
            spots = (look.spot for look in self._camera.sight.fighters.values() if look.who.name == role.name)
            if spot := next(spots, None) or self._spots.get(role.name):
                draw_speaking(screen, spot, role.boss, attempt.ticks)
        screen.fill(colours.INK, BAR)
        self._intermission.draw(screen)

    def _pause_choices(self) -> list[Choice]:
        def see_off() -> None:
            self._friend.get_up()
            resume(self._stage)

        return [Choice("friend_leaves", see_off)] * self._friend.seated + self._ways_out

    def _shout(self) -> None:
        if self._shout_ticks == SHOUT_TICKS:
            self._stage.audio.play("fight")
        self._shout_ticks -= 1
        self._camera.view.tick([])

    def _fight(self) -> None:
        stage, battle = self._stage, self.battle
        stage.recorder, stage.pace_percent = self._camera.recorder, stage.settings.speed
        has_boss = any(member.boss for member in battle.setup.parties[1])
        stage.audio.music(battle.setup.level.music or tune_of("boss" * has_boss, battle.setup.seed))
        self._step(players_commands(stage, battle))
        if battle.result:
            stage.shelve()
            stage.audio.music("")

    def _celebrate(self, winner: int) -> None:
        view = self._camera.view
        view.tick([])
        if view.celebrating:
            self._stage.audio.music("victory" if winner == 1 else "defeat")
            self._joy_ticks += 1
            if self._joy_ticks > CELEBRATION_TICKS:
                self._step([NO_COMMAND])

    def _step(self, pressed: list[Command]) -> None:
        camera, tick = self._camera, self.battle.tick
        happened = self.attempt.step(self._friend.commands(camera.battle, pressed), camera.step)
        camera.view.tick(happened)
        if camera.battle.tick > tick:
            self._friend.follow(camera.battle, happened)
        if self.battle is not camera.battle:
            self._take_up_battle(camera)
        self._follow()

    def _follow(self) -> None:
        attempt, roles = self.attempt, self.attempt.campaign.roles
        self._intermission.follow()
        self._camera.view.field.bystanders = standing_extras(self._stage.art, attempt)
        self._spots = {
            roles[who].name: spot_of(it, attempt.ticks) for who, it in attempt.extras.items() if not it.leaving
        }

    def _take_up_battle(self, before: Camera | None) -> None:
        """Everyone hops from where they were to where the new battle has put them, and newcomers leap in."""
        camera = self._camera = Camera(self._stage, self.battle, self._landscape)
        self._shout_ticks, self._joy_ticks = SHOUT_TICKS, 0
        if self.battle.setup.rules.endless:
            self._stage.audio.music("plot")
        if before:
            camera.view.field.clock.now = before.view.field.clock.now
            spots = self._spots | {look.who.name: look.spot for look in before.sight.members(1)}
            for look in camera.sight.fighters.values():
                camera.view.field.figures.leaps.begin(look, spots.get(look.who.name))
