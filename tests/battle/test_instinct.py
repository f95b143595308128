import itertools
import math

import pytest

from battlecry.battle import events
from battlecry.battle.components import Phase, Plan
from battlecry.battle.effects.health import hurt
from battlecry.battle.systems.items import throw
from battlecry.content.terrain import Terrain
from tests.scenario import (
    BRIDGED,
    IN_FIRE,
    POOLS,
    RIVER,
    SECOND,
    TUNING,
    WALL,
    Scenario,
    duel,
    member,
    put,
    set_health,
)  # fmt: skip

MAGE = {"agility": 40, "strength": 40, "magic": 60, "elements": "fire"}
TOUGH = {"health": 100_000, "most_health": 100_000}


def wound(fight, victim, dealer, points=20):
    hurt(fight, victim, points * 1000, events.Cause.BLOW, dealer)


def terrify(fighter, *enemies):
    for enemy in enemies:
        feeling = fighter.instinct.feelings[enemy.id]
        feeling.fear = feeling.resting_fear = 900


def first_victim(fight, striker):
    fight.until(lambda: fight.told(events.BlowStruck, who=striker.id))
    return fight.told(events.BlowStruck, who=striker.id)[0].target


def near_and_far(**own):
    fight = Scenario([member((200, 200), **own)], [member((300, 200)), member((200, 360))])
    return fight.free(fight.a)


class TestFeelings:
    def test_hate_starts_above_fear_even_toward_a_champion(self):
        fight = duel({"temper": "coward"}, {"agility": 100, "strength": 100, "might_percent": 800})
        feeling = fight.a.instinct.feelings[fight.b.id]
        assert feeling.hate > feeling.fear

    def test_a_wound_raises_hate_and_fear_and_the_hate_of_friends(self):
        fight = duel(bystanders=True)
        wound(fight, fight.a, fight.b)
        own, friends = (fighter.instinct.feelings[fight.b.id] for fighter in fight.blue)
        calm = fight.a.instinct.feelings[fight.red[1].id]
        assert own.hate > friends.hate > calm.hate
        assert own.fear > friends.fear == calm.fear

    def test_fear_grows_with_being_outclassed(self):
        def fears(enemy):
            fight = duel(second=enemy).run(10 * SECOND)
            resting = fight.a.instinct.feelings[fight.b.id].fear
            wound(fight, fight.a, fight.b)
            return resting, fight.a.instinct.feelings[fight.b.id].fear - resting

        equal, greater = fears({}), fears({"agility": 80, "strength": 80})
        assert greater[0] > equal[0]
        assert greater[1] > equal[1]

    def test_both_drift_back(self):
        fight = duel()
        wound(fight, fight.a, fight.b)
        feeling = fight.run(20 * SECOND).a.instinct.feelings[fight.b.id]
        assert (feeling.hate, feeling.fear) == (TUNING.instinct.hate, TUNING.instinct.fear)

    def test_temper_shifts_the_rates(self):
        def feeling(temper, own=True):
            fight = duel({"temper": temper}, bystanders=True)
            wound(fight, fight.blue[not own], fight.b)
            return fight.a.instinct.feelings[fight.b.id]

        assert feeling("coward").fear > feeling("steady").fear > feeling("brave").fear
        assert feeling("vengeful").hate > feeling("steady").hate
        assert feeling("guardian", own=False).hate > feeling("steady", own=False).hate


class TestTargets:
    def test_it_attacks_the_nearest(self):
        fight = near_and_far()
        assert first_victim(fight, fight.a) == fight.b.id

    def test_it_passes_over_one_whom_it_fears_more_than_it_hates(self):
        fight = near_and_far()
        terrify(fight.a, fight.b)
        assert first_victim(fight, fight.a) == fight.red[1].id

    def test_a_tie_goes_to_hate(self):
        fight = near_and_far()
        feeling = fight.a.instinct.feelings[fight.b.id]
        feeling.fear = feeling.resting_fear = feeling.hate
        assert first_victim(fight, fight.a) == fight.b.id

    def test_it_chooses_another_if_it_cannot_reach_the_nearest(self):
        fight = Scenario([member((280, 200))], [member((350, 200)), member((60, 400))], RIVER)
        assert first_victim(fight.free(fight.a), fight.a) == fight.red[1].id

    def test_it_casts_at_one_whom_it_cannot_reach(self):
        fight = duel(MAGE | {"strength": 90}, apart=150, ground=RIVER)
        assert fight.free(fight.a).run(4 * SECOND).told(events.SpellCast, spell="volcano", target=fight.b.id)

    def test_it_shoots_at_one_whom_it_cannot_reach(self):
        fight = duel(apart=50, ground=RIVER)
        assert fight.give(fight.a, "bow").free(fight.a).run(4 * SECOND).harm_to(fight.b, cause="weapon") > 0

    def test_with_no_way_to_anyone_it_waits_quietly_on_the_shore(self):
        fight = duel(apart=400, ground=RIVER)
        spot = fight.free(fight.a).run(5 * SECOND).a.body.pixel
        assert 250 < spot[0] < 300
        assert {fight.run(1).a.body.pixel for _ in range(5 * SECOND)} == {spot}


