import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase
from battlecry.bots.aid import aided
from battlecry.core.command import Command
from tests.scenario import SECOND, Scenario, member, set_health

FIRE, WIND = {"magic": 15, "elements": "fire"}, {"magic": 15, "elements": "wind"}
EVERYTHING = Command(1, -1, True, True, True, True)


class Aided(Scenario):
    def __init__(self, first, second):
        super().__init__(first, second, seats=(1,))
        self.freeze(*self.blue)

    def run(self, ticks, **buttons):
        for _ in range(ticks):
            self.step([aided(self, 1, Command(**buttons))])
        return self

    def targets(self):
        return [cast.target for cast in self.told(events.SpellCast)]


def archery(**enemy):
    return Aided([member((150, 200), **FIRE)], [member((400, 200), **enemy)])


@pytest.mark.parametrize("held", [False, True])
def test_it_fires_as_soon_as_the_tip_is_on_a_target(held):
    game = archery().run(1, magic=True, attack=held)
    game.until(lambda: game.a.aim.touching, attack=held)
    assert game.run(1, attack=held).targets() == [game.b.id]


def test_it_drops_presses_that_would_miss():
    game = archery().tap(magic=True)
    for _ in range(SECOND // 2 + 5):
        game.tap(attack=True)
    assert game.targets() == [game.b.id]


def test_it_spends_nothing_on_one_who_is_immune():
    game = archery(**FIRE).tap(magic=True)
    game.until(lambda: game.told(events.ShotLost))
    assert not game.targets()


@pytest.mark.parametrize(("own", "friends", "healed"), [(100, 100, []), (50, 100, [0]), (100, 50, [1]), (80, 40, [1])])
def test_healing_goes_to_whoever_needs_it(own, friends, healed):
    game = Aided([member((150, 200), health=own, **WIND), member((300, 200), health=friends)], [member((600, 400))])
    game.tap(magic=True).run(4 * SECOND)
    assert game.targets() == [game.blue[index].id for index in healed]


def test_a_later_sweep_passes_over_the_caster_unless_the_player_presses():
    game = Aided([member((150, 200), health=80, **WIND), member((300, 200), health=40)], [member((600, 400))])
    game.tap(magic=True).until(lambda: game.a.action.phase is Phase.AIM)
    game.run(SECOND // 2, dx=1).until(lambda: game.a.aim.touching == game.a.id)
    assert not game.run(3).targets()
    assert game.tap(attack=True).targets() == [game.a.id]


def test_it_touches_only_attack_and_only_during_a_shot():
    game = archery()
    assert aided(game, 1, EVERYTHING) == EVERYTHING
    game.tap(magic=True)
    assert aided(game, 1, EVERYTHING) == EVERYTHING._replace(attack=False)
    game.tap(character=True)
    assert aided(game, 1, EVERYTHING) == EVERYTHING
    set_health(game.a, 0)
    assert aided(game.run(1), 1, EVERYTHING) == EVERYTHING
