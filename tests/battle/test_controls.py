from battlecry.battle import events
from battlecry.battle.effects.health import hurt
from battlecry.core.command import Command
from tests.scenario import SECOND, TUNING, Scenario, member, set_health


def party_of_three(seats=(1,)):
    """Far from the enemy, so that instinct has moved them little by the time that a test looks."""
    blue = [member((100, 200)), member((200, 100)), member((40, 260))]
    return Scenario(blue, [member((600, 100)), member((600, 400))], seats=seats)


def test_a_player_holds_the_first_pick_and_the_rest_act_on_instinct():
    fight = party_of_three().run(SECOND)
    assert fight.a.body.pixel == (100, 200)
    assert fight.blue[1].body.pixel[0] > 230


def test_two_quick_presses_change_nothing():
    fight = party_of_three().tap(character=True)
    assert fight.seats[0].marker == fight.a.id
    fight.tap(character=True)
    assert (fight.seats[0].held, fight.seats[0].marker) == (fight.a.id, 0)
    assert len(fight.told(events.Switched)) == 1


def test_the_marker_is_steered_over_the_party():
    for direction, index in (({"dx": 1}, 1), ({"dx": -1}, 2), ({"dy": -1}, 1), ({"dy": 1}, 2)):
        fight = party_of_three().tap(character=True).tap(**direction)
        assert (fight.seats[0].held, fight.a.body.pixel) == (fight.a.id, (100, 200))
        assert fight.tap(character=True).seats[0].held == fight.blue[index].id


def test_the_one_let_go_returns_to_instinct():
    fight = party_of_three().tap(character=True).tap(dx=1).tap(character=True)
    spot = fight.blue[1].body.pixel
    assert fight.run(SECOND).a.body.pixel[0] > 130
    assert fight.blue[1].body.pixel == spot


def test_the_battle_does_not_wait_for_the_marker():
    assert party_of_three().tap(character=True).run(SECOND).blue[1].body.pixel[0] > 230


def test_when_the_held_one_dies_the_player_gets_the_nearest():
    fight = party_of_three()
    set_health(fight.a, 0)
    assert fight.run(1).seats[0].held == fight.blue[2].id


def test_nobody_gets_a_character_that_another_player_holds():
    fight = party_of_three(seats=(1, 1))
    assert [seat.held for seat in fight.seats] == [fight.a.id, fight.blue[2].id]
    assert fight.tap(character=True).tap(dx=-1).seats[0].marker == fight.blue[1].id
    set_health(fight.a, 0)
    assert fight.run(1).seats[0].held == fight.blue[1].id
    set_health(fight.blue[1], 0)
    assert fight.run(5, dx=1, attack=True).seats[0].held == 0


def test_each_player_moves_only_their_own():
    fight = party_of_three(seats=(1, 2))
    for _ in range(30):
        fight.step([Command(), Command(dx=-1)])
    assert fight.a.body.pixel == (100, 200)
    assert fight.b.body.pixel[0] < 580


def rally():
    """The friend's nearest enemy is not the player's target, and it is afraid of that target."""
    blue = [member((300, 200)), member((300, 340), temper="coward")]
    fight = Scenario(blue, [member((350, 200)), member((330, 340))], seats=(1,))
    friend = fight.blue[1]
    hurt(fight, friend, 40_000, events.Cause.BLOW, fight.b)
    return fight, friend


def test_the_cry_drops_fear_and_turns_the_party_on_the_players_target():
    fight, friend = rally()
    feeling = friend.instinct.feelings[fight.b.id]
    assert feeling.fear > feeling.hate
    fight.tap(cry=True).run(4 * SECOND)
    hurt(fight, friend, 5_000, events.Cause.BLOW, fight.b)
    assert feeling.fear == 0
    assert {blow.target for blow in fight.told(events.BlowStruck, who=friend.id)} == {fight.b.id}


def test_the_cry_wears_off_after_five_seconds():
    fight, friend = rally()
    fight.tap(cry=True).run(5 * SECOND)
    hurt(fight, friend, 5_000, events.Cause.BLOW, fight.b)
    assert friend.instinct.feelings[fight.b.id].fear > 0


def test_the_cry_takes_twenty_seconds_to_come_back():
    fight = party_of_three()
    fight.freeze(*fight.blue)
    for _ in range(11 * SECOND):
        fight.tap(cry=True)
    first, second = fight.told(events.Cried)
    assert second.tick - first.tick == TUNING.cry.reload_ticks == 20 * SECOND