class TestFearingThemAll:
    def test_with_magic_it_casts_and_does_not_roll(self):
        fight = near_and_far(**MAGE)
        terrify(fight.a, *fight.red)
        assert len(fight.run(6 * SECOND).told(events.SpellCast)) >= 2
        assert not fight.told(events.MagicRolled)
        assert not fight.told(events.BlowStruck)

    def test_without_magic_it_joins_a_friend(self):
        fight = Scenario([member((200, 200)), member((240, 360))], [member((300, 200)), member((200, 360), **TOUGH)])
        terrify(fight.a, *fight.red)
        assert first_victim(fight.free(*fight.blue), fight.a) == fight.red[1].id

    def test_with_nobody_to_join_it_flees(self):
        fight = duel(apart=60)
        terrify(fight.a, fight.b)
        assert fight.free(fight.a).run(5 * SECOND).gap() > 250
        assert fight.a.instinct.afraid


class TestTheChanceOfMagic:
    @pytest.mark.parametrize(("health", "chance"), [(68, 0.6), (100, 1), (99, 0.9), (35, 0.3), (11, 0.1)])
    def test_it_is_a_tenth_for_each_ten_health(self, health, chance):
        fight = duel(MAGE, TOUGH)
        fight.free(fight.a)
        for _ in range(1500):
            # Cut each action short, since only the decisions count here.
            set_health(fight.a, health - 0.5)
            fight.a.action.phase, fight.a.intent.shot, fight.a.instinct.think_at = Phase.READY, None, 0
            fight.a.action.completed += 1
            fight.a.instinct.plan = Plan.WAIT
            fight.step()
        rolls = fight.told(events.MagicRolled, health=health)
        assert len(rolls) == 1500
        assert sum(roll.success for roll in rolls) / 1500 == pytest.approx(chance, abs=0.035)

    def test_it_rolls_once_for_each_action_and_acts_on_the_roll(self):
        fight = duel(MAGE, TOUGH)
        fight.free(fight.a)
        for _ in range(200 * SECOND):
            set_health(fight.a, 67.5)
            fight.a.powers.ready_at.clear()
            fight.step()
        story = fight.told((events.MagicRolled, events.SpellCast, events.BlowStruck))
        rolls, actions = story[::2], story[1::2]
        assert len(actions) > 100
        assert all(isinstance(roll, events.MagicRolled) for roll in rolls)
        assert [roll.success for roll in rolls[: len(actions)]] == [
            isinstance(act, events.SpellCast) for act in actions
        ]
        assert sum(roll.success for roll in rolls) / len(rolls) == pytest.approx(0.6, abs=0.12)

    @pytest.mark.parametrize("equal", ["agility", "strength"])
    def test_one_whose_magic_is_not_highest_never_rolls_but_casts_now_and_then(self, equal):
        fight = duel(MAGE | {equal: 60}, TOUGH)
        casts = [cast.tick for cast in fight.free(fight.a).run(25 * SECOND).told(events.SpellCast)]
        assert len(fight.told(events.BlowStruck)) > 2 * len(casts) >= 6
        assert min(later - earlier for earlier, later in itertools.pairwise(casts)) > 5 * SECOND
        assert not fight.told(events.MagicRolled)


class TestHesitation:
    @staticmethod
    def blows(party_size, status=None, **own):
        friends = [member((30 + 40 * number, 400)) for number in range(party_size - 1)]
        fight = Scenario([member((300, 200), **own), *friends], [member((330, 200), **TOUGH)])
        if status:
            fight.lay(fight.a, status)
        return len(fight.free(fight.a).run(20 * SECOND).told(events.BlowStruck))

    def test_it_pauses_after_a_blow_the_longer_the_larger_its_party(self):
        assert self.blows(1) > self.blows(2) > self.blows(3) == pytest.approx(self.blows(6), abs=1)

    def test_agility_shortens_the_pause_and_rain_lengthens_it(self):
        assert self.blows(3, agility=90) > 1.2 * self.blows(3) > 2 * self.blows(3, "rain")

    def test_a_player_need_not_pause(self):
        fight = Scenario([member((300, 200)), member(), member()], [member((330, 200), **TOUGH)], seats=(1,))
        fight.freeze(*fight.blue)
        for _ in range(10 * SECOND):
            fight.tap(attack=True)
        assert len(fight.told(events.BlowStruck)) > 2 * self.blows(3)


