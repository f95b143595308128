"""What makes a blow felt. None of it may reach the battle."""

import pygame
import pytest

from battlecry.battle import events
from battlecry.battle.engine import Battle
from battlecry.core.chance import Chance
from battlecry.core.command import Command
from battlecry.ui import colours
from battlecry.ui.battle.finale import FINALE_TICKS
from tests.scenario import SECOND, TUNING, duel, set_health


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


def land_blow(game, fight, hold):
    """Player 1 strikes one who cannot parry. Returns the view, in the tick of the blow."""
    view = game.watch(fight)
    fight.b.action.parry_at = 10 * SECOND
    for tick in range(3 * SECOND):
        view.tick(fight.step([Command(attack=tick < hold)]))
        if fight.told(events.Hurt):
            return view
    raise AssertionError("no blow landed")


def test_the_victim_flashes_and_is_thrown_back_while_its_body_stays(game):
    fight = duel(seats=(1,))
    view, body = land_blow(game, fight, hold=1), fight.b.body.pixel
    frames = []
    for _ in range(14):
        picture, (x, _) = view.field.figures.body(view.look(fight.b))
        frames.append((count(picture, colours.WHITE) > 300, x + 16 - body[0]))
        view.tick(fight.step())
    flashes, thrown = zip(*frames, strict=True)
    assert flashes == (True,) * 3 + (False,) * 11
    assert (max(thrown) >= 4, thrown[-1], fight.b.body.pixel) == (True, 0, body)


@pytest.mark.parametrize(("hold", "stop", "shakes"), [(1, 3, False), (50, 6, True)])
def test_a_players_blow_stops_the_game_for_a_moment_and_a_heavy_one_shakes_it(game, hold, stop, shakes):
    battle = game.start().battle
    view = land_blow(game, duel(seats=(1,)), hold)
    assert [game.run(1) and battle.tick for _ in range(stop + 1)] == [0] * stop + [1]
    offsets = [view.tick([]) or view.jolts.offset for _ in range(20)]
    assert (any(offset != (0, 0) for offset in offsets), offsets[-1]) == (shakes, (0, 0))
    assert max(abs(px) for offset in offsets for px in offset) <= 4


def test_a_tap_during_the_stop_still_counts(game):
    game.start().stage.freeze(6)
    assert game.tap("R").run(8).battle.parties[1].cry_ready_at > 0


def test_a_blow_shows_its_harm_as_a_number(game):
    fight = duel(seats=(1,))
    view = land_blow(game, fight, hold=50)
    game.stage.scenes = [view]
    assert game.words()[0] == str(round(fight.harm_to(fight.b)))


def test_a_charge_can_be_seen_growing(game):
    fight = duel(apart=200, seats=(1,))
    x, y = fight.a.body.pixel
    frames = game.film(fight, TUNING.blow.full_windup_ticks - 1, attack=True)
    bar = [count(frame.subsurface(x - 14, y + 17, 29, 1), colours.ORANGE) for frame in frames]
    assert (bar == sorted(bar), bar[0] < 3, bar[-1] > 25) == (True, True, True)


def test_the_count_goes_three_two_one_fight(game):
    game.start("random:4", "random:4", counted=False)
    shown = [game.run(ticks).words() for ticks in (10, 60, 60, 60)]
    assert [[word for word in words if word in ("1", "2", "3", "Fight!")] for words in shown] == [
        ["3"],
        ["2"],
        ["1"],
        ["Fight!"],
    ]


def test_the_last_blow_is_slow_and_close_and_then_the_winners_celebrate(game):
    fight = duel(seats=(1,))
    set_health(fight.b, 11)
    view = land_blow(game, fight, hold=1)
    before = view.field.clock.now
    for _ in range(SECOND):
        view.tick([])
    view.draw(game.screen)
    assert (fight.result.winner, view.celebrating) == (1, False)
    assert view.field.clock.now - before == pytest.approx(SECOND / 5)
    assert count(game.screen.subsurface(0, 432, 640, 48), colours.INK) == 640 * 48
    for _ in range(FINALE_TICKS - SECOND):
        view.tick([])
    assert view.celebrating


@pytest.mark.parametrize("known", [True, False])
def test_only_the_pad_of_those_in_a_blow_rumbles_and_more_for_a_heavy_one(game, plug, known):
    first, second = plug(known), plug(known)
    for hold in (1, 50):
        fight = duel(seats=(1, 2), bystanders=True)
        fight.seats[1].held = fight.red[1].id
        land_blow(game, fight, hold)
    assert (len(first.rumbles), second.rumbles) == (2, [])
    assert first.rumbles[0] < first.rumbles[1]


def test_a_pad_lies_still_while_its_player_is_at_the_keyboard(game, plug):
    pad = plug()
    land_blow(game.start().tap("W"), duel(seats=(1,)), 50)
    assert pad.rumbles == []


def test_none_of_it_changes_the_battle(game, monkeypatch):
    battle, chance, commands = game.start("knight,wizard", "orc,witch").battle, Chance(3), []
    step, freezes = battle.step, []
    monkeypatch.setattr(battle, "step", lambda given: commands.append(given) or step(given))
    monkeypatch.setattr(game.stage, "freeze", lambda ticks, freeze=game.stage.freeze: freezes.append(freeze(ticks)))
    while not battle.result:
        game.key(chance.choice(["SPACE", "SPACE", "D", "A", "R"]), chance.percent(50)).run(9).picture()
    game.run(FINALE_TICKS + SECOND).picture()
    unseen = Battle(battle.setup)
    for given in commands:
        unseen.step(given)
    assert len(freezes) > 3
    assert (unseen.history, unseen.state_hash()) == (battle.history, battle.state_hash())
