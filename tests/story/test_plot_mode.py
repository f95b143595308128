"""Walks, hot-spots, intermissions and goals."""

from battlecry.battle.formulas import distance_px
from battlecry.core.command import Command
from battlecry.modes.story.rules.attempt import Mode, Outcome
from tests.scenario import SECOND, TUNING, put
from tests.story.campaigns import FIGHT, FIND, GOAL, JOIN, OBJECTS, TALK, USE, VISIT, Played, area


def test_the_party_follows_its_leader_at_the_leaders_pace(home):
    game = Played(home, GOAL).run(4 * SECOND, dx=1)
    assert game.hero("ann").body.pixel[0] > 400
    assert distance_px(game.hero("ann"), game.hero("bob")) < 70


def test_a_hot_spot_fires_when_any_member_touches_it(home):
    game = Played(home, VISIT, TALK).run(SECOND)
    assert (game.mode, game.task.text) == (Mode.WALK, "picnic_field.go")
    put(game.hero("bob"), 220, 200)
    assert game.run(1).beat.text == "picnic_field.ann_1"


def test_hot_spots_fire_only_in_their_order(home):
    game = Played(home, VISIT, VISIT.replace("tree", "well"), TALK)
    put(game.hero("ann"), 100, 360)
    assert game.run(5).mode is Mode.WALK
    put(game.hero("ann"), 220, 200)
    put(game.hero("bob"), 220, 100)
    assert game.run(5).mode is Mode.WALK
    put(game.hero("ann"), 100, 360)
    assert game.run(1).mode is Mode.TALK


def test_a_hot_spot_may_be_a_point_or_several_shapes(home):
    objects = [*OBJECTS, area("hotspot", "dot", 100, 60, 0, 0), area("hotspot", "dot", 300, 60, 0, 0)]
    game = Played(home, VISIT.replace("tree", "dot"), objects=objects)
    put(game.hero("ann"), 305, 65)
    assert game.run(1).outcome is Outcome.WON


def test_a_lost_player_gets_a_glint_and_then_a_ring(home):
    game, wait = Played(home, VISIT), TUNING.story.hint_ticks
    assert [game.run(ticks).hint for ticks in (wait - 1, 1, wait - 1, 1, wait)] == [0, 1, 1, 2, 2]
    assert Played(home, GOAL).hint == 2


def test_an_aside_is_told_once_and_the_task_stays(home):
    game = Played(home, VISIT, '[[aside]]\nhotspot = "well"\nlines = ["bob_1"]\n')
    put(game.hero("ann"), 100, 360)
    assert game.run(1).beat.subject == "bob"
    assert (game.tap(attack=True).run(SECOND).mode, game.outcome) == (Mode.WALK, None)


def test_an_intermission_waits_and_each_press_turns_one_page(home):
    game = Played(home, TALK, TALK, VISIT)
    start = game.hero("ann").body.pixel
    assert game.run(10 * SECOND, dx=1).beat.subject == "ann"
    assert game.hero("ann").body.pixel == start
    assert game.run(SECOND, attack=True).beat.subject == "bob"


def test_skipping_goes_to_the_next_thing_to_do_and_misses_nothing(home):
    game = Played(home, TALK, FIND, JOIN, TALK, VISIT, TALK).tap(character=True)
    assert game.mode is Mode.WALK
    assert (game.troupe.standing.things, len(game.battle.side(1))) == (("key",), 3)
    put(game.hero("ann"), 220, 200)
    assert game.run(2).mode is Mode.TALK


def test_a_thing_is_found_carried_and_used_up(home):
    game = Played(home, FIND, USE, VISIT)
    assert (game.beat.kind, game.troupe.standing.things) == ("find", ("key",))
    assert (game.tap(attack=True).beat.kind, game.troupe.standing.things) == ("use", ())


def test_a_door_brings_someone_out_who_then_joins(home):
    game = Played(home, '[[step]]\ndo = "enter"\nwho = "cat"\nat = "well"\nout_of = "tree"\n', TALK, JOIN, VISIT)
    assert game.extras["cat"][:2] == ((225, 205), (105, 365))
    game.tap(character=True)
    assert not game.extras
    assert abs(game.hero("cat").body.pixel[1] - 365) < 10


def test_every_member_must_be_brought_to_the_goal(home):
    game = Played(home, GOAL)
    put(game.hero("bob"), 540, 100)  # on the isle
    put(game.hero("ann"), 330, 370)
    assert game.run(10 * SECOND).outcome is None
    put(game.hero("bob"), 100, 100)
    assert game.until(lambda: game.outcome).outcome is Outcome.WON


def test_the_second_player_must_walk_there_too(home):
    game = Played(home, GOAL).run(1, guest=Command(attack=True))
    put(game.hero("ann"), 330, 370)
    assert game.run(8 * SECOND).outcome is None
    assert game.by_computer(lambda: game.outcome, players=2).outcome is Outcome.WON


def test_those_who_went_into_one_goal_come_out_for_the_next_walk(home):
    game = Played(home, JOIN, GOAL, VISIT).tap(character=True)
    game.by_computer(lambda: game.task and not game.task.for_all)
    assert len(game.battle.side(1)) == 3


def test_nobody_casts_outside_a_fight(home):
    game = Played(home, VISIT).tap(character=True).tap(dy=-1).tap(character=True)
    assert game.battle.seats[0].held == game.hero("bob").id
    assert game.tap(magic=True).battle.seats[0].choice is None


def test_water_kills_in_plot_mode_too_and_the_drowned_return_with_the_next_victory(home):
    game = Played(home, VISIT, FIGHT, GOAL)
    put(game.hero("ann"), 470, 170)
    game.until(lambda: game.hero("ann").life.dead)
    put(game.hero("bob"), 220, 200)
    assert len(game.run(1).battle.side(1)) == 1
    game.fell(*game.battle.side(2))
    assert (game.hero("ann").life.health, game.returned) == (100, {"ann"})


def test_it_is_game_over_when_all_drown(home):
    game = Played(home, VISIT)
    for hero in game.battle.side(1):
        hero.life.milli = 0
    assert game.run(1).outcome is Outcome.GAME_OVER