class TestChoiceOfSpell:
    def test_a_healer_heals_the_neediest_friend(self):
        blue = [
            member((200, 200), magic=60, elements="wind"),
            member((260, 200), health=70),
            member((200, 300), health=30),
        ]
        fight = Scenario(blue, [member((600, 400))])
        assert fight.free(fight.a).run(3 * SECOND).told(events.Healed)[0].who == fight.blue[2].id

    def test_ice_storm_is_for_when_a_friend_needs_it(self):
        fight = Scenario([member(magic=60, elements="wind"), member()], [member(**TOUGH)])
        assert not fight.free(fight.a).run(3 * SECOND).told(events.SpellCast)
        assert fight.lay(fight.blue[1], "frog").run(2 * SECOND).told(events.SpellCast, spell="ice_storm")

    def test_it_breaks_off_a_spell_that_it_can_no_longer_spare_the_health_for(self):
        fight = duel(MAGE, apart=250)
        fight.free(fight.a).until(lambda: fight.a.action.phase is Phase.AIM)
        set_health(fight.a, 13)
        assert not fight.run(2 * SECOND).told(events.SpellCast)

    def test_no_fire_is_wasted_on_the_fire_element(self):
        fight = duel(MAGE, {"magic": 10, "elements": "fire"}, apart=100)
        assert fight.free(fight.a).run(5 * SECOND).told(events.BlowStruck)
        assert not fight.told(events.SpellCast)


class TestDying:
    def test_it_runs_far_and_returns_once_healed(self):
        fight = duel({"health": 8}, bystanders=True)
        fight.free(fight.a).until(lambda: fight.told(events.Recovered))
        assert fight.gap() > 250
        assert not fight.told(events.BlowStruck)
        assert first_victim(fight, fight.a) == fight.b.id

    @pytest.mark.parametrize(("element", "terrain"), [("water", Terrain.WATER), ("fire", Terrain.FIRE)])
    def test_it_hides_where_it_can_heal(self, element, terrain):
        fight = duel({"magic": 80, "elements": element, "health": 3}, ground=POOLS, bystanders=True)
        fight.free(fight.a).run(12 * SECOND)
        assert fight.ground.at(fight.a.body.pixel) == terrain
        assert fight.a.life.health > 3

    def test_it_does_not_hide_where_it_would_drown(self):
        fight = duel({"magic": 60, "elements": "water", "health": 3}, ground=POOLS, bystanders=True)
        assert not fight.free(fight.a).run(12 * SECOND).told(events.TerrainHurt)


class TestWalking:
    @pytest.mark.parametrize("ground", [WALL, BRIDGED])
    def test_it_walks_round_obstacles_and_harmful_ground_without_dithering(self, ground):
        fight = duel(apart=200, ground=ground)
        fight.free(fight.a)
        headings = [(0, 0)]
        while not fight.told(events.BlowStruck) and fight.tick < 10 * SECOND:
            headings.append(fight.run(1).a.intent.heading)
        assert fight.told(events.BlowStruck)
        assert not fight.told(events.TerrainHurt)
        assert all(x * u + y * v >= 0 for (x, y), (u, v) in itertools.pairwise(headings))

    def test_it_finds_a_narrow_gap_that_lies_between_cells(self):
        gap = ((Terrain.OBSTACLE, (290, 0, 40, 480)), (Terrain.GROUND, (290, 312, 40, 16)))
        fight = duel(apart=200, ground=gap)
        assert first_victim(fight.free(fight.a), fight.a) == fight.b.id

    def test_it_tries_another_way_when_it_gets_nowhere(self):
        fight = duel(apart=300)
        start = fight.free(fight.a).a.body.pixel
        headings = set()
        for _ in range(3 * SECOND):
            put(fight.a, *start)
            headings.add(fight.run(1).a.intent.heading)
        assert max(abs(dy) for _, dy in headings) > 400

    def test_it_makes_no_detour_while_it_gets_on_however_slowly(self):
        fight = duel(apart=300)
        fight.lay(fight.a, "webbed").free(fight.a).run(5 * SECOND)
        assert fight.a.instinct.detour_until == 0

    def test_a_webbed_frog_still_crawls_but_a_webbed_sheep_is_held_fast(self):
        def walked_px(shape):
            fight = duel({"agility": 10}, apart=60, bystanders=True)
            x, y = fight.lay(fight.a, shape).lay(fight.a, "webbed").free(fight.a).a.body.pixel
            return math.dist((x, y), fight.run(3 * SECOND).a.body.pixel)

        assert (walked_px("frog") > 24, walked_px("sheep")) == (True, 0)

    def test_a_swimmer_swims(self):
        fight = duel({"strength": 90, "magic": 80, "elements": "water"}, apart=200, ground=RIVER)
        assert first_victim(fight.free(fight.a), fight.a) == fight.b.id

    def test_it_gets_out_of_a_fire(self):
        fight = duel(ground=POOLS)
        put(fight.a, *IN_FIRE)
        fight.free(fight.a).until(lambda: fight.ground.at(fight.a.body.pixel) == Terrain.GROUND, 90)
        assert fight.a.life.health > 60

    @pytest.mark.parametrize(
        ("item", "x", "taken"), [("roast", 150, True), ("roast", 60, False), ("rotten_fish", 150, False)]
    )
    def test_it_picks_up_a_good_item_that_is_close(self, item, x, taken):
        fight = Scenario([member((200, 200))], [member((230, 200), **TOUGH)])
        throw(fight, item, (0, 0), (x, 200))
        assert bool(fight.free(fight.a).run(5 * SECOND).told(events.ItemTaken)) == taken
        assert fight.a.instinct.plan is Plan.ATTACK
