from battlecry.battle.components import Phase
from battlecry.modes.tutorial.lessons import LESSONS
from tests.scenario import SECOND


class Pupil:
    """Does what each text says, with the keys that it names."""

    def __init__(self, game):
        self.game, self.lessons, self.down = game, game.scene.lessons, set()
        self.battle = self.lessons.battle

    @property
    def held(self):
        return self.battle.fighters[self.battle.seats[0].held]

    def hold(self, *keys):
        for key in self.down ^ set(keys):
            self.game.key(key, key in keys)
        self.down = set(keys)
        self.game.run(3)

    def walk(self, goal, within=4):
        dx, dy = (there - here for there, here in zip(goal, self.held.body.pixel, strict=True))
        there = max(abs(dx), abs(dy)) <= within
        self.hold(*(key for key, px in {"D": dx, "A": -dx, "S": dy, "W": -dy}.items() if px > 3 and not there))
        return there

    def act(self, task):
        enemies = [enemy for enemy in self.battle.side(2) if not enemy.life.dying]
        if task.goal:
            self.walk(task.goal)
        elif task.text in ("blow", "full_blow", "finish") and enemies and self.walk(enemies[0].body.pixel, within=24):
            self.game.key("SPACE").run(1 if task.text == "blow" else SECOND).key("SPACE", down=False).run(SECOND)
        elif task.text == "get_out":
            self.walk((250, 250))
        elif task.text == "item":
            self.walk(next((row.item.spot for row in self.battle.items().values()), self.held.body.pixel))
        elif task.text == "aim":
            self.game.tap("SPACE") if self.held.action.phase is Phase.AIM and self.held.aim.touching else self.hold()
        elif keys := {"switch": "QAQ", "shot": "EE", "cry": "R"}.get(task.text):
            self.hold()
            self.game.run(SECOND).tap(*keys)
        elif task.text == "praise":
            self.hold()


def test_the_tutorial_teaches_seven_things_and_then_goes_on_to_what_was_chosen(game):
    pupil, seen = Pupil(game.title().tap("RETURN").choose("Yes, show me")), {}
    while pupil.lessons.task and pupil.battle.tick < 120 * SECOND:
        seen.setdefault(pupil.lessons.task[:2], None) or game.picture()
        pupil.act(pupil.lessons.task)
        game.run(1)
    assert tuple(dict.fromkeys(lesson for lesson, _ in seen)) == LESSONS
    assert "You are ready!" in game.words()
    assert game.until("Seats").stage.couch.players == []


def test_no_lesson_passes_by_waiting_and_nobody_drowns(game):
    lessons = game.open("tutorial").run(10 * SECOND).scene.lessons
    assert lessons.task.lesson == "move"
    game.key("S").run(10 * SECOND)
    knight = lessons.battle.side(1)[0]
    assert (bool(lessons.battle.ground.at(knight.body.pixel)), knight.life.dying) == (True, False)


def test_it_is_offered_once_even_over_a_restart(game):
    assert game.title().tap("RETURN").choose("Skip the tutorial").on == "Seats"
    assert game.restart().title().tap("RETURN").on == "Seats"


def test_it_can_be_skipped_midway_and_names_the_keys_that_are_bound(game, home):
    home("battlecry.ini", "[left_keys]\nup = t\nleft = f\ndown = g\nright = h")
    assert any("Arrows or TFGH" in words for words in game.restart().open("tutorial").words())
    assert game.tap("ESCAPE").choose("Skip the tutorial").on == "Title"
